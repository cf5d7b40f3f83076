package core

import (
	"context"
	"errors"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// patience is how long a change waits for the referee's replies, so that they
// can share its commit and its message.
const patience = 900 * time.Millisecond

// replyQuickly makes the referee's moves for as long as they come quickly.
func (s *Service) replyQuickly(ctx context.Context, e *Edit) error {
	if !e.Play.Over() && len(e.Stayed()) == 0 {
		// The referee does not play on against itself.
		return e.Advance(e.Play.Close(e.Now()))
	}
	if err := s.adviseMove(ctx, e); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		seat, ok := e.refereeToMove()
		if !ok || s.refereeMove(ctx, e, seat) != nil {
			return nil // what could not be waited for is left to a task
		}
	}
}

// adviseMove is [Service.Advise], for a request that would have the referee
// move. It comes before the request is stored, while it can still be stopped.
func (s *Service) adviseMove(ctx context.Context, e *Edit) error {
	people := e.People()
	if _, moves := e.refereeToMove(); !moves || e.Change.Cause == "" || len(people) != 1 || e.Terms.Secret {
		return nil
	}
	return s.Advise(ctx, Advice{
		To: chat.Request{User: e.Players[people[0]]}, Game: e.Game(), Positions: []rules.State{e.Play.State()}, Move: true, Within: e.ID,
	})
}

// takeTurn is the task of making a move that the referee owes.
func (s *Service) takeTurn(ctx context.Context, _ chat.Courier, task store.Task) error {
	_, err := s.UpdateMatch(ctx, task.Subject, "", func(e *Edit) error {
		seat, ok := e.refereeToMove()
		if !ok {
			return ErrUnchanged
		}
		return s.refereeMove(ctx, e, seat)
	})
	return err
}

// refereeMove waits for the referee's move, and plays it. It fails only if the
// waiting is cut short: a fault in the game calls the match off.
func (s *Service) refereeMove(ctx context.Context, e *Edit, seat rules.Seat) error {
	move, err := s.thinker.Move(ctx, thinking.Turn{Match: e.ID, Player: e.Players[e.People()[0]], Play: e.Play, Seat: seat, Level: e.Terms.Level})
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, errTooManyThinking) {
		return err
	}
	if err == nil {
		// Its thinking is on nobody's clock.
		e.GameTime = s.GameTime()
		err = e.Advance(Recovering(func() (*match.Match, error) { return e.Play.Play(seat, string(move), e.Now(), NewRand()) }))
	}
	if err == nil {
		return nil
	}
	return s.BreakDown(e, err)
}

// BreakDown calls off a match whose rules or engine have failed.
func (s *Service) BreakDown(e *Edit, fault error) error {
	// The store has the record. It is not logged, as it may hold secrets.
	s.config.Log.Error("a game has failed", "match", e.ID, "setup", e.Setup.String(), "actions", len(e.Play.Record().Actions), "err", fault)
	return e.CallOff(say.T("Something went wrong on my side, so I have called this game off. Nobody's record changes."))
}

// CallOff ends a match in play with no result, and says why.
func (e *Edit) CallOff(remark say.Text) error {
	e.Result = &store.Result{Void: true}
	e.SetRemark(remark)
	return e.Advance(e.Play.Close(e.Now()))
}
