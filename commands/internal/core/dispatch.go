package core

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

func (s *Service) press(ctx context.Context, r chat.Request) (chat.Reply, error) {
	c, ok := chat.ParseControl(r.Control)
	if ok && c.Verb == chat.VerbList && len(r.Values) == 1 {
		c, ok = chat.ParseControl(r.Values[0])
		r.Values = nil
	}
	if err := s.screen(ctx, r, c); err != nil {
		return chat.Reply{}, err
	}
	for _, f := range s.features {
		if run := f.Verbs[c.Verb]; ok && run != nil {
			return run(ctx, r, c)
		}
	}
	return chat.Reply{}, chat.ErrUnknownControl
}

// CommandNamed finds a command of any feature.
func (s *Service) CommandNamed(name string) (chat.Command, bool) {
	for _, f := range s.features {
		if i := slices.IndexFunc(f.Commands, func(c chat.Command) bool { return c.Name == name }); i >= 0 {
			return f.Commands[i], true
		}
	}
	return chat.Command{}, false
}

func (s *Service) command(ctx context.Context, r chat.Request) (chat.Reply, error) {
	c, ok := s.CommandNamed(r.Command)
	if !ok {
		return chat.Reply{}, rules.RefuseWith(say.T("I do not know the command {command}. `/help` lists the ones that I do.", "command", rules.Quoted("/"+r.Command)))
	}
	err := s.screen(ctx, r, chat.Control{})
	if err != nil {
		return chat.Reply{}, err
	}
	server, err := s.serverFor(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.Options, err = s.readOptions(ctx, r, c, server.Inventions); err != nil {
		return chat.Reply{}, err
	}
	return c.Run(ctx, r)
}

// serverFor loads the server that a command is typed in, and refuses a channel where
// it does not work. A command that works anywhere and names no game, such as /move,
// needs no settings, and is given blank ones.
func (s *Service) serverFor(ctx context.Context, r chat.Request, c chat.Command) (*store.Server, error) {
	switch {
	case !c.Anywhere:
		return s.Admit(ctx, r)
	case slices.ContainsFunc(setupOptions, func(name string) bool { return r.Options[name] != "" }):
		return s.store.Server(ctx, r.Guild)
	default:
		return new(store.Server), nil
	}
}

// putQuestion asks a question, and keeps the request that it stopped for [Service.Resume].
func (s *Service) putQuestion(r chat.Request, q *chat.Question) chat.Reply {
	yes := q.Yes
	yes.Stamp = chat.IDFrom(r.ID)
	s.stopped.Add(yes.Stamp, r)
	return chat.Refused(q.Text, yes.Button(q.Label, chat.Danger))
}

// Resume follows a press that agreed to a question, by trying the stopped
// request again. That request is only in memory: if it has been forgotten or
// resumed already, the reply is the given text. That is a new message, so that a
// second tap does not wipe out what the first one brought.
func (s *Service) Resume(ctx context.Context, press chat.Request, yes chat.Control, otherwise say.Text) (chat.Reply, error) {
	r, ok := s.stopped.Peek(yes.Stamp)
	if !ok || r.User != press.User || r.Channel != press.Channel || !s.stopped.Remove(yes.Stamp) {
		return chat.Privately(otherwise), nil
	}
	// The message first pressed is out of reach now, so a board is posted afresh.
	r.Message, r.Received = "", time.Time{}
	reply := s.Handle(ctx, r)
	if reply.Mode != chat.Public {
		reply.Mode = chat.Private
		reply = chat.Replacing(press, reply)
	}
	return reply, nil
}

// Suggest completes the option of a command that a user is typing.
func (s *Service) Suggest(ctx context.Context, r chat.Request, option string) []chat.Item {
	c, _ := s.CommandNamed(r.Command)
	o, _ := c.Option(option)
	if !o.Suggests() || s.pacer.check(r.User) != nil {
		return nil
	}
	items, err := Recovering(func() ([]chat.Item, error) {
		return s.suggestInOwnWords(ctx, r, o, s.ValueOfLabel(ctx, r, o, r.Options[option])), nil
	})
	s.Report("suggest", err)
	return items
}
