package kayles

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer]. The mirror wins any whole ring or row,
// and kayles goes on to the values that win the positions in between.
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var stages []answer.Stage
	opened, mirror := p.fresh(p.size, p.ring), p.size+1
	if p.ring {
		stages = append(stages, opened.explainRing())
		opened, mirror = claim.After(opened, p.move(Run{1, 1})), p.size+2
	}
	stages = append(stages, opened.explainTwins(mirror))
	if twins := claim.After(opened, p.move(opened.middle())); !twins.over() {
		stages = append(stages, twins.explainMirror(mirror))
	}
	if !p.teachesMirror() {
		stages = append(stages, p.explainValues())
	}
	return stages
}

// fresh is a game that has not begun.
func (p position) fresh(size int, ring bool) position {
	p.board, p.picked, p.turn.Mover = &board{size: size, ring: ring}, Run{}, 0
	return p
}

// middle is the one or two pieces in the middle of a position's only run.
func (p position) middle() Run {
	run := p.runs()[0]
	return Run{p.step(run.First, (run.Length-1)/2), 2 - run.Length%2}
}

// lengthsScene is the scene with each run's length beside it.
func (p position) lengthsScene(runs []Run) Scene {
	return analysis{position: p, twins: true}.marked(runs)
}

func (p position) explainRing() answer.Stage {
	var c claim.List
	first := p.move(Run{1, 1})
	opened := claim.After(p, first)
	return c.Stage(say.T("Go second"), say.Sentences(
		c.Safe(say.T("Let your opponent start. Whatever they pick, the ring opens into one **run** of neighbours, with a gap at its ends."), p),
		say.T("Here they have played {move}, which leaves a run of {n}.", "move", c.Line(p, first), "n", p.size-1)), opened.lengthsScene(opened.runs()))
}

// explainTwins is for a position of one run.
func (p position) explainTwins(mirror int) answer.Stage {
	var c claim.List
	pick := p.middle()
	after := p.without(pick).runs()
	var opening say.Text
	if !p.ring {
		opening = c.Unsafe(say.T("Go first."), p)
	}
	here := say.T("Here {move} leaves nothing at all, so you win at once.", "move", c.Best(p, p.move(pick)))
	if len(after) > 0 {
		here = say.T("Here {move} leaves two runs of {n}. Call them **twins**.", "move", say.Code(p.move(pick)), "n", after[0].Length)
	}
	scene := p.lengthsScene(after)
	scene.Advised, scene.Mirror = p.pieces(pick), mirror
	return c.Stage(say.T("Cut it down the middle"), say.Sentences(opening,
		c.Rule(say.T("If the run's length is odd, pick the one in its middle. If it is even, pick the middle two."), claim.Numbers(minRing, 30, func(size int) (rules.State, bool) {
			row := p.fresh(size, false)
			return claim.After(row, row.move(row.middle())), true
		})), here), scene)
}

// explainMirror is for a position of two twins. Pieces whose numbers add up to
// mirror are each other's images.
func (p position) explainMirror(mirror int) answer.Stage {
	var c claim.List
	image := func(pick Run) Run { return Run{mirror - (pick.First + pick.Length - 1), pick.Length} }
	run := p.runs()[0]
	theirs := Run{run.First + run.Length/4, min(2, (run.Length+1)/2)}
	next := claim.After(p, p.move(theirs))
	scene := next.scene()
	scene.Advised, scene.Mirror = p.pieces(image(theirs)), mirror
	return c.Stage(say.T("Be a mirror"), say.Lines(
		say.T("Now whatever your opponent does to one twin, do to the other. If they play {theirs}, you play {yours}.",
			"theirs", c.Line(p, p.move(theirs)), "yours", c.Best(next, p.move(image(theirs)))),
		c.Strategy(say.T("After each of your moves, the two sides of the dashed line match. No move can reach across it, so if they have a move, you have its twin. "+
			"You never run out of moves, so you make the last one."), p, p.turn.Mover.Other(),
			func(s rules.State, _ rules.Move) rules.Move { return p.move(image(s.(position).picked)) })), scene)
}

func (p position) explainValues() answer.Stage {
	const longest = 12
	var c claim.List
	lengths, values := []answer.Cell{answer.Heading(say.T("run"))}, []answer.Cell{answer.Heading(say.T("value"))}
	for n := 1; n <= longest; n++ {
		c.Worth(say.Text{}, p.fresh(n, false), nimValues[n])
		lengths, values = append(lengths, answer.Heading(say.Number(n))), append(values, answer.Box(nimValues[n]))
	}
	var ring say.Text
	if p.ring {
		ring = c.Safe(say.T("A whole ring is not a run, so it is not in the table. It is always worth 0: whoever moves first in it loses."), p.fresh(p.size, true), p.fresh(longest, true))
	}
	oneAndFour := claim.After(p.fresh(6, false), "pick 2")
	return c.Stage(say.T("When the runs are not twins"), say.Lines(
		c.Safe(say.T("A run of 1 and a run of 4 are safe to leave too. If they pick the single coin, you pick the middle two of the four. "+
			"If they pick from the four, you can always leave just two single coins."), oneAndFour),
		say.T("So those two runs act like twins. We say that they have the same **nim-value**, and the picture gives more. "+
			"Break each run's value into 8s, 4s, 2s and 1s, and cross out equal pairs, as in Nim. If nothing remains, the position is safe to leave."),
		ring), answer.Diagram{Title: say.T("Nim-values"), Rows: claim.Table(6, lengths, values)})
}
