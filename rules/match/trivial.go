package match

import (
	"context"
	"math/rand/v2"

	"referee/rules"
)

// Trivial reports whether a game of two was won by force from its first
// position, in fewer than three of the winner's own moves. Such a match earns
// nothing. The search is small, and what it cannot prove is not trivial.
func (m *Match) Trivial(ctx context.Context) bool {
	if m.setup.Seats != 2 || m.setup.Game.Team {
		return false
	}
	const ownMoves = 2
	p := prover{visits: 5000}
	return p.wins(ctx, m.first.state, 0, ownMoves) || p.wins(ctx, m.first.state, 1, ownMoves)
}

type prover struct{ visits int }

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
	budget := rules.Budget{Nodes: 2000, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 0))}
	verdict := s.View(seat).Judge(ctx, budget)
	if !verdict.Exact || verdict.Result != rules.Win {
		return false
	}
	for _, move := range verdict.Best {
		if after(move, n-1) {
			return true
		}
	}
	return false
}
