package play

import (
	"context"
	"slices"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/rating"
	"referee/rules/say"
	"referee/store"
)

// unratedBecause gives the reason, if the terms hold one, why a duel is not
// rated. Who starts decides most of these games, so that must be fair.
func unratedBecause(t *core.LoadedMatch) say.Text {
	switch {
	case t.Terms.NoRatings:
		return say.Paged(say.T("Not rated: ratings are off here."),
			say.T("Not rated: this class has ratings off."))
	case !t.Terms.Rated || t.Terms.Practice:
		return say.T("Not rated: it is a friendly.")
	case t.Play != nil && t.Play.TakeBacks() > 0:
		return say.T("Not rated: a move was taken back.")
	case t.Terms.Unearned:
		return say.T("Not rated: the game before it was not played out.")
	case t.Terms.SeedChosen:
		return say.T("Not rated: the seed was chosen.")
	case t.Terms.First != core.FirstRandom && t.Terms.Seating == nil:
		return say.T("Not rated: who starts was chosen, and not drawn by lot.")
	}
	return say.Text{}
}

// isRated reports whether a match is a duel whose terms let it change ratings.
func isRated(t *core.LoadedMatch) bool { return t.IsDuel() && unratedBecause(t).IsZero() }

func ratedNote(t *core.LoadedMatch) say.Text {
	if !t.IsDuel() {
		return say.Text{}
	}
	if reason := unratedBecause(t); !reason.IsZero() {
		return reason
	}
	return say.T("Rated")
}

// earnsNothing gives the reason, if there is one, why a finished duel is not rated.
func earnsNothing(e *core.Edit, players []core.Standings) say.Text {
	if reason := unratedBecause(e.LoadedMatch); !reason.IsZero() {
		return reason
	}
	if len(players) < 2 || resignedAtOnce(e.LoadedMatch) {
		return say.T("Not rated: it was resigned before it had got going.")
	}
	meetings := 0
	for _, m := range players[0].Overall.Meetings {
		if m.Opponent == players[1].Overall.User && e.Now().Sub(m.At) < meetingWindow {
			meetings++
		}
	}
	if meetings >= maxMeetings {
		return say.T("Not rated: you two have had {n} rated games in a day. Play somebody else, or come back tomorrow.", "n", maxMeetings)
	}
	return say.Text{}
}

// rate changes both players' ratings. The duel is one rating period.
func (s *service) rate(ctx context.Context, e *core.Edit, players []core.Standings) error {
	if reason := earnsNothing(e, players); !reason.IsZero() {
		e.SetRemark(reason)
		return nil
	}
	if trivial, err := s.Thinker.Trivial(ctx, e.Play); trivial || err != nil {
		e.SetRemark(say.T("Not rated: this setup is won by force in one or two moves. Try a bigger one."))
		if wasSet(e.LoadedMatch) {
			e.SetRemark(say.T("Not rated: this setup is won by force in one or two moves."))
		}
		return err
	}
	for i, p := range players {
		opponent := players[1-i]
		e.Result.Ratings = append(e.Result.Ratings, store.RatingChange{
			Before:  p.Game.Rating,
			After:   ratingAfter(e, p.Seat, p.Game.Rating, opponent.Game.Rating),
			Overall: ratingAfter(e, p.Seat, p.Overall.Rating, opponent.Overall.Rating),
		})
	}
	for i, p := range players {
		p.Game.Rating, p.Overall.Rating = e.Result.Ratings[i].After, e.Result.Ratings[i].Overall
		p.Game.Rated++
		p.Overall.Rated++
		recent := slices.DeleteFunc(p.Overall.Meetings, func(m store.Meeting) bool { return e.Now().Sub(m.At) >= meetingWindow })
		p.Overall.Meetings = slices.Concat(recent, []store.Meeting{{Opponent: players[1-i].Overall.User, At: e.Now()}})
	}
	return nil
}

// ratingAfter is a seat's new rating. Whoever took a hint cannot gain, and their
// opponent cannot lose.
func ratingAfter(e *core.Edit, seat rules.Seat, own, opponent rating.Rating) rating.Rating {
	after := own.After(rating.Game{Opponent: opponent, Score: e.Points(seat)})
	if e.Play.Hints(seat) > 0 && after.Value > own.Value || e.Play.Hints(seat.Other()) > 0 && after.Value < own.Value {
		return own
	}
	return after
}
