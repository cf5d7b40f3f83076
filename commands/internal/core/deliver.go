package core

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/chat"
	"referee/rules/say"
	"referee/store"
)

// deliver is the task of bringing a board up to date. It draws the match as it
// is now, so a run of changes that it fell behind on costs one edit.
func (s *Service) deliver(ctx context.Context, c chat.Courier, task store.Task) error {
	id := task.Subject
	board, err := strconv.Atoi(TaskDetail(task))
	if err != nil {
		return err
	}
	t, err := s.LoadMatch(ctx, id)
	if err != nil {
		return err
	}
	if t.Boards[board].Refused || overtaken(task, t.Boards[board]) {
		return nil
	}
	err = s.send(ctx, c, t, board)
	switch gone := errors.Is(err, chat.ErrChannelGone); {
	case board == ChannelBoard && gone:
		_, err = s.UpdateMatch(ctx, id, "", (*Edit).loseChannel)
	case board == ChannelBoard && errors.Is(err, chat.ErrRefused) && !t.Boards[board].Behind:
		_, failed := s.UpdateMatch(ctx, id, "", func(e *Edit) error {
			e.Boards[board].Behind = true
			return nil
		})
		s.Report("note that a board is behind", failed)
	case board != ChannelBoard && (gone || errors.Is(err, chat.ErrRefused)):
		left := errors.Is(err, chat.ErrUserGone)
		_, err = s.UpdateMatch(ctx, id, "", func(e *Edit) error {
			if left {
				s.noteUserLeft(e, e.ViewerOf(board))
			}
			return e.loseDM(board)
		})
	}
	return err
}

// overtaken reports whether a board has changed since its task was claimed. The
// task of that change draws it, and a second edit would only get in the way of
// the mover's next tap. In format 1 a task has no note.
func overtaken(task store.Task, b store.Board) bool {
	owed, err := strconv.Atoi(task.Note)
	return err == nil && owed < b.Version
}

// send edits a board's message, or posts one if there is none to edit.
func (s *Service) send(ctx context.Context, c chat.Courier, t *LoadedMatch, board int) error {
	b := t.Boards[board]
	if b.Message != "" {
		if err := s.editBoard(ctx, c, t, board); !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
	}
	if t.Play == nil && !t.Stage.Live() {
		return nil // nobody needs a dead challenge brought back
	}
	message, err := s.boardMessage(t, board, "")
	if err != nil {
		return err
	}
	if b.Channel == "" {
		if b.Channel, err = c.OpenDM(ctx, b.User); err != nil {
			return err
		}
	}
	if board == ChannelBoard && b.Posts == 0 && b.Message == "" && t.Terms.Part.Kind != "" {
		// Nobody asked for this match just now, so nobody is looking.
		message.Notify = OthersThan(store.Referee, slices.DeleteFunc(slices.Clone(t.Players), store.Forgotten))
	}
	id, err := c.Post(ctx, b.Channel, t.boardNonce(board), message)
	if err != nil {
		return err
	}
	if b.Version > 1 && s.config.Platform.Has.Edits {
		// The nonce may have returned the post of an earlier version.
		if err := c.Edit(ctx, b.Channel, id, message); err != nil {
			return err
		}
	}
	return s.notePosted(ctx, t.ID, board, b, id)
}

// editBoard edits a board's message, and again if its mover has opened another
// menu meanwhile, since the edit may have landed on top of that.
func (s *Service) editBoard(ctx context.Context, c chat.Courier, t *LoadedMatch, board int) error {
	for b := t.Boards[board]; ; {
		draft := s.draftOn(t, board)
		message, err := s.boardMessage(t, board, draft)
		if err != nil {
			return err
		}
		if err := c.Edit(ctx, b.Channel, b.Message, message); err != nil {
			return err
		}
		if s.draftOn(t, board) == draft {
			return s.redrawIfOvertaken(ctx, t, board)
		}
	}
}

