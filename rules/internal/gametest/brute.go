package gametest

import (
	"math"
	"slices"
	"testing"

	"referee/rules"
)

// AgreesWithBruteForce checks the solver against plain minimax, in every
// position that can follow from s. It suits small games of two with no secrets.
func AgreesWithBruteForce(tb testing.TB, s rules.State) {
	tb.Helper()
	b := brute{tb: tb, values: map[string]float64{}}
	b.value(s, s.Movers()[0])
}

type brute struct {
	tb     testing.TB
	values map[string]float64 // what the mover has yet to gain
}

// value is a seat's final lead under best play, or 1, 0 or -1 with no score.
func (b brute) value(s rules.State, seat rules.Seat) float64 {
	outcome := s.Outcome()
	if outcome.Over && outcome.Scores == nil {
		return indicator(outcome.Won(seat)) - indicator(outcome.Won(seat.Other()))
	}
	var lead float64
	if outcome.Scores != nil {
		lead = outcome.Scores[seat] - outcome.Scores[seat.Other()]
	}
	if outcome.Over {
		return lead
	}
	if mover := s.Movers()[0]; mover != seat {
		return -b.value(s, mover)
	}
	gain, known := b.values[s.Key()]
	if !known {
		gain = b.search(s, seat) - lead
		b.values[s.Key()] = gain
	}
	return lead + gain
}

func (b brute) search(s rules.State, mover rules.Seat) float64 {
	value := math.Inf(-1)
	var best []rules.Move
	for move := range s.Moves(mover) {
		next, err := s.Play(mover, move)
		if err != nil {
			b.tb.Fatalf("position %s: listed move %q: %v", s.Key(), move, err)
		}
		switch v := b.value(next, mover); {
		case v > value:
			value, best = v, []rules.Move{move}
		case v == value:
			best = append(best, move)
		}
	}
	b.check(s, value, best)
	return value
}

func (b brute) check(s rules.State, value float64, best []rules.Move) {
	want := rules.Draw
	if value > 0 {
		want = rules.Win
	} else if value < 0 {
		want = rules.Loss
	}
	scored := s.Outcome().Scores != nil
	got := Judge(b.tb, s)
	if !got.Exact || got.Result != want || scored && got.Margin != value {
		b.tb.Fatalf("position %s: got %+v; want an exact %s, worth %v", s.Key(), got, want, value)
	}
	stray := slices.ContainsFunc(got.Best, func(m rules.Move) bool { return !slices.Contains(best, m) })
	mustBeAll := got.Complete || scored || want != rules.Loss
	if len(got.Best) == 0 || stray || mustBeAll && (!got.Complete || len(got.Best) != len(best)) {
		b.tb.Fatalf("position %s: best is %q (complete: %v); want %q", s.Key(), got.Best, got.Complete, best)
	}
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
