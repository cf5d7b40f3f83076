package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"referee/store"
)

// An event is a kind of document that runs many matches, and has a notice: one
// message that shows how it stands.
//
// Commands only note what is wanted. The event's own task then takes one small
// step after another until nothing is left to do, so a crash or a conflict
// costs one step, and thirty matches that end together never contend for it.
type event[T store.Document] struct {
	host   eventHost
	store  *store.Store
	kind   string // of its matches' [store.Part], and of its tasks
	named  func(id string) T
	notice func(T) *store.Board
	show   func(context.Context, T) (Message, error)

	// step does the next thing that is owed, or gives errUnchanged.
	step func(context.Context, courier, T, *store.Change) error

	// alarm says how soon to look again if nothing happens, or 0 for never.
	alarm func(T) time.Duration
}

// The details of an event's tasks. With none, the task is to take its steps.
const (
	detailNotice = "notice"
	detailAlarm  = "alarm" // apart from the steps, so that setting it loses no wake-up
)

// An eventHost is what an event needs of the [Service].
type eventHost interface {
	saver
	uptime() time.Time
	release(ctx context.Context, task store.Task, failure error)
	closeMessage(change *store.Change, subject string, posted store.Board, text string)
	report(doing string, err error)
}

func (v event[T]) load(ctx context.Context, id string) (T, error) {
	doc := v.named(id)
	err := v.store.Load(ctx, doc)
	if errors.Is(err, store.ErrNotFound) {
		err = errUnknownControl
	}
	return doc, err
}

// update changes an event, and has its steps and its notice seen to.
func (v event[T]) update(ctx context.Context, id, cause string, act func(T, *store.Change) error) (T, error) {
	return revise(ctx, v.host, cause, func() (T, error) { return v.load(ctx, id) }, func(doc T, change *store.Change) error {
		schedule(change, id, v.kind, v.host.uptime())
		schedule(change, id, v.kind+":"+detailNotice, v.host.uptime())
		return act(doc, change)
	})
}

// create stores a new event, and returns the reply that is its notice.
func (v event[T]) create(ctx context.Context, r Request, id string, doc T) (Reply, error) {
	change := newChange(r.ID)
	change.Put = append(change.Put, doc)
	schedule(change, id, v.kind, v.host.uptime())
	owed := schedule(change, id, v.kind+":"+detailNotice, v.host.uptime())
	owed.Lease = v.host.uptime().Add(replyLease)
	if err := v.host.save(ctx, change); err != nil {
		return Reply{}, err
	}
	message, err := v.show(ctx, doc)
	return Reply{Mode: Public, Message: message, Nonce: v.noticeNonce(id, doc), Sent: func(ctx context.Context, posted string, err error) {
		if err == nil {
			err = v.notePosted(ctx, id, posted)
		}
		v.host.release(ctx, *owed, err)
	}}, err
}

// noticeNonce is the same for every try at a notice's next post.
func (v event[T]) noticeNonce(id string, doc T) string {
	return idFrom(fmt.Sprint(id, " notice ", v.notice(doc).Posts))
}

func (v event[T]) notePosted(ctx context.Context, id, message string) error {
	_, err := revise(ctx, v.host, "", func() (T, error) { return v.load(ctx, id) }, func(doc T, change *store.Change) error {
		b := v.notice(doc)
		if b.Message != "" && b.Message != message {
			schedule(change, id, taskRetire+":"+b.Message, v.host.uptime()).Note = b.Channel
		}
		b.Message, b.Posts = message, b.Posts+1
		return nil
	})
	return err
}

// repost returns a reply that brings an event's notice to the foot of its channel.
func (v event[T]) repost(ctx context.Context, id string, doc T) (Reply, error) {
	message, err := v.show(ctx, doc)
	return Reply{Mode: Public, Message: message, Sent: func(ctx context.Context, posted string, err error) {
		if err == nil && posted != "" {
			v.host.report("move a notice", v.notePosted(ctx, id, posted))
			_, err = v.update(ctx, id, "", func(T, *store.Change) error { return nil })
			v.host.report("redraw a notice", err)
		}
	}}, err
}

