package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// We hear of no departures, so a player who has left a server would hold up a
// match with no clock until it lapsed. Instead the others are offered a button,
// which warns that player and then goes on without them.
//
// It wins nobody a game: a match that cannot go on without them has no result.

// ErrUserGone is the [ErrRefused] of a direct message to someone who shares no
// server with the bot.
var ErrUserGone = fmt.Errorf("%w: the user has left", ErrRefused)

const (
	taskOverdue = "overdue" // offers to go on without those who are
	taskWarn    = "warn"    // the seat
	taskAbsent  = "absent"  // the seat, whose warning has run out

	verbWarn      verb = "ab"
	verbStillHere verb = "ah"
)

const (
	leastPatience = 15 * time.Minute
	graceShare    = 3 // a warning lasts for this part of the patience
)

func (s *Service) absenceFeature() feature {
	return feature{
		verbs:    verbTable{verbWarn: s.pressWarn, verbStillHere: s.pressStillHere},
		tasks:    taskTable{taskOverdue: s.offerToGoOn, taskWarn: s.warn, taskAbsent: s.goOnWithout},
		advanced: (*edit).followAbsences,
		userLeft: (*edit).noteGone,
		ended: func(e *edit) {
			if e.canGoOnWithout() {
				e.cancel(taskOverdue)
			}
		},
	}
}

// canGoOnWithout reports whether a match is of the kind that this feature
// watches. A clock, or a tournament, has rules of its own for those who are late.
func (t *table) canGoOnWithout() bool {
	return t.play != nil && t.Clock == nil && !t.Terms.Part.Supervised() && len(t.people()) > 1
}

// keptWaiting lists the people who can do nothing until somebody else moves.
func (t *table) keptWaiting() []rules.Seat {
	if t.Stage != store.Playing || !t.canGoOnWithout() {
		return nil
	}
	return slices.DeleteFunc(t.stayed(), t.play.Awaits)
}

// patienceFor is how long a seat may take before it is overdue. A slow game sets
// its own pace: twice its longest wait so far, up to two days.
func (t *table) patienceFor(seat rules.Seat) time.Duration {
	if t.absenceOf(seat).Gone {
		return 0
	}
	wait, actions := leastPatience, t.play.Record().Actions
	for i := 1; i < len(actions); i++ {
		if actions[i].Kind == match.Moved {
			wait = max(wait, 2*actions[i].At.Sub(actions[i-1].At))
		}
	}
	return min(wait, 2*oneDay)
}

func (t *table) graceFor(seat rules.Seat) time.Duration {
	return max(t.patienceFor(seat), leastPatience) / graceShare
}

// overdueAt is the uptime from which the others may have an awaited seat warned.
func (t *table) overdueAt(seat rules.Seat) time.Time {
	due := t.Waiting.Add(t.patienceFor(seat))
	if excused := t.absenceOf(seat).Excused; excused.After(due) {
		return excused
	}
	return due
}

// unwarned lists the people who keep others waiting, and have had no warning.
func (t *table) unwarned() []rules.Seat {
	if len(t.keptWaiting()) == 0 {
		return nil
	}
	return slices.DeleteFunc(t.awaited(), func(seat rules.Seat) bool { return t.absenceOf(seat).Warned })
}

func (t *table) overdue(uptime time.Time) []rules.Seat {
	return slices.DeleteFunc(t.unwarned(), func(seat rules.Seat) bool { return uptime.Before(t.overdueAt(seat)) })
}

func (t *table) absenceOf(seat rules.Seat) store.Absence { return t.Absences[seat] }

func (e *edit) setAbsence(seat rules.Seat, a store.Absence) {
	if e.Absences == nil {
		e.Absences = map[rules.Seat]store.Absence{}
	}
	if e.Absences[seat] = a; a == (store.Absence{}) {
		delete(e.Absences, seat)
	}
}

// followAbsences follows new actions. Whoever has acted is here after all, and a
// warning holds only for the turn in which it was given.
func (e *edit) followAbsences() {
	if e.play.Over() {
		return
	}
	for seat, a := range e.Absences {
		acted := slices.ContainsFunc(e.play.Record().Actions[len(e.before.Record().Actions):], func(a match.Action) bool { return a.Seat == seat })
		switch awaited := e.play.Awaits(seat); {
		case acted && awaited:
			e.setAbsence(seat, store.Absence{Excused: e.uptime.Add(leastPatience).UTC()})
		case acted:
			e.setAbsence(seat, store.Absence{})
		case !awaited:
			e.setAbsence(seat, store.Absence{Gone: a.Gone})
		}
	}
	e.scheduleOffer()
}

// noteGone notes that a player has left the server, so that nobody waits long for them.
func (e *edit) noteGone(seat rules.Seat) {
	if e.Stage == store.Playing && e.canGoOnWithout() {
		a := e.absenceOf(seat)
		a.Gone = true
		e.setAbsence(seat, a)
		e.scheduleOffer()
	}
}

func (e *edit) scheduleOffer() {
	if seats := e.unwarned(); len(seats) > 0 {
		e.schedule(taskOverdue, slices.MinFunc(each(seats, func(seat rules.Seat) time.Time { return e.overdueAt(seat) }), time.Time.Compare))
	}
}

