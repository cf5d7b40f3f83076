package core

import (
	"context"
	"fmt"
	"math"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/store"
)

func SeasonNote(server *store.Server, season int) string {
	switch {
	case server.Season() == 0:
		return ""
	case season == server.Season():
		return fmt.Sprintf("Season %d", season+1)
	}
	return fmt.Sprintf("Season %d, which ended %s", season+1, chat.Timestamp(server.SeasonEnds[season]))
}

func RatingOf(s *store.Standing) string {
	const unsure = 150 // a deviation that some half a dozen duels get under
	switch {
	case s.Rated == 0:
		return "unrated"
	case s.Rating.Deviation > unsure:
		return fmt.Sprintf("**%d**?", ShownRating(s))
	}
	return fmt.Sprintf("**%d**", ShownRating(s))
}

func TallyText(t store.Tally) string { return fmt.Sprintf("%d–%d–%d", t.Won, t.Drawn, t.Lost) }

func ShownRating(s *store.Standing) int { return int(math.Round(s.Rating.Value)) }

// Standings are the two that one player's result goes on.
type Standings struct {
	Seat          rules.Seat
	Game, Overall *store.Standing
}

// StandingsOf puts a seat's standings into an edit's change, unless they are
// there already.
func (s *Service) StandingsOf(ctx context.Context, e *Edit, seat rules.Seat) (p Standings, err error) {
	load := func(game string) (*store.Standing, error) {
		scope, user := store.Scope{Guild: e.Guild, Season: e.Result.Season, Game: game}, e.Players[seat]
		return Staged(e.Change,
			func(standing *store.Standing) bool { return standing.Scope() == scope && standing.User == user },
			func() (*store.Standing, error) { return s.store.Standing(ctx, scope, user) })
	}
	p.Seat = seat
	if p.Game, err = load(e.Game().Name); err == nil {
		p.Overall, err = load(store.Overall)
	}
	return p, err
}

func AddResult(tally *store.Tally, points float64) {
	switch points {
	case 1:
		tally.Won++
	case 0:
		tally.Lost++
	default:
		tally.Drawn++
	}
}
