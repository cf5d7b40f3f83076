package tournament

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

// pinned returns the standings of a server's live tournaments, each with only
// the buttons that are of use to a request's user.
func (s *service) pinned(ctx context.Context, r chat.Request) ([]chat.Message, error) {
	live, err := s.Store.Tournaments(ctx, r.Guild, maxTournaments)
	if err != nil {
		return nil, err
	}
	notices := make([]chat.Message, len(live))
	for i, t := range live {
		if notices[i], err = s.standingsNotice(ctx, t); err != nil {
			return nil, err
		}
		in, organises := takesPart(t, r.User), s.checkOrganises(r, t) == nil
		useless := map[chat.Verb]bool{
			verbEnter: in, verbMyGame: !in, verbRivals: !in, verbDropOut: !in,
			verbAdvance: !organises, verbCancel: !organises, verbResults: !organises,
		}
		for j := range notices[i].Rows {
			row := &notices[i].Rows[j]
			row.Buttons = slices.DeleteFunc(row.Buttons, func(b chat.Button) bool {
				c, _ := chat.ParseControl(b.ID)
				return useless[c.Verb]
			})
		}
	}
	return notices, nil
}

// isPaused reports whether a tournament's class is paused. It takes no steps meanwhile.
func (s *service) isPaused(ctx context.Context, t *store.Tournament) bool {
	server, err := s.Store.Server(ctx, t.Guild)
	return err == nil && !server.Paused.IsZero()
}

// resumed gives a server's pairings back the time that a pause has taken.
func (s *service) resumed(ctx context.Context, change *store.Change, guild string, length time.Duration) error {
	live, err := s.Store.Tournaments(ctx, guild, maxTournaments)
	for _, t := range live {
		for i, p := range t.Pairings {
			t.Pairings[i].Deadline = p.Deadline.Add(length)
		}
		change.Put = append(change.Put, t)
		core.Schedule(change, t.ID, partTournament, s.GameTime())
	}
	return err
}
