package train

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/search"
	"referee/rules/say"
)

var standings = map[rules.Result]say.Text{
	rules.Win:     say.T("The loop can still be closed."),
	rules.Loss:    say.T("The loop can no longer be closed."),
	rules.Unknown: say.T("I could not work out in time whether the loop can still be closed."),
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	a := p.analyse(search.NewMeter(ctx, budget))
	switch step {
	case rules.Nudge:
		return nudge.Hint(p.lang, standings[a.result], p.nudge())
	case rules.Idea:
		return rules.Hint{Text: p.lang.Say(say.Sentences(standings[a.result], p.idea(a))), Scene: p.sceneWithPartners()}
	default:
		return rules.Hint{Text: p.lang.Say(p.solution(a)), Move: a.next.add(), Scene: p.sceneAdvising(a.next)}
	}
}

// partners is the blocks that could still be neighbours of one in the hand.
func (p position) partners(b block) set {
	return p.graph()[b] & (p.hand | only(p.first()) | only(p.last()))
}

func (p position) fewestPartners() block {
	return p.hand.least(func(b block) int { return p.partners(b).size() })
}

func (p position) nudge() say.Text {
	return say.Sentences(
		say.T("{n, plural, =1 {Only one block fits} other {# blocks fit}} after the {last}.", "n", p.fitting().size(), "last", p.last().name()),
		say.T("Check size, thickness, colour and shape in turn: {n} of the four must stay the same.", "n", len(attributes)-p.differ))
}

func (p position) idea(a analysis) say.Text {
	idea := say.T("Every block needs **two** neighbours, so the picture counts each block's possible partners, in the hand and at the two ends of the train.")
	if a.result == rules.Loss {
		return say.Sentences(idea, p.whyLost())
	}
	if p.hand.size() == 1 {
		return say.Sentences(idea, say.T("The last block needs both ends."))
	}
	b := p.fewestPartners()
	partners, closers := p.partners(b), p.closers()
	awkward := say.T("The {block} has the fewest, {n}, so do not leave it until they are gone.", "block", b.name(), "n", partners.size())
	if partners.size() == 2 {
		pair := slices.Collect(partners.all())
		awkward = say.T("The {block} has only two, so it must go between the {first} and the {second}.",
			"block", b.name(), "first", pair[0].name(), "second", pair[1].name())
	}
	keep := say.T("And {n, plural, other {# blocks}} in the hand lead back to the start: keep one for last.", "n", closers.size())
	switch closers.size() {
	case 0: // the search ran out of time before it saw this
		keep = p.whyLost()
	case 1:
		keep = say.T("And keep the {block} for last: no other block leads back to the start.", "block", closers.first().name())
	}
	return say.Sentences(idea, awkward, keep)
}

// whyLost gives the simplest reason why a position is lost.
func (p position) whyLost() say.Text {
	switch b := p.fewestPartners(); {
	case p.closers() == 0:
		return say.T("No block in the hand leads back to the {first}.", "first", p.first().name())
	case p.partners(b) == 0:
		return say.T("The {block} has no partner left.", "block", b.name())
	case p.partners(b).size() == 1:
		return say.T("The {block} has just one partner left, the {partner}.", "block", b.name(), "partner", p.partners(b).first().name())
	}
	return say.T("Each block still has two partners or more, but a full search shows that no order suits them all.")
}

func (p position) solution(a analysis) say.Text {
	play := say.T("Play {move}. It differs in {n, plural, one {# attribute} other {# attributes}}: {changes}.",
		"move", say.Code(a.next.add()), "n", p.differ, "changes", changes(p.last(), a.next))
	switch {
	case a.result == rules.Loss:
		return say.Sentences(standings[a.result], p.whyLost(), say.T("You can still see how far you get."), play)
	case a.result != rules.Win:
		return say.Sentences(standings[a.result], play, say.T("This is only a guess: it has few ways on, and awkward blocks are best used early."))
	case len(a.route) == 1:
		return say.Sentences(play, say.T("It also leads back to the start, so it closes the loop."))
	case len(a.route) == 2:
		return say.Sentences(play, say.T("Then the {block} closes the loop.", "block", a.route[1].name()))
	}
	return say.Sentences(play, say.T("The loop can be closed from there: one way goes on with the {next}, and ends with the {last}.",
		"next", a.route[1].name(), "last", a.route[len(a.route)-1].name()))
}
