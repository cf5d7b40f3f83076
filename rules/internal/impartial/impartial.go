// Package impartial holds what the pile games share. In all of them two seats
// take turns, both have the same moves, the last move decides, and a formula
// gives the winning moves; from that, this package judges and plays.
package impartial

import (
	"iter"
	"math/rand/v2"
	"slices"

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

// AddedLastOption is [LastOption], for a released game that did not have it, or a new one.
func AddedLastOption() rules.Option {
	o := LastOption("wins")
	o.Quiet = true
	return o
}

// MisereIdentity is the [rules.Game.Identity] of a game that last=loses makes another game of.
func MisereIdentity(name string) func(rules.Setup) string {
	return func(s rules.Setup) string {
		if FirstTurn(s).LastWins {
			return ""
		}
		return name + " last=loses"
	}
}

// Wording is the [rules.Game.Wording] of such a game, given what a move is, and the
// sentence that says that the last one loses.
func Wording(moves, lastLoses say.Text) func(rules.Setup) say.Text {
	return func(s rules.Setup) say.Text {
		switch {
		case s.InSum:
			return moves
		case FirstTurn(s).LastWins:
			return say.Text{}
		}
		return say.Sentences(moves, lastLoses)
	}
}

// Larger offers the same rules with other numbers, if a button can hold them.
func Larger(s rules.Setup, numbers ...int64) []rules.Offer {
	s.Numbers, s.Seeded = numbers, false
	if len(s.String()) > rules.MaxPayload || slices.Max(numbers) > s.Game.Numbers.Max {
		return nil
	}
	label := s.Language.T("Try starting from {n}", "n", say.And(say.Each(numbers, say.Number)...))
	return []rules.Offer{{Label: label, Setup: s.String()}}
}

// A Turn says whose move it is, and what the last move of the game is worth.
type Turn struct {
	Mover    rules.Seat
	LastWins bool

	// InSum is set in one part of a sum, whose last move decides nothing.
	InSum bool
	again bool // the mover made the last move too, as only happens in a sum
}

// FirstTurn is the turn that a setup starts with. The last move wins unless
// [LastOption] says otherwise.
func FirstTurn(s rules.Setup) Turn {
	return Turn{LastWins: s.Options["last"] != "loses", InSum: s.InSum}
}

// Next is the turn after this one.
func (t Turn) Next() Turn {
	t.Mover, t.again = t.Mover.Other(), false
	return t
}

// Summed is the turn as one part of a sum, with a given seat to move.
func (t Turn) Summed(mover rules.Seat) Turn {
	t.Mover, t.InSum, t.again = mover, true, t.LastMover() == mover
	return t
}

// Restarted is a first turn under the same rule of the last move.
func (t Turn) Restarted() Turn { return Turn{LastWins: t.LastWins} }

// LastMover is the seat that made the last move, if one has been made.
func (t Turn) LastMover() rules.Seat {
	if t.again {
		return t.Mover
	}
	return t.Mover.Other()
}

// Goal picks the sentence that says what the last move is worth. In a sum there is none.
func (t Turn) Goal(wins, loses say.Text) say.Text {
	switch {
	case t.InSum:
		return say.Text{}
	case t.LastWins:
		return wins
	}
	return loses
}

// LastMoveGoal is [Turn.Goal], for a prompt in a game whose last move may leave pieces.
func (t Turn) LastMoveGoal() say.Text {
	return t.Goal(say.T("The last move wins."), say.T("The last move loses."))
}

// LastMoveRule says in full how such a game ends.
func (t Turn) LastMoveRule() say.Text {
	return t.Goal(
		say.T("The game ends when no move is left, and whoever made the last move wins."),
		say.T("The game ends when no move is left, and whoever made the last move loses."))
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
