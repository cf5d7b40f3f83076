package classroom

import (
	"context"
	"errors"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

// screen refuses a pupil's request while their class is paused, and any press
// about a match that its user may not see. So no feature can show one by mistake.
func (s Room) screen(ctx context.Context, r chat.Request, c chat.Control) error {
	if c.Subject != "" {
		switch m, err := s.Store.Match(ctx, c.Subject); {
		case errors.Is(err, store.ErrNotFound):
		case err != nil:
			return err
		case !(&core.LoadedMatch{Match: m}).VisibleTo(r):
			return chat.ErrUnknownControl
		}
	}
	if ownData := r.Command == "mydata" || r.Command == "forget" || c.Verb == chat.VerbForget; r.Manager || ownData {
		return nil
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err == nil && !server.Paused.IsZero() {
		err = core.ErrPaused
	}
	return err
}
