package core

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules/say"
	"referee/store"
)

// An Event is a kind of document that runs many matches, and has a notice: one
// message that shows how it stands.
//
// Commands only note what is wanted. The event's own task then takes one small
// step after another until nothing is left to do, so a crash or a conflict
// costs one step, and thirty matches that end together never contend for it.
type Event[T store.Document] struct {
	Host   EventHost
	Store  *store.Store
	Kind   string // of its matches' [store.Part], and of its tasks
	Named  func(id string) T
	Notice func(T) *store.Board
	Show   func(context.Context, T) (chat.Message, error)

	// Step does the next thing that is owed, or gives [ErrUnchanged].
	Step func(context.Context, chat.Courier, T, *store.Change) error

	// Alarm says how soon to look again if nothing happens, or 0 for never.
	Alarm func(T) time.Duration

	// Concluded, if set, reports whether it has reached its result. Pages ask for
	// an event while it runs, so only then is its notice posted to them.
	Concluded func(T) bool
}

// The details of an event's tasks. With none, the task is to take its steps.
const (
	detailNotice = "notice"
	detailAlarm  = "alarm" // apart from the steps, so that setting it loses no wake-up
)

// An EventHost is what an event needs of the [Service].
type EventHost interface {
	Saver
	GameTime() time.Time
	Platform() chat.Platform
	ReleaseTask(ctx context.Context, task store.Task, failure error)
	CloseMessage(change *store.Change, subject, guild string, posted store.Board, text say.Text)
	Report(doing string, err error)
	SharedLanguage(guild string) *say.Language
}

// Load loads an event. One that has been deleted gives [chat.ErrUnknownControl].
func (v Event[T]) Load(ctx context.Context, id string) (T, error) {
	doc := v.Named(id)
	err := v.Store.Load(ctx, doc)
	if errors.Is(err, store.ErrNotFound) || err == nil && store.PlatformOf(v.Notice(doc).Channel) != v.Store.Platform() {
		err = chat.ErrUnknownControl
	}
	return doc, err
}

// Update changes an event, and has its steps and its notice seen to.
func (v Event[T]) Update(ctx context.Context, id, cause string, act func(T, *store.Change) error) (T, error) {
	return Revise(ctx, v.Host, cause, func() (T, error) { return v.Load(ctx, id) }, func(doc T, change *store.Change) error {
		Schedule(change, id, v.Kind, v.Host.GameTime())
		Schedule(change, id, v.Kind+":"+detailNotice, v.Host.GameTime())
		return act(doc, change)
	})
}

// Create stores a new event, and returns the reply that is its notice.
func (v Event[T]) Create(ctx context.Context, r chat.Request, id string, doc T) (chat.Reply, error) {
	change := NewChange(r.ID)
	change.Put = append(change.Put, doc)
	Schedule(change, id, v.Kind, v.Host.GameTime())
	owed := Schedule(change, id, v.Kind+":"+detailNotice, v.Host.GameTime())
	owed.Lease = v.Host.GameTime().Add(replyLease)
	if err := v.Host.Save(ctx, change); err != nil {
		return chat.Reply{}, err
	}
	message, err := v.Show(ctx, doc)
	return chat.Reply{Mode: chat.Public, Message: message, Nonce: v.noticeNonce(id, doc), Sent: func(ctx context.Context, posted string, err error) {
		if err == nil {
			err = v.notePosted(ctx, id, posted)
		}
		v.Host.ReleaseTask(ctx, *owed, err)
	}}, err
}

// noticeNonce is the same for every try at a notice's next post.
func (v Event[T]) noticeNonce(id string, doc T) string {
	return chat.IDFrom(fmt.Sprint(id, " notice ", v.Notice(doc).Posts))
}

func (v Event[T]) notePosted(ctx context.Context, id, message string) error {
	_, err := Revise(ctx, v.Host, "", func() (T, error) { return v.Load(ctx, id) }, func(doc T, change *store.Change) error {
		b := v.Notice(doc)
		if b.Message != "" && b.Message != message {
			retireMessage(change, id, v.Host.GameTime(), store.GuildOf(doc), *b)
		}
		b.Message, b.Posts = message, b.Posts+1
		return nil
	})
	return err
}

// Repost returns a reply that brings an event's notice to the foot of its channel.
func (v Event[T]) Repost(ctx context.Context, id string, doc T) (chat.Reply, error) {
	message, err := v.Show(ctx, doc)
	return chat.Reply{Mode: chat.Public, Message: message, Sent: func(ctx context.Context, posted string, err error) {
		if err == nil && posted != "" {
			v.Host.Report("move a notice", v.notePosted(ctx, id, posted))
			_, err = v.Update(ctx, id, "", func(T, *store.Change) error { return nil })
			v.Host.Report("redraw a notice", err)
		}
	}}, err
}

