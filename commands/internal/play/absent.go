package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// We hear of no departures, so a player who has left a server would hold up a
// match with no clock until it lapsed. Instead the others are offered a button,
// which warns that player and then goes on without them.
//
// It wins nobody a game: a match that cannot go on without them has no result.

const (
	taskOverdue = "overdue" // offers to go on without those who are
	taskWarn    = "warn"    // the seat
	taskAbsent  = "absent"  // the seat, whose warning has run out

	verbWarn      chat.Verb = "ab"
	verbStillHere chat.Verb = "ah"
)

const (
	leastPatience = 15 * time.Minute
	graceShare    = 3 // a warning lasts for this part of the patience
)

func (s *service) absenceFeature() core.Feature {
	return core.Feature{
		Verbs:    core.VerbTable{verbWarn: s.pressWarn, verbStillHere: s.pressStillHere},
		Tasks:    core.TaskTable{taskOverdue: s.offerToGoOn, taskWarn: s.warn, taskAbsent: s.goOnWithout},
		Advanced: followAbsences,
		UserLeft: noteGone,
		Ended: func(e *core.Edit) {
			if canGoOnWithout(e.LoadedMatch) {
				e.Cancel(taskOverdue)
			}
		},
	}
}

// canGoOnWithout reports whether a match is of the kind that this feature
// watches. A clock, or a tournament, has rules of its own for those who are late.
func canGoOnWithout(t *core.LoadedMatch) bool {
	return t.Play != nil && t.Clock == nil && !t.Terms.Part.Supervised() && len(t.People()) > 1
}

// keptWaiting lists the people who can do nothing until somebody else moves.
func keptWaiting(t *core.LoadedMatch) []rules.Seat {
	if t.Stage != store.Playing || !canGoOnWithout(t) {
		return nil
	}
	return slices.DeleteFunc(t.Stayed(), t.Play.Awaits)
}

// patienceFor is how long a seat may take before it is overdue. A slow game sets
// its own pace: twice its longest wait so far, up to two days.
func patienceFor(t *core.LoadedMatch, seat rules.Seat) time.Duration {
	if absenceOf(t, seat).Gone {
		return 0
	}
	wait, actions := leastPatience, t.Play.Record().Actions
	for i := 1; i < len(actions); i++ {
		if actions[i].Kind == match.Moved {
			wait = max(wait, 2*actions[i].At.Sub(actions[i-1].At))
		}
	}
	return min(wait, 2*core.OneDay)
}

func graceFor(t *core.LoadedMatch, seat rules.Seat) time.Duration {
	return max(patienceFor(t, seat), leastPatience) / graceShare
}

// overdueAt is the game time from which the others may have an awaited seat warned.
func overdueAt(t *core.LoadedMatch, seat rules.Seat) time.Time {
	due := t.Waiting.Add(patienceFor(t, seat))
	if excused := absenceOf(t, seat).Excused; excused.After(due) {
		return excused
	}
	return due
}

// unwarned lists the people who keep others waiting, and have had no warning.
func unwarned(t *core.LoadedMatch) []rules.Seat {
	if len(keptWaiting(t)) == 0 {
		return nil
	}
	return slices.DeleteFunc(t.Awaited(), func(seat rules.Seat) bool { return absenceOf(t, seat).Warned })
}

func overdue(t *core.LoadedMatch, now time.Time) []rules.Seat {
	return slices.DeleteFunc(unwarned(t), func(seat rules.Seat) bool { return now.Before(overdueAt(t, seat)) })
}

func absenceOf(t *core.LoadedMatch, seat rules.Seat) store.Absence { return t.Absences[seat] }

func setAbsence(e *core.Edit, seat rules.Seat, a store.Absence) {
	if e.Absences == nil {
		e.Absences = map[rules.Seat]store.Absence{}
	}
	if e.Absences[seat] = a; a == (store.Absence{}) {
		delete(e.Absences, seat)
	}
}

