package commands

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// An edit is a change to a table in the making. It is thrown away and made
// again if somebody else commits first.
type edit struct {
	*table
	change *store.Change
	uptime time.Time

	before  *match.Match // the play as it was loaded
	owed    map[int]bool // the boards that need redrawing
	alerted bool         // the players are owed a mention already

	// The reply to a request can carry one board. That board's task is leased
	// to the reply, and falls to a worker only if the reply fails.
	carried        int
	carriedTask    *store.Task
	carriedMessage func() (Message, error)
}

const (
	noBoard = -1

	// replyLease is how long a reply has to arrive.
	replyLease = 10 * time.Second
)

// update loads a match, lets act change it, and commits that with all that
// follows from it. Act may run several times. The cause, if any, is the ID of
// the request.
func (s *Service) update(ctx context.Context, id, cause string, act func(*edit) error) (*edit, error) {
	return retrying(func() (*edit, error) {
		t, err := s.load(ctx, id)
		if err != nil {
			return nil, err
		}
		e := s.edit(t, newChange(cause))
		switch err := act(e); {
		case errors.Is(err, errUnchanged):
			return e, nil
		case err != nil:
			return nil, err
		}
		return e, s.commit(ctx, e)
	})
}

// edit starts to change a table, as part of a change that may hold more.
func (s *Service) edit(t *table, change *store.Change) *edit {
	return &edit{table: t, change: change, before: t.play, uptime: s.uptime(), owed: map[int]bool{}, carried: noBoard}
}

func (e *edit) now() time.Time { return e.change.At }

// advance takes the result of an action on e.play.
func (e *edit) advance(next *match.Match, err error) error {
	switch {
	case err != nil:
		return err
	case e.play == nil:
		e.Clock = e.Terms.Clock.Start(len(e.Players), e.uptime)
	case e.Clock != nil:
		e.Clock = e.Terms.Clock.Advance(e.Clock, e.play, next, e.uptime)
	}
	e.play = next
	return nil
}

// commit commits a change that holds one match.
func (s *Service) commit(ctx context.Context, e *edit) error {
	if err := s.stage(ctx, e); err != nil {
		return err
	}
	if err := s.save(ctx, e.change); err != nil {
		return err
	}
	if e.play != nil {
		s.keepReplayed(e.ID, e.play)
	}
	return nil
}

// stage completes an edit, and puts the match and all that follows from it
// into the edit's change.
func (s *Service) stage(ctx context.Context, e *edit) error {
	e.change.Put = append(e.change.Put, e.Match)
	if e.play != e.before {
		if err := s.followPlay(ctx, e); err != nil {
			return err
		}
	}
	if !e.Stage.Live() {
		e.cancel(taskLapse)
		if e.play == nil {
			e.schedule(taskDiscard, e.uptime.Add(deadChallengeKept))
		}
		for _, f := range s.features {
			if f.ended != nil {
				f.ended(e)
			}
		}
	}
	for i := range e.Boards {
		if e.owed[i] {
			e.Boards[i].Version++
			task := e.schedule(taskBoard+":"+strconv.Itoa(i), e.uptime)
			if i == e.carried {
				task.Lease, e.carriedTask = s.uptime().Add(replyLease), task
			}
		}
	}
	if e.carried != noBoard {
		// The board is drawn while the disk is busy. Nobody sees it unless the commit succeeds.
		e.carriedMessage = sync.OnceValues(func() (Message, error) {
			return guarded(func() (Message, error) { return s.boardMessage(e.table, e.carried, "") })
		})
		go e.carriedMessage() //nolint:errcheck // The reply asks again.
	}
	return nil
}

// followPlay adds what follows from new actions: the referee's quick replies,
// the result or the next deadline, and the boards to redraw.
func (s *Service) followPlay(ctx context.Context, e *edit) error {
	if err := s.replyQuickly(ctx, e); err != nil {
		return err
	}
	e.Record = new(e.play.Record())
	for i := range e.Boards {
		if e.outdates(i) {
			e.owed[i] = true
		}
	}
	if e.play.Over() {
		s.noteAdvanced(e)
		return s.conclude(ctx, e)
	}
	if _, ok := e.refereeToMove(); ok {
		e.schedule(taskTurn, e.uptime)
	}
	if e.before == nil || e.play.Progress() != e.before.Progress() {
		e.setDeadline(s.config.MatchLapse)
	}
	s.noteAdvanced(e)
	return nil
}

// outdates reports whether the new actions change what a board shows. A secret
// move must not so much as touch another's board.
func (e *edit) outdates(board int) bool {
	viewer := e.viewerOf(board)
	switch {
	case e.before == nil || e.play.Over():
		return true
	case viewer == rules.Spectator:
		return e.play.Progress() != e.before.Progress()
	}
	return e.play.Stamp(viewer) != e.before.Stamp(viewer)
}

// carry makes the reply to a request carry the board that belongs there. If
// the request is a press on a message, that message is the board from now on.
func (e *edit) carry(r Request) error {
	i, err := e.boardAt(r)
	if err != nil {
		return err
	}
	if r.OnPrivate {
		r.Message = "" // a private message cannot be the board, so it is posted afresh
	}
	e.carried, e.owed[i] = i, true
	e.moveBoard(i, r.Channel, r.Message)
	return nil
}

// moveBoard notes where a board now is, and retires the message that it was.
func (e *edit) moveBoard(i int, channel, message string) {
	b := &e.Boards[i]
	if b.Message != "" && b.Message != message {
		e.schedule(taskRetire+":"+b.Message, e.uptime).Note = b.Channel
		b.Posts++
	} else if message == "" {
		b.Posts++ // overtakes a post whose ID is still on its way
	}
	b.Channel, b.Message, b.Refused, b.Behind = channel, message, false, false
}

func (e *edit) lapseAfter(wait time.Duration) {
	e.Waiting, e.Lapses = e.uptime.UTC(), e.uptime.Add(wait).UTC()
	e.schedule(taskLapse, e.Lapses)
}

// announce owes the channel a message, which alerts the people in the given
// seats. Topic names it, so that it is said once.
func (e *edit) announce(topic, text string, alert ...rules.Seat) {
	users := each(alert, func(seat rules.Seat) string { return e.Players[seat] })
	say(e.change, e.ID, topic, e.uptime, e.Channel, text, users...)
}

func (e *edit) schedule(name string, due time.Time) *store.Task {
	return schedule(e.change, e.ID, name, due)
}

func (e *edit) cancel(name string) {
	e.change.Cancel = append(e.change.Cancel, store.TaskID{Subject: e.ID, Name: name})
}

// carriedReply is the reply that shows the board which a committed edit carries.
func (s *Service) carriedReply(e *edit) (Reply, error) {
	message, err := e.carriedMessage()
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Mode: Replace, Message: message}
	if e.Boards[e.carried].Message == "" {
		reply.Mode, reply.Nonce = Public, e.boardNonce(e.carried)
	}
	reply.Sent = func(ctx context.Context, id string, err error) {
		if err == nil && reply.Mode == Public {
			err = s.notePosted(ctx, e.ID, e.carried, e.Boards[e.carried], id)
		}
		s.release(ctx, *e.carriedTask, err)
	}
	return reply, nil
}

// updateBoard is update, for a press that is answered with the board it is on.
func (s *Service) updateBoard(ctx context.Context, r Request, id string, act func(*edit) error) (Reply, error) {
	e, err := s.update(ctx, id, r.ID, func(e *edit) error {
		if err := act(e); err != nil {
			return err
		}
		return e.carry(r)
	})
	if err != nil {
		return Reply{}, err
	}
	return s.carriedReply(e)
}
