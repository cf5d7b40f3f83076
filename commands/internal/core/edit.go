package core

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// An Edit is a change to a match in the making. It is thrown away and made
// again if somebody else commits first.
type Edit struct {
	*LoadedMatch
	Change   *store.Change
	GameTime time.Time

	Before  *match.Match // the play as it was loaded
	Redraw  map[int]bool // the boards that need redrawing
	Alerted bool         // the players are owed a mention already

	// Carried is the board that the reply to the request shows itself. If that
	// reply fails, a worker sends the board instead.
	Carried        int
	carriedTask    *store.Task
	carriedMessage func() (chat.Message, error)
}

const (
	// NoBoard is [Edit.Carried] when the reply shows no board.
	NoBoard = -1

	// replyLease is how long workers leave a task alone, for a reply to do it.
	replyLease = 10 * time.Second
)

// UpdateMatch loads a match, lets act change it, and commits that with all that
// follows from it. Act may run several times. The cause, if any, is the ID of
// the request.
func (s *Service) UpdateMatch(ctx context.Context, id, cause string, act func(*Edit) error) (*Edit, error) {
	return Retrying(func() (*Edit, error) {
		t, err := s.LoadMatch(ctx, id)
		if err != nil {
			return nil, err
		}
		e := s.BeginEdit(t, NewChange(cause))
		switch err := act(e); {
		case errors.Is(err, ErrUnchanged):
			return e, nil
		case err != nil:
			return nil, err
		}
		return e, s.CommitMatch(ctx, e)
	})
}

// BeginEdit starts to change a match, as part of a change that may hold more.
func (s *Service) BeginEdit(t *LoadedMatch, change *store.Change) *Edit {
	return &Edit{LoadedMatch: t, Change: change, Before: t.Play, GameTime: s.GameTime(), Redraw: map[int]bool{}, Carried: NoBoard}
}

// Now is the time of the change, by the wall clock.
func (e *Edit) Now() time.Time { return e.Change.At }

// Advance takes what an action on e.Play returned, and moves the clocks on.
func (e *Edit) Advance(next *match.Match, err error) error {
	switch {
	case err != nil:
		return err
	case e.Play == nil:
		e.Clock = e.Terms.Clock.Start(len(e.Players), e.GameTime)
	case e.Clock != nil:
		e.Clock = e.Terms.Clock.Advance(e.Clock, e.Play, next, e.GameTime)
	}
	e.Play = next
	return nil
}

// CommitMatch commits a change that holds one match.
func (s *Service) CommitMatch(ctx context.Context, e *Edit) error {
	if err := s.StageMatch(ctx, e); err != nil {
		return err
	}
	defer s.drawAhead(e)()
	if err := s.Save(ctx, e.Change); err != nil {
		if e.carriedMessage != nil {
			_, _ = e.carriedMessage() // so that retries do not pile up pictures
		}
		return err
	}
	if e.Play != nil {
		s.keepReplayed(e.ID, e.Play)
	}
	return nil
}

// StageMatch completes an edit, and puts the match and all that follows from it
// into the edit's change.
func (s *Service) StageMatch(ctx context.Context, e *Edit) error {
	e.Change.Put = append(e.Change.Put, e.Match)
	if e.Play != e.Before {
		if err := s.followPlay(ctx, e); err != nil {
			return err
		}
	}
	if !e.Stage.Live() {
		e.Cancel(taskLapse)
		if e.Play == nil {
			e.Schedule(taskDiscard, e.GameTime.Add(deadChallengeKept))
		}
		for _, f := range s.features {
			if f.Ended != nil {
				f.Ended(e)
			}
		}
	}
	if s.config.Platform.Has.Pages {
		e.callPlayers()
		return nil // they ask for the board themselves
	}
	for i := range e.Boards {
		if e.Redraw[i] {
			e.Boards[i].Version++
			task := e.Schedule(taskBoard+":"+strconv.Itoa(i), e.GameTime)
			task.Note = strconv.Itoa(e.Boards[i].Version)
			if i == e.Carried {
				task.Lease, e.carriedTask = s.GameTime().Add(replyLease), task
			}
		}
	}
	if e.Carried != NoBoard {
		// The board is drawn while the disk is busy. Nobody sees it unless the commit succeeds.
		e.carriedMessage = sync.OnceValues(func() (chat.Message, error) {
			return Recovering(func() (chat.Message, error) { return s.boardMessage(e.LoadedMatch, e.Carried, "") })
		})
		go e.carriedMessage() //nolint:errcheck // The reply asks again.
	}
	return nil
}