// followAbsences follows new actions. Whoever has acted is here after all, and a
// warning holds only for the turn in which it was given.
func followAbsences(e *core.Edit) {
	if e.Play.Over() {
		return
	}
	for seat, a := range e.Absences {
		acted := slices.ContainsFunc(e.Play.Record().Actions[len(e.Before.Record().Actions):], func(a match.Action) bool { return a.Seat == seat })
		switch awaited := e.Play.Awaits(seat); {
		case acted && awaited:
			setAbsence(e, seat, store.Absence{Excused: e.GameTime.Add(leastPatience).UTC()})
		case acted:
			setAbsence(e, seat, store.Absence{})
		case !awaited:
			setAbsence(e, seat, store.Absence{Gone: a.Gone})
		}
	}
	scheduleOffer(e)
}

// noteGone notes that a player has left the server, so that nobody waits long for them.
func noteGone(e *core.Edit, seat rules.Seat) {
	if e.Stage == store.Playing && canGoOnWithout(e.LoadedMatch) {
		a := absenceOf(e.LoadedMatch, seat)
		a.Gone = true
		setAbsence(e, seat, a)
		scheduleOffer(e)
	}
}

func scheduleOffer(e *core.Edit) {
	if seats := unwarned(e.LoadedMatch); len(seats) > 0 {
		e.Schedule(taskOverdue, slices.MinFunc(chat.Each(seats, func(seat rules.Seat) time.Time { return overdueAt(e.LoadedMatch, seat) }), time.Time.Compare))
	}
}

func (s *service) offerToGoOn(ctx context.Context, c chat.Courier, task store.Task) error {
	t, err := s.LoadMatch(ctx, task.Subject)
	if err != nil {
		return err
	}
	late := overdue(t, s.GameTime())
	if len(late) == 0 {
		return nil
	}
	text := chat.Lines{say.T("⏳ {game} is still waiting for {players}.", "game", t.Heading(), "players", t.Names(late))}
	if slices.ContainsFunc(late, func(seat rules.Seat) bool { return absenceOf(t, seat).Gone }) {
		text.Add(say.T("It looks as if they have left for good."))
	}
	text.Add(say.Small(say.T("You can keep waiting. Or I can warn them, and go on without them if they do not answer. A game that needs them then ends with no result.")))
	_, err = c.Post(ctx, t.Channel, chat.IDFrom(fmt.Sprint(task.TaskID, task.Serial)), chat.Message{
		Language: s.BoardLanguage(t, core.ChannelBoard),
		Text:     text.Text(), Rows: chat.ButtonRows(t.Control(verbWarn).Button(say.T("Go on without them"), chat.Plain)),
	})
	return err
}

// pressWarn has whoever is overdue warned, and answers in the offer's place.
func (s *service) pressWarn(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var answer say.Text
	_, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		seat, err := e.Player(r.User)
		if err != nil {
			return err
		}
		late := overdue(e.LoadedMatch, e.GameTime)
		switch {
		case len(late) == 0:
			answer = say.Small(say.T("That offer to go on without a player no longer stands."))
			return core.ErrUnchanged
		case !slices.Contains(keptWaiting(e.LoadedMatch), seat):
			return rules.RefuseWith(say.T("That is for the players who are waiting: {players}.", "players", e.Names(keptWaiting(e.LoadedMatch))))
		}
		for _, seat := range late {
			setAbsence(e, seat, store.Absence{Gone: absenceOf(e.LoadedMatch, seat).Gone, Warned: true})
			e.Schedule(seatTask(taskWarn, seat), e.GameTime)
		}
		scheduleOffer(e)
		answer = say.T("{player} has asked to go on without {players} in {game}.",
			"player", e.Name(seat), "players", e.Names(late), "game", e.Heading())
		return nil
	})
	return chat.Reply{Mode: chat.Replace, Message: chat.Message{Text: answer}}, err
}

