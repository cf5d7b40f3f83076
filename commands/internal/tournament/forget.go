package tournament

import (
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/store"
)

func exportTournament(doc store.Document, user string) (any, bool) {
	t, ok := doc.(*store.Tournament)
	if !ok {
		return nil, false
	}
	part := map[string]any{"id": t.ID, "guild": t.Guild, "organiser": t.Organiser, "setup": t.Setup, "format": t.Format}
	if i := entrantOf(t, user); i >= 0 {
		part["entrant"] = t.Entrants[i]
	}
	return part, true
}

// leaveTournaments takes a user out of the tournaments in which they have a
// game, so that ending that game does not start their next.
func (s *service) leaveTournaments(ctx context.Context, user string) error {
	live, err := s.Store.Live(ctx, user)
	for _, entry := range live {
		game, unreadable := s.LoadMatch(ctx, entry.Match)
		if unreadable != nil || game.Terms.Part.Kind != partTournament {
			continue
		}
		_, failed := s.tournaments().Update(ctx, game.Terms.Part.ID, "", func(t *store.Tournament, _ *store.Change) error {
			leave(t, user)
			return nil
		})
		if !errors.Is(failed, chat.ErrUnknownControl) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// forgetInTournament keeps only the results that others' places depend on. A
// tournament that has started runs on without its organiser; one that has not
// is cancelled.
func (s *service) forgetInTournament(change *store.Change, doc store.Document, user string) {
	t, ok := doc.(*store.Tournament)
	if !ok {
		return
	}
	if i := entrantOf(t, user); i >= 0 {
		t.Entrants[i].Name = ""
	}
	leave(t, user)
	if t.Stage == store.Gathering && t.Organiser == user {
		t.Stage = store.Withdrawn
	}
	s.tournaments().Forget(change, t.ID, t, user)
}

// clearGhosts removes those who were forgotten before a tournament started, which
// an older version left among its entrants. It reports whether there were any.
func clearGhosts(t *store.Tournament) bool {
	before := len(t.Entrants)
	if t.Stage == store.Gathering {
		t.Entrants = slices.DeleteFunc(t.Entrants, func(e store.Entrant) bool { return store.Forgotten(e.User) })
	}
	return len(t.Entrants) < before
}
