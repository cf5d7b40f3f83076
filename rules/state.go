package rules

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// A Seat is a player's place in a match. Seats count from 0 in code, and from
// 1 wherever people read them.
type Seat int

// Spectator is the viewer who holds no seat, and sees what the channel sees.
const Spectator Seat = -1

// MaxSeats is the most seats that any game has.
const MaxSeats = 6

// Number is the seat as people count it.
func (s Seat) Number() int { return int(s) + 1 }

// Other is the opponent in a game of two.
func (s Seat) Other() Seat { return 1 - s }

// A Move is a move in its game's canonical spelling, such as "take 2".
type Move string

// A State is a position, secrets included.
//
// The match layer judges turns, so methods that take a mover are called only
// with a seat that Movers lists.
type State interface {
	// Movers lists, in order, the seats that may move: several while players
	// set up at once, and none when the game is over.
	Movers() []Seat

	// Moves yields the legal moves, each once, in a fixed order. It is lazy,
	// as there may be 10^15. It returns nil while moves are too free in form
	// to list.
	Moves(mover Seat) iter.Seq[Move]

	// Parse turns what a person typed into the canonical move. It refuses
	// text that is no move, or could be two; the rest is for Play to judge.
	Parse(mover Seat, text string) (Move, error)

	// Play returns the position after a canonical move, or a refusal that
	// names the rule broken. Moves come from storage too, so no text may make
	// it panic.
	Play(mover Seat, move Move) (State, error)

	// Outcome says how the game stands.
	Outcome() Outcome

	// View returns what a seat, or [Spectator], may know.
	View(viewer Seat) View

	// Key is the same for two positions of one game when the same play lies
	// ahead of whoever is to move, however they were reached. It may hold
	// secrets, and is never shown.
	Key() string
}

// An Outcome says whether a game has ended, and how.
type Outcome struct {
	Over    bool
	Winners []Seat    // none in a draw, or when a team has lost
	Scores  []float64 // by seat, so far; nil in a game with no score
	Reason  string    // once over, a sentence that says why, naming nobody
}

// Won reports whether seat is among the winners.
func (o Outcome) Won(seat Seat) bool { return slices.Contains(o.Winners, seat) }

// A Counter is a [State] that can count its moves without listing them.
type Counter interface {
	CountMoves(mover Seat) int64
}

// A Leaver is a [State] that decides for itself what happens when a player
// resigns or runs out of time. In any other game, the remaining seats win.
type Leaver interface {
	Leave(seat Seat) State
}

// A Secretive is a [State] in which not everybody hears everything.
type Secretive interface {
	// Secret reports whether a move made from this position is for its
	// maker's ears only. A secret move changes no other viewer's View.
	Secret(move Move) bool

	// Answer is what viewer heard in reply to the move that led here, or "".
	// It is a number, or English that went through say.Mark, in any language.
	Answer(viewer Seat) string
}

// A Revealer is a [State] whose secrets come out at the end, even if the match
// is cut short before its rules have ended it.
type Revealer interface {
	// Revealed is what a viewer may know once nobody will move again.
	Revealed(viewer Seat) View
}

// An Expander is a [State] with shorthand: text that Parse accepts, and that
// stands for several moves of one seat or for a move left to chance, such as
// "random". Moves does not list shorthand, and records hold what it stood for.
type Expander interface {
	// Expand returns the moves that move stands for, or nil for a plain move.
	// In a live match nobody can predict rng.
	Expand(mover Seat, move Move, rng *rand.Rand) []Move
}

// A Cautious is a [State] with moves that are legal, but that nobody would make
// on purpose. A player is stopped from making them; a record or a program is not.
type Cautious interface {
	// Caution refuses text that stands for such a move, and nothing else.
	Caution(mover Seat, text string) error
}

// CountMoves counts a mover's legal moves. It reports false if the state
// does not list them.
func CountMoves(s State, mover Seat) (int64, bool) {
	moves := s.Moves(mover)
	if moves == nil {
		return 0, false
	}
	if c, ok := s.(Counter); ok {
		return c.CountMoves(mover), true
	}
	var n int64
	for range moves {
		n++
	}
	return n, true
}

// MaxListed is the most moves that are ever listed for people or programs.
const MaxListed = 1000

// FirstMoves collects up to limit moves, and reports whether that was all.
func FirstMoves(moves iter.Seq[Move], limit int) (first []Move, complete bool) {
	if moves == nil {
		return nil, false
	}
	for move := range moves {
		if len(first) == limit {
			return first, false
		}
		first = append(first, move)
	}
	return first, true
}
