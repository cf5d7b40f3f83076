package heaps

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/pattern"
)

// Series returns the results of a rule's single piles. Any search keeps within so many bytes.
func (r Rule) Series(lastWins bool, bytes int64) pattern.Series {
	s := pattern.Series{Valued: lastWins, Breaks: r.splits(), Terms: newValuer(r).terms}
	switch {
	case r.amounts == Any:
		s.SafeTheorem = pattern.Window(2) // from any pile above 1, a move can leave 0 or 1
	case r.amounts.Endless(), r.unequal:
	case r.splits():
		s.Theorem = pattern.GuySmith(r.mostTaken())
	default:
		s.Theorem = pattern.Window(r.mostTaken())
		s.SafeTheorem = s.Theorem
	}
	if r.amounts != "" && !r.amounts.Endless() {
		s.Amounts = r.amounts.Within(MaxAmount)
	}
	switch {
	case r.amounts == Any && lastWins:
		s.Terms = pattern.Formula(func(size int) int { return size })
	case lastWins:
	case r == Kayles:
		s.Terms, s.Theorem = pattern.Formula(kaylesRun), pattern.Window(longestException)
	case r.splits():
		s.Terms, s.Theorem = r.searched(bytes), nil
	default:
		s.Terms, s.Theorem = r.unbroken(), s.SafeTheorem
	}
	return s
}

// unbroken gives the terms of a rule that breaks no pile, when the last move loses.
func (r Rule) unbroken() func(context.Context, int) []int32 {
	const betweenLooks = 256
	var terms []int32
	return func(ctx context.Context, n int) []int32 {
		steps := r.steps(n)
		for size := len(terms); size < n && (size%betweenLooks < betweenLooks-1 || ctx.Err() == nil); size++ {
			term := int32(1) // whoever cannot move has won
			for c := range r.cuts(steps, size) {
				if term = 1 - terms[c.Large]; term == 1 {
					break
				}
			}
			terms = append(terms, term)
		}
		return terms
	}
}

// searched gives the terms of a rule that breaks piles, when the last move loses.
func (r Rule) searched(bytes int64) func(context.Context, int) []int32 {
	const largest = 10_000
	var terms []int32
	return func(ctx context.Context, n int) []int32 {
		n = min(n, largest)
		s := NewSolver(r, false, n).newSearch(rules.Budget{Bytes: bytes})
		for size := len(terms); size < n; size++ {
			lost := s.lost(ctx, []int{size})
			if s.stopped {
				break
			}
			if terms = append(terms, 1); lost {
				terms[size] = 0
			}
		}
		return slices.Clip(terms)
	}
}

// findPattern looks as far as it can with no wait, and always as far.
func (s *Solver) findPattern() pattern.Pattern {
	const bytes, searched, broken, unbroken = 2 << 20, 25, 2048, 8192
	most := unbroken
	if s.rule.splits() {
		if most = broken; s.isSearched() {
			most = searched
		}
	}
	return pattern.Find(context.Background(), s.rule.Series(s.lastWins, bytes), 0, most)
}
