package commands

import (
	"context"

	"referee/rules"
)

// An advice is about to tell a user something of how a game is won: a hint, a
// review, an answer, a judged position, or the referee's own move.
type advice struct {
	to        Request
	game      *rules.Game
	positions []rules.State // those that it judges, if any
	nudge     bool          // it gives no strategy away
	move      bool          // it is only the referee's move, with no reason given
	within    string        // the live match that it is a hint or a move in, if any
}

// advise comes before any advice is given, by whatever route. If it gives an
// error, the advice must be withheld.
func (s *Service) advise(ctx context.Context, a advice) error {
	if !a.nudge && !a.move {
		if err := s.checkSecret(ctx, a.to.User, a.game); err != nil {
			return err
		}
	}
	for _, f := range s.features {
		if f.advising == nil {
			continue
		}
		if err := f.advising(ctx, a); err != nil {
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
		if err := f.keepsSecret(ctx, user, game); err != nil {
			return err
		}
	}
	return nil
}