// Work is the event's task.
func (v Event[T]) Work(ctx context.Context, c chat.Courier, task store.Task) error {
	id, change := task.Subject, NewChange("")
	switch TaskDetail(task) {
	case detailNotice:
		return v.deliver(ctx, c, id)
	case detailAlarm:
		Schedule(change, id, v.Kind, v.Host.GameTime())
		return v.Host.Save(ctx, change)
	}
	// It hands over to a fresh task long before a worker could take this one for lost.
	for began := time.Now(); time.Since(began) < taskLease/4; {
		stepped := false
		doc, err := Revise(ctx, v.Host, "", func() (T, error) { return v.Load(ctx, id) }, func(doc T, change *store.Change) error {
			Schedule(change, id, v.Kind+":"+detailNotice, v.Host.GameTime())
			err := v.Step(ctx, c, doc, change)
			stepped = err == nil
			return err
		})
		switch {
		case err != nil:
			return err
		case stepped:
			continue
		case v.Alarm(doc) == 0:
			change.Cancel = []store.TaskID{{Subject: id, Name: v.Kind + ":" + detailAlarm}}
		default:
			Schedule(change, id, v.Kind+":"+detailAlarm, v.Host.GameTime().Add(v.Alarm(doc)))
		}
		return v.Host.Save(ctx, change)
	}
	Schedule(change, id, v.Kind, v.Host.GameTime())
	return v.Host.Save(ctx, change)
}

// deliver brings an event's notice up to date, or posts it again if it is gone.
func (v Event[T]) deliver(ctx context.Context, c chat.Courier, id string) error {
	doc, err := v.Load(ctx, id)
	if err != nil || v.Host.Platform().Has.Pages && (v.Concluded == nil || !v.Concluded(doc)) {
		return err
	}
	message, err := v.Show(ctx, doc)
	if err != nil {
		return err
	}
	message.Language = v.Host.SharedLanguage(store.GuildOf(doc))
	b := v.Notice(doc)
	if b.Message != "" {
		if err := c.Edit(ctx, b.Channel, b.Message, message); !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
	}
	posted, err := c.Post(ctx, b.Channel, v.noticeNonce(id, doc), message)
	if err != nil {
		return err
	}
	return v.notePosted(ctx, id, posted)
}

// Forget has an event see to what a forgotten user leaves behind. One that
// involved nobody else is about to be deleted, so its notice is closed now.
func (v Event[T]) Forget(change *store.Change, id string, doc T, user string) {
	if !slices.ContainsFunc(store.UsersOf(doc), func(other string) bool { return other != user }) {
		v.Host.CloseMessage(change, id, store.GuildOf(doc), *v.Notice(doc), say.T("This has ended, since nobody is left in it."))
		return
	}
	Schedule(change, id, v.Kind, v.Host.GameTime())
	Schedule(change, id, v.Kind+":"+detailNotice, v.Host.GameTime())
}

// taskClose rewrites the message that its detail names, with no buttons. Its
// note is an [owedMessage].
const taskClose = "close"

// CloseMessage owes a posted message its last words.
func (s *Service) CloseMessage(change *store.Change, subject, guild string, posted store.Board, text say.Text) {
	if posted.Message != "" {
		Schedule(change, subject, taskClose+":"+posted.Message, s.GameTime()).Note = owedMessage{Guild: guild, Channel: posted.Channel, Text: text}.note()
	}
}

func (s *Service) rewriteClosed(ctx context.Context, c chat.Courier, task store.Task) error {
	m, err := owedIn(task)
	if err != nil {
		return err
	}
	return s.rewrite(ctx, c, TaskDetail(task), m, false)
}

// Redraw names the task that brings an event's notice up to date.
func (v Event[T]) Redraw(id string) store.TaskID {
	return store.TaskID{Subject: id, Name: v.Kind + ":" + detailNotice}
}

// Wake has an event look at a match of its own that has ended.
func (v Event[T]) Wake(e *Edit) {
	if e.Terms.Part.Kind == v.Kind {
		Schedule(e.Change, e.Terms.Part.ID, v.Kind, e.GameTime)
	}
}

// LoadMatchIfAny is [Service.LoadMatch], with nil for a match that has been deleted.
func (s *Service) LoadMatchIfAny(ctx context.Context, id string) (*LoadedMatch, error) {
	t, err := s.LoadMatch(ctx, id)
	if errors.Is(err, chat.ErrUnknownControl) {
		return nil, nil
	}
	return t, err
}

// Stop ends a match that is live, with no result.
func (e *Edit) Stop(remark say.Text) error {
	switch {
	case !e.Stage.Live():
		return nil
	case e.Play == nil:
		e.Stage, e.Redraw[ChannelBoard] = store.Withdrawn, true
		return nil
	}
	return e.CallOff(remark)
}

// Idle is how long a live match has waited for its next action.
func (s *Service) Idle(t *LoadedMatch) time.Duration {
	if t.IsHeld() {
		return t.heldSince().Sub(t.Waiting)
	}
	return s.GameTime().Sub(t.Waiting)
}
