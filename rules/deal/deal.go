// Package deal makes fresh positions of any game of two with no secrets, so
// that knowing one setup by heart is not enough.
//
// It knows no game by name. A pile game gets other numbers, and any game may
// get a few opening moves. [Fresh] is for contests between people; [Proved] and
// [Puzzle] deal only what an engine has proved.
package deal

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// Suits reports whether a setup is one that positions can be dealt for.
func Suits(s rules.Setup) bool {
	_, most := s.SeatRange()
	return most == 2 && !s.Game.Team && s.Game.Private == ""
}

// Fresh deals a position like the start of base, as a match with no actions.
// Where a glance can prove who wins, it is as often lost for the mover as won,
// and takes more than two moves to win. It makes do with less if ctx ends.
func Fresh(ctx context.Context, base rules.Setup, budget rules.Budget) (*match.Match, error) {
	const tries = 60
	budget.Nodes = 5000
	want := []rules.Result{rules.Win, rules.Loss}[budget.Rand.IntN(2)]
	fallback, err := match.Start(base, Seed(budget.Rand))
	for try := 0; err == nil && try < tries && ctx.Err() == nil; try++ {
		m := Open(ctx, Vary(base, budget.Rand), openingLength(base, try, budget.Rand), budget)
		if m == nil || m.Trivial(ctx) {
			continue
		}
		if verdict := m.View(m.Movers()[0]).Judge(ctx, budget); !verdict.Exact || verdict.Result == want {
			return m, nil
		}
		fallback = m
	}
	return fallback, err
}

// openingLength leaves a pile game at its first move, unless that has not served.
func openingLength(base rules.Setup, try int, rng *rand.Rand) int {
	if base.Game.CanResize() && try < 20 {
		return 0
	}
	return 1 + rng.IntN(4)
}

// Seed returns a seed for a deal. It is short, since teams pass it on.
func Seed(rng *rand.Rand) uint64 { return rng.Uint64N(1_000_000) }

// Vary returns a setup like base. In a pile game, each number moves by up to a
// third of itself, or by up to 4. The setup keeps no seed.
func Vary(base rules.Setup, rng *rand.Rand) rules.Setup {
	base.Seed, base.Seeded = 0, false
	if !base.Game.CanResize() {
		return base
	}
	numbers := slices.Clone(base.Numbers)
	for i, n := range numbers {
		reach := max(n/3, 4)
		numbers[i] = n - reach + rng.Int64N(2*reach+1)
	}
	return Resize(base, numbers)
}

// Resize returns a setup with other numbers, brought within the game's limits.
// If the game refuses them even so, it returns base.
func Resize(base rules.Setup, numbers []int64) rules.Setup {
	resized, limits := base, base.Game.Numbers
	resized.Numbers = make([]int64, len(numbers))
	for i, n := range numbers {
		resized.Numbers[i] = min(max(n, limits.Min), limits.Max)
	}
	// An option can stand for numbers, and then clashes with others.
	for _, text := range []string{resized.String(), withoutOptional(resized).String()} {
		if checked, err := (rules.Catalogue{base.Game}).ParseSetup(text); err == nil && checked.Game.SameRules(base.Game) {
			return checked
		}
	}
	return base
}

// withoutOptional drops the options that have no default.
func withoutOptional(s rules.Setup) rules.Setup {
	options := map[string]string{}
	for _, o := range s.Game.Options {
		if o.Default != "" {
			options[o.Name] = s.Options[o.Name]
		}
	}
	s.Options = options
	return s
}

// Open plays some moves at random, and returns a match that starts after them.
// It returns nil if the game does not last that long.
func Open(ctx context.Context, setup rules.Setup, moves int, budget rules.Budget) *match.Match {
	m, err := match.Start(setup, Seed(budget.Rand))
	for ; err == nil && !m.Over() && moves > 0; moves-- {
		mover := m.Movers()[0]
		m, err = m.Play(mover, string(anyMove(ctx, m, mover, budget)), time.Time{}, budget.Rand)
	}
	if err != nil || m.Over() {
		return nil
	}
	return m.Fork()
}

func anyMove(ctx context.Context, m *match.Match, mover rules.Seat, budget rules.Budget) rules.Move {
	if moves, complete := rules.FirstMoves(m.State().Moves(mover), rules.MaxListed); complete {
		return moves[budget.Rand.IntN(len(moves))]
	}
	return m.View(mover).Choose(ctx, rules.Easy, budget)
}
