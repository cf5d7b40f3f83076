package euclid

import (
	"context"
	"math"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	squares := p.leaving(0)
	advice := impartial.Advice{
		Question: say.T("Look at which sheets give a player a choice of moves, and which give none. Can you keep the choices for yourself?"),
		Idea:     p.rule(),
		Why:      say.T("No move wins against best play: you have only one, and it leaves your opponent a sheet that is not safe."),
		Scene: func(advised rules.Move) any {
			scene := p.scene()
			if scene.Golden = true; advised != "" {
				scene.Advised = squares
			}
			return scene
		},
	}
	if squares > 0 {
		advice.Move, advice.Why = p.take(squares), p.after(squares).whySafe()
	} else if p.after(1).over() {
		advice.Why = say.T("No move wins: you have to make 0.")
	}
	return advice.Hint(p, p.lang, step)
}

// rule says which sheets are safe to leave.
func (p position) rule() say.Text {
	square := say.T("Two equal numbers are not safe, as your opponent makes 0.")
	if !p.turn.LastWins {
		square = say.T("Two equal numbers are safe too, as your opponent has to make 0.")
	}
	return say.Sentences(say.T("A sheet is **safe** to leave if it is nearly square: the larger number must be less than **1.618…** times the smaller. "+
		"That number is the golden ratio."), square)
}

func (p position) whySafe() say.Text {
	switch {
	case p.over():
		return say.T("That makes 0, and wins.")
	case p.larger() == p.smaller():
		return say.T("That leaves two equal numbers, and your opponent has to make 0.")
	}
	return say.T("That leaves **{larger} and {smaller}**, and {larger} is less than 1.618… × {smaller}. "+
		"So your opponent has only one move, and after it you can leave a safe sheet again, or win.", "larger", p.larger(), "smaller", p.smaller())
}

// with is the position with other numbers, and seat 0 to move.
func (p position) with(a, b int) position {
	return position{lang: p.lang, turn: p.turn.Restarted(), sides: [2]int{a, b}}
}

// byGoldenRatio is what [position.rule] says of a small sheet.
func (p position) byGoldenRatio() bool {
	if p.over() || p.larger() == p.smaller() {
		return p.over() == p.turn.LastWins
	}
	return float64(p.larger()) < math.Phi*float64(p.smaller())
}

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	const shown, checked = 13, 60
	var c claim.List
	example := p.with(25, 7)
	choice := c.Stage(say.T("A choice is a win"), say.Sentences(
		say.T("From 25 and 7 you could leave 4 and 7, or you could leave 11 and 7. From 11 and 7 your opponent has only one move, to 4 and 7. "+
			"So you can decide who gets 4 and 7, and one of those two ways must be good for you."),
		c.Unsafe(say.T("Whoever has a choice of moves can always win."), example, p.with(9, 4), p.with(6, 3)),
		say.T("Here the way is {move}.", "move", c.AllBest(example, example.take(example.leaving(0))))), example.scene())

	grid := claim.Grid(shown, func(x, y int) answer.Cell {
		if x == 0 || y == 0 {
			return answer.Cell{}
		}
		return c.Cell(say.Text{}, p.with(x, y), p.with(x, y).byGoldenRatio())
	})
	rule := c.Rule(p.rule(), func(yield func(rules.State, bool) bool) {
		for n := range checked * checked {
			if q := p.with(n/checked+1, n%checked+1); !yield(q, q.byGoldenRatio()) {
				return
			}
		}
	})
	why := say.T("Cut a square from a golden rectangle, and what is left is golden again. Cut one from a sheet that is squarer than golden, and what is left is longer than golden. " +
		"From a longer one, some move always makes it squarer.")
	return []answer.Stage{choice, c.Stage(say.T("The golden ratio"), say.Lines(rule, why), answer.Diagram{Title: say.T("The safe sheets"), Rows: grid})}
}
