package sonar

import (
	"math/rand/v2"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
)

// facing returns a position of two in which seat 0 is to hunt a fleet.
func facing(hidden fleet, reports int) position {
	p := position{settings: settings{seats: 2, reports: reports, public: true}, round: 1}
	p.players[0], p.players[1] = player{fleet: exampleFleet(), ready: true}, player{fleet: hidden, ready: true}
	return p
}

// hunted lets a level take every turn until it finds the fleet. It returns the
// questions asked, and the longest that any took.
func hunted(tb testing.TB, p position, level rules.Level, budget rules.Budget) (turns []Turn, longest time.Duration) {
	tb.Helper()
	for !p.over() {
		began := time.Now()
		move := p.View(0).Choose(tb.Context(), level, budget)
		longest = max(longest, time.Since(began))
		next, err := p.Play(0, move)
		if err != nil {
			tb.Fatalf("%s plays %q: %v", level, move, err)
		}
		p = next.(position)
	}
	return p.turns, longest
}

// fleetsOf draws fleets in a uniform layout, from the legal ships that are ok.
func fleetsOf(ok func(Ship) bool) func(*rand.Rand) fleet {
	return func(rng *rand.Rand) fleet {
		return fleetIn(layouts[rng.IntN(len(layouts))], func() (f fleet) {
			for k, ships := range allShips().ships {
				for !f[k].placed() || !ok(f[k]) {
					f[k] = ships[rng.IntN(len(ships))].ship()
				}
			}
			return f
		})
	}
}

var anyFleet = fleetsOf(func(Ship) bool { return true })

func TestEachLevelFindsFleetsSoonerThanTheOneBelow(t *testing.T) {
	const fleets = 8
	before := 0
	for _, level := range rules.Levels() {
		total := 0
		for seed := range uint64(fleets) {
			turns, _ := hunted(t, facing(randomFleet(gametest.Rand(seed)), unlimited), level, gametest.Budget(1000, seed))
			total += len(turns)
		}
		if before > 0 && total >= before {
			t.Errorf("%s takes %d turns in all, and the level below it %d", level, total, before)
		}
		before = total
	}
}

// BenchmarkTurns reports the mean number of turns to find 200 seeded fleets,
// the right guess included.
func BenchmarkTurns(b *testing.B) {
	run := func(name string, level rules.Level, reports int, draw func(*rand.Rand) fleet) {
		b.Run(name, func(b *testing.B) {
			const fleets = 200
			for b.Loop() {
				var total, sweeps, spies float64
				var slowest time.Duration
				for seed := range uint64(fleets) {
					turns, longest := hunted(b, facing(draw(gametest.Rand(seed)), reports), level, gametest.Budget(0, fleets+seed))
					total, slowest = total+float64(len(turns)), max(slowest, longest)
					for _, turn := range turns {
						if sort := turn.Question.Sort; sort == Spy {
							spies++
						} else if sort == SweepX || sort == SweepY {
							sweeps++
						}
					}
				}
				b.ReportMetric(total/fleets, "turns")
				b.ReportMetric(sweeps/fleets, "sweeps")
				b.ReportMetric(spies/fleets, "spies")
				b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-turn")
			}
		})
	}
	for _, level := range rules.Levels() {
		run(string(level), level, unlimited, randomFleet)
	}
	run("expert,any-ships", rules.Expert, unlimited, anyFleet)
	run("expert,small-ships", rules.Expert, unlimited, fleetsOf(func(s Ship) bool { return s.Area() <= 8 }))
	run("expert,reports=3", rules.Expert, 3, randomFleet)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, Sonar(), "sonar", 100, 5000)
	}
}
