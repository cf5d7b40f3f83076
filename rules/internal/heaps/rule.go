// Package heaps solves and coaches the games in which a move takes some pieces from
// one pile, and may break what is left in two: games with a set of [Amounts], octal
// games such as Kayles, and Grundy's game.
//
// When the last move wins, each pile has a nim-value, and the mover loses exactly
// when those cancel. When it loses, a game of amounts is played as Nim is then
// (Ferguson), Kayles has a list of exceptions (Sibert and Conway), and any other
// game is searched, so that a large position may be unproved.
//
// A game writes its moves, menu and picture as a [Board]. [Coach] adds verdicts,
// levels, hints and an answer.
package heaps

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// What taking some pieces may leave of a pile. A digit of an octal code is a sum of these.
const (
	LeavesNone = 1 << iota
	LeavesOne
	LeavesTwo
)

// A Rule says what one move may do to a pile. Rules are equal if they have the
// same moves.
type Rule struct {
	amounts Amounts // if a move only takes one of these
	digits  string  // otherwise, for each amount from 0, what it may leave
	unequal bool    // the two piles that a move leaves must differ
}

// The rules that have names.
var (
	Kayles = Octal("0.77")
	Grundy = Rule{digits: "4", unequal: true}
)

// Taking is the rule that a move takes one of some amounts from a pile.
func Taking(a Amounts) Rule { return Rule{amounts: a} }

// Octal is the rule of a well-formed code that allows some move, such as "0.137".
func Octal(code string) Rule {
	digits := strings.TrimRight(strings.Replace(code, ".", "", 1), "0")
	if strings.Trim(digits, "03") != "" {
		return Rule{digits: digits}
	}
	var amounts []int
	for take, digit := range digits {
		if digit == '3' {
			amounts = append(amounts, take)
		}
	}
	return Taking(exactly(amounts))
}

// Identity names the rule, for [rules.Game.Identity]. The rules that released games
// play keep the names that those games have.
func (r Rule) Identity(lastWins, onePile bool) string {
	name := fmt.Sprint("heaps ", r, lastWins)
	switch _, upTo := r.amounts.UpTo(); {
	case upTo && onePile:
		return name + "|takeaway"
	case r == Kayles && lastWins:
		return "kayles"
	}
	return name
}

// splits reports whether some move leaves two piles.
func (r Rule) splits() bool { return strings.ContainsAny(r.digits, "4567") }

// A step is an amount to take, and what that may leave.
type step struct{ take, leaves int }

// steps lists in order those that take no more than a limit.
func (r Rule) steps(limit int) (steps []step) {
	if r.amounts != "" {
		for _, take := range r.amounts.Within(limit) {
			steps = append(steps, step{take, LeavesNone | LeavesOne})
		}
	}
	for take, digit := range r.digits {
		if digit != '0' && take <= limit {
			steps = append(steps, step{take, int(digit - '0')})
		}
	}
	return steps
}

// mostTaken is the largest amount of a rule that has one.
func (r Rule) mostTaken() int {
	steps := r.steps(MaxAmount)
	return steps[len(steps)-1].take
}

// mostSmall is the largest that the smaller part can be, when some pieces are
// broken into two piles.
func (r Rule) mostSmall(rest int) int {
	if r.unequal {
		return (rest - 1) / 2
	}
	return rest / 2
}

// A Cut is what a move does to a pile: its size, and the sizes of the parts that
// are left, which are 0 where there is none.
type Cut struct{ Size, Small, Large int }

// Taken is how many pieces the move takes away.
func (c Cut) Taken() int { return c.Size - c.Small - c.Large }

// from returns some piles after the cut, in a new slice.
func (c Cut) from(piles []int) []int {
	after := append(append(make([]int, 0, len(piles)+1), piles...), c.Small)
	after[slices.Index(piles, c.Size)] = c.Large
	return slices.DeleteFunc(after, func(size int) bool { return size == 0 })
}

// cuts yields the cuts of a pile, smallest take first. Steps is from [Rule.steps].
func (r Rule) cuts(steps []step, size int) iter.Seq[Cut] {
	return func(yield func(Cut) bool) {
		for _, s := range steps {
			rest := size - s.take
			if rest < 0 || s.leavesWhole(rest) && !yield(Cut{size, 0, rest}) {
				return
			}
			for small := 1; s.leaves&LeavesTwo != 0 && small <= r.mostSmall(rest); small++ {
				if !yield(Cut{size, small, rest - small}) {
					return
				}
			}
		}
	}
}

// leavesWhole reports whether the step may leave so many without breaking them up.
func (s step) leavesWhole(rest int) bool {
	return rest == 0 && s.leaves&LeavesNone != 0 || rest > 0 && s.leaves&LeavesOne != 0
}
