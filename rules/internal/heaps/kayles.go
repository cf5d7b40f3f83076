package heaps

import (
	"referee/rules/internal/pattern"
	"referee/rules/say"
)

// isException reports whether some runs of Kayles have another winner when the last
// move loses than when it wins. Sibert and Conway found these few families, and
// proved that there are no others.
func isException(runs []int) bool {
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

	switch {
	case only(1, 4, 5):
		return odd(1, 4) || !odd(5)
	case only(1, 4, 9) && odd(9), only(1, 4, 12) && count[12] == 1:
		return !odd(1, 4)
	case only(1, 4, 20, 9, 12, 17):
		return !odd(9, 12, 17)
	case only(1, 4, 20, 9, 12, 17, 25) && count[25] == 1:
		return odd(1, 4, 20) && (!odd(9, 12, 17) || only(1, 4, 9, 25))
	}
	return false
}

// longestException is the longest run that Sibert and Conway's exceptions name.
const longestException = 25

// kaylesRun is the term of one run, when the last move loses. No run is worth 0, so
// only an exception is safe.
func kaylesRun(length int) int {
	return pattern.Outcome(length > 0 && isException([]int{length}))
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
	return pattern.Series{Valued: lastWins, Breaks: true, Terms: pattern.Formula(term), Theorem: pattern.Window(longestException + 2)}
}

func misereRing(size int) int {
	if size <= 2 {
		return kaylesRun(size)
	}
	return 1 - kaylesRun(size-1)*kaylesRun(size-2)
}

// ringText says who wins a whole ring, when the last move loses.
func ringText() say.Text {
	var safe, won []int
	for size := 1; size <= longestException+2; size++ {
		if kaylesRun(size) == 0 {
			safe = append(safe, size)
		}
		if size > 2 && misereRing(size) != 0 {
			won = append(won, size)
		}
	}
	return say.T("The first move in a ring leaves one run, and the only runs that are safe by themselves are {runs}. "+
		"So whoever starts can win a ring of {rings}, and no other.",
		"runs", say.And(say.Each(safe, say.Number)...), "rings", say.Or(say.Each(won, say.Number)...))
}
