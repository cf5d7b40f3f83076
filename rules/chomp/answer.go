package chomp

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/squares"
	"referee/rules/say"
)

// Explain tells the same for every bar, since the two patterns turn up in all of them.
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	return []answer.Stage{explainTwoRows(), explainTheL(), explainStealing()}
}

// withRows returns a position that has rows of some lengths.
func withRows(lengths ...int) position {
	p := bar(len(lengths), lengths[0])
	for row, length := range lengths {
		p.left[row] = uint8(length)
	}
	return p
}

// claimedSide is how far the tests follow a rule.
const claimedSide = 8

func explainTwoRows() answer.Stage {
	var c claim.List
	rule := c.Rule(say.T("Two rows are safe to leave just when the bottom one is one square longer than the top."), func(yield func(rules.State, bool) bool) {
		for bottom := 1; bottom <= claimedSide; bottom++ {
			for top := 0; top <= bottom; top++ {
				if !yield(withRows(bottom, top), bottom == top+1) {
					return
				}
			}
		}
	})
	shown := withRows(5, 4)
	return c.Stage(say.T("Two rows"), say.Sentences(rule,
		say.T("Any bite spoils that step, and one more bite brings it back. In the picture, answer {top} with {bottom}, and {low} with {high}.",
			"top", c.Line(shown, "eat c2"), "bottom", c.Best(claim.After(shown, "eat c2"), "eat d1"),
			"low", c.Line(shown, "eat c1"), "high", c.Best(claim.After(shown, "eat c1"), "eat b2")),
		say.T("The step moves left until only the poisoned square remains.")), shown.scene())
}

func explainTheL() answer.Stage {
	var c claim.List
	square := bar(5, 5)
	shown := claim.After(square, "eat b2")
	mirror := func(_ rules.State, theirs rules.Move) rules.Move {
		at, _ := shown.read(string(theirs))
		return eat(squares.Square{Column: at.Row, Row: at.Column})
	}
	return c.Stage(say.T("A square bar"), say.Sentences(
		say.T("On a square bar, start with {move}. That leaves an L with equal arms.", "move", c.Best(square, "eat b2")),
		c.Strategy(say.T("Whatever your opponent eats from one arm, eat the same from the other, and they are left with the poison."), shown, 0, mirror),
	), shown.scene())
}

func explainStealing() answer.Stage {
	var c claim.List
	var bars []rules.State
	for i := 1; i < claimedSide*claimedSide; i++ {
		bars = append(bars, bar(1+i/claimedSide, 1+i%claimedSide))
	}
	return c.Stage(say.T("Any bar"), say.Sentences(
		c.Unsafe(say.T("Whoever goes first can win on every bar of more than one square."), bars...),
		say.T("Suppose that you eat just the top right square. If that wins, good. If not, your opponent has a winning answer. "+
			"But any bite takes the top right square with it, so you could have made their bite yourself, as your first move."),
		say.T("This is called **stealing a strategy**. It proves that a winning bite is there, without finding it. Nobody knows a rule that does."),
	), claim.After(bar(4, 6), "eat f4").scene())
}
