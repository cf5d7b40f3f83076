package classroom

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// What would be posted to a channel is kept for a day as a notice. A [Room] is
// the [chat.Courier] that does so.

const (
	noticeLife   = core.OneDay
	noticesShown = 4 // of those for everybody, and as many of a user's own

	taskTakeDown           = "takedown" // of a server; its detail is the notice
	verbTakeDown chat.Verb = "Nx"       // its text is the notice
)

// A keptMessage is the part of a message that a notice stores.
type keptMessage struct {
	Text  say.Text    `json:"text"`
	Files []chat.File `json:"files,omitempty"`
	Rows  []chat.Row  `json:"rows,omitempty"`
}

// A Notice is a posted message, as a page shows it.
type Notice struct {
	ID      string
	Posted  time.Time
	Message chat.Message
	Own     bool   // it is for this user, and not for the whole class
	Match   string // that it is about, if any

	TakeDown string // the control that removes it, for a teacher
}

// OpenDM implements [chat.Courier]. Nobody has direct messages.
func (Room) OpenDM(context.Context, string) (string, error) { return "", chat.ErrRefused }

// StartThread implements [chat.Courier]. There are no threads.
func (Room) StartThread(context.Context, string, string) (string, error) { return "", chat.ErrRefused }

// Post implements [chat.Courier]. A message that would alert some users is shown
// to them alone. One about a match that would alert nobody is dropped, since the
// match's page says the same to those who may know it.
func (s Room) Post(ctx context.Context, channel, nonce string, m chat.Message) (string, error) {
	n := &store.Notice{Guild: channel, ID: nonce, Posted: time.Now().UTC(), For: slices.Compact(slices.Sorted(slices.Values(m.Notify)))}
	if about := subjectOf(m); about != "" {
		if found, err := s.Store.Match(ctx, about); err == nil {
			n.Match, n.Stage = about, found.Stage
		} else if !errors.Is(err, store.ErrNotFound) {
			return "", err
		}
	}
	if n.Match != "" && len(n.For) == 0 {
		return nonce, nil
	}
	change := core.NewChange("")
	change.Put = []store.Document{n}
	core.Schedule(change, channel, taskTakeDown+":"+nonce, s.GameTime().Add(noticeLife))
	err := write(n, m)
	if err == nil {
		err = s.Save(ctx, change)
	}
	if errors.Is(err, store.ErrConflict) {
		err = nil // it has been posted already
	}
	return nonce, err
}

// subjectOf returns the ID of what a message is about, if it says.
func subjectOf(m chat.Message) string {
	if m.About == "" && len(m.Notify) > 0 && len(m.Rows) > 0 && len(m.Rows[0].Buttons) > 0 {
		c, _ := chat.ParseControl(m.Rows[0].Buttons[0].ID)
		return c.Subject
	}
	return m.About
}

// Edit implements [chat.Courier].
func (s Room) Edit(ctx context.Context, channel, id string, m chat.Message) error {
	load := func() (*store.Notice, error) { return s.load(ctx, channel, id) }
	_, err := core.Revise(ctx, s, "", load, func(n *store.Notice, _ *store.Change) error { return write(n, m) })
	return err
}

func (s Room) load(ctx context.Context, guild, id string) (*store.Notice, error) {
	n := &store.Notice{Guild: guild, ID: id}
	err := s.Store.Load(ctx, n)
	if errors.Is(err, store.ErrNotFound) {
		err = chat.ErrMessageGone
	}
	return n, err
}

// write puts a message on a notice, and notes whom it names.
func write(n *store.Notice, m chat.Message) (err error) {
	n.Named = nil
	say.English().Write(m.Text, say.Markup{Pages: true, User: func(user string) string {
		n.Named = append(n.Named, user)
		return ""
	}})
	files := chat.Each(m.Files, func(f chat.File) chat.File { return chat.File{Name: f.Name, Data: f.Data, Alt: f.Alt} })
	n.Message, err = json.Marshal(keptMessage{m.Text, files, m.Rows})
	return err
}

func read(n *store.Notice) (chat.Message, error) {
	var kept keptMessage
	err := json.Unmarshal(n.Message, &kept)
	return chat.Message{Text: kept.Text, Files: kept.Files, Rows: kept.Rows}, err
}

