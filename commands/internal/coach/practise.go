package coach

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// practise starts a match from a position. It counts on no leaderboard. The user
// has one seat, and the referee plays its best in any other.
func (s *service) practise(ctx context.Context, r chat.Request, from *match.Match, seat rules.Seat, part store.Part) (chat.Reply, error) {
	seating := slices.Repeat([]string{store.Referee}, from.Setup().Seats)
	seating[seat] = r.User
	record := from.Fork().Record()
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), store.Terms{
		Setup: record.Setup, From: &record, Seating: seating, Level: rules.Expert, Practice: true, Part: part,
	})
}
