package heaps

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/level"
	"referee/rules/internal/pattern"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

// A Board is a position that knows its moves and its looks, and not who is winning.
// Play, In and InSum must return a Board too.
type Board interface {
	summand.Part
	rules.Counter
	rules.Charted
	rules.Translatable

	// Scene and Menu are those of [rules.View].
	Scene() any
	Menu(draft string) (rules.Menu, error)

	// Piles returns the sizes of the piles that are not empty, in a new slice.
	Piles() []int

	// MovesOf lists the moves that make a cut of one of those piles.
	MovesOf(c Cut) []rules.Move

	// With returns a position of the same rules with other piles, and seat 0 to move.
	With(piles ...int) Board

	// Marked is the scene with a hint's marks.
	Marked(m Marks) any
}

// A Runs is a [Board] whose piles are runs of neighbours.
type Runs interface {
	// WholeRing reports whether there is just one, whose ends are joined. Such a
	// board has the rule of [Kayles].
	WholeRing() bool
}

// Marks are what a hint shows in a picture.
type Marks struct {
	Safe    []int              // sizes that are safe to leave, if there is one pile
	Value   func(size int) int // if not nil, show each pile's nim-value
	Advised rules.Move
}

// Coach returns a board as a whole game, with verdicts, levels, hints and an answer.
func Coach(b Board, s *Solver) rules.State { return coached{Board: b, solver: s} }

type coached struct {
	Board
	solver *Solver
	lang   *say.Language
}

var (
	_ summand.Valued = coached{}
	_ pattern.Source = coached{}
)

func (g coached) on(board rules.State) coached {
	g.Board = board.(Board)
	return g
}

func (g coached) Play(mover rules.Seat, move rules.Move) (rules.State, error) {
	next, err := g.Board.Play(mover, move)
	if err != nil {
		return nil, err
	}
	return g.on(next), nil
}

func (g coached) In(lang *say.Language) rules.State {
	g.lang = lang
	return g.on(g.Board.In(lang))
}

func (g coached) InSum(mover rules.Seat) rules.State { return g.on(g.Board.InSum(mover)) }

func (g coached) View(rules.Seat) rules.View { return g }

// Key is the same for the same piles in any story, since fair play compares them.
func (g coached) Key() string {
	piles := slices.Sorted(slices.Values(g.Piles()))
	if most, upTo := g.solver.rule.amounts.UpTo(); upTo && len(piles) == 1 {
		return UpToKey(piles[0], most, g.solver.lastWins)
	}
	if g.wholeRing() {
		return fmt.Sprint("ring ", piles)
	}
	return fmt.Sprint(piles)
}

// UpToKey is the key of one pile, from which a move takes up to most.
func UpToKey(pile, most int, lastWins bool) string {
	return fmt.Sprint(pile, min(most, pile), lastWins)
}

func (g coached) wholeRing() bool {
	runs, ok := g.Board.(Runs)
	return ok && runs.WholeRing()
}

func (g coached) Series(bytes int64) pattern.Series {
	if g.wholeRing() {
		return RingSeries(g.solver.lastWins)
	}
	return g.solver.rule.Series(g.solver.lastWins, bytes)
}

// inPlay lists the piles that have a move.
func (g coached) inPlay() []int {
	return slices.DeleteFunc(g.Piles(), func(size int) bool { return !g.solver.InPlay(size) })
}

// cutsOf yields the cuts of a pile. No move breaks a whole ring in two.
func (g coached) cutsOf(size int) iter.Seq[Cut] {
	if g.wholeRing() {
		return slices.Values([]Cut{{size, 0, size - 1}, {size, 0, size - 2}})
	}
	return g.solver.Cuts(size)
}

// cuts yields those that pass a test, the largest pile's first.
func (g coached) cuts(keep func(Cut) bool) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for _, size := range distinct(g.Piles()) {
			for c := range g.cutsOf(size) {
				if keep(c) && !yield(c) {
					return
				}
			}
		}
	}
}

func (g coached) moves(cuts iter.Seq[Cut]) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for c := range cuts {
			for _, move := range g.MovesOf(c) {
				if !yield(move) {
					return
				}
			}
		}
	}
}

