package octal

import (
	"strings"

	"referee/rules/internal/heaps"
	"referee/rules/say"
)

// A code says, for each number of beads from 0, what picking so many may leave.
type code []int

func digitsOf(text string) (c code) {
	for _, digit := range strings.Replace(text, ".", "", 1) {
		c = append(c, int(digit-'0'))
	}
	return c
}

// allows reports whether so many beads may be picked, with so many before and after them.
func (c code) allows(before, picked, after int) bool {
	leaves := heaps.LeavesTwo
	switch {
	case picked >= len(c) || before < 0 || after < 0:
		return false
	case before == 0 && after == 0:
		leaves = heaps.LeavesNone
	case before == 0 || after == 0:
		leaves = heaps.LeavesOne
	}
	return c[picked]&leaves != 0
}

// moves counts those of one string.
func (c code) moves(length int) (n int) {
	for picked, digit := range c {
		switch rest := length - picked; {
		case rest == 0 && digit&heaps.LeavesNone != 0:
			n++
		case rest > 0:
			if digit&heaps.LeavesOne != 0 {
				n += 2
			}
			if digit&heaps.LeavesTwo != 0 {
				n += rest - 1
			}
		}
	}
	return n
}

// text lists the moves in plain words, with a line for each digit that the code uses.
func (c code) text() say.Text {
	var lines []say.Text
	if c[0] != 0 {
		lines = append(lines, say.T("- Cut a string in two, and pick nothing."))
	}
	amounts, order := map[int][]int{}, []int{}
	for picked, digit := range c {
		if picked == 0 || digit == 0 {
			continue
		}
		if amounts[digit] = append(amounts[digit], picked); len(amounts[digit]) == 1 {
			order = append(order, digit)
		}
	}
	for _, digit := range order {
		lines = append(lines, digitText(digit, say.Or(say.Runs(amounts[digit])...)))
	}
	return say.Lines(lines...)
}

func digitText(digit int, n say.Text) say.Text {
	switch digit {
	case heaps.LeavesNone:
		return say.T("- Pick {n}, only if that is a whole string.", "n", n)
	case heaps.LeavesOne:
		return say.T("- Pick {n} from an end of a longer string.", "n", n)
	case heaps.LeavesNone | heaps.LeavesOne:
		return say.T("- Pick {n} from an end of a string, or as a whole string.", "n", n)
	case heaps.LeavesTwo:
		return say.T("- Pick {n} from the middle of a string, leaving beads on both sides.", "n", n)
	case heaps.LeavesNone | heaps.LeavesTwo:
		return say.T("- Pick {n} as a whole string, or from the middle of one, leaving beads on both sides.", "n", n)
	case heaps.LeavesOne | heaps.LeavesTwo:
		return say.T("- Pick {n} from anywhere in a longer string.", "n", n)
	}
	return say.T("- Pick {n} from anywhere in a string, or as a whole string.", "n", n)
}
