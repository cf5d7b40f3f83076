package pairing

import (
	"math/rand/v2"
	"slices"
	"testing"
)

type meetings map[Pair]int

func (m meetings) met(a, b int) bool { return m[Pair{min(a, b), max(a, b)}] > 0 }

// add notes a round, in which each of n players must appear once.
func (m meetings) add(t *testing.T, n int, round []Pair) (repeats int) {
	t.Helper()
	var seen []int
	for _, p := range round {
		if m.met(p[0], p[1]) {
			repeats++
		}
		m[Pair{min(p[0], p[1]), max(p[0], p[1])}]++
		seen = append(seen, p[0], p[1])
	}
	if slices.Sort(seen); len(slices.Compact(seen)) != n+n%2 || len(round) != (n+1)/2 {
		t.Fatalf("%v does not pair %d players", round, n)
	}
	return repeats
}

func TestRoundRobinMeetsEveryoneOnce(t *testing.T) {
	for n := 2; n <= 32; n++ {
		m := meetings{}
		for round := range RoundRobinRounds(n) {
			if m.add(t, n, RoundRobin(n, round)) > 0 {
				t.Fatalf("%d players: round %d repeats a meeting", n, round)
			}
		}
		if want := n*(n-1)/2 + n*(n%2); len(m) != want {
			t.Errorf("%d players have %d meetings and byes; want %d", n, len(m), want)
		}
	}
}

func TestSwissRepeatsNoMeetingOrBye(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := 10; n <= 128; n += 7 {
		m := meetings{}
		for round := range 5 {
			if m.add(t, n, Swiss(rng.Perm(n), m.met)) > 0 {
				t.Fatalf("%d players: round %d repeats a meeting", n, round)
			}
		}
	}
}

func TestSwissPairsNeighboursAndRepeatsOnlyIfItMust(t *testing.T) {
	m := meetings{}
	if got, want := Swiss([]int{4, 2, 0, 1, 3}, m.met), []Pair{{3, Bye}, {4, 2}, {0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
	for round, want := range []int{0, 0, 0, 2} {
		if got := m.add(t, 4, Swiss([]int{0, 1, 2, 3}, m.met)); got != want {
			t.Errorf("round %d has %d repeats; want %d", round, got, want)
		}
	}
}

func TestClimb(t *testing.T) {
	ladder := []int{0, 1, 2, 3, 4}
	for _, tc := range []struct {
		challenger, defender int
		want                 []int
	}{{4, 1, []int{0, 4, 1, 2, 3}}, {1, 3, ladder}, {2, 9, ladder}, {9, 2, ladder}} {
		if got := Climb(ladder, tc.challenger, tc.defender); !slices.Equal(got, tc.want) {
			t.Errorf("%d beats %d: got %v; want %v", tc.challenger, tc.defender, got, tc.want)
		}
	}
}

func TestNoPairMeetsAgainWhileAnotherHasMetLess(t *testing.T) {
	const rounds = 15
	rng := rand.New(rand.NewPCG(2, 2))
	for n := 2; n <= 20; n++ {
		for range 3 {
			m := meetings{}
			var history []Pair
			for round := range rounds {
				pairs := SwissRound(rng.Perm(n), history, rounds-round-1)
				m.add(t, n, pairs)
				history = append(history, pairs...)
				for pair, times := range m {
					if allowed := round/RoundRobinRounds(n) + 1; times > allowed {
						t.Fatalf("%d players: by round %d, %v have met %d times; want at most %d", n, round+1, pair, times, allowed)
					}
				}
			}
		}
	}
}

func TestALatecomerMeetsEveryoneBeforeAnyoneTwice(t *testing.T) {
	history := slices.Repeat([]Pair{{0, 1}, {2, Bye}, {0, 2}, {1, Bye}, {1, 2}, {0, Bye}}, 2)
	m := meetings{}
	for round := range 3 {
		pairs := SwissRound([]int{0, 1, 2, 3}, history, 2-round)
		if history = append(history, pairs...); m.add(t, 4, pairs) > 0 {
			t.Fatalf("round %d is %v", round, pairs)
		}
	}
}