// wins returns the test of whether a cut wins. Where only a search could tell, it
// guesses by the rule of Nim.
func (g coached) wins() func(Cut) bool {
	s, piles := g.solver, g.Piles()
	before := s.tally(piles...)
	if s.rule == Kayles && !s.lastWins {
		return func(c Cut) bool { return (s.after(before, c).total == 0) != isException(c.from(piles)) }
	}
	return func(c Cut) bool { return s.after(before, c).lost(s.lastWins) }
}

// Winning is only a guess in a game that is searched. Judge is the authority.
func (g coached) Winning() iter.Seq[rules.Move] { return g.moves(g.cuts(g.wins())) }

func (g coached) MovesLeft() int { return g.solver.movesLeft(g.Piles()) }

// Guess moves at random, but thinks again if that would decide the game at once.
func (g coached) Guess(rng *rand.Rand) rules.Move {
	const tries = 8
	var c Cut
	piles := g.inPlay()
	for range tries {
		cuts := slices.Collect(g.cutsOf(piles[rng.IntN(len(piles))]))
		if c = cuts[rng.IntN(len(cuts))]; g.solver.movesLeft(c.from(piles)) > 2 {
			break
		}
	}
	moves := g.MovesOf(c)
	return moves[rng.IntN(len(moves))]
}

// A finding is what is known of a position.
type finding struct {
	wins     []Cut // up to a few more than a verdict lists
	complete bool  // there are no others
}

func (f finding) proved() bool { return f.complete || len(f.wins) > 0 }

func (g coached) examine(ctx context.Context, b rules.Budget) finding {
	if !g.solver.isSearched() {
		var f finding
		for c := range g.cuts(g.wins()) {
			if f.wins = append(f.wins, c); len(f.wins) > rules.MaxListed {
				return f
			}
		}
		return finding{wins: f.wins, complete: true}
	}
	var wins []Cut
	s, piles, guess := g.solver.newSearch(b), g.Piles(), g.wins()
	for _, likely := range []bool{true, false} {
		for c := range g.cuts(func(c Cut) bool { return guess(c) == likely }) {
			lost := s.lost(ctx, c.from(piles))
			if s.stopped {
				return finding{wins: wins}
			}
			if lost {
				wins = append(wins, c)
			}
		}
	}
	return finding{wins: wins, complete: true}
}

func (g coached) Judge(ctx context.Context, b rules.Budget) rules.Verdict {
	return g.verdict(g.examine(ctx, b))
}

func (g coached) verdict(f finding) rules.Verdict {
	switch {
	case len(f.wins) > 0:
		best, all := rules.FirstMoves(g.moves(slices.Values(f.wins)), rules.MaxListed)
		return rules.Verdict{Result: rules.Win, Exact: true, Best: best, Complete: all && f.complete}
	case f.complete:
		return rules.Verdict{Result: rules.Loss, Exact: true, Best: []rules.Move{impartial.Hardest(g)}, Complete: g.CountMoves(g.Movers()[0]) == 1}
	}
	guesses, _ := rules.FirstMoves(g.Winning(), 1)
	if len(guesses) == 0 {
		guesses = []rules.Move{impartial.Hardest(g)}
	}
	return rules.Verdict{Result: rules.Unknown, Best: guesses}
}

func (g coached) Choose(ctx context.Context, l rules.Level, b rules.Budget) rules.Move {
	if !level.Sees(l, g.MovesLeft(), b.Rand) {
		return g.Guess(b.Rand)
	}
	best := g.Judge(ctx, b).Best
	return best[b.Rand.IntN(len(best))]
}

func (g coached) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(g.solver.tally(g.Piles()...).total), true
}

func (g coached) Leaving(_ context.Context, value int64, _ rules.Budget) ([]rules.Move, bool) {
	before := g.solver.tally(g.Piles()...)
	leaves := func(c Cut) bool { return int64(g.solver.after(before, c).total) == value }
	return rules.FirstMoves(g.moves(g.cuts(leaves)), rules.MaxListed)
}
