package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"referee/commands/internal/nickname"
	"referee/store"
)

// A mention that alerts nobody shows as an unknown user to whoever has not met
// that user. So lists show names, which are learned from requests.

// roomForNames is how many characters the names in one message share.
const roomForNames = 800

// namer returns how to name users of a server, in a message that names so many.
// Someone whose name has not been learned is mentioned instead.
func (s *Service) namer(ctx context.Context, guild string, many int) func(user string) string {
	return func(user string) string {
		if member, err := s.store.Member(ctx, guild, user); err == nil {
			if name := nickname.Markdown(member.Name, roomForNames/max(many, 1)); name != "" {
				return name
			}
		}
		return mention(user)
	}
}

// lister is [Service.namer] for a public list, which users can keep their names off.
func (s *Service) lister(ctx context.Context, guild string, many int) func(user string) string {
	name := s.namer(ctx, guild, many)
	return func(user string) string {
		if s.hidesName(ctx, user) {
			return "*a player*"
		}
		return name(user)
	}
}

// hidesName reports whether a user keeps their name off the tables, or may do.
func (s *Service) hidesName(ctx context.Context, user string) bool {
	prefers, err := s.store.Preferences(ctx, user)
	return err != nil || prefers.Nameless
}

// learningName answers a request, and keeps its user's name up to date. The name
// comes first, since the answer may show it. A newcomer's comes last, since the
// request may be their first game.
func (s *Service) learningName(ctx context.Context, r Request, answer func() (Reply, error)) (Reply, error) {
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
func (s *Service) learnName(ctx context.Context, r Request) (stored bool) {
	load := func() (*store.Member, error) { return s.store.Member(ctx, r.Guild, r.User) }
	member, err := revise(ctx, s, "", load, func(member *store.Member, change *store.Change) error {
		if member.Name == r.Name {
			return errUnchanged
		}
		notices, err := s.noticesNaming(ctx, r)
		if err != nil {
			return err
		}
		if member.Name == "" && notices == nil {
			if plays, err := s.playsHere(ctx, r); !plays {
				return cmp.Or(err, errUnchanged)
			}
		}
		member.Name = r.Name
		for _, notice := range notices {
			schedule(change, notice.Subject, notice.Name, s.uptime())
		}
		return nil
	})
	if !errors.Is(err, store.ErrFull) { // the request itself reports that
		s.report("learn a name", err)
	}
	return err == nil && member.Name != ""
}

// playsHere reports whether a user has a live match in the channel of their
// request, or a result in any season of its server.
func (s *Service) playsHere(ctx context.Context, r Request) (bool, error) {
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
