package review_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/review"
)

func TestASlipIsPunishedToTheEnd(t *testing.T) {
	for setup, moves := range map[string]string{
		"poison 7": "1;2", "puppies 10 7": "leave 9 7", "nim 3 5 7": "take 2 from A", "kayles 7 shape=row": "1", "fifteen": "5;1",
		"thirtyseven 16": "3", "factor 12 factors=auto": "12", "picking 15 numbers=6 totals=shared": "1;2;3", "sprouts 2": "1-2;3-1",
	} {
		r := must(review.Of(play(setup, strings.Split(moves, ";")...))).Judge(t.Context(), budget())
		if len(r.Slips()) == 0 {
			t.Errorf("%s: %s has no slip", setup, moves)
		}
		for _, slip := range r.Slips() {
			turns := r.Punishment(t.Context(), slip, 100, budget())
			end := turns[len(turns)-1].After.Outcome()
			if turns[0].Move != r.Positions[slip.At].Played.Move || !end.Won(slip.Seat.Other()) {
				t.Errorf("%s: the punishment of move %d starts with %q, and ends in %+v", setup, slip.At+1, turns[0].Move, end)
			}
			if r.Scored && end.Scores[slip.Seat]-end.Scores[slip.Seat.Other()] != slip.After {
				t.Errorf("%s: the punishment ends %v; want a lead of %v", setup, end.Scores, slip.After)
			}
			for i, turn := range r.Punishment(t.Context(), slip, 3, budget()) {
				if turn.Move != turns[i].Move {
					t.Errorf("%s: turn %d is %q in a short line, and %q in a long one", setup, i, turn.Move, turns[i].Move)
				}
			}
		}
	}
}

func TestEveryEscapeIsAnswered(t *testing.T) {
	r := must(review.Of(play("poison 7", "1"))).Judge(t.Context(), budget())
	got := fmt.Sprint(r.Punishment(t.Context(), r.Slips()[0], 2, budget())[1].Escapes)
	if want := "[{take 1 take 3} {take 2 take 2} {take 3 take 1}]"; got != want {
		t.Errorf("got %s; want %s", got, want)
	}
}

func TestGivingUpIsNoticedUnlessTheGameWasLost(t *testing.T) {
	for _, c := range []struct {
		setup, move string
		seat        rules.Seat
		noticed     bool
		had         float64
	}{
		{"poison 7", "2", 0, true, 1},
		{"poison 7", "1", 1, true, 1},
		{"poison 7", "1", 0, false, -1},
		{"fifteen", "5", 1, true, 0},
	} {
		r := must(review.Of(must(play(c.setup, c.move).Resign(c.seat, time.Time{})))).Judge(t.Context(), budget())
		if slip, noticed := r.GaveUp(); noticed != c.noticed || slip.Seat != c.seat || slip.Before != c.had {
			t.Errorf("%+v: got %+v, %v", c, slip, noticed)
		}
		if _, noticed := r.Bare().GaveUp(); noticed {
			t.Errorf("%+v: a review with no judgements tells", c)
		}
	}
}
