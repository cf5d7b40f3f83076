// Package impartial holds what the pile games share. In all of them two seats
// take turns, both have the same moves, the last move decides, and a formula
// gives the winning moves; from that, this package judges and plays.
package impartial

import (
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/say"
)

// A Position is a state of an impartial game that knows its mathematics.
// Play must return a Position too.
type Position interface {
	rules.State

	// Winning yields every move that wins by force.
	Winning() iter.Seq[rules.Move]

	// MovesLeft estimates how long good play would last. It is at most 2
	// whenever one move can win, or can leave only losing last moves.
	MovesLeft() int

	// Guess picks a move such as a learner might try.
	Guess(rng *rand.Rand) rules.Move
}

// Judge gives the exact verdict on an unfinished position.
func Judge(p Position) rules.Verdict {
	if best, complete := rules.FirstMoves(p.Winning(), rules.MaxListed); len(best) > 0 {
		return rules.Verdict{Result: rules.Win, Exact: true, Best: best, Complete: complete}
	}
	legal, _ := rules.CountMoves(p, p.Movers()[0])
	return rules.Verdict{Result: rules.Loss, Exact: true, Best: []rules.Move{Hardest(p)}, Complete: legal == 1}
}

// Choose picks the move of a player of the given level.
func Choose(p Position, l rules.Level, rng *rand.Rand) rules.Move {
	if !level.Sees(l, p.MovesLeft(), rng) {
		return p.Guess(rng)
	}
	best := Judge(p).Best
	return best[rng.IntN(len(best))]
}

// Hardest picks the move that is hardest to answer in a lost position: one
// that does not let the opponent finish at once, leaves the smallest share of
// winning replies, and makes the game last. It weighs only the first moves
// listed, so a game with very many should list its smallest first.
func Hardest(p Position) rules.Move {
	const weighed = 64
	mover := p.Movers()[0]
	moves, _ := rules.FirstMoves(p.Moves(mover), weighed)
	hardest, worst := moves[0], difficulty{share: 2}
	for _, move := range moves {
		next, err := p.Play(mover, move)
		if err != nil || next.Outcome().Over {
			continue
		}
		if d := difficultyOf(next.(Position)); d.exceeds(worst) {
			hardest, worst = move, d
		}
	}
	return hardest
}

type difficulty struct {
	movesLeft int
	share     float64 // of the legal moves, those that win
}

func difficultyOf(p Position) difficulty {
	winning, _ := rules.FirstMoves(p.Winning(), rules.MaxListed)
	legal, _ := rules.CountMoves(p, p.Movers()[0])
	return difficulty{movesLeft: p.MovesLeft(), share: float64(len(winning)) / float64(legal)}
}

func (d difficulty) exceeds(other difficulty) bool {
	const obvious = 2
	switch {
	case (d.movesLeft > obvious) != (other.movesLeft > obvious):
		return d.movesLeft > obvious
	case d.share != other.share:
		return d.share < other.share
	}
	return d.movesLeft > other.movesLeft
}

// LastOption is the option that says whether the last move wins or loses.
func LastOption(byDefault string) rules.Option {
	return rules.Option{
		Name:    "last",
		About:   say.Mark("whether the last move wins or loses"),
		Default: byDefault,
		Words:   []string{"wins", "loses"},
	}
}

// A Turn says whose move it is, and what the last move of the game is worth.
type Turn struct {
	Mover    rules.Seat
	LastWins bool
}

// FirstTurn is the turn that a setup starts with. The last move wins unless
// [LastOption] says otherwise.
func FirstTurn(s rules.Setup) Turn { return Turn{LastWins: s.Options["last"] != "loses"} }

// Next is the turn after this one.
func (t Turn) Next() Turn {
	t.Mover = t.Mover.Other()
	return t
}

// Movers serves [rules.State.Movers].
func (t Turn) Movers(over bool) []rules.Seat {
	if over {
		return nil
	}
	return []rules.Seat{t.Mover}
}

// Outcome serves [rules.State.Outcome]. The reason is used once it is over.
func (t Turn) Outcome(over bool, reason string) rules.Outcome {
	if !over {
		return rules.Outcome{}
	}
	winner := t.Mover
	if t.LastWins {
		winner = winner.Other()
	}
	return rules.Outcome{Over: true, Winners: []rules.Seat{winner}, Reason: reason}
}
