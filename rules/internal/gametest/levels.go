package gametest

import (
	"fmt"
	"testing"
	"time"

	"referee/rules"
)

// mostPairs is how many pairs of games a level gets to show that it is stronger.
const mostPairs = 1000

// A duel is a run of seeded games between two levels. They come in pairs: one
// deal, played once from each seat.
type duel struct {
	game            *rules.Game
	setup           string
	level, opponent rules.Level
	nodes           int64
}

// lead plays a pair of games, and returns by how much the level takes more than
// one of their two points: from −1 to 1. Between equal levels its mean is 0,
// however much it helps to start.
func (d duel) lead(tb testing.TB, pair uint64) float64 {
	return d.points(tb, pair, 0) + d.points(tb, pair, 1) - 1
}

func (d duel) points(tb testing.TB, pair uint64, seat rules.Seat) float64 {
	m, budget := Start(tb, d.game, d.setup, pair), Budget(d.nodes, 2*pair+uint64(seat))
	for !m.Over() {
		mover, playing := m.Movers()[0], d.opponent
		if mover == seat {
			playing = d.level
		}
		move := m.View(mover).Choose(tb.Context(), playing, budget)
		next, err := m.Play(mover, string(move), time.Time{}, budget.Rand)
		if err != nil {
			tb.Fatalf("%s, pair %d: %s plays %q: %v", d.setup, pair, playing, move, err)
		}
		m = next
	}
	outcome := m.Outcome()
	return (1 + indicator(outcome.Won(seat)) - indicator(outcome.Won(seat.Other()))) / 2
}

// A trial is a one-sided sequential test of whether a level is the stronger.
//
// Some gamblers start with equal purses, and each bets a share of theirs on the
// level in every pair of games. If it is no stronger the bets are fair or worse,
// so by Ville's inequality the chance that the gamblers ever hold 25 times what
// they started with is at most one in 25. That holds however long the trial
// runs, so it may stop as soon as they do.
type trial struct {
	purses    [len(stakes)]float64
	pairs     int
	lead      float64 // over all the pairs
	convinced bool
}

// Bold bets show a wide gap in a few games, and timid ones show a narrow gap at all.
var stakes = [...]float64{0.2, 0.5, 0.9}

const convincing = 25

func newTrial() *trial { return &trial{purses: [...]float64{1, 1, 1}} }

func (t *trial) add(lead float64) {
	t.pairs, t.lead = t.pairs+1, t.lead+lead
	var mean float64
	for i, stake := range stakes {
		t.purses[i] *= 1 + stake*lead
		mean += t.purses[i] / float64(len(stakes))
	}
	t.convinced = t.convinced || mean >= convincing
}

// percent is the level's share of the points so far.
func (t *trial) percent() float64 { return 50 + 50*t.lead/float64(t.pairs) }

// settle plays on until the level is shown to be the stronger, or fails.
func (d duel) settle(tb testing.TB, t *trial) {
	tb.Helper()
	for !t.convinced && t.pairs < mostPairs {
		t.add(d.lead(tb, uint64(t.pairs)))
	}
	report := fmt.Sprintf("%s: %s takes %.0f%% of the points from %s in %d games", d.setup, d.level, t.percent(), d.opponent, 2*t.pairs)
	if !t.convinced {
		tb.Errorf("%s, which could be luck", report)
	} else if testing.Verbose() {
		tb.Log(report)
	}
}

// duels sets each level against the one below it.
func duels(game *rules.Game, setup string, nodes int64) (all []duel) {
	levels := rules.Levels()
	for i, level := range levels[1:] {
		all = append(all, duel{game, setup, level, levels[i], nodes})
	}
	return all
}

// Ladder checks that each level is stronger than the one below it. It plays
// until that is shown, or gives up after 2,000 games. Two equal levels pass at
// most one time in 25.
func Ladder(tb testing.TB, game *rules.Game, setup string, nodes int64) {
	tb.Helper()
	for _, d := range duels(game, setup, nodes) {
		d.settle(tb, newTrial())
	}
}

// MeasureLadder is [Ladder], but first plays so many games whatever they show,
// and reports each level's share of the points in those.
func MeasureLadder(b *testing.B, game *rules.Game, setup string, games int, nodes int64) {
	b.Helper()
	for _, d := range duels(game, setup, nodes) {
		t := newTrial()
		for pair := range uint64(games / 2) {
			t.add(d.lead(b, pair))
		}
		b.ReportMetric(t.percent(), "%"+string(d.level)+"/"+string(d.opponent))
		d.settle(b, t)
	}
}
