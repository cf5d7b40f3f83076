// Package pairing decides who meets whom in a tournament. Players are numbered
// from 0.
package pairing

import "slices"

// Bye stands in a pair for the missing opponent of a player who sits a round out.
const Bye = -1

// A Pair is two players who meet. Only the second can be [Bye].
type Pair [2]int

// RoundRobinRounds is how many rounds it takes for each of n players to meet
// all the others.
func RoundRobinRounds(n int) int { return n - 1 + n%2 }

// RoundRobin pairs n players for a round, counted from 0, by the circle method:
// one player stays put while the rest turn.
func RoundRobin(n, round int) []Pair {
	circle := RoundRobinRounds(n)
	pairs := []Pair{{round, circle}}
	if circle == n {
		pairs[0][1] = Bye
	}
	for i := 1; i <= circle/2; i++ {
		pairs = append(pairs, Pair{(round + i) % circle, (round + circle - i) % circle})
	}
	return pairs
}

// Climb returns a ladder, top rung first, after a challenger has beaten a
// defender. The challenger takes that rung, and those passed move down one.
func Climb(ladder []int, challenger, defender int) []int {
	from, to := slices.Index(ladder, challenger), slices.Index(ladder, defender)
	if to < 0 || from < to {
		return ladder
	}
	return slices.Insert(slices.Delete(slices.Clone(ladder), from, from+1), to, challenger)
}
