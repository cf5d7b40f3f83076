package commands

import (
	"context"

	"referee/rules"
)

// An advice is about to tell a user something of how a game is won: a hint, a
// review, an answer, a judged position.
type advice struct {
	to        Request
	game      *rules.Game
	positions []rules.State // those that it judges, if any
	nudge     bool          // it gives no strategy away
	within    *table        // the live match, if it is a hint in one
}

// advise comes before any advice is given, by whatever route. If it gives an
// error, the advice must be withheld.
func (s *Service) advise(ctx context.Context, a advice) error {
	var before, after []func(*Service, context.Context, advice) error
	for _, f := range s.features {
		before, after = append(before, f.advising), append(after, f.advised)
	}
	for _, hook := range append(before, after...) {
		if hook == nil {
			continue
		}
		if err := hook(s, ctx, a); err != nil {
			return err
		}
	}
	return nil
}
