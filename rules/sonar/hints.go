package sonar

import (
	"cmp"
	"context"
	"math"
	"slices"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// Hint gives first what is certain, then the odds, then the best question. All
// three steps sample the same fleets, so that their figures agree.
func (v view) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if v.placing() {
		return v.placingHint(step, budget)
	}
	h := v.nearestHunt(ctx, budget.Nodes, fixedRand())
	var whose say.Text
	if len(v.rivals(v.viewer)) > 1 {
		whose = say.T("Look at fleet {n}.", "n", h.target.Number())
	}
	switch step {
	case rules.Nudge:
		return nudge.Hint(v.lang, say.Text{}, say.Sentences(whose, h.certainties()))
	case rules.Idea:
		return rules.Hint{Text: v.say(whose, h.odds()), Scene: h.scene()}
	default:
		p := v.plan(h)
		scene := v.marking(p.question, h.target)
		scene.Maps[0].Advised = true
		text := v.say(say.T("Play {move}.", "move", say.Code(v.questionMove(p.question, h.target))), p.reason())
		return rules.Hint{Text: text, Move: v.buttonMove(p.question, h.target), Scene: scene}
	}
}

func (v view) placingHint(step rules.HintStep, budget rules.Budget) rules.Hint {
	if step == rules.Nudge {
		standing := cmp.Or(v.own().problem(), say.T("Your fleet keeps every rule."))
		return nudge.Hint(v.lang, say.Text{}, say.Sentences(standing, say.T("Which of your ships could be mistaken for each other?")))
	}
	if step == rules.Idea {
		return rules.Hint{Text: v.lang.Say(v.hidingAdvice())}
	}
	move, ship := v.nextPlacing(budget.Rand)
	hint := rules.Hint{Move: move}
	switch move {
	case moveReady:
		hint.Text = v.lang.T("Play `ready`. Your fleet is legal. Nobody can prove one fleet best: what matters most is that your rivals cannot predict it.")
	case moveRandom:
		hint.Text = v.lang.T("Play `random`. It picks any of the 144 layouts with the same chance, so that knowing your habits helps nobody.")
	default:
		hint.Text = v.say(say.T("Play {move}. It touches no other ship, and suits the rule about quadrants.", "move", say.Code(move)), layoutRule)
		scene := v.drafting(ship)
		scene.Maps[0].Advised, hint.Scene = true, scene
	}
	return hint
}

// hidingAdvice says how to make a fleet hard to find.
func (v view) hidingAdvice() say.Text {
	text := []say.Text{say.T("A trapezoid with no perpendicular sides gives the same reports as a parallelogram, so only spies and sweeps can tell the two apart.")}
	if ship := v.own()[Trapezoid]; ship.placed() && ship.has(Perpendicular) {
		text = append(text, say.T("Yours has perpendicular sides, which a report can find."))
	} else if ship.placed() {
		text = append(text, say.T("Yours is like that."))
	}
	text = append(text, say.T("Small ships away from the middle of a quadrant are hard for spies to hit."))
	if v.series > 0 {
		text = append(text, say.T("But winning a round scores your own fleet's area, so small ships earn less."))
	}
	return say.Sentences(text...)
}

// certainties says only what the answers prove.
func (h hunt) certainties() say.Text {
	switch len(h.possible) {
	case len(layouts):
		return say.Sentences(say.T("Nothing is certain yet: I cannot rule out any of the {total} layouts.", "total", len(layouts)),
			layoutRule, say.T("Which sorts of angle must each of the four shapes have?"))
	case 1:
		return say.T("The answers that you have heard leave just one layout. You need ask no more: can you work out where each ship must be?")
	}
	text := []say.Text{say.T("Your answers rule out {n} of the {total} layouts (ways to share the ships among the quadrants), which leaves {left}.",
		"n", len(layouts)-len(h.possible), "total", len(layouts), "left", len(h.possible))}
	for k := range kinds {
		if open := h.places(k); len(open) < int(quadrants) {
			text = append(text, say.T("The {ship} must be in {quadrants}.", "ship", k.text(), "quadrants", say.Or(say.Each(open, Quadrant.text)...)))
		}
	}
	for q := range quadrants {
		if !slices.ContainsFunc(h.possible, func(l Layout) bool { return slices.Contains(l[:], q) }) {
			text = append(text, say.T("{quadrant} must be empty.", "quadrant", q.text()))
		}
	}
	if len(text) == 1 {
		text = append(text, say.T("Even so, each ship could still be in any quadrant."))
	}
	return say.Sentences(text...)
}

// odds is the text that explains the chart of chances.
func (h hunt) odds() say.Text {
	if len(h.possible) == 1 {
		return say.T("The picture shows the one quadrant left for each ship. That is proved, so it is time to guess.")
	}
	return say.T("The picture shows each ship's chance of being in each quadrant. These are estimates, from fleets that fit all that you have heard. "+
		"The best guess now has a chance of {chance}. A good question is one whose answer depends on the layout, and that you cannot predict.",
		"chance", roughly(h.candidates[0].chance))
}

// reason says why a plan's question is the one to ask.
func (p plan) reason() say.Text {
	chance := roughly(p.candidates[0].chance)
	switch {
	case len(p.possible) == 1:
		return say.T("No other layout fits the answers, so it is certain to be right.")
	case p.hurried:
		return say.T("It is a gamble, with a chance of {chance}. But your own fleet has been narrowed to one or two layouts, so you may not get another turn.",
			"chance", chance)
	case p.question.Sort == Guess:
		return say.T("It is not certain: its chance is {chance}. But a question cannot win this turn, "+
			"and a wrong guess still rules a layout out, so guessing should be quicker.", "chance", chance)
	}
	text := []say.Text{say.Sentences(p.question.meaning(), say.T("Of all the questions, I estimate that it tells most about the layout."))}
	for _, br := range p.branches(p.question) {
		text = append(text, say.T("- **{answer}** ({chance}) would leave about {n, plural, one {# layout} other {# layouts}}.",
			"answer", br.answer.text(), "chance", percent(br.chance), "n", len(br.layouts)))
	}
	if p.question.Sort != Report {
		text = append(text, say.T("Even an answer that rules nothing out shifts the odds."))
	}
	return say.Lines(text...)
}

// meaning puts a sweep, spy or report in plain words.
func (q Question) meaning() say.Text {
	switch q.Sort {
	case Spy:
		return say.T("It asks which ship, if any, is at that point.")
	case Report:
		return say.T("It asks whether a ship in {quadrant} has {trait, select, acute {an acute angle} right {a right angle} "+
			"obtuse {an obtuse angle} parallel {parallel sides} other {perpendicular sides}}.", "quadrant", q.Quadrant.text(), "trait", q.Trait.String())
	default:
		return say.T("It asks whether any ship has a corner on that line.")
	}
}

// percent never rounds an estimate to a certainty.
func percent(chance float64) say.Text {
	switch n := int(math.Round(100 * chance)); n {
	case 0:
		return say.T("under 1%")
	case 100:
		return say.T("over 99%")
	default:
		return say.T("{n}%", "n", n)
	}
}

func roughly(chance float64) say.Text {
	if chance < 0.005 || chance >= 0.995 {
		return percent(chance)
	}
	return say.T("about {percentage}", "percentage", percent(chance))
}