// boardNonce is the same for every try at a board's next post.
func (t *LoadedMatch) boardNonce(board int) string {
	b := t.Boards[board]
	return chat.IDFrom(fmt.Sprint(t.ID, board, b.Posts, b.Message))
}

// notePosted records the message that a board has been posted as. Was is the
// board as it stood when the post was sent.
func (s *Service) notePosted(ctx context.Context, id string, board int, was store.Board, message string) error {
	_, err := s.UpdateMatch(ctx, id, "", func(e *Edit) error {
		switch b := e.Boards[board]; {
		case message == "" || b.Message == message:
			return ErrUnchanged
		case store.Forgotten(b.User):
			return ErrUnchanged // the channel would say who they were
		case b.Message != was.Message || b.Posts != was.Posts:
			// Somebody has moved the board meanwhile.
			retireMessage(e.Change, e.ID, e.GameTime, e.Guild, store.Board{Channel: was.Channel, Message: message})
		default:
			e.moveBoard(board, was.Channel, message)
		}
		return nil
	})
	return err
}

// redrawIfOvertaken follows an edit that showed t. Had a newer edit gone out
// meanwhile, this one may have landed on top of it.
func (s *Service) redrawIfOvertaken(ctx context.Context, t *LoadedMatch, board int) error {
	_, err := s.UpdateMatch(ctx, t.ID, "", func(e *Edit) error {
		b := &e.Boards[board]
		if e.Redraw[board] = b.Version != t.Boards[board].Version; !e.Redraw[board] && !b.Behind {
			return ErrUnchanged
		}
		b.Behind = false
		return nil
	})
	return err
}

// loseChannel frees the players of a match whose channel has been deleted.
func (e *Edit) loseChannel() error {
	switch e.Stage {
	case store.Gathering, store.Choosing:
		e.Stage = store.Lapsed
		return nil
	case store.Playing:
		return e.CallOff(say.T("Its channel was deleted."))
	default:
		return ErrUnchanged
	}
}

// loseDM stops writing to a player who takes no direct messages, and tells
// them the other way to their secrets.
func (e *Edit) loseDM(board int) error {
	e.Boards[board].Refused = true
	if seat := e.ViewerOf(board); e.Stage.Live() {
		text := say.T("{player}, I cannot send you direct messages. Press **{button}** on the board instead: only you will see it.",
			"player", e.Name(seat), "button", say.Marked(e.Game().Private))
		e.Announce(fmt.Sprint("dm", seat), text, seat)
	}
	return nil
}

// retireMessage owes a message that is no longer a board or a notice its [Service.retire].
func retireMessage(change *store.Change, subject string, due time.Time, guild string, posted store.Board) {
	Schedule(change, subject, taskRetire+":"+posted.Message, due).Note = owedMessage{Guild: guild, Channel: posted.Channel}.note()
}

// retire takes the controls off a message that is no longer the board.
func (s *Service) retire(ctx context.Context, c chat.Courier, task store.Task) error {
	m, err := owedIn(task)
	if err != nil {
		return err
	}
	m.Text = say.Small(say.T("This board has moved further down."))
	return s.rewrite(ctx, c, TaskDetail(task), m, true)
}

// rewrite leaves a message with only some text, unless it has gone.
func (s *Service) rewrite(ctx context.Context, c chat.Courier, id string, m owedMessage, retired bool) error {
	err := c.Edit(ctx, m.Channel, id, chat.Message{Text: m.Text, Retired: retired, Language: s.SharedLanguage(m.Guild)})
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

// sayOnce posts what [OweMessage] owed.
func (s *Service) sayOnce(ctx context.Context, c chat.Courier, task store.Task) error {
	m, err := owedIn(task)
	if err != nil {
		return err
	}
	_, err = c.Post(ctx, m.Channel, chat.IDFrom(task.Subject+task.Name), chat.Message{Text: m.Text, Notify: m.Alert, About: task.Subject, Language: s.SharedLanguage(m.Guild)})
	return err
}
