package play

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/rating"
	"referee/rules/say"
	"referee/store"
)

// A pair of players is rated for only so many duels in so long.
const (
	maxMeetings   = 6
	meetingWindow = 24 * time.Hour
)

// credit puts a finished match on its players' standings.
func (s *service) credit(ctx context.Context, e *core.Edit) error {
	if e.Result.Void || e.Terms.Practice || e.Guild == "" {
		return nil
	}
	var players []core.Standings
	for _, seat := range tookPart(e.LoadedMatch) {
		if store.Forgotten(e.Players[seat]) {
			continue
		}
		p, err := s.StandingsOf(ctx, e, seat)
		if err != nil {
			return err
		}
		tally(p, e)
		players = append(players, p)
	}
	switch {
	case players == nil:
	case e.Undone() && e.Points(players[0].Seat) == 1:
		e.SetRemark(say.T("A win after Undo earns nothing. Can you do it without?"))
	case e.Game().Team && e.Play.TakeBacks() > 0:
	case e.Game().Team:
		e.Result.Run = run(e)
	case e.IsDuel():
		return s.rate(ctx, e, players)
	case len(e.People()) == 1:
		return s.creditLevel(ctx, e, players[0])
	}
	return nil
}

// tookPart lists the people, less any who left the others without making a move.
func tookPart(t *core.LoadedMatch) []rules.Seat {
	people := t.People()
	if len(people) == 1 {
		return people
	}
	return slices.DeleteFunc(people, func(seat rules.Seat) bool { return t.Play.Left(seat) != "" && t.Play.Moves(seat) == 0 })
}

func tally(p core.Standings, e *core.Edit) {
	for _, standing := range []*store.Standing{p.Game, p.Overall} {
		tally := &standing.Duels
		if len(tookPart(e.LoadedMatch)) == 1 || e.Game().Team {
			tally = &standing.Solo
		}
		if points := e.Points(p.Seat); points == 1 && e.Undone() {
			tally.Undone++
		} else {
			core.AddResult(tally, points)
		}
	}
}

func run(e *core.Edit) *store.Run {
	run := &store.Run{Won: len(e.Result.Winners) > 0}
	for _, seat := range e.People() {
		run.Hints += e.Play.Hints(seat)
		run.Moves += e.Play.Moves(seat)
	}
	run.Took = e.Now().Sub(e.Record.Actions[0].At).Round(time.Second)
	return run
}

// creditLevel notes a win over the referee that beats the player's best.
func (s *service) creditLevel(ctx context.Context, e *core.Edit, p core.Standings) error {
	beaten := slices.Index(rules.Levels(), e.Terms.Level) + 1
	switch {
	case e.Points(p.Seat) < 1:
		return nil
	case beaten <= p.Game.Levels:
		e.SetRemark(say.T("No new level: you have beaten {level} at this game before.", "level", chat.LevelName(rules.Levels()[p.Game.Levels-1])))
		return nil
	case e.Play.Hints(p.Seat) > 0:
		e.SetRemark(say.T("No new level, as you took a hint. Can you do it without?"))
		return nil
	}
	if trivial, err := s.Thinker.Trivial(ctx, e.Play); trivial || err != nil {
		e.SetRemark(say.T("No new level: this setup is won by force in one or two moves. Try a bigger one."))
		return err
	}
	if foregone, err := s.Thinker.Foregone(ctx, e.Play); foregone || err != nil {
		e.SetRemark(say.T("No new level: this setup has the same winner however it is played. Try another."))
		return err
	}
	p.Overall.Levels += beaten - p.Game.Levels
	p.Game.Levels = beaten
	e.SetRemark(say.T("New on your record: you have beaten {level} at {game}. See `/leaderboard`.",
		"level", chat.LevelName(e.Terms.Level), "game", chat.Title(e.Game())))
	return nil
}

// unratedBecause gives the reason, if the terms hold one, why a duel is not
// rated. Who starts decides most of these games, so that must be fair.
func unratedBecause(t *core.LoadedMatch) say.Text {
	switch {
	case t.Terms.NoRatings:
		return say.T("Not rated: this server has ratings off.")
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

func ratedNote(t *core.LoadedMatch) say.Text {
	if !t.IsDuel() {
		return say.Text{}
	}
	if reason := unratedBecause(t); !reason.IsZero() {
		return reason
	}
	return say.T("Rated")
}

func resignedAtOnce(t *core.LoadedMatch) bool {
	return slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Left(seat) == match.Resigned && t.Play.Moves(seat) < 2 })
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

// isRated reports whether a match is a duel whose terms let it change ratings.
func isRated(t *core.LoadedMatch) bool { return t.IsDuel() && unratedBecause(t).IsZero() }
