package core

import (
	"context"
	"fmt"
	"math"

	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// SeasonNote names a season, on a server that has had more than one.
func SeasonNote(server *store.Server, season int) say.Text {
	switch {
	case server.Season() == 0:
		return say.Text{}
	case season == server.Season():
		return say.T("Season {n}", "n", season+1)
	}
	return say.T("Season {n}, which ended {when}", "n", season+1, "when", say.Time(server.SeasonEnds[season]))
}

// RatingOf shows a rating, with a question mark while it is unsure.
func RatingOf(s *store.Standing) say.Text {
	switch {
	case s.Rated == 0:
		return say.T("unrated")
	case RatingIsUnsure(s):
		return say.T("**{rating}**?", "rating", ShownRating(s))
	}
	return say.Bold(say.Number(ShownRating(s)))
}

// RatingIsUnsure holds until a player has had some half a dozen rated duels.
func RatingIsUnsure(s *store.Standing) bool { return s.Rating.Deviation > 150 }

// TallyText shows the games won, drawn and lost.
func TallyText(t store.Tally) say.Text {
	return say.Plain(fmt.Sprintf("%d–%d–%d", t.Won, t.Drawn, t.Lost))
}

// ShownRating is a rating as players see it, and as places are shared by.
func ShownRating(s *store.Standing) int { return int(math.Round(s.Rating.Value)) }

// Standings are the two that one player's result goes on.
type Standings struct {
	Seat          rules.Seat
	Game, Overall *store.Standing
}

// StandingsOf puts a seat's standings, in a game and overall, into an edit's change, unless they are
// there already.
func (s *Service) StandingsOf(ctx context.Context, e *Edit, seat rules.Seat, game string) (p Standings, err error) {
	load := func(game string) (*store.Standing, error) {
		scope, user := store.Scope{Guild: e.Guild, Season: e.Result.Season, Game: game}, e.Players[seat]
		return Staged(e.Change,
			func(standing *store.Standing) bool { return standing.Scope() == scope && standing.User == user },
			func() (*store.Standing, error) { return s.store.Standing(ctx, scope, user) })
	}
	p.Seat = seat
	if p.Game, err = load(game); err == nil {
		p.Overall, err = load(store.Overall)
	}
	return p, err
}

// AddResult counts a win, a draw or a loss, given as 1, ½ or 0 points.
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
