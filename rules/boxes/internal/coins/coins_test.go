package coins

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"referee/rules/internal/gametest"
)

func endgame(chains, loops []int) Web {
	var w Web
	for _, n := range chains {
		w = append(w, Tie(Ground, Ground, n))
	}
	for _, n := range loops {
		w = append(w, Tie(Round, Round, n))
	}
	return w
}

// The losses follow from the rule in Buzzard and Ciere, arXiv 1305.2156.
func TestEndgames(t *testing.T) {
	for _, tc := range []struct {
		chains, loops []int
		loss          int
	}{
		{[]int{3, 3}, nil, 2},
		{[]int{3, 3, 3}, nil, 1},
		{[]int{3, 3, 3, 3}, nil, 2},
		{nil, []int{4, 4}, 0},
		{[]int{3}, []int{4}, 1},
		{[]int{3}, []int{6, 6}, 3},
		// Control is worth keeping throughout: 81 boxes, less 4 for each of six chains and 8 for the loop.
		{[]int{5, 6, 7, 9, 11, 13, 20}, []int{10}, 49},
	} {
		got := New(t.Context(), gametest.Budget(1000, 1)).Advise(Offer{Rest: endgame(tc.chains, tc.loops)}, 1, 0)
		if !got.Proved || got.Value != -tc.loss {
			t.Errorf("chains %v, loops %v: got %+v; want a proved loss of %d", tc.chains, tc.loops, got, tc.loss)
		}
	}
}

// randomWeb draws safe lines on a square of boxes, and then gives ropes away,
// until so few short ropes are left.
func randomWeb(side, short int, rng *rand.Rand) Web {
	end := func(x, y int) End {
		if min(x, y) < 0 || max(x, y) == side {
			return Ground
		}
		return End(1 + x*side + y)
	}
	var w Web
	for i := range side + 1 {
		for j := range side {
			w = append(w, Tie(end(i-1, j), end(i, j), 0), Tie(end(j, i-1), end(j, i), 0))
		}
	}
	for len(w.short()) > short {
		w = w.cut(w.cheapest(rng), w).Rest
	}
	return w
}

// plainNimber neither snaps ropes nor parts regions.
func plainNimber(w Web, known map[uint64]int) int {
	n, ok := known[plainLens.web(w)]
	if !ok {
		var reached uint
		for _, i := range w.short() {
			reached |= 1 << plainNimber(w.cut(i, nil).Rest, known)
		}
		n = bits.TrailingZeros(^reached)
		known[plainLens.web(w)] = n
	}
	return n
}

func TestNimstringAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(60) {
		w, known := randomWeb(4+int(seed%6), 12, gametest.Rand(seed)), map[uint64]int{}
		want := slices.DeleteFunc(w.short(), func(i int) bool { return plainNimber(w.cut(i, nil).Rest, known) != 0 })
		if got, counted := New(t.Context(), gametest.Budget(0, 1)).controlling(w, largeRegion); !counted || !slices.Equal(got, want) {
			t.Errorf("%v: the cuts that win control are %v (counted: %v); want %v", w, got, counted, want)
		}
	}
}

// On a large board, whoever has control should nearly always win the rest.
func TestControlIsWorthHaving(t *testing.T) {
	var claimed, ahead int
	for seed := range uint64(30) {
		w := randomWeb(9, 16, gametest.Rand(seed))
		e := New(t.Context(), gametest.Budget(50_000, seed))
		if a := e.Advise(Offer{Rest: w}, 1, 0); a.Control {
			claimed++
			if within, proved := New(t.Context(), gametest.Budget(0, 1)).Within(w.cut(a.Cut, nil), 0); within && proved {
				ahead++
			}
		}
	}
	if claimed < 10 || 10*ahead < 9*claimed {
		t.Errorf("of %d cuts said to win control, %d are proved to take half the boxes; want nine in ten, of 10 or more", claimed, ahead)
	}
}

func TestATinyTableChangesNoAnswer(t *testing.T) {
	for seed := range uint64(20) {
		o, tiny := Offer{Rest: randomWeb(5, 9, gametest.Rand(seed))}, gametest.Budget(0, 1)
		tiny.Bytes = 1
		want := New(t.Context(), gametest.Budget(0, 1)).Advise(o, 1, 30)
		if got := New(t.Context(), tiny).Advise(o, 1, 30); !got.Proved || got.Value != want.Value {
			t.Errorf("%v: got %+v; want the value %d", o.Rest, got, want.Value)
		}
	}
}

// plainValue tries every rope, with none of the search's short cuts.
func plainValue(w Web, known map[uint64]int) int {
	value, ok := known[plainLens.web(w)]
	if !ok && len(w) > 0 {
		value = -w.boxes()
		for i := range w {
			o := w.cut(i, nil)
			value = max(value, -o.worth(plainValue(o.Rest, known)))
		}
		known[plainLens.web(w)] = value
	}
	return value
}

func TestProofsAgreeWithAPlainSearch(t *testing.T) {
	for seed := range uint64(150) {
		w := randomWeb(3+int(seed%3), 9+int(seed%4), gametest.Rand(seed))
		known := map[uint64]int{}
		got, want := New(t.Context(), gametest.Budget(0, 1)).Advise(Offer{Rest: w}, int(seed%7)-3, 40), plainValue(w, known)
		if o := w.cut(got.Cut, nil); !got.Proved || got.Value != want || -o.worth(plainValue(o.Rest, known)) != want {
			t.Errorf("%v: got %+v; want a cut that is worth %d", w, got, want)
		}
	}
}

func TestEachOptionHasTheKeyOfItsRest(t *testing.T) {
	const side = 5
	transpose := Mirror{}
	for box := range side * side {
		transpose[End(1+box)] = End(1 + box%side*side + box/side)
	}
	e := New(t.Context(), gametest.Budget(0, 1), transpose)
	for seed := range uint64(500) {
		w := randomWeb(side, 4+int(seed%40), gametest.Rand(seed))
		e.prepare(w)
		p := e.at(0, len(w))
		e.listOptions(w, -side*side, p)
		for _, o := range p.options {
			if offer := w.cut(int(o.cut), nil); o.key != e.key(offer.Rest.withoutTwins()) || int(o.boxes) != offer.Boxes {
				t.Fatalf("%v: cutting rope %d is foreseen wrongly", w, o.cut)
			}
		}
	}
}