// Notices returns the latest notices that a request's user is shown, newest first.
func (s Room) Notices(ctx context.Context, r chat.Request) ([]Notice, error) {
	shared, err := s.Store.Notices(ctx, r.Guild, "", noticesShown)
	own, failed := s.Store.Notices(ctx, r.Guild, r.User, noticesShown)
	if err = cmp.Or(err, failed); err != nil {
		return nil, err
	}
	var notices []Notice
	for _, n := range slices.Concat(own, shared) {
		m, err := read(n)
		if s.Report("read a notice", err); err != nil || s.overtaken(ctx, n) {
			continue
		}
		notice := Notice{ID: n.ID, Posted: n.Posted, Message: m, Own: len(n.For) > 0, Match: n.Match}
		if r.Manager && !notice.Own {
			notice.TakeDown = chat.Control{Verb: verbTakeDown, Text: n.ID}.String()
		}
		notices = append(notices, notice)
	}
	slices.SortStableFunc(notices, func(a, b Notice) int { return b.Posted.Compare(a.Posted) })
	return notices, nil
}

// overtaken reports whether a notice is about a match that has gone on since.
func (s Room) overtaken(ctx context.Context, n *store.Notice) bool {
	if n.Match == "" {
		return false
	}
	m, err := s.Store.Match(ctx, n.Match)
	if err != nil || m.Stage != n.Stage {
		return true
	}
	return m.Record != nil && slices.ContainsFunc(m.Record.Actions, func(a match.Action) bool { return a.At.After(n.Posted) })
}

// Publish does with a reply what a channel would. A teacher's press can put a
// notice up, and a press on a notice can rewrite it. The reply that it returns
// is public only if the class's pages now show what it says.
func (s Room) Publish(ctx context.Context, r chat.Request, reply chat.Reply) (chat.Reply, error) {
	var err error
	switch {
	case reply.Message.Match != "" || reply.Mode == chat.Private || reply.Mode == chat.Replace && r.OnPrivate:
	case reply.Sent != nil || reply.Shown:
		reply.Mode = chat.Public
	case reply.Mode == chat.Public && r.Manager && r.Command == "":
		err = s.showClass(ctx, r, reply.Message)
	case reply.Mode == chat.Replace && s.wasOnNotice(ctx, r):
		reply.Mode, err = chat.Public, s.Edit(ctx, r.Channel, r.Message, reply.Message)
	default:
		reply.Mode = chat.Private
	}
	return reply, err
}

// showClass puts up what a teacher has asked to show. A second tap on the same
// button puts up nothing more, but a later one makes it the newest notice again.
func (s Room) showClass(ctx context.Context, r chat.Request, m chat.Message) error {
	const doubleTap = 10 * time.Second
	id := chat.IDFrom(r.Control + m.Text.String())
	if old, err := s.load(ctx, r.Channel, id); err == nil && time.Since(old.Posted) > doubleTap {
		if err := s.takeDown(ctx, r.Channel, id); err != nil {
			return err
		}
	}
	_, err := s.Post(ctx, r.Channel, id, m)
	return err
}

// wasOnNotice reports whether a press was truly on the notice that it names.
func (s Room) wasOnNotice(ctx context.Context, r chat.Request) bool {
	n, err := s.load(ctx, r.Channel, r.Message)
	if err != nil || len(n.For) > 0 && !slices.Contains(n.For, r.User) {
		return false
	}
	m, _ := read(n)
	return slices.ContainsFunc(m.Rows, func(row chat.Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.ID == r.Control })
	})
}

func (s Room) pressTakeDown(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	return chat.Shown(say.T("That notice has been taken down.")), s.takeDown(ctx, r.Guild, c.Text)
}

func (s Room) takeDownTask(ctx context.Context, _ chat.Courier, task store.Task) error {
	return s.takeDown(ctx, task.Subject, core.TaskDetail(task))
}

func (s Room) takeDown(ctx context.Context, guild, id string) error {
	_, err := core.Retrying(func() (any, error) {
		n, err := s.load(ctx, guild, id)
		if err != nil {
			return nil, err
		}
		change := core.NewChange("")
		change.Delete = []store.Document{n}
		return nil, s.Save(ctx, change)
	})
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}
