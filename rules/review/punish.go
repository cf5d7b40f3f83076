package review

import (
	"context"
	"math/rand/v2"

	"referee/rules"
)

// A Turn is one move of the play that punishes a slip.
type Turn struct {
	Seat  rules.Seat
	Move  rules.Move
	After rules.State

	// Forced is set if the seat had no other move.
	Forced bool

	// Escapes holds, if the slip's maker has only a few moves from After, each of
	// them with what becomes of it.
	Escapes []Escape
}

// An Escape is a move, and the answer that stops it. That is "" if the move ends the game.
type Escape struct{ Move, Answer rules.Move }

// Punishment returns a slip and the best play that follows, for up to so many turns
// in all. Every move is proved best, and it stops short where there is no proof. It
// keeps to what was really played for as long as that was best. Asked for more turns,
// it gives the same ones first.
func (r Review) Punishment(ctx context.Context, slip Slip, most int, budget rules.Budget) []Turn {
	var turns []Turn
	budget.Nodes, budget.Proof = deepLook, nil
	state, onRecord := r.Positions[slip.At].State, true
	for at := slip.At; len(turns) < most && len(state.Movers()) > 0; at++ {
		turn := Turn{Seat: state.Movers()[0]}
		if onRecord = onRecord && (at == slip.At || r.playedBest(at)); onRecord {
			turn.Seat, turn.Move = r.Positions[at].Played.Seat, r.Positions[at].Played.Move
		} else if turn.Move = bestMove(ctx, state, budget); turn.Move == "" {
			break
		}
		legal, _ := rules.CountMoves(state, turn.Seat)
		var err error
		if state, err = state.Play(turn.Seat, turn.Move); err != nil {
			break
		}
		turn.After, turn.Forced = state, legal == 1
		if slip.After < 0 && !r.Scored && turn.Seat != slip.Seat && !r.Setup.Game.Team {
			turn.Escapes = escapes(ctx, state, slip.Seat, budget)
		}
		turns = append(turns, turn)
	}
	return turns
}

// playedBest reports whether a move of the match is proved to have lost nothing.
func (r Review) playedBest(at int) bool {
	return at < r.Moves() && r.Positions[at].Proved && r.Positions[at+1].Proved && r.Positions[at].Lead == r.Positions[at+1].Lead
}

// bestMove returns a move that is proved best, or "". A winner finishes at once if they can.
func bestMove(ctx context.Context, s rules.State, budget rules.Budget) rules.Move {
	mover := s.Movers()[0]
	budget.Rand = rand.New(rand.NewPCG(1, 1))
	verdict := s.View(mover).Judge(ctx, budget)
	if !verdict.Exact {
		return ""
	}
	for _, move := range verdict.Best[:min(len(verdict.Best), mostBest)] {
		if next, err := s.Play(mover, move); err == nil && next.Outcome().Won(mover) {
			return move
		}
	}
	return verdict.Best[0]
}

// escapes answers each move of a seat that has lost, or none unless they are few.
func escapes(ctx context.Context, s rules.State, loser rules.Seat, budget rules.Budget) []Escape {
	const few = 4
	if movers := s.Movers(); len(movers) == 0 || movers[0] != loser {
		return nil
	}
	moves, all := rules.FirstMoves(s.Moves(loser), few)
	if !all || len(moves) < 2 {
		return nil
	}
	var found []Escape
	for _, move := range moves {
		next, err := s.Play(loser, move)
		if err != nil {
			return nil
		}
		escape := Escape{Move: move}
		if movers := next.Movers(); len(movers) > 0 {
			if escape.Answer = bestMove(ctx, next, budget); escape.Answer == "" || movers[0] == loser {
				return nil
			}
		}
		found = append(found, escape)
	}
	return found
}

// GaveUp returns what a player threw away by resigning, or by running out of time,
// when they are proved to have had a win or a draw. Its position is the last.
func (r Review) GaveUp() (Slip, bool) {
	last := r.Positions[r.Moves()]
	if r.Left == nil || r.NoResult || r.Sleuthing || !last.Proved || last.State.Outcome().Over {
		return Slip{}, false
	}
	slip := Slip{At: r.Moves(), Seat: r.Left.Seat, Before: r.For(r.Left.Seat, last.Lead), After: -1}
	return slip, slip.Before >= 0
}
