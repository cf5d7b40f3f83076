package lesson

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
)

// An understanding is how a pupil is getting on with a step.
type understanding int

const (
	trying understanding = iota
	stuck
	wonWithSlips // has won, but not by good moves alone
	foundStrategy
)

// A pupil counts as stuck after so many games with no win, or so long over one move.
const (
	stuckGames = 2
	stuckTime  = 3 * time.Minute
)

func (s *service) understandingOf(ctx context.Context, b rules.Budget, pupil string, matches []*core.LoadedMatch) understanding {
	best, failures := trying, 0
	for _, t := range matches {
		switch seat := t.SeatOf(pupil); {
		case seat == rules.Spectator:
		case t.Stage.Live():
			if slices.Contains(t.WaitingFor(), pupil) && s.Idle(t) > stuckTime {
				best = max(best, stuck)
			}
		case t.Result == nil || t.Result.Void:
		case t.Points(seat) < 1:
			failures++
		case t.Play.TakeBacks() == 0 && playedWell(ctx, b, t.Play, seat):
			return foundStrategy
		default:
			best = wonWithSlips
		}
	}
	if failures >= stuckGames {
		best = max(best, stuck)
	}
	return best
}

// playedWell reports whether a seat held a proved win at some point, and never
// let one slip.
func playedWell(ctx context.Context, b rules.Budget, m *match.Match, seat rules.Seat) bool {
	positions, err := m.Positions()
	if err != nil {
		return false
	}
	b.Nodes = 5000
	held := false
	for i, a := range m.Line() {
		if a.Seat != seat || a.Kind != match.Moved {
			continue
		}
		v := positions[i].View(seat).Judge(ctx, b)
		won := v.Exact && v.Result == rules.Win
		if won && v.Complete && !slices.Contains(v.Best, a.Move) && !stillWins(ctx, b, positions[i+1], seat) {
			return false
		}
		held = held || won
	}
	return held
}

// stillWins reports whether a seat has a proved win after its move, which may
// have given up only points.
func stillWins(ctx context.Context, b rules.Budget, m *match.Match, seat rules.Seat) bool {
	if m.Over() {
		return m.Outcome().Won(seat)
	}
	mover, want := m.Movers()[0], rules.Loss
	if mover == seat || m.Setup().Game.Team {
		want = rules.Win
	}
	v := m.View(mover).Judge(ctx, b)
	return v.Exact && v.Result == want
}