func (s *Service) offerToGoOn(ctx context.Context, c courier, task store.Task) error {
	t, err := s.load(ctx, task.Subject)
	if err != nil {
		return err
	}
	late := t.overdue(s.uptime())
	if len(late) == 0 {
		return nil
	}
	text := lines{fmt.Sprintf("⏳ %s is still waiting for %s.", t.heading(), t.names(late))}
	if slices.ContainsFunc(late, func(seat rules.Seat) bool { return t.absenceOf(seat).Gone }) {
		text.add("It looks as if they have left this server.")
	}
	text.add(small("You can keep waiting. Or I can warn them, and go on without them if they do not answer. A game that needs them then ends with no result."))
	_, err = c.Post(ctx, t.Channel, idFrom(fmt.Sprint(task.TaskID, task.Serial)), Message{
		Text: text.String(), Rows: buttonRows(t.control(verbWarn).button("Go on without them", Plain)),
	})
	return err
}

// pressWarn has whoever is overdue warned, and answers in the offer's place.
func (s *Service) pressWarn(ctx context.Context, r Request, c control) (Reply, error) {
	var answer string
	_, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		seat, err := e.player(r.User)
		if err != nil {
			return err
		}
		late := e.overdue(e.uptime)
		switch {
		case len(late) == 0:
			answer = small("That offer to go on without a player no longer stands.")
			return errUnchanged
		case !slices.Contains(e.keptWaiting(), seat):
			return rules.Refuse("That is for the players who are waiting: %s.", e.names(e.keptWaiting()))
		}
		for _, seat := range late {
			e.setAbsence(seat, store.Absence{Gone: e.absenceOf(seat).Gone, Warned: true})
			e.schedule(seatTask(taskWarn, seat), e.uptime)
		}
		e.scheduleOffer()
		answer = fmt.Sprintf("%s has asked to go on without %s in %s.", e.name(seat), e.names(late), e.heading())
		return nil
	})
	return Reply{Mode: Replace, Message: Message{Text: answer}}, err
}

// warn is the task of posting a warning. Its time starts only once it is posted.
func (s *Service) warn(ctx context.Context, c courier, task store.Task) error {
	t, seat, err := s.loadSeat(ctx, task)
	if err != nil || t.Stage != store.Playing || !t.absenceOf(seat).Warned {
		return err
	}
	deadline := s.uptime().Add(t.graceFor(seat)).UTC()
	_, err = c.Post(ctx, t.Channel, idFrom(fmt.Sprint(task.TaskID, task.Serial)), Message{
		Text: fmt.Sprintf("⏳ %s, the others are waiting for you in %s. Unless you move or press **I am still playing**, they go on without you %s.",
			t.name(seat), t.heading(), timestamp(s.wallTime(deadline))),
		Notify: []string{t.Players[seat]},
		Rows:   buttonRows(t.control(verbStillHere).button("I am still playing", Bold), t.control(verbBoard).button("Show the board", Plain)),
	})
	if err != nil {
		return err
	}
	_, err = s.update(ctx, t.ID, "", func(e *edit) error {
		a := e.absenceOf(seat)
		if !a.Warned {
			return errUnchanged
		}
		a.Deadline = deadline
		e.setAbsence(seat, a)
		e.schedule(seatTask(taskAbsent, seat), deadline)
		return nil
	})
	return err
}

// pressStillHere lifts a warning, and gives the player a day free of another.
func (s *Service) pressStillHere(ctx context.Context, r Request, c control) (Reply, error) {
	var answer string
	_, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		seat, err := e.player(r.User)
		if err == nil {
			err = e.play.CheckPlaying(seat)
		}
		switch {
		case err != nil:
			return err
		case !e.absenceOf(seat).Warned:
			return rules.Refuse("You have no warning to answer in this game.")
		}
		e.setAbsence(seat, store.Absence{Excused: e.uptime.Add(oneDay).UTC()})
		e.scheduleOffer()
		answer = fmt.Sprintf("%s is still playing %s, so the game waits for them.", e.name(seat), e.heading())
		return nil
	})
	return Reply{Mode: Replace, Message: Message{Text: answer}}, err
}

// goOnWithout is the task of putting out a player whose warning has run out.
func (s *Service) goOnWithout(ctx context.Context, _ courier, task store.Task) error {
	seat, err := seatOfTask(task)
	if err != nil {
		return err
	}
	_, err = s.update(ctx, task.Subject, "", func(e *edit) error {
		waiting, deadline := e.keptWaiting(), e.absenceOf(seat).Deadline
		if len(waiting) == 0 || deadline.IsZero() || e.uptime.Before(deadline) {
			return errUnchanged
		}
		next, err := e.play.Flag(seat, e.now())
		if err != nil {
			return err
		}
		topic := seatTask(taskAbsent, seat)
		if next.Over() {
			e.announce(topic, fmt.Sprintf("%s did not come back, so %s is over, with no result.", e.name(seat), e.heading()), waiting...)
			return e.callOff("A player did not come back after a warning. Nobody's record changes.")
		}
		e.announce(topic, fmt.Sprintf("%s did not come back, so %s goes on without them.", e.name(seat), e.heading()))
		return e.advance(next, nil)
	})
	return err
}

func seatTask(kind string, seat rules.Seat) string { return kind + ":" + strconv.Itoa(int(seat)) }

func seatOfTask(task store.Task) (rules.Seat, error) {
	n, err := strconv.Atoi(detail(task))
	return rules.Seat(n), err
}

// loadSeat loads the match and the seat that a task is about.
func (s *Service) loadSeat(ctx context.Context, task store.Task) (*table, rules.Seat, error) {
	seat, err := seatOfTask(task)
	if err != nil {
		return nil, 0, err
	}
	t, err := s.load(ctx, task.Subject)
	return t, seat, err
}
