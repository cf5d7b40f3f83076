package subdivvy

import (
	"context"
	"math/bits"
	"slices"

	"referee/rules"
	"referee/rules/internal/pattern"
	"referee/rules/internal/summand"
)

var (
	_ summand.Valued = position{}
	_ pattern.Source = position{}
)

// nimValue is how many times a number can be halved. Subtracting a factor with fewer
// twos leaves that many twos, and subtracting one with as many leaves more.
func nimValue(number int) int {
	if number == 0 {
		return 0
	}
	return bits.TrailingZeros(uint(number))
}

// parityDecides is how far the argument from even and odd needs checking.
var parityDecides = pattern.Window(8)

func (p position) Series(int64) pattern.Series {
	return pattern.Series{Valued: true, Terms: pattern.Formula(nimValue), SafeTheorem: parityDecides}
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(nimValue(p.number)), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) ([]rules.Move, bool) {
	factors := slices.DeleteFunc(p.factors(), func(f int) bool { return int64(nimValue(p.number-f)) != value })
	return rules.FirstMoves(subtractions(factors), rules.MaxListed)
}
