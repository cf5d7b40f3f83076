package core

import (
	"context"
	"fmt"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// An Advice is about to tell a user something of how a game is won: a hint, a
// review, an answer, a judged position, or the referee's own move.
type Advice struct {
	To          chat.Request
	Game        *rules.Game
	Positions   []rules.State // those that it judges, if any
	Strategy    bool          // it tells how to play every position
	Nudge       bool          // it gives no strategy away
	Established bool          // it shows only what the user has worked out, and asks no engine
	Move        bool          // it is only the referee's move, with no reason given
	Within      string        // the live match that it is a hint or a move in, if any
}

// Advise comes before any advice is given, by whatever route. If it gives an
// error, the advice must be withheld.
func (s *Service) Advise(ctx context.Context, a Advice) error {
	if !a.Nudge && !a.Established && !a.Move {
		if err := s.CheckSecret(ctx, a.To, a.Game); err != nil {
			return err
		}
	}
	for _, f := range s.features {
		if f.Advising == nil {
			continue
		}
		if err := f.Advising(ctx, a); err != nil {
			return err
		}
	}
	return nil
}

// CheckSecret refuses if a user must not be told the strategy of a game.
func (s *Service) CheckSecret(ctx context.Context, r chat.Request, game *rules.Game) error {
	for _, f := range s.features {
		if f.KeepsSecret == nil {
			continue
		}
		if err := f.KeepsSecret(ctx, r, game); err != nil {
			return err
		}
	}
	return nil
}

// LivePosition loads a match, and returns where it stands or will start. The
// position is nil if the match is damaged or over, or is still gathering players.
func (s *Service) LivePosition(ctx context.Context, id string) (*LoadedMatch, rules.State) {
	t, err := s.LoadMatch(ctx, id)
	if err != nil || t.Stage == store.Gathering || !t.Stage.Live() {
		return nil, nil
	}
	now := t.Play
	if now == nil {
		if now, err = t.FirstPosition(); err != nil {
			return nil, nil
		}
	}
	return t, now.State()
}

// TakeHint records a hint, and tells the other players.
func (e *Edit) TakeHint(seat rules.Seat, step rules.HintStep) error {
	if e.Play.HintStep(seat) >= step {
		return ErrUnchanged
	}
	if len(e.People()) > 1 {
		e.Redraw[ChannelBoard] = true
		if e.Play.Hints(seat) == 0 && !e.Game().Team {
			// The board keeps count from here on.
			e.Announce(fmt.Sprint("hint", seat), say.T("💡 {player} took a hint in {game}.", "player", e.Name(seat), "game", e.Title()))
		}
	}
	return e.Advance(e.Play.Hint(seat, step, e.Now()))
}
