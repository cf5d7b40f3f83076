package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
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
		p, err := s.StandingsOf(ctx, e, seat, cmp.Or(e.Terms.Invented.Table, e.Game().Name))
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
	if reason, err := s.tooEasy(ctx, e.Play); !reason.IsZero() || err != nil {
		if !wasSet(e.LoadedMatch) {
			e.SetRemark(reason)
		}
		return err
	}
	p.Overall.Levels += beaten - p.Game.Levels
	p.Game.Levels = beaten
	e.SetRemark(say.T("New on your record: you have beaten {level} at {game}. See `/leaderboard`.",
		"level", chat.LevelName(e.Terms.Level), "game", e.Title()))
	return nil
}

// tooEasy gives the reason, if there is one, why a win at a match's setup earns no level.
func (s *service) tooEasy(ctx context.Context, m *match.Match) (say.Text, error) {
	if trivial, err := s.Thinker.Trivial(ctx, m); trivial || err != nil {
		return say.T("No new level: this setup is won by force in one or two moves. Try a bigger one."), err
	}
	if foregone, err := s.Thinker.Foregone(ctx, m); foregone || err != nil {
		return say.T("No new level: this setup has the same winner however it is played. Try another."), err
	}
	return say.Text{}, nil
}

// wasSet reports whether the setup came with a lesson, a tournament or the like,
// so that it is no use telling the players to try another.
func wasSet(t *core.LoadedMatch) bool { return t.Terms.Part.Kind != "" }

func resignedAtOnce(t *core.LoadedMatch) bool {
	return slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Left(seat) == match.Resigned && t.Play.Moves(seat) < 2 })
}
