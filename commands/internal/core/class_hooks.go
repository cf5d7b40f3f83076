package core

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// NoteResumed lets the features add to the change that ends a pause of some length.
func (s *Service) NoteResumed(ctx context.Context, change *store.Change, guild string, length time.Duration) error {
	for _, f := range s.features {
		if f.Resumed == nil {
			continue
		}
		if err := f.Resumed(ctx, change, guild, length); err != nil {
			return err
		}
	}
	return nil
}

// screen lets any feature refuse a request, before its own feature sees it.
func (s *Service) screen(ctx context.Context, r chat.Request, c chat.Control) error {
	for _, f := range s.features {
		if f.Screening == nil {
			continue
		}
		if err := f.Screening(ctx, r, c); err != nil {
			return err
		}
	}
	return nil
}

// Pinned returns what the features have going on for a request's user.
func (s *Service) Pinned(ctx context.Context, r chat.Request) (pinned []chat.Message, err error) {
	for _, f := range s.features {
		if f.Pinned == nil {
			continue
		}
		more, err := f.Pinned(ctx, r)
		if err != nil {
			return nil, err
		}
		pinned = append(pinned, more...)
	}
	return pinned, nil
}

// Store returns the store, as the service's platform uses it.
func (s *Service) Store() *store.Store { return s.store }

// Games returns the games that the service has.
func (s *Service) Games() rules.Catalogue { return s.config.Games }

// callPlayers tells people of a new match that they have not asked for, where no
// board is posted to alert them.
func (e *Edit) callPlayers() {
	switch {
	case e.Revision > 0:
	case e.Stage == store.Gathering && len(e.Expected()) > 0:
		text := say.T("{host} challenges you to {game}.", "host", chat.Mention(e.Terms.Host), "game", e.Title())
		OweMessage(e.Change, e.ID, "challenge", e.GameTime, e.Guild, e.Channel, text, e.Expected()...)
	case e.Terms.Part.Supervised():
		e.Announce("start", say.T("Your game of {game} has started.", "game", e.Title()), e.People()...)
	}
}
