package train

import (
	"context"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
)

var standings = map[rules.Result]string{
	rules.Win:     "The loop can still be closed. ",
	rules.Loss:    "The loop can no longer be closed. ",
	rules.Unknown: "I could not work out in time whether the loop can still be closed. ",
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	o := p.opinion(search.NewMeter(ctx, budget))
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: standings[o.result] + p.nudge()}
	case rules.Idea:
		return rules.Hint{Text: standings[o.result] + p.idea(o), Scene: p.counted()}
	default:
		return rules.Hint{Text: p.solution(o), Move: o.next.add(), Scene: p.advising(o.next)}
	}
}

// partners is the blocks that could still be neighbours of one in the hand.
func (p position) partners(b block) set {
	return p.graph()[b] & (p.hand | only(p.first()) | only(p.last()))
}

func (p position) loneliest() block {
	return p.hand.least(func(b block) int { return p.partners(b).size() })
}

func (p position) nudge() string {
	fit := "Only one block fits"
	if n := p.fitting().size(); n > 1 {
		fit = fmt.Sprintf("%d blocks fit", n)
	}
	return fmt.Sprintf("%s after the %s. Check size, thickness, colour and shape in turn: %d of the four must stay the same.",
		fit, p.last(), len(attributes)-p.differ)
}

func (p position) idea(o opinion) string {
	const idea = "Every block needs **two** neighbours, so the picture counts each block's possible partners, in the hand and at the two ends of the train. "
	if o.result == rules.Loss {
		return idea + p.whyLost()
	}
	if p.hand.size() == 1 {
		return idea + "The last block needs both ends."
	}
	b := p.loneliest()
	awkward := fmt.Sprintf("The %s has the fewest, %d, so do not leave it until they are gone. ", b, p.partners(b).size())
	if p.partners(b).size() == 2 {
		awkward = fmt.Sprintf("The %s has only two, so it must go between %s. ", b, names(p.partners(b)))
	}
	if closers := p.closers(); closers.size() > 1 {
		return idea + awkward + fmt.Sprintf("And %s in the hand lead back to the start: keep one for last.", blockCount(closers))
	}
	return idea + awkward + "And keep " + names(p.closers()) + " for last: no other block leads back to the start."
}

// whyLost gives the plainest reason that a lost position has.
func (p position) whyLost() string {
	switch b := p.loneliest(); {
	case p.closers() == 0:
		return fmt.Sprintf("No block in the hand leads back to the %s.", p.first())
	case p.partners(b) == 0:
		return fmt.Sprintf("The %s has no partner left.", b)
	case p.partners(b).size() == 1:
		return fmt.Sprintf("The %s has just one partner left, %s.", b, names(p.partners(b)))
	}
	return "Each block still has two partners or more, but a full search shows that no order suits them all."
}

func (p position) solution(o opinion) string {
	play := fmt.Sprintf("Play `%s`. It differs in %s. ", o.next.add(), changesText(p.last(), o.next))
	switch {
	case o.result == rules.Loss:
		return standings[o.result] + p.whyLost() + " You can still see how far you get. " + strings.TrimSpace(play)
	case o.result != rules.Win:
		return standings[o.result] + play + "This is only a guess: it has few ways on, and awkward blocks are best used early."
	case len(o.route) == 1:
		return play + "It also leads back to the start, so it closes the loop."
	case len(o.route) == 2:
		return play + fmt.Sprintf("Then the %s closes the loop.", o.route[1])
	}
	return play + fmt.Sprintf("The loop can be closed from there: one way goes on with the %s, and ends with the %s.", o.route[1], o.route[len(o.route)-1])
}

func names(blocks set) string {
	var names []string
	for b := range blocks.all() {
		names = append(names, "the "+b.String())
	}
	return words.And(names)
}
