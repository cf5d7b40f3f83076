package kayles

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// With last=loses the position is only a board, and package heaps does the thinking.

var (
	_ heaps.Board = position{}
	_ heaps.Runs  = position{}
)

// coached returns the position as a whole game.
func (p position) coached() rules.State {
	if p.turn.LastWins {
		return p
	}
	return heaps.Coach(p, heaps.NewSolver(heaps.Kayles, false, p.size))
}

func identity(s rules.Setup) string {
	if impartial.FirstTurn(s).LastWins {
		return ""
	}
	return heaps.Kayles.Identity(false, false)
}

func (l Look) wording(s rules.Setup) say.Text {
	layout := l.either(say.T("The petals are numbered round the flower."), say.T("The coins are numbered, and lie in a ring."))
	if !isRing(s) {
		layout = say.T("The coins are numbered, and lie in a row.")
	}
	moves := say.Sentences(layout, l.either(
		say.T("Pick one petal, or two that were neighbours from the start: gaps never close."),
		say.T("Pick one coin, or two that were neighbours from the start: gaps never close.")))
	return impartial.Wording(moves, l.either(say.T("Whoever picks the last petal loses."), say.T("Whoever picks the last coin loses.")))(s)
}

func (p position) WholeRing() bool { return p.unbrokenRing() }

func (p position) Piles() (lengths []int) {
	if p.unbrokenRing() {
		return []int{p.size}
	}
	for _, run := range p.runs() {
		lengths = append(lengths, run.Length)
	}
	return lengths
}

func (p position) MovesOf(c heaps.Cut) (moves []rules.Move) {
	if p.unbrokenRing() {
		for _, n := range p.left() {
			moves = append(moves, p.move(Run{n, c.Taken()}))
		}
	}
	for _, run := range p.runs() {
		for _, before := range slices.Compact([]int{c.Small, c.Large}) {
			if run.Length == c.Size {
				moves = append(moves, p.move(Run{p.step(run.First, before), c.Taken()}))
			}
		}
	}
	return moves
}

// With lays the runs in a row, with a gap after each.
func (p position) With(lengths ...int) heaps.Board {
	p.board, p.turn, p.picked = &board{}, p.turn.Restarted(), Run{}
	for _, length := range lengths {
		p.size += length + 1
		p.gone[p.size] = true
	}
	return p
}

func (p position) Marked(m heaps.Marks) any {
	scene := p.scene()
	for _, run := range p.runs() {
		scene.Marks = append(scene.Marks, Mark{Run: run, Number: run.Length})
	}
	if pick, err := p.read(string(m.Advised)); err == nil {
		scene.Advised = p.pieces(pick)
	}
	return scene
}
