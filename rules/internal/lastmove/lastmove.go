// Package lastmove judges, plays and advises in games where two players take
// turns until one has no move, and no formula gives the answer.
//
// A game describes its positions as whoever is to move sees them, so the search
// never asks whose turn it is. A move is known by the position that it leads to.
package lastmove

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/search"
)

// What [Game.Estimate] returns for a position whose result it can prove.
const (
	Won  = search.Win
	Lost = -search.Win
)

// A Game is the rules, on positions that are small enough to pass by value.
type Game[P any] struct {
	// Next appends the position after each legal move, in a fixed order.
	Next func(p P, buffer []P) []P

	// Key may be shared only by positions with the same result.
	Key func(p P) search.Key

	// Estimate guesses how well the mover stands, or returns [Won] or [Lost].
	// Moves are tried in the order of these guesses.
	Estimate func(p P) int

	LastLoses bool
	Blur      int   // as [search.Game.Blur]
	Cost      int64 // as [search.Game.Cost]
}

// An Oracle settles positions by a method that is faster than the search.
type Oracle[P any] interface {
	// Loses reports whether the mover loses. It pays for its work with spend, and
	// gives up, unproved, when that says no.
	Loses(p P, spend func(nodes int64) bool) (loses, proved bool)

	Release()
}

// An Engine thinks about one unfinished position.
type Engine[P any] struct {
	Game[P]
	Position P

	// Length guesses how many more moves good play would last.
	Length int

	// Spell names the move that leads from Position to next.
	Spell func(next P) rules.Move

	// Oracle, if set, starts an oracle, or returns nil if the budget is too small for one.
	Oracle func(budget rules.Budget) Oracle[P]
}

// A node is a position with its estimate.
type node[P any] struct {
	position P
	estimate int
}

// A thought is one piece of thinking.
type thought[P any] struct {
	*search.Searcher[node[P], node[P]]
	game   Game[P]
	root   node[P]
	oracle Oracle[P] // may be nil
	next   []P       // scratch
}

func (e Engine[P]) think(ctx context.Context, budget rules.Budget) *thought[P] {
	t := &thought[P]{game: e.Game, root: node[P]{e.Position, e.Estimate(e.Position)}}
	if e.Oracle != nil {
		// The search stores nothing that an oracle settles, so they can share the bytes.
		t.oracle = e.Oracle(budget)
	}
	final := Lost
	if e.LastLoses {
		final = Won
	}
	t.Searcher = search.New(ctx, search.Game[node[P], node[P]]{
		Moves: t.moves, Candidates: t.candidates, Bounds: t.bounds,
		Play:     func(_, next node[P]) (node[P], int, bool) { return next, 0, false },
		Key:      func(n node[P]) search.Key { return e.Key(n.position) },
		Spell:    func(n node[P]) rules.Move { return e.Spell(n.position) },
		Final:    func(node[P]) int { return final },
		Estimate: func(n node[P]) int { return n.estimate },
		Blur:     e.Blur, Cost: e.Cost,
	}, budget)
	return t
}

func (t *thought[P]) release() {
	if t.Release(); t.oracle != nil {
		t.oracle.Release()
	}
}

// moves lists first the moves that look worst for the opponent.
func (t *thought[P]) moves(n node[P], buffer []node[P]) []node[P] {
	t.next = t.game.Next(n.position, t.next[:0])
	for _, p := range t.next {
		buffer = insert(buffer, node[P]{p, t.game.Estimate(p)})
	}
	return buffer
}

// candidates is like moves, but stops at a move that is sure to win.
func (t *thought[P]) candidates(n node[P], buffer []node[P]) []node[P] {
	t.next = t.game.Next(n.position, t.next[:0])
	for _, p := range t.next {
		next := node[P]{p, t.game.Estimate(p)}
		if next.estimate == Lost {
			return append(buffer[:0], next)
		}
		buffer = insert(buffer, next)
	}
	return buffer
}

func insert[P any](sorted []node[P], n node[P]) []node[P] {
	at := len(sorted)
	for at > 0 && sorted[at-1].estimate > n.estimate {
		at--
	}
	return slices.Insert(sorted, at, n)
}

func (t *thought[P]) bounds(n node[P]) (least, most int) {
	if n.estimate == Won || n.estimate == Lost {
		return n.estimate, n.estimate
	}
	if t.oracle != nil {
		switch loses, proved := t.oracle.Loses(n.position, t.Spend); {
		case proved && loses:
			return Lost, Lost
		case proved:
			return Won, Won
		}
	}
	return Lost, Won
}

// Judge serves [rules.View.Judge].
func (e Engine[P]) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	t := e.think(ctx, budget)
	defer t.release()
	return t.Judge(t.root, 0)
}

// Advice is expert's move, and what is proved of the position that it is made from.
type Advice struct {
	Result rules.Result
	Move   rules.Move
}

// Advise is quicker than Judge, since it stops at the first move that wins.
func (e Engine[P]) Advise(ctx context.Context, budget rules.Budget) Advice {
	t := e.think(ctx, budget)
	defer t.release()
	result := t.Advise(t.root)
	return Advice{t.Verdict(result, 0).Result, e.Spell(result.Move.position)}
}
