package pairing

import "slices"

// Swiss is [SwissRound] for a caller that knows only who has met, and not how
// often, or how many rounds are to come.
func Swiss(ranked []int, met func(a, b int) bool) []Pair {
	var history []Pair
	for _, p := range allPairs(ranked) {
		if met(p[0], p[1]) {
			history = append(history, p)
		}
	}
	return SwissRound(ranked, history, 0)
}

// SwissRound pairs players, given best first, each with the nearest that they
// have met least. With an odd number, the bye goes to the lowest of those who
// have had fewest. History holds the pairs of all earlier rounds.
//
// In a small field, a careless round can force a repeat in a later one, so it
// also leaves a way to pair the rounds to come. All its searches are bounded.
func SwissRound(ranked []int, history []Pair, roundsToCome int) []Pair {
	s := swiss{field: ranked, meetings: map[Pair]int{}}
	for _, p := range history {
		s.meetings[p.key()]++
	}
	s.fewest = len(history)
	for _, p := range allPairs(ranked) {
		s.fewest = min(s.fewest, s.meetings[p.key()])
	}
	for ahead := s.roundsAtRisk(roundsToCome); ahead > 0; ahead-- {
		if pairs, ok := s.search(0, ahead); ok {
			return pairs
		}
	}
	for allowance := 0; ; allowance++ {
		if pairs, ok := s.search(allowance, 0); ok {
			return pairs
		}
	}
}

// key is the same for a pair in either order.
func (p Pair) key() Pair { return Pair{max(p[0], p[1]), min(p[0], p[1])} }

// allPairs lists every pair that a round could have.
func allPairs(players []int) []Pair {
	var pairs []Pair
	for i, a := range players {
		for _, b := range players[i+1:] {
			pairs = append(pairs, Pair{a, b})
		}
		if len(players)%2 == 1 {
			pairs = append(pairs, Pair{a, Bye})
		}
	}
	return pairs
}

type swiss struct {
	field    []int
	meetings map[Pair]int // by key
	fewest   int          // the meetings of the pair that has had fewest
	steps    int          // left to the search
}

// cost is 0 for a pair that has met least. It grows fast, so that two second
// meetings are chosen before one third.
func (s *swiss) cost(p Pair) int {
	extra := s.meetings[p.key()] - s.fewest
	return extra * extra
}

// roundsAtRisk says how many of the rounds to come are worth looking ahead to.
func (s *swiss) roundsAtRisk(roundsToCome int) int {
	free := map[int]int{}
	for _, p := range allPairs(s.field) {
		if s.cost(p) == 0 {
			free[p[0]]++
			free[p[1]]++
		}
	}
	least := len(s.field)
	for _, player := range s.field {
		least = min(least, free[player])
	}
	// While everyone can still meet half the field, a round can always be paired.
	if 2*(least-roundsToCome) > len(s.field) {
		return 0
	}
	return min(roundsToCome, least-1)
}

func (s *swiss) search(allowance, ahead int) ([]Pair, bool) {
	s.steps = 100_000
	return s.pair(s.field, allowance, ahead)
}

// pair pairs some players within an allowance of cost, in such a way that the
// whole field can then play some more rounds at no cost.
func (s *swiss) pair(players []int, allowance, ahead int) ([]Pair, bool) {
	if len(players) == 0 {
		if ahead == 0 {
			return nil, true
		}
		_, ok := s.pair(s.field, 0, ahead-1)
		return nil, ok
	}
	for _, p := range s.candidates(players) {
		left := allowance - s.cost(p)
		if left < 0 {
			continue
		}
		if s.steps--; s.steps < 0 {
			break
		}
		rest := slices.DeleteFunc(slices.Clone(players), func(player int) bool { return player == p[0] || player == p[1] })
		s.meetings[p.key()]++
		pairs, ok := s.pair(rest, left, ahead)
		s.meetings[p.key()]--
		if ok {
			return append([]Pair{p}, pairs...), true
		}
	}
	return nil, false
}

// candidates lists the ways to make the next pair, best first.
func (s *swiss) candidates(players []int) []Pair {
	var pairs []Pair
	if len(players)%2 == 0 {
		for _, other := range players[1:] {
			pairs = append(pairs, Pair{players[0], other})
		}
		return pairs
	}
	for _, player := range slices.Backward(players) {
		switch bye := (Pair{player, Bye}); {
		case pairs == nil || s.cost(bye) < s.cost(pairs[0]):
			pairs = []Pair{bye}
		case s.cost(bye) == s.cost(pairs[0]):
			pairs = append(pairs, bye)
		}
	}
	return pairs
}
