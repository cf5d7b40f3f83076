package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/rating"
	"referee/store"
)

// A pair of players is rated for only so many duels in so long.
const (
	maxMeetings   = 6
	meetingWindow = 24 * time.Hour
)

const trivialRemark = "this setup is won by force in one or two moves. Try a bigger one."

// conclude records the result of a match that has just ended, with everything
// that it earns.
func (s *Service) conclude(ctx context.Context, e *edit) error {
	e.Stage = store.Finished
	e.cancel(taskTurn)
	if e.Result == nil {
		e.Result = &store.Result{}
	}
	server, err := s.store.Server(ctx, e.Guild)
	if err != nil {
		return err
	}
	e.Result.Season = server.Season()
	e.Result.Ended = e.now()
	e.decide()
	for _, f := range s.features {
		if f.concluded == nil {
			continue
		}
		if err := f.concluded(ctx, e); err != nil {
			return err
		}
	}
	return nil
}

// credit puts a finished match on its players' standings.
func (s *Service) credit(ctx context.Context, e *edit) error {
	if e.Result.Void || e.Terms.Practice || e.Guild == "" {
		return nil
	}
	var players []standings
	for _, seat := range e.tookPart() {
		if store.Forgotten(e.Players[seat]) {
			continue
		}
		p, err := s.standingsOf(ctx, e, seat)
		if err != nil {
			return err
		}
		p.tally(e)
		players = append(players, p)
	}
	switch {
	case players == nil:
	case e.undone() && e.points(players[0].seat) == 1:
		e.Result.Remark = "A win after Undo earns nothing. Can you do it without?"
	case e.game().Team && e.play.TakeBacks() > 0:
	case e.game().Team:
		e.Result.Run = e.run()
	case e.isDuel():
		return s.rate(ctx, e, players)
	case len(e.people()) == 1:
		return s.creditLevel(ctx, e, players[0])
	}
	return nil
}

// tookPart lists the people, less any who left the others without making a move.
func (t *table) tookPart() []rules.Seat {
	people := t.people()
	if len(people) == 1 {
		return people
	}
	return slices.DeleteFunc(people, func(seat rules.Seat) bool { return t.play.Left(seat) != "" && t.play.Moves(seat) == 0 })
}

// standings are the two that one player's result goes on.
type standings struct {
	seat          rules.Seat
	game, overall *store.Standing
}

// standingsOf puts a seat's standings into an edit's change, unless they are
// there already.
func (s *Service) standingsOf(ctx context.Context, e *edit, seat rules.Seat) (p standings, err error) {
	load := func(game string) (*store.Standing, error) {
		scope, user := store.Scope{Guild: e.Guild, Season: e.Result.Season, Game: game}, e.Players[seat]
		return staged(e.change,
			func(standing *store.Standing) bool { return standing.Scope() == scope && standing.User == user },
			func() (*store.Standing, error) { return s.store.Standing(ctx, scope, user) })
	}
	p.seat = seat
	if p.game, err = load(e.game().Name); err == nil {
		p.overall, err = load(store.Overall)
	}
	return p, err
}

func (p standings) tally(e *edit) {
	for _, standing := range []*store.Standing{p.game, p.overall} {
		tally := &standing.Duels
		if len(e.tookPart()) == 1 || e.game().Team {
			tally = &standing.Solo
		}
		if points := e.points(p.seat); points == 1 && e.undone() {
			tally.Undone++
		} else {
			addResult(tally, points)
		}
	}
}

func addResult(tally *store.Tally, points float64) {
	switch points {
	case 1:
		tally.Won++
	case 0:
		tally.Lost++
	default:
		tally.Drawn++
	}
}

// undone reports whether somebody playing alone has used Undo.
func (t *table) undone() bool { return len(t.people()) == 1 && t.play.TakeBacks() > 0 }

func (e *edit) run() *store.Run {
	run := &store.Run{Won: len(e.Result.Winners) > 0}
	for _, seat := range e.people() {
		run.Hints += e.play.Hints(seat)
		run.Moves += e.play.Moves(seat)
	}
	run.Took = e.now().Sub(e.Record.Actions[0].At).Round(time.Second)
	return run
}

