package evidence

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/store"
)

// played makes a match from actions with commas between. "resign", "hint" and "undo" are seat 0's.
func played(t *testing.T, setupText, actions string) *match.Match {
	t.Helper()
	setup, err := catalogue.Games().ParseSetup(setupText)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.Start(setup, 1)
	for action := range strings.SplitSeq(actions, ", ") {
		switch {
		case err != nil:
		case action == "resign":
			m, err = m.Resign(0, time.Time{})
		case action == "hint":
			m, err = m.Hint(0, rules.Nudge, time.Time{})
		case action == "undo":
			m, err = m.TakeBack(0, time.Time{})
		default:
			m, err = m.Play(m.Movers()[0], action, time.Time{}, nil)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func budget() rules.Budget { return rules.Budget{Bytes: 4 << 20, Rand: rand.New(rand.NewPCG(1, 0))} }

func TestMark(t *testing.T) {
	const draw = "5, 2, 6, 4, 9, 1, 3, 7, 8"
	for name, tc := range map[string]struct {
		setup, actions string
		seat           rules.Seat
		want           store.Attempt
		chance         float64
	}{
		"a perfect game": {"poison 6", "1, 1, 3, 1", 0, store.Attempt{Succeeded: true}, 1.0 / 2 / 3 / 3},
		"a win after a slip": {
			"poison 6", "2, 1, 2, 1", 0,
			store.Attempt{Succeeded: true, Slip: &store.Slip{Kind: store.WrongMove, Setup: "poison 6", Turn: 1, Move: "take 2", Better: "take 1"}},
			1,
		},
		"the wrong side":        {"poison 5", "1, 3, 1", 0, store.Attempt{Failed: true, Slip: &store.Slip{Kind: store.WrongSide, Setup: "poison 5"}}, 1},
		"a partner who resigns": {"poison 5", "resign", 1, store.Attempt{}, 0.5},
		"resigning a won game":  {"poison 6", "1, 1, resign", 0, store.Attempt{Failed: true, Slip: &store.Slip{Kind: store.GaveUp, Setup: "poison 6", Turn: 2}}, 1},
		"a hint":                {"poison 2", "hint, 1, 1", 0, store.Attempt{Succeeded: true, Hints: 1}, 0.25},
		"Undo":                  {"poison 3", "1, 1, undo, 2, 1", 0, store.Attempt{Aided: true}, 1.0 / 6},
		// Only the third move can go wrong: of five cards, it must take the 9.
		"a draw that is held": {"fifteen", draw, 0, store.Attempt{Succeeded: true}, 1.0 / 5},
	} {
		got := Mark(t.Context(), budget(), Game{Play: played(t, tc.setup, tc.actions), Seat: tc.seat, Chose: true}, store.Attempt{Dealt: true})
		chance := 1.0
		for _, d := range got.Decisions {
			chance *= d.Chance
		}
		if got.Decisions, tc.want.Dealt = nil, true; !reflect.DeepEqual(got, tc.want) || math.Abs(chance-tc.chance) > 1e-9 {
			t.Errorf("%s: got %+v, slip %+v, chance %g; want %+v, chance %g", name, got, got.Slip, chance, tc.want, tc.chance)
		}
	}
}

func TestMarkingThatRunsOutOfTimeShowsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := Mark(ctx, budget(), Game{Play: played(t, "poison 6", "1, 1, 3, 1"), Chose: true}, store.Attempt{Dealt: true}); !got.Succeeded || got.Decisions != nil {
		t.Errorf("got %+v", got)
	}
}

func dealt(position string, chance float64) store.Attempt {
	return store.Attempt{Position: position, Dealt: true, Marked: time.Unix(1, 0), Succeeded: true, Decisions: []store.Decision{{Position: position, Chance: chance}}}
}

func TestWeigh(t *testing.T) {
	with := func(a store.Attempt, change func(*store.Attempt)) store.Attempt {
		change(&a)
		return a
	}
	a, b, c := dealt("a", 0.02), dealt("b", 0.02), dealt("c", 0.02)
	lost := store.Attempt{Marked: time.Unix(1, 0), Failed: true}
	for name, tc := range map[string]struct {
		attempts []store.Attempt
		want     Standing
	}{
		"nothing":                         {nil, NotStarted},
		"one loss":                        {[]store.Attempt{lost}, Trying},
		"two losses":                      {[]store.Attempt{lost, lost}, Stuck},
		"two fresh positions":             {[]store.Attempt{a, b}, Found},
		"with practice lost between":      {[]store.Attempt{a, lost, b}, Found},
		"and a loss afterwards":           {[]store.Attempt{a, b, with(lost, func(a *store.Attempt) { a.Dealt = true })}, Found},
		"one, however hard":               {[]store.Attempt{dealt("a", 1e-9)}, Succeeded},
		"the same one twice":              {[]store.Attempt{a, a}, Succeeded},
		"the same moves in another":       {[]store.Attempt{a, with(a, func(a *store.Attempt) { a.Position = "b" })}, Succeeded},
		"the position that was set":       {[]store.Attempt{a, with(b, func(a *store.Attempt) { a.Dealt = false })}, Succeeded},
		"a hint between":                  {[]store.Attempt{a, with(b, func(a *store.Attempt) { a.Hints = 1 }), c}, Succeeded},
		"advice between":                  {[]store.Attempt{a, with(b, func(a *store.Attempt) { a.Aided = true }), c}, Succeeded},
		"a second run needs more":         {[]store.Attempt{with(c, func(a *store.Attempt) { a.Slip = &store.Slip{} }), a, b}, Succeeded},
		"a win where nothing can be said": {[]store.Attempt{{Marked: time.Unix(1, 0), Succeeded: true, Unproved: true}}, NotJudged},
	} {
		if got := Weigh(tc.attempts, 1).Standing; got != tc.want {
			t.Errorf("%s: %s; want %s", name, got, tc.want)
		}
	}
}

// A guesser's runs are independent, so the chance that any is ever accepted can be added up exactly.
func TestNoNumberOfGuessesReachesTheThreshold(t *testing.T) {
	for _, guess := range []float64{1.0 / 2, 1.0 / 3, 1.0 / 4, 1.0 / 66} {
		var failures []store.Attempt
		total := 0.0
		for range 200 {
			attempts, chance := failures, 1.0
			for n := 0; Weigh(attempts, 1).Standing != Found; n++ {
				attempts, chance = append(attempts[:len(attempts):len(attempts)], dealt(fmt.Sprint(n), guess)), chance*guess
			}
			total, failures = total+chance, append(failures, store.Attempt{Position: "x", Dealt: true, Failed: true, Marked: time.Unix(1, 0)})
		}
		if total >= Threshold {
			t.Errorf("guessing at %g is taken for understanding with a chance of %g", guess, total)
		}
	}
}
