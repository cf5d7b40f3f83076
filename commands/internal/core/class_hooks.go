package core

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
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