// warn is the task of posting a warning. Its time starts only once it is posted.
func (s *service) warn(ctx context.Context, c chat.Courier, task store.Task) error {
	t, seat, err := s.loadSeat(ctx, task)
	if err != nil || t.Stage != store.Playing || !absenceOf(t, seat).Warned {
		return err
	}
	deadline := s.GameTime().Add(graceFor(t, seat)).UTC()
	_, err = c.Post(ctx, t.Channel, chat.IDFrom(fmt.Sprint(task.TaskID, task.Serial)), chat.Message{
		Language: s.BoardLanguage(t, core.ChannelBoard),
		Text: say.T("⏳ {player}, the others are waiting for you in {game}. Unless you move or press **I am still playing**, they go on without you {when}.",
			"player", t.Name(seat), "game", t.Heading(), "when", say.Time(s.WallTime(deadline))),
		Notify: []string{t.Players[seat]},
		Rows:   chat.ButtonRows(t.Control(verbStillHere).Button(say.T("I am still playing"), chat.Bold), t.Control(chat.VerbBoard).Button(say.T("Show the board"), chat.Plain)),
	})
	if err != nil {
		return err
	}
	_, err = s.UpdateMatch(ctx, t.ID, "", func(e *core.Edit) error {
		a := absenceOf(e.LoadedMatch, seat)
		if !a.Warned {
			return core.ErrUnchanged
		}
		a.Deadline = deadline
		setAbsence(e, seat, a)
		e.Schedule(seatTask(taskAbsent, seat), deadline)
		return nil
	})
	return err
}

// pressStillHere lifts a warning, and gives the player a day free of another.
func (s *service) pressStillHere(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var answer say.Text
	_, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		seat, err := e.Player(r.User)
		if err == nil {
			err = e.Play.CheckPlaying(seat)
		}
		switch {
		case err != nil:
			return err
		case !absenceOf(e.LoadedMatch, seat).Warned:
			return rules.RefuseWith(say.T("You have no warning to answer in this game."))
		}
		setAbsence(e, seat, store.Absence{Excused: e.GameTime.Add(core.OneDay).UTC()})
		scheduleOffer(e)
		answer = say.T("{player} is still playing {game}, so the game waits for them.", "player", e.Name(seat), "game", e.Heading())
		return nil
	})
	return chat.Reply{Mode: chat.Replace, Message: chat.Message{Text: answer}}, err
}

// goOnWithout is the task of putting out a player whose warning has run out.
func (s *service) goOnWithout(ctx context.Context, _ chat.Courier, task store.Task) error {
	seat, err := seatOfTask(task)
	if err != nil {
		return err
	}
	_, err = s.UpdateMatch(ctx, task.Subject, "", func(e *core.Edit) error {
		waiting, deadline := keptWaiting(e.LoadedMatch), absenceOf(e.LoadedMatch, seat).Deadline
		if len(waiting) == 0 || deadline.IsZero() || e.GameTime.Before(deadline) {
			return core.ErrUnchanged
		}
		next, err := e.Play.Flag(seat, e.Now())
		if err != nil {
			return err
		}
		topic := seatTask(taskAbsent, seat)
		if next.Over() {
			e.Announce(topic, say.T("{player} did not come back, so {game} is over, with no result.", "player", e.Name(seat), "game", e.Heading()), waiting...)
			return e.CallOff(say.T("A player did not come back after a warning. Nobody's record changes."))
		}
		e.Announce(topic, say.T("{player} did not come back, so {game} goes on without them.", "player", e.Name(seat), "game", e.Heading()))
		return e.Advance(next, nil)
	})
	return err
}

func seatTask(kind string, seat rules.Seat) string { return kind + ":" + strconv.Itoa(int(seat)) }

func seatOfTask(task store.Task) (rules.Seat, error) {
	n, err := strconv.Atoi(core.TaskDetail(task))
	return rules.Seat(n), err
}

// loadSeat loads the match and the seat that a task is about.
func (s *service) loadSeat(ctx context.Context, task store.Task) (*core.LoadedMatch, rules.Seat, error) {
	seat, err := seatOfTask(task)
	if err != nil {
		return nil, 0, err
	}
	t, err := s.LoadMatch(ctx, task.Subject)
	return t, seat, err
}
