package impartial

import (
	"math/bits"

	"referee/rules/say"
)

// Standing opens a hint, by saying whether the mover can win.
func Standing(wins bool) say.Text {
	if wins {
		return say.T("You can force a win from here.")
	}
	return say.T("From here you lose if your opponent makes no mistake.")
}

// Powers lists the different powers of two that add up to n, largest first.
func Powers(n int) []say.Text {
	var powers []say.Text
	for n > 0 {
		power := 1 << (bits.Len(uint(n)) - 1)
		powers, n = append(powers, say.Number(power)), n-power
	}
	return powers
}

// SumOfPowers writes the [Powers] of n as a sum: "4 + 1".
func SumOfPowers(n int) say.Text { return say.Joined(" + ", Powers(n)...) }
