package grundy

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
)

// With last=loses the position is only a board, and package heaps does the thinking.

var _ heaps.Board = position{}

// coached returns the position as a whole game.
func (p position) coached() rules.State {
	if p.turn.LastWins {
		return p
	}
	return heaps.Coach(p, heaps.NewSolver(heaps.Grundy, false, p.sizes[0].size))
}

// Piles leaves out those that cannot be split.
func (p position) Piles() (sizes []int) {
	for _, s := range p.splittable() {
		sizes = append(sizes, slices.Repeat([]int{s.size}, s.count)...)
	}
	return sizes
}

func (p position) MovesOf(c heaps.Cut) []rules.Move {
	return []rules.Move{split{c.Size, c.Small}.move()}
}

func (p position) With(sizes ...int) heaps.Board {
	p.turn, p.sizes, p.last = p.turn.Restarted(), nil, split{}
	for _, size := range sizes {
		p.add(size, 1)
	}
	return p
}

func (p position) Marked(m heaps.Marks) any {
	scene := p.scene()
	if s, err := p.read(string(m.Advised)); err == nil {
		scene.Advised = Split{s.large(), s.small}
	}
	return scene
}
