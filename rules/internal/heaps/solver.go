package heaps

import (
	"context"
	"iter"
	"slices"
	"sync"

	"referee/rules/internal/pattern"
)

// A Solver knows the mathematics of one rule, for piles up to some size. Its tables
// are made on first use and never change, so all positions of a match share one.
type Solver struct {
	rule     Rule
	lastWins bool
	largest  int

	steps   func() []step
	values  func() []int32
	lengths func() []int
	nimLike func() nimLikeness
	pattern func() pattern.Pattern
}

// NewSolver returns a solver for piles up to the largest, and for the small piles
// that hints and answers speak of.
func NewSolver(r Rule, lastWins bool, largest int) *Solver {
	s := &Solver{rule: r, lastWins: lastWins, largest: max(largest, pilesExplained)}
	s.steps = sync.OnceValue(func() []step { return r.steps(s.largest) })
	s.values = sync.OnceValue(func() []int32 { return newValuer(r).terms(context.Background(), s.largest+1) })
	s.lengths = sync.OnceValue(s.findLengths)
	s.nimLike = sync.OnceValue(s.findNimLikeness)
	s.pattern = sync.OnceValue(s.findPattern)
	return s
}

// Cuts yields the cuts of a pile, smallest take first.
func (s *Solver) Cuts(size int) iter.Seq[Cut] { return s.rule.cuts(s.steps(), size) }

// InPlay reports whether a pile has any move.
func (s *Solver) InPlay(size int) bool {
	for range s.Cuts(size) {
		return true
	}
	return false
}

func (s *Solver) value(size int) int { return int(s.values()[size]) }

// addsUp reports whether a [tally] decides every position.
func (s *Solver) addsUp() bool { return s.lastWins || s.rule.amounts != "" }

// isSearched reports whether only a search decides a position.
func (s *Solver) isSearched() bool { return !s.addsUp() && s.rule != Kayles }

// A tally adds up the nim-values of some piles.
type tally struct {
	total int
	large int // how many are above 1
}

func (t *tally) add(value, count int) {
	if t.total ^= value; value > 1 {
		t.large += count
	}
}

// lost applies the rule of Nim. When the last move loses, that is to leave a total
// of 0 until no value is above 1, and then a total of 1.
func (t tally) lost(lastWins bool) bool {
	if lastWins || t.large > 0 {
		return t.total == 0
	}
	return t.total == 1
}

func (s *Solver) tally(piles ...int) (t tally) {
	for _, size := range piles {
		t.add(s.value(size), 1)
	}
	return t
}

// after returns the tally of some piles after a cut, given that before it.
func (s *Solver) after(t tally, c Cut) tally {
	values := s.values()
	t.add(int(values[c.Size]), -1)
	t.add(int(values[c.Small]), 1)
	t.add(int(values[c.Large]), 1)
	return t
}

// findLengths estimates how many moves each small pile lasts, if the winner hurries
// and the loser delays.
func (s *Solver) findLengths() []int {
	const largestBroken = 100
	lengths := make([]int, s.largest+1)
	for size := range lengths {
		if size > largestBroken && s.rule.splits() {
			lengths[size] = size
			continue
		}
		quickestWin, slowest := 0, 0
		for c := range s.Cuts(size) {
			length := 1 + lengths[c.Small] + lengths[c.Large]
			if slowest = max(slowest, length); s.tally(c.Small, c.Large).lost(s.lastWins) && (quickestWin == 0 || length < quickestWin) {
				quickestWin = length
			}
		}
		if lengths[size] = quickestWin; quickestWin == 0 {
			lengths[size] = slowest
		}
	}
	return lengths
}

// movesLeft estimates how long good play would last.
func (s *Solver) movesLeft(piles []int) (moves int) {
	for _, size := range piles {
		moves += s.lengths()[size]
	}
	return moves
}

// distinct lists the different sizes among some piles, largest first.
func distinct(piles []int) []int {
	sizes := slices.Compact(slices.Sorted(slices.Values(piles)))
	slices.Reverse(sizes)
	return sizes
}
