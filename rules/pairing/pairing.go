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

// Swiss pairs players, given best first, each with the nearest that they have
// not met. With an odd number, the lowest who has not met [Bye] gets it. A pair
// meets again only if a bounded search finds no other way.
func Swiss(ranked []int, met func(a, b int) bool) []Pair {
	s := swiss{met: met}
	for repeats := 0; ; repeats++ {
		s.steps = 100_000
		if pairs, ok := s.pair(ranked, repeats); ok {
			return pairs
		}
	}
}

type swiss struct {
	met   func(a, b int) bool
	steps int
}

// pair pairs everyone, with at most so many repeated meetings.
func (s *swiss) pair(players []int, repeats int) ([]Pair, bool) {
	if len(players) == 0 {
		return nil, true
	}
	for _, p := range candidates(players) {
		left := repeats
		if s.met(p[0], p[1]) {
			left--
		}
		if s.steps--; left < 0 || s.steps < 0 {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(players), func(player int) bool { return player == p[0] || player == p[1] })
		if pairs, ok := s.pair(rest, left); ok {
			return append([]Pair{p}, pairs...), true
		}
	}
	return nil, false
}

// candidates lists the ways to make the next pair, best first.
func candidates(players []int) []Pair {
	var pairs []Pair
	if len(players)%2 == 1 {
		for _, player := range slices.Backward(players) {
			pairs = append(pairs, Pair{player, Bye})
		}
		return pairs
	}
	for _, other := range players[1:] {
		pairs = append(pairs, Pair{players[0], other})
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
