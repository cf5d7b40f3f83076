// Package gametest holds what the games' tests share: the conformance suite,
// brute force to check formulas against, and matches between levels.
package gametest

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// Rand returns a seeded source of randomness.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

// Bytes is the memory that a server gives one search on its default settings.
const Bytes = 48 << 20

// Budget returns a repeatable budget of so many nodes; 0 is no limit.
func Budget(nodes int64, seed uint64) rules.Budget {
	return rules.Budget{Nodes: nodes, Bytes: Bytes, Rand: Rand(seed)}
}

// Start begins a match of a setup, dealt from seed unless it names its own.
func Start(tb testing.TB, game *rules.Game, setup string, seed uint64) *match.Match {
	tb.Helper()
	parsed, err := rules.Catalogue{game}.ParseSetup(setup)
	if err != nil {
		tb.Fatalf("setup %q: %v", setup, err)
	}
	m, err := match.Start(parsed, seed)
	if err != nil {
		tb.Fatalf("setup %q: %v", setup, err)
	}
	return m
}

// Play returns the position after some moves, each made by the lowest seat
// that may move.
func Play(tb testing.TB, game *rules.Game, setup string, moves ...string) rules.State {
	tb.Helper()
	m, rng := Start(tb, game, setup, 1), Rand(1)
	for _, move := range moves {
		if m.Over() {
			tb.Fatalf("%s %q: over before %q", setup, moves, move)
		}
		next, err := m.Play(m.Movers()[0], move, time.Time{}, rng)
		if err != nil {
			tb.Fatalf("%s %q: %q: %v", setup, moves, move, err)
		}
		m = next
	}
	return m.State()
}

// Judge returns the verdict for the seat to move, with no limit on nodes.
func Judge(tb testing.TB, s rules.State) rules.Verdict {
	tb.Helper()
	return s.View(s.Movers()[0]).Judge(tb.Context(), Budget(0, 1))
}

// Reads checks that each spelling is read as the move want.
func Reads(tb testing.TB, s rules.State, want rules.Move, spellings ...string) {
	tb.Helper()
	for _, text := range spellings {
		if got, err := rules.ReadMove(s, s.Movers()[0], text); err != nil || got != want {
			tb.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
		}
	}
}

// Refuses checks that a move is refused, for a reason with all these parts.
func Refuses(tb testing.TB, s rules.State, text string, parts ...string) {
	tb.Helper()
	mover := s.Movers()[0]
	move, err := rules.ReadMove(s, mover, text)
	if err == nil {
		_, err = s.Play(mover, move)
	}
	if !isRefusal(err) {
		tb.Errorf("%q gives %v; want a refusal", text, err)
		return
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			tb.Errorf("%q is refused with %q; want it to mention %q", text, err, part)
		}
	}
}

func isRefusal(err error) bool {
	var refusal *rules.Refusal
	return errors.As(err, &refusal)
}
