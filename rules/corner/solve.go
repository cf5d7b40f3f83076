package corner

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/quadrant"
	"referee/rules/internal/summand"
)

var _ summand.Valued = position{}

// A solver is what all positions of a match share. Its tables are made on first use.
type solver struct {
	piece quadrant.Piece
	table func() quadrant.Table // out to the start
	wide  func() quadrant.Table // out to [surveyed], to look for a pattern in
}

func newSolver(piece quadrant.Piece, lastWins bool, start quadrant.Square) *solver {
	solve := func(far quadrant.Square) func() quadrant.Table {
		return sync.OnceValue(func() quadrant.Table { return piece.Solve(lastWins, far) })
	}
	return &solver{piece: piece, table: solve(start), wide: solve(quadrant.Square{X: surveyed, Y: surveyed})}
}

// leaving lists the squares of some value that one move can reach, nearest the corner first.
func (p position) leaving(value int64) []quadrant.Square {
	table := p.table()
	squares := slices.DeleteFunc(p.reachable(), func(to quadrant.Square) bool { return int64(table.Value(to)) != value })
	slices.SortStableFunc(squares, func(a, b quadrant.Square) int { return a.X + a.Y - b.X - b.Y })
	return squares
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(p.table().Value(p.at)), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) ([]rules.Move, bool) {
	return slices.Collect(impartial.Spell(p.leaving(value), moveTo)), true
}

func (p position) Winning() iter.Seq[rules.Move] { return impartial.Spell(p.leaving(0), moveTo) }

// MovesLeft reckons on three squares a move, unless the end is in reach.
func (p position) MovesLeft() int {
	if p.over() {
		return 0
	}
	for _, to := range p.leaving(0) {
		if p.piece.Stuck(to) {
			return 1
		}
		if !p.turn.LastWins && p.leadsOnlyToTheEnd(to) {
			return 2
		}
	}
	return 3 + (p.at.X+p.at.Y)/3
}

func (p position) leadsOnlyToTheEnd(from quadrant.Square) bool {
	for to := range p.piece.Moves(from) {
		if !p.piece.Stuck(to) {
			return false
		}
	}
	return true
}

func (p position) Guess(rng *rand.Rand) rules.Move {
	reachable := p.reachable()
	return impartial.Careful(p, rng, func(rng *rand.Rand) rules.Move { return moveTo(reachable[rng.IntN(len(reachable))]) })
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
