package commands

import (
	"context"
	"errors"
	"time"

	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// patience is how long a change waits for the referee's replies, so that they
// can share its commit and its message.
const patience = 900 * time.Millisecond

// replyQuickly makes the referee's moves for as long as they come quickly.
func (s *Service) replyQuickly(ctx context.Context, e *edit) error {
	if !e.play.Over() && len(e.stayed()) == 0 {
		// The referee does not play on against itself.
		return e.advance(e.play.Close(e.now()))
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

// adviseMove is [Service.advise], for a request that would have the referee
// move. It comes before the request is stored, while it can still be stopped.
func (s *Service) adviseMove(ctx context.Context, e *edit) error {
	people := e.people()
	if _, moves := e.refereeToMove(); !moves || e.change.Cause == "" || len(people) != 1 || e.Terms.Secret {
		return nil
	}
	return s.advise(ctx, advice{
		to: Request{User: e.Players[people[0]]}, game: e.game(), positions: []rules.State{e.play.State()}, move: true, within: e.ID,
	})
}

// takeTurn is the task of making a move that the referee owes.
func (s *Service) takeTurn(ctx context.Context, _ courier, task store.Task) error {
	_, err := s.update(ctx, task.Subject, "", func(e *edit) error {
		seat, ok := e.refereeToMove()
		if !ok {
			return errUnchanged
		}
		return s.refereeMove(ctx, e, seat)
	})
	return err
}

// refereeMove waits for the referee's move, and plays it. It fails only if the
// waiting is cut short: a fault in the game calls the match off.
func (s *Service) refereeMove(ctx context.Context, e *edit, seat rules.Seat) error {
	move, err := s.thinker.Move(ctx, thinking.Turn{Match: e.ID, Player: e.Players[e.people()[0]], Play: e.play, Seat: seat, Level: e.Terms.Level})
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, errTooManyThinking) {
		return err
	}
	if err == nil {
		// Its thinking is on nobody's clock.
		e.uptime = s.uptime()
		err = e.advance(guarded(func() (*match.Match, error) { return e.play.Play(seat, string(move), e.now(), chance()) }))
	}
	if err == nil {
		return nil
	}
	return s.breakDown(e, err)
}

// breakDown calls off a match whose rules or engine have failed.
func (s *Service) breakDown(e *edit, fault error) error {
	// The store has the record. It is not logged, as it may hold secrets.
	s.config.Log.Error("a game has failed", "match", e.ID, "setup", e.setup.String(), "actions", len(e.play.Record().Actions), "err", fault)
	return e.callOff("Something went wrong on my side, so I have called this game off. Nobody's record changes.")
}

// callOff ends a match in play with no result, and says why.
func (e *edit) callOff(remark string) error {
	e.Result = &store.Result{Void: true, Remark: remark}
	return e.advance(e.play.Close(e.now()))
}
