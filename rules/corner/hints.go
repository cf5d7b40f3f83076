package corner

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/internal/quadrant"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	advice := impartial.Advice{
		Question: say.T("Work back from the end. From which squares can a player finish in one move? Which is the nearest square from which they cannot?"),
		Idea:     say.Sentences(say.T("A square is **safe** to leave the piece on if no move from it reaches another safe square. The picture has a star on each."), p.patternText()),
		Why:      say.T("No move wins against best play: {square} is safe, and no move leads from one safe square to another.", "square", squareText(p.at)),
		Scene:    p.marked,
	}
	if wins := p.leaving(0); len(wins) > 0 {
		advice.Move = moveTo(wins[0])
		advice.Why = say.T("That leaves the piece on **{square}**, which is safe. Your opponent cannot reach another safe square, and from wherever they go, you can.",
			"square", squareText(wins[0]))
		if p.piece.Stuck(wins[0]) {
			advice.Why = say.T("That is the last move, and wins.")
		} else if !p.turn.LastWins && p.leadsOnlyToTheEnd(wins[0]) {
			advice.Why = say.T("Whatever your opponent does then is the last move, and loses.")
		}
	}
	return advice.Hint(p, p.lang, step)
}

// marked is the scene with a star on each safe square that is in sight and still in play.
func (p position) marked(advised rules.Move) any {
	scene := p.scene()
	for _, y := range scene.Rows {
		for _, x := range scene.Columns {
			if x != Gap && y != Gap && x <= p.at.X && y <= p.at.Y && p.table().Safe(quadrant.Square{X: x, Y: y}) {
				scene.Safe = append(scene.Safe, Square{x, y})
			}
		}
	}
	if to, err := p.read(string(advised)); err == nil {
		scene.Advised = new(plain(to))
	}
	return scene
}

// on is the position with the piece on a square that is surveyed, and seat 0 to move.
func (p position) on(at quadrant.Square) position {
	p.solver = &solver{piece: p.piece, table: p.wide, wide: p.wide}
	p.turn, p.start, p.at, p.from = p.turn.Restarted(), at, at, at
	return p
}

func (p position) diagram(c *claim.List, size int) answer.Diagram {
	return answer.Diagram{Title: say.T("The safe squares"), Rows: claim.Grid(size, func(x, y int) answer.Cell {
		at := quadrant.Square{X: x, Y: y}
		return c.Cell(say.Text{}, p.on(at), p.wide().Safe(at))
	})}
}

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	const near, far, checked = 6, 13, 30
	var c claim.List
	method := say.Sentences(say.T("Call a square **safe** if you can be sure of winning once you have left the piece on it."),
		p.turn.Goal(
			say.T("A square with no move is safe, since you have just made the last one."),
			say.T("A square with no move is not safe, since you have just made the last one.")),
		say.T("Now work outwards. If some move from a square reaches a safe one, cross it out. If none does, it is safe: give it a star."))
	first := c.Stage(say.T("Start from the end"), method, p.diagram(&c, near))

	text := p.patternText()
	if _, safe := p.knownRule(); safe != nil {
		c.Rule(text, func(yield func(rules.State, bool) bool) {
			for n := range checked * checked {
				if at := (quadrant.Square{X: n / checked, Y: n % checked}); !yield(p.on(at), safe(at)) {
					return
				}
			}
		})
	}
	return []answer.Stage{first, c.Stage(say.T("The pattern"), text, p.diagram(&c, far))}
}
