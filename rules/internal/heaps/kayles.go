package heaps

import (
	"slices"
	"sync"

	"referee/rules/internal/pattern"
	"referee/rules/say"
)

// kaylesLost reports whether the mover loses some runs of Kayles, when the last
// move loses. By Sibert and Conway's solution, the result is the same as when the
// last move wins, except in a few families of positions.
func (s *Solver) kaylesLost(runs []int) bool {
	var count [longestException + 1]int
	for _, length := range runs {
		if length <= longestException {
			count[length]++
		}
	}
	among := func(lengths ...int) (n int) {
		for _, length := range lengths {
			n += count[length]
		}
		return n
	}
	odd := func(lengths ...int) bool { return among(lengths...)%2 == 1 }
	only := func(lengths ...int) bool { return among(lengths...) == len(runs) }

	var swapped bool
	switch {
	case only(1, 4, 5):
		swapped = odd(1, 4) || !odd(5)
	case only(1, 4, 9) && odd(9), only(1, 4, 12) && count[12] == 1:
		swapped = !odd(1, 4)
	case only(1, 4, 20, 9, 12, 17):
		swapped = !odd(9, 12, 17)
	case only(1, 4, 20, 9, 12, 17, 25) && count[25] == 1:
		swapped = odd(1, 4, 20) && (!odd(9, 12, 17) || only(1, 4, 9, 25))
	}
	return (s.tally(runs...).total == 0) != swapped
}

// longestException is the longest run that Sibert and Conway's exceptions name.
const longestException = 25

// safeRuns lists the single runs that are safe to leave, when the last move loses.
// No run is worth 0, so they are all exceptions.
var safeRuns = sync.OnceValue(func() (safe []int) {
	s := NewSolver(Kayles, false, longestException)
	for length := 1; length <= longestException; length++ {
		if s.kaylesLost([]int{length}) {
			safe = append(safe, length)
		}
	}
	return safe
})

// kaylesRun is the term of one run, when the last move loses.
func kaylesRun(length int) int {
	if slices.Contains(safeRuns(), length) {
		return 0
	}
	return 1
}

// RingSeries returns the results of whole rings of Kayles. A ring of 1 or 2 is a
// run, and a move in any other leaves one run.
func RingSeries(lastWins bool) pattern.Series {
	term := misereRing
	if lastWins {
		term = func(size int) int {
			if size <= 2 {
				return size
			}
			return 0
		}
	}
	return pattern.Series{Valued: lastWins, Terms: pattern.Formula(term), Theorem: pattern.Window(longestException + 2)}
}

func misereRing(size int) int {
	if size <= 2 {
		return kaylesRun(size)
	}
	return 1 - kaylesRun(size-1)*kaylesRun(size-2)
}

// ringText says who wins a whole ring, when the last move loses.
func ringText() say.Text {
	var won []int
	for size := 3; size <= longestException+2; size++ {
		if misereRing(size) != 0 {
			won = append(won, size)
		}
	}
	return say.T("The first move in a ring leaves one run, and the only runs that are safe by themselves are {runs}. "+
		"So whoever starts can win a ring of {rings}, and no other.",
		"runs", say.And(say.Each(safeRuns(), say.Number)...), "rings", say.Or(say.Each(won, say.Number)...))
}
