package core

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/nickname"
	"referee/rules/say"
	"referee/store"
)

// A mention that alerts nobody shows as an unknown user to whoever has not met
// that user. So lists show names, which are learned from requests.

// roomForNames is how many characters the names in one message share.
const roomForNames = 800

// Namer returns how to name users of a server, in a message that names so many.
// Someone whose name has not been learned is mentioned instead.
func (s *Service) Namer(ctx context.Context, guild string, many int) func(user string) say.Text {
	return func(user string) say.Text {
		if name := s.NameOn(ctx, guild, user, many); name != "" {
			return say.Plain(name)
		}
		return chat.Mention(user)
	}
}

// NameOn returns a user's name on a server as Markdown, for a message that names
// so many. It is "" if none has been learned.
func (s *Service) NameOn(ctx context.Context, guild, user string, many int) string {
	member, err := s.store.Member(ctx, guild, user)
	if err != nil {
		return ""
	}
	return nickname.Markdown(member.Name, roomForNames/max(many, 1))
}

// Lister is [Service.Namer] for a public list, which users can keep their names off.
func (s *Service) Lister(ctx context.Context, guild string, many int) func(user string) say.Text {
	name := s.Namer(ctx, guild, many)
	if s.config.Platform.Has.Pages {
		name = chat.Mention // a page knows everybody's name as it is now
	}
	return func(user string) say.Text {
		if s.HidesName(ctx, user) {
			return say.Italic(say.T("a player"))
		}
		return name(user)
	}
}

// HidesName reports whether a user keeps their name off the tables, or may do.
func (s *Service) HidesName(ctx context.Context, user string) bool {
	prefers, err := s.store.Preferences(ctx, user)
	return err != nil || prefers.Nameless
}

// learningName answers a request, and keeps its user's name up to date. The name
// comes first, since the answer may show it. A newcomer's comes last, since the
// request may be their first game.
func (s *Service) learningName(ctx context.Context, r chat.Request, answer func() (chat.Reply, error)) (chat.Reply, error) {
	if r.Guild == "" || r.Name == "" || s.learnName(ctx, r) {
		return answer()
	}
	reply, err := answer()
	if err == nil {
		s.learnName(ctx, r)
	}
	return reply, err
}

// learnName stores a name that has changed, or that a list may now need. It
// reports whether the user has a name stored. A failure spoils no request.
func (s *Service) learnName(ctx context.Context, r chat.Request) (stored bool) {
	load := func() (*store.Member, error) { return s.store.Member(ctx, r.Guild, r.User) }
	member, err := Revise(ctx, s, "", load, func(member *store.Member, change *store.Change) error {
		if member.Name == r.Name {
			return ErrUnchanged
		}
		notices, err := s.noticesNaming(ctx, r)
		if err != nil {
			return err
		}
		if member.Name == "" && notices == nil {
			if plays, err := s.playsHere(ctx, r); !plays {
				return cmp.Or(err, ErrUnchanged)
			}
		}
		member.Name = r.Name
		for _, notice := range notices {
			Schedule(change, notice.Subject, notice.Name, s.GameTime())
		}
		return nil
	})
	if !errors.Is(err, store.ErrFull) { // the request itself reports that
		s.Report("learn a name", err)
	}
	return err == nil && member.Name != ""
}

// playsHere reports whether a user has a live match in the channel of their
// request, or a result in any season of its server.
func (s *Service) playsHere(ctx context.Context, r chat.Request) (bool, error) {
	live, err := s.store.Live(ctx, r.User)
	if err != nil || slices.ContainsFunc(live, func(e store.Entry) bool { return e.Channel == r.Channel }) {
		return err == nil, err
	}
	server, err := s.store.Server(ctx, r.Guild)
	if err != nil {
		return false, err
	}
	for season := server.Season(); season >= 0; season-- {
		standing, err := s.store.Standing(ctx, store.Scope{Guild: r.Guild, Season: season}, r.User)
		if err != nil || standing.Revision > 0 {
			return err == nil, err
		}
	}
	return false, nil
}