// followPlay adds what follows from new actions: the referee's quick replies,
// the result or the next deadline, and the boards to redraw.
func (s *Service) followPlay(ctx context.Context, e *Edit) error {
	if err := s.replyQuickly(ctx, e); err != nil {
		return err
	}
	e.Record = new(e.Play.Record())
	for i := range e.Boards {
		if e.outdates(i) {
			e.Redraw[i] = true
		}
	}
	if e.Play.Over() {
		s.noteAdvanced(e)
		return s.conclude(ctx, e)
	}
	if _, ok := e.refereeToMove(); ok {
		e.Schedule(taskTurn, e.GameTime)
	}
	if e.Before == nil || e.Play.Progress() != e.Before.Progress() {
		e.setDeadline(s.config.MatchLapse)
	}
	s.noteAdvanced(e)
	return nil
}

// outdates reports whether the new actions change what a board shows. A secret
// move must not so much as touch another's board.
func (e *Edit) outdates(board int) bool {
	viewer := e.ViewerOf(board)
	switch {
	case e.Before == nil || e.Play.Over():
		return true
	case viewer == rules.Spectator:
		return e.Play.Progress() != e.Before.Progress()
	}
	return e.Play.Stamp(viewer) != e.Before.Stamp(viewer)
}

// Carry makes the reply to a request carry the board that belongs there. If
// the request is a press on a message, that message is the board from now on.
func (e *Edit) Carry(r chat.Request) error {
	i, err := e.BoardAt(r)
	if err != nil {
		return err
	}
	if r.OnPage {
		e.Redraw[i] = true
		return nil
	}
	if r.OnPrivate {
		r.Message = "" // a private message cannot be the board, so it is posted afresh
	}
	e.Carried, e.Redraw[i] = i, true
	e.moveBoard(i, r.Channel, r.Message)
	return nil
}

// moveBoard notes where a board now is, and retires the message that it was.
func (e *Edit) moveBoard(i int, channel, message string) {
	b := &e.Boards[i]
	if b.Message != "" && b.Message != message {
		retireMessage(e.Change, e.ID, e.GameTime, e.Guild, *b)
		b.Posts++
	} else if message == "" {
		b.Posts++ // overtakes a post whose ID is still on its way
	}
	b.Channel, b.Message, b.Refused, b.Behind = channel, message, false, false
}

// LapseAfter has the match lapse if nobody acts for so long.
func (e *Edit) LapseAfter(wait time.Duration) {
	e.Waiting, e.Lapses = e.GameTime.UTC(), e.GameTime.Add(wait).UTC()
	e.Schedule(taskLapse, e.Lapses)
}

// Announce owes the channel a message, which alerts the people in the given
// seats. Topic names it, so that it is said once.
func (e *Edit) Announce(topic string, text say.Text, alert ...rules.Seat) {
	users := chat.Each(alert, func(seat rules.Seat) string { return e.Players[seat] })
	OweMessage(e.Change, e.ID, topic, e.GameTime, e.Guild, e.Channel, text, users...)
}

// Schedule owes a task of the match. Due is a game time.
func (e *Edit) Schedule(name string, due time.Time) *store.Task {
	return Schedule(e.Change, e.ID, name, due)
}

// Cancel drops a task of the match, if it has one of that name.
func (e *Edit) Cancel(name string) {
	e.Change.Cancel = append(e.Change.Cancel, store.TaskID{Subject: e.ID, Name: name})
}

// CarriedReply is the reply that shows the board which a committed edit carries.
func (s *Service) CarriedReply(e *Edit) (chat.Reply, error) {
	if e.carriedMessage == nil {
		return e.ToPage(), nil
	}
	message, err := e.carriedMessage()
	if err != nil {
		return chat.Reply{}, err
	}
	s.drafts.Remove(matchMessage{e.ID, e.Boards[e.Carried].Message})
	reply := chat.Reply{Mode: chat.Replace, Message: message}
	if e.Boards[e.Carried].Message == "" {
		reply.Mode, reply.Nonce = chat.Public, e.boardNonce(e.Carried)
	}
	reply.Sent = func(ctx context.Context, id string, err error) {
		if err == nil && reply.Mode == chat.Public {
			err = s.notePosted(ctx, e.ID, e.Carried, e.Boards[e.Carried], id)
		}
		s.ReleaseTask(ctx, *e.carriedTask, err)
	}
	return reply, nil
}

// UpdateBoard is update, for a press that is answered with the board it is on.
func (s *Service) UpdateBoard(ctx context.Context, r chat.Request, id string, act func(*Edit) error) (chat.Reply, error) {
	e, err := s.UpdateMatch(ctx, id, r.ID, func(e *Edit) error {
		if err := act(e); err != nil {
			return err
		}
		return e.Carry(r)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.CarriedReply(e)
}
