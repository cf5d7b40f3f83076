package play

import (
	"context"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
)

func (s *service) suggestMoves(ctx context.Context, r chat.Request, typed string) []chat.Item {
	l, _ := s.shortlist(ctx, r, (*core.LoadedMatch).Mover)
	var moves []rules.Move
	for _, t := range l.matches {
		seat := t.SeatOf(r.User)
		moves = append(moves, movesLike(t, seat, s.RespellMove(r, t.Play.State(), seat, typed))...)
	}
	return chat.Each(moves, func(m rules.Move) chat.Item { return chat.Item{Label: say.Plain(m), Value: string(m)} })
}

// movesLike lists the move that typed means, and then others that contain it.
func movesLike(t *core.LoadedMatch, seat rules.Seat, typed string) []rules.Move {
	if s, ok := t.Play.View(seat).(rules.Suggester); ok {
		return s.Suggest(typed)
	}
	var moves []rules.Move
	state := t.Play.State()
	if _, err := t.Play.Play(seat, typed, time.Time{}, core.NewRand()); err == nil {
		move, _ := rules.ReadMove(state, seat, typed)
		moves = append(moves, move)
	}
	listed, _ := rules.FirstMoves(state.Moves(seat), rules.MaxListed)
	parts := strings.Fields(strings.ToLower(typed))
	for _, move := range listed {
		lacks := func(part string) bool { return !strings.Contains(strings.ToLower(string(move)), part) }
		if !slices.ContainsFunc(parts, lacks) {
			moves = append(moves, move)
		}
	}
	return moves
}
