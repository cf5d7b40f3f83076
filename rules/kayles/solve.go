package kayles

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
)

// nimValues holds the value of a run of each length: the least that no move
// in it can leave.
var nimValues = func() (values [maxPieces + 1]int) {
	for length := range values {
		var reached [16]bool // no value is above 8
		for rest := max(length-2, 0); rest < length; rest++ {
			for before := range rest + 1 {
				reached[values[before]^values[rest-before]] = true
			}
		}
		values[length] = slices.Index(reached[:], false)
	}
	return values
}()

// nimSum is 0 exactly when the mover has lost. That holds for an unbroken ring
// too, where every move leaves one run, and no run is worth 0.
func nimSum(runs []Run) int {
	sum := 0
	for _, run := range runs {
		sum ^= nimValues[run.Length]
	}
	return sum
}

// winning yields the picks that leave a nim-sum of 0.
func (b *board) winning() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		runs := b.runs()
		sum := nimSum(runs)
		for _, run := range runs {
			want := sum ^ nimValues[run.Length]
			for before := range run.Length {
				for length := 1; length <= min(2, run.Length-before); length++ {
					wins := nimValues[before]^nimValues[run.Length-before-length] == want
					if wins && !yield(Run{b.step(run.First, before), length}) {
						return
					}
				}
			}
		}
	}
}

func (p position) Winning() iter.Seq[rules.Move] { return p.moves(p.winning()) }

// MovesLeft reckons on about three moves for every four pieces in a run.
func (p position) MovesLeft() int {
	runs := p.runs()
	if p.unbrokenRing() {
		runs = []Run{{1, p.size}}
	}
	moves := 0
	for _, run := range runs {
		moves += run.Length - run.Length/4
	}
	return moves
}

func (p position) Guess(rng *rand.Rand) rules.Move {
	picks := slices.Collect(p.picks())
	return p.move(picks[rng.IntN(len(picks))])
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
