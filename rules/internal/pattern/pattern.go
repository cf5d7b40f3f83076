// Package pattern finds what repeats in a game of one pile, and puts it in a
// child's words.
//
// A game gives a [Series]: a term for each size of pile, and the theorem, if there
// is one, that says how long a stretch of repetition must be to go on for ever.
// [Find] works out terms until that theorem applies. What it has only seen, it
// never calls proved.
package pattern

import (
	"context"
	"slices"

	"referee/rules/say"
)

// A Series is the results of a game of one pile, for each size from 0.
type Series struct {
	// Terms returns the first n terms, or fewer if ctx ends or they are beyond
	// reach. A term is 0 where the mover loses. It is called with a rising n.
	Terms func(ctx context.Context, n int) []int32

	// Valued is set if the terms are nim-values. Otherwise they are 0 or 1.
	Valued bool

	// Breaks is set if a move can make several piles of one.
	Breaks bool

	// Theorem proves a period of the terms, and SafeTheorem one of where they
	// are 0. Either may be nil.
	Theorem, SafeTheorem Theorem

	// Amounts are the moves, in order, if a move only takes one of a few amounts.
	Amounts []int

	// Known, if set, describes safe piles that are known and never repeat.
	Known say.Text
}

// A Source is a position of a game in which a single pile is a position too.
type Source interface {
	// Series keeps within so many bytes.
	Series(bytes int64) Series
}

// A Theorem says how many terms must be known, for a period that holds among them
// from some pile on to hold for ever.
type Theorem func(from, period int) (terms int)

// Window is the theorem of a game in which each term, past the first few, follows
// from the width of terms before it. Once that many repeat, so does the next.
func Window(width int) Theorem {
	return func(from, period int) int { return max(from, 1) + period + width }
}

// GuySmith is Guy and Smith's theorem, for a game of taking and breaking in which
// no move takes more than most.
func GuySmith(most int) Theorem {
	return func(from, period int) int { return 2*max(from, 1) + 2*period + most }
}

// Formula returns the Terms of a series whose every term is quick to work out.
func Formula(term func(pile int) int) func(context.Context, int) []int32 {
	return func(_ context.Context, n int) []int32 {
		terms := make([]int32, n)
		for pile := range terms {
			terms[pile] = int32(term(pile))
		}
		return terms
	}
}

// Outcome is the term of a pile whose nim-value is not given.
func Outcome(lost bool) int {
	if lost {
		return 0
	}
	return 1
}

// A Repeat is the least period of some terms, and the least pile from which it
// holds. The zero value means that none was found.
type Repeat struct {
	Period, From int
	Proved       bool // for every pile; otherwise it has only been seen
}

// A Pattern is what has been found of a [Series].
type Pattern struct {
	Series

	Found  []int32 // the terms that were worked out
	Repeat Repeat  // of the terms
	Safe   Repeat  // of which piles are safe to leave
}

// Find works out the terms of piles 0 to upto, and goes on until a period is
// proved, there are most terms, or ctx ends.
func Find(ctx context.Context, s Series, upto, most int) Pattern {
	const first, withNoTheorem = 256, 8192
	switch {
	case !s.Known.IsZero():
		most = min(most, first)
	case s.Theorem == nil:
		most = min(most, withNoTheorem)
	}
	most = max(most, upto+1)
	p := Pattern{Series: s}
	for want := min(max(first, upto+1), most); ; want = min(2*want, most) {
		p.Found = s.Terms(ctx, want)
		p.Repeat = repeatOf(p.Found, s.Theorem)
		if p.Repeat.Proved || len(p.Found) < want || want == most || ctx.Err() != nil {
			break
		}
	}
	p.Safe = p.safeRepeat()
	return p
}

func (p Pattern) safeRepeat() Repeat {
	if !p.Known.IsZero() {
		return Repeat{}
	}
	theorem := p.SafeTheorem
	if theorem == nil && p.Repeat.Proved {
		// What holds through one whole period of the terms holds through them all.
		theorem = func(from, period int) int { return max(from, p.Repeat.From) + p.Repeat.Period + period }
	}
	outcomes := make([]int32, len(p.Found))
	for pile, term := range p.Found {
		outcomes[pile] = min(term, 1)
	}
	return repeatOf(outcomes, theorem)
}

// repeatOf returns the least period that a theorem proves. Failing that, it returns
// the least that has come round four times, and through half the terms.
func repeatOf(terms []int32, theorem Theorem) Repeat {
	const fewestRounds, fewestTerms = 4, 20
	var seen Repeat
	n, matched := len(terms), matchesFromEnd(terms)
	for period := 1; period < n; period++ {
		from := n - period - int(matched[period])
		if theorem != nil && n >= theorem(from, period) {
			return Repeat{Period: period, From: from, Proved: true}
		}
		if seen.Period == 0 && n-from >= max(n/2, fewestRounds*period, fewestTerms) {
			seen = Repeat{Period: period, From: from}
		}
	}
	return seen
}

// matchesFromEnd counts, for each shift, how many of the last terms equal those
// that lie so far before them. It is the Z-algorithm, run backwards, and takes
// linear time.
func matchesFromEnd(terms []int32) []int32 {
	n := len(terms)
	matched := make([]int32, n)
	for shift, low, high := 1, 0, 0; shift < n; shift++ {
		length := 0
		if shift < high {
			length = min(high-shift, int(matched[shift-low]))
		}
		for shift+length < n && terms[n-1-length] == terms[n-1-shift-length] {
			length++
		}
		if matched[shift] = int32(length); shift+length > high {
			low, high = shift, shift+length
		}
	}
	return matched
}

// SafePiles lists the safe piles that were found, from low up to but not including high.
func (p Pattern) SafePiles(low, high int) []int {
	safe := []int{}
	for pile := low; pile < min(high, len(p.Found)); pile++ {
		if p.Found[pile] == 0 {
			safe = append(safe, pile)
		}
	}
	return safe
}

// Remainders lists in order what the safe piles leave on division by their period,
// once that holds.
func (p Pattern) Remainders() []int {
	remainders := p.SafePiles(p.Safe.From, p.Safe.From+p.Safe.Period)
	for i := range remainders {
		remainders[i] %= p.Safe.Period
	}
	slices.Sort(remainders)
	return remainders
}

// Predicts reports whether the pattern, as [Pattern.Text] words it, calls a pile safe.
// Where there is no period, the pile must be among those that were found.
func (p Pattern) Predicts(pile int) bool {
	if p.Safe.Period == 0 || pile < p.Safe.From {
		return p.Found[pile] == 0
	}
	return slices.Contains(p.Remainders(), pile%p.Safe.Period)
}