// creditLevel notes a win over the referee that beats the player's best.
func (s *Service) creditLevel(ctx context.Context, e *edit, p standings) error {
	beaten := slices.Index(rules.Levels(), e.Terms.Level) + 1
	switch {
	case e.points(p.seat) < 1:
		return nil
	case beaten <= p.game.Levels:
		e.Result.Remark = fmt.Sprintf("No new level: you have beaten %s at this game before.", rules.Levels()[p.game.Levels-1])
		return nil
	case e.play.Hints(p.seat) > 0:
		e.Result.Remark = "No new level, as you took a hint. Can you do it without?"
		return nil
	}
	if trivial, err := s.thinker.Trivial(ctx, e.play); trivial || err != nil {
		e.Result.Remark = "No new level: " + trivialRemark
		return err
	}
	if foregone, err := s.thinker.Foregone(ctx, e.play); foregone || err != nil {
		e.Result.Remark = "No new level: this setup has the same winner however it is played. Try another."
		return err
	}
	p.overall.Levels += beaten - p.game.Levels
	p.game.Levels = beaten
	e.Result.Remark = fmt.Sprintf("New on your record: you have beaten %s at %s. See `/leaderboard`.", e.Terms.Level, e.game().Title)
	return nil
}

// isDuel reports whether a match is, or will be, between just two people.
func (t *table) isDuel() bool {
	_, most := t.setup.SeatRange()
	return most == 2 && !t.game().Team && !slices.Contains(t.Players, store.Referee)
}

// unratedBecause gives the reason, if the terms hold one, why a duel is not
// rated. Who starts decides most of these games, so that must be fair.
func (t *table) unratedBecause() string {
	switch {
	case t.Terms.NoRatings:
		return "this server has ratings off."
	case !t.Terms.Rated || t.Terms.Practice:
		return "it is a friendly."
	case t.play != nil && t.play.TakeBacks() > 0:
		return "a move was taken back."
	case t.Terms.Unearned:
		return "the game before it was not played out."
	case t.Terms.SeedChosen:
		return "the seed was chosen."
	case t.Terms.First != firstRandom && t.Terms.Seating == nil:
		return "who starts was chosen, and not drawn by lot."
	}
	return ""
}

func (t *table) ratedNote() string {
	if !t.isDuel() {
		return ""
	}
	if reason := t.unratedBecause(); reason != "" {
		return "Not rated: " + reason
	}
	return "Rated"
}

func (t *table) resignedAtOnce() bool {
	return slices.ContainsFunc(t.people(), func(seat rules.Seat) bool { return t.play.Left(seat) == match.Resigned && t.play.Moves(seat) < 2 })
}

// earnsNothing gives the reason, if there is one, why a finished duel is not rated.
func (e *edit) earnsNothing(players []standings) string {
	if reason := e.unratedBecause(); reason != "" {
		return reason
	}
	if len(players) < 2 || e.resignedAtOnce() {
		return "it was resigned before it had got going."
	}
	meetings := 0
	for _, m := range players[0].overall.Meetings {
		if m.Opponent == players[1].overall.User && e.now().Sub(m.At) < meetingWindow {
			meetings++
		}
	}
	if meetings >= maxMeetings {
		return fmt.Sprintf("you two have had %d rated games in a day. Play somebody else, or come back tomorrow.", maxMeetings)
	}
	return ""
}

// rate changes both players' ratings. The duel is one rating period.
func (s *Service) rate(ctx context.Context, e *edit, players []standings) error {
	if reason := e.earnsNothing(players); reason != "" {
		e.Result.Remark = "Not rated: " + reason
		return nil
	}
	if trivial, err := s.thinker.Trivial(ctx, e.play); trivial || err != nil {
		e.Result.Remark = "Not rated: " + trivialRemark
		return err
	}
	for i, p := range players {
		opponent := players[1-i]
		e.Result.Ratings = append(e.Result.Ratings, store.RatingChange{
			Before:  p.game.Rating,
			After:   e.ratingAfter(p.seat, p.game.Rating, opponent.game.Rating),
			Overall: e.ratingAfter(p.seat, p.overall.Rating, opponent.overall.Rating),
		})
	}
	for i, p := range players {
		p.game.Rating, p.overall.Rating = e.Result.Ratings[i].After, e.Result.Ratings[i].Overall
		p.game.Rated++
		p.overall.Rated++
		recent := slices.DeleteFunc(p.overall.Meetings, func(m store.Meeting) bool { return e.now().Sub(m.At) >= meetingWindow })
		p.overall.Meetings = slices.Concat(recent, []store.Meeting{{Opponent: players[1-i].overall.User, At: e.now()}})
	}
	return nil
}

// ratingAfter is a seat's new rating. Whoever took a hint cannot gain, and their
// opponent cannot lose.
func (e *edit) ratingAfter(seat rules.Seat, own, opponent rating.Rating) rating.Rating {
	after := own.After(rating.Game{Opponent: opponent, Score: e.points(seat)})
	if e.play.Hints(seat) > 0 && after.Value > own.Value || e.play.Hints(seat.Other()) > 0 && after.Value < own.Value {
		return own
	}
	return after
}
