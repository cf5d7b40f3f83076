package tournament

import (
	"strconv"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/rules/timetext"
	"referee/store"
)

func (s *service) readGame(t *store.Tournament, options map[string]string, server *store.Server) error {
	setup, err := s.Games.ParseSetup(options["game"])
	if err != nil {
		return err
	}
	if fewest, _ := setup.SeatRange(); fewest > 2 {
		return rules.RefuseWith(say.T("A tournament pairs its players, so it needs a setup for two, and that one is for {fewest}.", "fewest", fewest))
	}
	if *t.Hints && !allowsHints(t, setup.Game, server) {
		return rules.RefuseWith(say.Paged(say.T("Hints in duels are off here, so a tournament cannot allow them. Leave `hints` out, or change that with `/settings hints:true`."),
			say.T("This class has hints off in duels, so a tournament cannot allow them. That can be changed under `/settings`.")))
	}
	t.Setup = setup.String()
	if t.Clock, err = core.ReadClock(options); err != nil {
		return err
	}
	if t.Fresh {
		return core.CheckFresh(setup, say.T("Leave `fresh` out."))
	}
	return nil
}

// allowsHints reports whether a tournament's games have hints. Duels never do
// on a server that has turned them off.
func allowsHints(t *store.Tournament, game *rules.Game, server *store.Server) bool {
	if t.Hints == nil {
		return !game.Team && !server.NoDuelHints
	}
	return *t.Hints && (game.Team || !server.NoDuelHints)
}

func readSchedule(t *store.Tournament, options map[string]string, days calendar.Calendar) error {
	now, quickLadder := time.Now().UTC(), t.Format == store.Ladder && t.Clock.Time > 0 && !t.Clock.PerTurn
	t.Allowed, t.Ends = max(30*time.Minute, 5*t.Clock.Time), now.Add(7*core.OneDay)
	switch {
	case quickLadder:
		t.Allowed = 10 * time.Minute
	case t.Format == store.Ladder:
		t.Allowed = core.OneDay
	case t.Clock.PerTurn:
		t.Allowed = min(30*t.Clock.Time, longestRound)
	}
	if text, given := options["deadline"]; given {
		if t.Allowed, _ = timetext.Duration(text); t.Allowed < shortestRound || t.Allowed > longestRound {
			return rules.RefuseWith(say.T("`deadline` is a time such as `20m`, `1h30m` or `3d`, from `5s` to `60d`, and not {typed}.", "typed", rules.Quoted(text)))
		}
	}
	if quickLadder && t.Allowed > time.Hour {
		return rules.RefuseWith(say.T("With that clock both players must be here at once, so a ladder's `deadline` can be at most `1h`. For a slow ladder, use `clock:1d` or none."))
	}
	if text, given := options["rounds"]; given {
		if t.Rounds, _ = strconv.Atoi(text); t.Format != store.Swiss || t.Rounds < 1 || t.Rounds > maxRounds {
			return rules.RefuseWith(say.T("`rounds` is for a Swiss, which can have 1 to {n}.", "n", maxRounds))
		}
	}
	text, given := options["ends"]
	if !given {
		return nil
	}
	if date, ok := timetext.Date(text); ok {
		t.Ends = days.End(date).UTC()
	} else {
		length, _ := timetext.Duration(text)
		t.Ends = now.Add(length)
	}
	if t.Format != store.Ladder || !t.Ends.After(now) || t.Ends.After(now.Add(longestLadder)) {
		return rules.RefuseWith(say.T("`ends` is for a ladder. Give a time such as `7d`, or a date such as `{date}`, within the next year.",
			"date", now.Add(7*core.OneDay).Format(time.DateOnly)))
	}
	return nil
}
