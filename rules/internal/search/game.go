// Package search is the one game-tree search for games of two with no secrets.
//
// Describe a game as a [Game], and make a [Searcher] for each piece of
// thinking. [Searcher.Judge] and [Searcher.Choose] are all that a view needs
// for its methods of those names; hints use [Searcher.Solve] and
// [Searcher.Rank]. An engine with a search of its own can use just the [Meter].
//
// Every value is for the player to move, and counts only what is still to
// come: points already scored are no part of a position, so all the ways of
// reaching it share one entry in the table. Play must always come to an end.
//
// Depth counts turns. A move that keeps the turn costs no depth, so that a
// search never stops half way through a run of captures. Where such runs can
// be long and branching, narrow them with [Game.Candidates], or let the other
// player pass instead.
package search

import "referee/rules"

// Win is what winning is worth in a game with no score. A draw is worth 0, and
// losing −Win. No value in any game may be larger.
const Win = 1 << 24

// A Key names a position in the table. Positions with equal keys must have
// equal values, so mirror images may share one. A position that does not fit
// can use a 128-bit hash.
type Key [2]uint64

// A Game is the rules as the search sees them. Positions P and moves M are
// passed by value, and should be small. Moves, Play and Key are required.
type Game[P, M any] struct {
	// Moves appends every legal move to an empty buffer, likeliest best first,
	// and always in the same order. The game is over when there are none.
	Moves func(p P, buffer []M) []M

	// Play makes a move. Gain is what it adds to the mover's lead, and again
	// says that the same player is to move in next.
	Play func(p P, move M) (next P, gain int, again bool)

	Key func(p P) Key

	// Spell gives a move's canonical spelling. Judge and Choose need it.
	Spell func(move M) rules.Move

	// Final is the value of a finished game for the player who would be next:
	// −[Win] where the last move wins. Nil means 0.
	Final func(p P) int

	// Estimate guesses the value of an unfinished game where a search stops
	// short. Nil means 0.
	Estimate func(p P) int

	// Bounds, if set, gives limits that the value provably lies within. It is
	// asked about finished games too. Equal limits end the search there, which
	// is how to plug in a formula for endgames.
	Bounds func(p P) (least, most int)

	// Candidates, if set, replaces Moves below the root. It may leave moves
	// out, provided that a best one stays in.
	Candidates func(p P, buffer []M) []M

	// TooBig, if set, reports that a proof is out of reach, so that the whole
	// budget goes on looking ahead.
	TooBig func(p P) bool

	// Unit is the points that a value of 1 stands for: 1, or 0.5 for a game
	// counted in halves. It is 0 in a game with no score, where gains are 0.
	Unit float64

	// Blur is the most by which the easy level misjudges a move whose end it
	// cannot see. Medium and hard misjudge by a half and a quarter of it.
	Blur int

	// Cost is how many nodes a position is charged as: about the microseconds
	// that it takes. Zero means 1.
	Cost int64
}

func (g *Game[P, M]) scored() bool { return g.Unit != 0 }

func (g *Game[P, M]) final(p P) int {
	if g.Final == nil {
		return 0
	}
	return g.Final(p)
}

// estimate stays short of Win, so that only a proof can reach it.
func (g *Game[P, M]) estimate(p P) int {
	if g.Estimate == nil {
		return 0
	}
	return min(max(g.Estimate(p), -Win+1), Win-1)
}

func (g *Game[P, M]) bounds(p P) (least, most int) {
	if g.Bounds == nil {
		return -Win, Win
	}
	return g.Bounds(p)
}

func (g *Game[P, M]) tooBig(p P) bool { return g.TooBig != nil && g.TooBig(p) }
