package sonar

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// Hint climbs from what is certain, to the odds, to the best question. All
// three steps draw the same fleets, so that their figures agree.
func (v view) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if v.placing() {
		return v.placingHint(step, budget)
	}
	h := v.nearestHunt(ctx, budget.Nodes, steadyRand())
	var whose string
	if len(v.rivals(v.viewer)) > 1 {
		whose = fmt.Sprintf("Look at fleet %d. ", h.target.Number())
	}
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: whose + h.certainties()}
	case rules.Idea:
		return rules.Hint{Text: whose + h.odds(), Scene: h.scene()}
	default:
		p := v.plan(h)
		scene := v.marking(p.question, h.target)
		scene.Maps[0].Advised = true
		text := fmt.Sprintf("Play `%s`. %s", v.ask(p.question, h.target), p.reason())
		return rules.Hint{Text: text, Move: v.tap(p.question, h.target), Scene: scene}
	}
}

func (v view) placingHint(step rules.HintStep, budget rules.Budget) rules.Hint {
	f := v.own()
	switch flaw := f.check(); {
	case step == rules.Nudge && flaw != nil:
		return rules.Hint{Text: flaw.Error() + " Which of your ships could be mistaken for each other?"}
	case step == rules.Nudge:
		return rules.Hint{Text: "Your fleet keeps every rule. Which of your ships could be mistaken for each other?"}
	case step == rules.Idea:
		return rules.Hint{Text: v.disguise()}
	}
	move, ship := v.nextPlacing(budget.Rand)
	hint := rules.Hint{Move: move}
	switch move {
	case moveReady:
		hint.Text = "Play `ready`. Your fleet is legal. Nobody can prove one fleet best: what matters most is that your rivals cannot predict it."
	case moveRandom:
		hint.Text = "Play `random`. It picks any of the 144 layouts with the same chance, so that knowing your habits helps nobody."
	default:
		hint.Text = fmt.Sprintf("Play `%s`. It touches no other ship, and suits the rule about quadrants. %s", move, layoutRule)
		scene := v.drafting(ship)
		scene.Maps[0].Advised, hint.Scene = true, scene
	}
	return hint
}

// disguise is advice on making a fleet hard to find.
func (v view) disguise() string {
	text := "A trapezoid with no perpendicular sides gives the same reports as a parallelogram, so only spies and sweeps can tell the two apart."
	if ship := v.own()[Trapezoid]; ship.placed() && ship.has(Perpendicular) {
		text += " Yours has perpendicular sides, which a report can find."
	} else if ship.placed() {
		text += " Yours is like that."
	}
	text += " Small ships away from the middle of a quadrant are hard for spies to hit."
	if v.series > 0 {
		text += " But winning a round scores your own fleet's area, so small ships earn less."
	}
	return text
}

// certainties says only what the answers prove.
func (h hunt) certainties() string {
	switch len(h.possible) {
	case len(layouts):
		return fmt.Sprintf("Nothing is certain yet: I cannot rule out any of the %d layouts. %s "+
			"Which sorts of angle must each of the four shapes have?", len(layouts), layoutRule)
	case 1:
		return "The answers that you have heard leave just one layout. You need ask no more: can you work out where each ship must be?"
	}
	text := []string{fmt.Sprintf("Your answers rule out %d of the %d layouts (ways to share the ships among the quadrants), which leaves %d.", len(layouts)-len(h.possible), len(layouts), len(h.possible))}
	for k := range kinds {
		if open := h.places(k); len(open) < int(quadrants) {
			text = append(text, fmt.Sprintf("The %s must be in %s.", k, words.Or(each(open, Quadrant.String))))
		}
	}
	for q := range quadrants {
		if !slices.ContainsFunc(h.possible, func(l Layout) bool { return slices.Contains(l[:], q) }) {
			text = append(text, fmt.Sprintf("%s must be empty.", q))
		}
	}
	if len(text) == 1 {
		text = append(text, "Even so, each ship could still be in any quadrant.")
	}
	return strings.Join(text, " ")
}

// odds goes with the chart.
func (h hunt) odds() string {
	if len(h.possible) == 1 {
		return "The picture shows the one quadrant left for each ship. That is proved, so it is time to guess."
	}
	return fmt.Sprintf("The picture shows each ship's chance of being in each quadrant. These are estimates, from fleets that fit all that you have heard. "+
		"The best guess now has a chance of %s. A good question is one whose answer depends on the layout, and that you cannot predict.",
		roughly(h.theories[0].chance))
}

// reason says why a plan's question is the one to ask.
func (p plan) reason() string {
	chance := roughly(p.theories[0].chance)
	switch {
	case len(p.possible) == 1:
		return "No other layout fits the answers, so it is certain to be right."
	case p.hurried:
		return fmt.Sprintf("It is a gamble, with a chance of %s. But your own fleet has been narrowed to one or two layouts, so you may not get another turn.", chance)
	case p.question.Sort == Guess:
		return fmt.Sprintf("It is not certain: its chance is %s. But a question cannot win this turn, and a wrong guess still rules a layout out, so guessing should be quicker.", chance)
	}
	text := []string{p.question.meaning() + " Of all the questions, I estimate that it tells most about the layout."}
	for _, br := range p.branches(p.question) {
		text = append(text, fmt.Sprintf("- **%s** (%s) would leave about %s.", br.answer, percent(br.chance), words.Count(len(br.layouts), "layout")))
	}
	if p.question.Sort != Report {
		text = append(text, "Even an answer that rules nothing out shifts the odds.")
	}
	return strings.Join(text, "\n")
}

// meaning puts a sweep, spy or report in plain words.
func (q Question) meaning() string {
	switch q.Sort {
	case Spy:
		return "It asks which ship, if any, is at that point."
	case Report:
		return fmt.Sprintf("It asks whether a ship in %s has %s.", q.Quadrant, q.Trait.phrase())
	default:
		return "It asks whether any ship has a corner on that line."
	}
}

// percent never rounds an estimate to a certainty.
func percent(chance float64) string {
	switch n := math.Round(100 * chance); n {
	case 0:
		return "under 1%"
	case 100:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", n)
	}
}

func roughly(chance float64) string {
	if chance < 0.005 || chance >= 0.995 {
		return percent(chance)
	}
	return "about " + percent(chance)
}
