package match

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"referee/rules"
)

// ownMoves is the most moves in which a win is trivial.
const ownMoves = 2

// Trivial reports whether a game of two was won by force from its first
// position, in fewer than three of the winner's own moves. Such a match earns
// nothing. The search is small, and what it cannot prove is not trivial. Of the
// play that followed, it asks only whether the match was [Match.Brief].
func (m *Match) Trivial(ctx context.Context) bool {
	if m.setup.Seats != 2 || m.setup.Game.Team {
		return false
	}
	p := prover{visits: 5000, nodes: 2000}
	if m.Brief() {
		// A game that was over so soon is worth a longer look.
		p.nodes = 100_000
	}
	return p.wins(ctx, m.first.state, 0, ownMoves) || p.wins(ctx, m.first.state, 1, ownMoves)
}

// Brief reports whether a game was played out with no seat making three moves.
func (m *Match) Brief() bool {
	for seat := range rules.Seat(m.setup.Seats) {
		if m.Moves(seat) > ownMoves {
			return false
		}
	}
	return m.state.Outcome().Over
}

type prover struct {
	visits int
	nodes  int64 // for each verdict
}

// wins reports whether seat can force a win with at most n moves of its own.
func (p *prover) wins(ctx context.Context, s rules.State, seat rules.Seat, n int) bool {
	movers := s.Movers()
	if len(movers) == 0 {
		outcome := s.Outcome()
		return outcome.Won(seat) && len(outcome.Winners) == 1
	}
	mover := movers[0]
	if p.visits--; p.visits < 0 || len(movers) > 1 || s.Moves(mover) == nil {
		return false
	}
	after := func(move rules.Move, n int) bool {
		next, err := s.Play(mover, move)
		return err == nil && p.wins(ctx, next, seat, n)
	}
	if mover != seat {
		for move := range s.Moves(mover) {
			if !after(move, n) {
				return false
			}
		}
		return true
	}
	if n == 0 {
		return false
	}
	budget := rules.Budget{Nodes: p.nodes, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 0))}
	verdict := s.View(seat).Judge(ctx, budget)
	if !verdict.Exact || verdict.Result != rules.Win {
		return false
	}
	// Each try costs another verdict, and a short win is seldom one of very many.
	const mostTried = 12
	for _, move := range verdict.Best[:min(len(verdict.Best), mostTried)] {
		if after(move, n-1) {
			return true
		}
	}
	return false
}

// Foregone reports whether a finished pile game had the same winner however it
// might have been played. The search is small, and what it cannot finish is not foregone.
func (m *Match) Foregone() bool {
	seen, steps := map[string]bool{}, 5000
	var same func(rules.State) bool
	same = func(s rules.State) bool {
		movers := s.Movers()
		if len(movers) == 0 {
			return slices.Equal(s.Outcome().Winners, m.Outcome().Winners)
		}
		key := fmt.Sprint(movers, s.Outcome().Scores, s.Key())
		if seen[key] {
			return true
		}
		seen[key] = true
		for move := range s.Moves(movers[0]) {
			next, err := s.Play(movers[0], move)
			if steps--; steps < 0 || err != nil || !same(next) {
				return false
			}
		}
		return true
	}
	return m.setup.Game.CanResize() && same(m.first.state)
}
