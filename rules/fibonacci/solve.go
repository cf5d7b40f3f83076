package fibonacci

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/internal/pattern"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

var (
	_ summand.Valued = position{}
	_ pattern.Source = position{}
)

var fibonacci = heaps.Fibonacci(maxPile)

// partsOf writes a number as a sum of Fibonacci numbers, largest first.
func partsOf(n int) (parts []int) {
	for _, f := range slices.Backward(fibonacci) {
		if f <= n {
			parts, n = append(parts, f), n-f
		}
	}
	return parts
}

// wanted is how many acorns the players are racing to take: all, or all but the last.
func (p position) wanted() int {
	if p.turn.LastWins {
		return p.left
	}
	return p.left - 1
}

func (p position) lost() bool {
	if p.wanted() <= 0 {
		return p.wanted() == 0
	}
	return slices.Min(partsOf(p.wanted())) > p.most()
}

func (p position) Winning() iter.Seq[rules.Move] { return p.takes(position.lost) }

// MovesLeft reckons on two acorns a move, unless one move can take all that are wanted.
func (p position) MovesLeft() int {
	if p.wanted() <= p.most() {
		return min(p.left, 1+p.left-p.wanted())
	}
	return 2 + p.left/2
}

// Guess takes less than a third if it can, as any more lets the opponent finish.
func (p position) Guess(rng *rand.Rand) rules.Move {
	return take(1 + rng.IntN(max(1, min(p.most(), (p.wanted()-1)/3))))
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}

// A valueTable holds the nim-values of heaps. More choice never lowers a value, so it
// lists for each heap the least limit on the move at which it is worth 1, 2 and so on.
type valueTable [][]int

func (t valueTable) value(heap, most int) int {
	value, _ := slices.BinarySearch(t[heap], most+1)
	return value
}

// extend returns the table with n heaps, or fewer if ctx ends.
func (t valueTable) extend(ctx context.Context, n int) valueTable {
	const betweenLooks = 256
	for heap := len(t); heap < n && (heap%betweenLooks < betweenLooks-1 || ctx.Err() == nil); heap++ {
		var limits []int
		reached := make([]bool, heap+2)
		for most := 1; most <= heap; most++ {
			for reached[t.value(heap-most, 2*most)] = true; reached[len(limits)]; {
				limits = append(limits, most)
			}
		}
		t = append(t, limits)
	}
	return t
}

var nimValues = sync.OnceValue(func() valueTable { return valueTable{}.extend(context.Background(), maxPile+1) })

func (p position) value() int64 { return int64(nimValues().value(p.left, p.most())) }

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) { return p.value(), true }

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) ([]rules.Move, bool) {
	return rules.FirstMoves(p.takes(func(next position) bool { return next.value() == value }), rules.MaxListed)
}

// Series is that of heaps before the first move.
func (p position) Series(int64) pattern.Series {
	if !p.turn.LastWins {
		// The first move can leave just the last one.
		return pattern.Series{Terms: pattern.Formula(func(int) int { return 1 }), Theorem: pattern.Window(1)}
	}
	var table valueTable
	return pattern.Series{
		Valued: true,
		Known:  say.T("The safe piles are the **Fibonacci numbers**: 2, 3, 5, 8, 13, 21 and so on, each the sum of the two before. That is proved, and it never repeats."),
		Terms: func(ctx context.Context, n int) []int32 {
			table = table.extend(ctx, n)
			return pattern.Formula(func(heap int) int { return table.value(heap, heap-1) })(ctx, len(table))
		},
	}
}