// work is the event's task.
func (v event[T]) work(ctx context.Context, c courier, task store.Task) error {
	id, change := task.Subject, newChange("")
	switch detail(task) {
	case detailNotice:
		return v.deliver(ctx, c, id)
	case detailAlarm:
		schedule(change, id, v.kind, v.host.uptime())
		return v.host.save(ctx, change)
	}
	// Another task goes on before this one's lease can run out.
	for began := time.Now(); time.Since(began) < taskLease/4; {
		stepped := false
		doc, err := revise(ctx, v.host, "", func() (T, error) { return v.load(ctx, id) }, func(doc T, change *store.Change) error {
			schedule(change, id, v.kind+":"+detailNotice, v.host.uptime())
			err := v.step(ctx, c, doc, change)
			stepped = err == nil
			return err
		})
		switch {
		case err != nil:
			return err
		case stepped:
			continue
		case v.alarm(doc) == 0:
			change.Cancel = []store.TaskID{{Subject: id, Name: v.kind + ":" + detailAlarm}}
		default:
			schedule(change, id, v.kind+":"+detailAlarm, v.host.uptime().Add(v.alarm(doc)))
		}
		return v.host.save(ctx, change)
	}
	schedule(change, id, v.kind, v.host.uptime())
	return v.host.save(ctx, change)
}

// deliver brings an event's notice up to date, or posts it again if it is gone.
func (v event[T]) deliver(ctx context.Context, c courier, id string) error {
	doc, err := v.load(ctx, id)
	if err != nil {
		return err
	}
	message, err := v.show(ctx, doc)
	if err != nil {
		return err
	}
	b := v.notice(doc)
	if b.Message != "" {
		if err := c.Edit(ctx, b.Channel, b.Message, message); !errors.Is(err, ErrMessageGone) {
			return err
		}
	}
	posted, err := c.Post(ctx, b.Channel, v.noticeNonce(id, doc), message)
	if err != nil {
		return err
	}
	return v.notePosted(ctx, id, posted)
}

// forget has an event see to what a forgotten user leaves behind. One that
// involved nobody else is about to be deleted, so its notice is closed now.
func (v event[T]) forget(change *store.Change, id string, doc T, user string) {
	if !slices.ContainsFunc(store.UsersOf(doc), func(other string) bool { return other != user }) {
		v.host.closeMessage(change, id, *v.notice(doc), "This has ended, since nobody is left in it.")
		return
	}
	schedule(change, id, v.kind, v.host.uptime())
	schedule(change, id, v.kind+":"+detailNotice, v.host.uptime())
}

// taskClose rewrites the message that its detail names, with no buttons. Its
// note is a line with the channel, and then the text.
const taskClose = "close"

// closeMessage owes a posted message its last words.
func (s *Service) closeMessage(change *store.Change, subject string, posted store.Board, text string) {
	if posted.Message != "" {
		schedule(change, subject, taskClose+":"+posted.Message, s.uptime()).Note = posted.Channel + "\n" + text
	}
}

func (*Service) rewriteClosed(ctx context.Context, c courier, task store.Task) error {
	channel, text, _ := strings.Cut(task.Note, "\n")
	if err := c.Edit(ctx, channel, detail(task), Message{Text: text}); !errors.Is(err, ErrMessageGone) {
		return err
	}
	return nil
}

// redraw names the task that brings an event's notice up to date.
func (v event[T]) redraw(id string) store.TaskID {
	return store.TaskID{Subject: id, Name: v.kind + ":" + detailNotice}
}

// wake has an event look at a match of its own that has ended.
func (v event[T]) wake(e *edit) {
	if e.Terms.Part.Kind == v.kind {
		schedule(e.change, e.Terms.Part.ID, v.kind, e.uptime)
	}
}

// loadIfAny is [Service.load], with nil for a match that has been deleted.
func (s *Service) loadIfAny(ctx context.Context, id string) (*table, error) {
	t, err := s.load(ctx, id)
	if errors.Is(err, errUnknownControl) {
		return nil, nil
	}
	return t, err
}

// stop ends a match that is live, with no result.
func (e *edit) stop(remark string) error {
	switch {
	case !e.Stage.Live():
		return nil
	case e.play == nil:
		e.Stage, e.owed[channelBoard] = store.Withdrawn, true
		return nil
	}
	return e.callOff(remark)
}

// idle is how long a live match has waited for its next action.
func (s *Service) idle(t *table) time.Duration { return s.uptime().Sub(t.Waiting) }
