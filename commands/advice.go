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
	if !a.nudge {
		if err := s.checkSecret(ctx, a.to.User, a.game); err != nil {
			return err
		}
	}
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

// checkSecret refuses if a user must not be told the strategy of a game.
func (s *Service) checkSecret(ctx context.Context, user string, game *rules.Game) error {
	for _, f := range s.features {
		if f.keepsSecret == nil {
			continue
		}
		if err := f.keepsSecret(s, ctx, user, game); err != nil {
			return err
		}
	}
	return nil
}
