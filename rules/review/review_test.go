package review_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/review"
)

func budget() rules.Budget { return rules.Budget{Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(1, 1))} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play makes each move for the lowest seat that may move, as referee solve does.
func play[M ~string](setup string, moves ...M) *match.Match {
	m := must(match.Start(must(catalogue.Games().ParseSetup(setup)), 1))
	for _, move := range moves {
		m = must(m.Play(m.Movers()[0], string(move), time.Time{}, budget().Rand))
	}
	return m
}

func TestSlips(t *testing.T) {
	for _, c := range []struct {
		name, setup, moves string
		want               []review.Slip
	}{
		{"none when lost from the start", "poison 5", "1;3;1", nil},
		{"a win, handed back", "poison 7", "1;2;3;1", []review.Slip{{At: 0, Seat: 0, Before: 1, After: -1}, {At: 1, Seat: 1, Before: 1, After: -1}}},
		// An edge is no answer to the centre, in tic-tac-toe.
		{"a draw, in a game left unfinished", "fifteen", "5;1", []review.Slip{{At: 1, Seat: 1, Before: 0, After: -1}}},
	} {
		r := must(review.Of(play(c.setup, strings.Split(c.moves, ";")...))).Judge(t.Context(), budget())
		if got := r.Slips(); !slices.Equal(got, c.want) || r.Unproved() > 0 {
			t.Errorf("%s: %+v, with %d unproved; want %+v", c.name, got, r.Unproved(), c.want)
		}
	}
}

// Whatever the order of turns, the margin moves only by slips.
func TestSlipsAccountForTheScore(t *testing.T) {
	m, b := play[string]("factor 12"), budget()
	for !m.Over() {
		moves, _ := rules.FirstMoves(m.State().Moves(m.Movers()[0]), rules.MaxListed)
		m = must(m.Play(m.Movers()[0], string(moves[b.Rand.IntN(len(moves))]), time.Time{}, nil))
	}
	r := must(review.Of(m)).Judge(t.Context(), b)
	lead := r.Positions[0].Lead
	for _, slip := range r.Slips() {
		lead += r.For(slip.Seat, slip.After-slip.Before)
	}
	if scores := m.Outcome().Scores; lead != scores[0]-scores[1] || len(r.Slips()) < 2 {
		t.Errorf("%+v lead to %v; the score is %v", r.Slips(), lead, scores)
	}
}

func TestAHurriedReviewGoesOnLater(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	bare := must(review.Of(play("poison 7", "1", "2", "3", "1")))
	hurried := bare.Judge(ended, budget())
	if bare.Begun() || !hurried.Begun() || hurried.Done() || hurried.Slips() != nil {
		t.Errorf("a review with no time has %+v", hurried.Slips())
	}
	if whole := hurried.Judge(t.Context(), budget()); !whole.Done() || len(whole.Slips()) != 2 || whole.Bare().Slips() != nil {
		t.Errorf("given time it has %+v", whole.Slips())
	}
}

func TestEveryScriptReplays(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			setup, b := game.Default(), budget()
			_, setup.Seats = setup.SeatRange()
			b.Nodes = 20
			m := must(match.Start(setup, 7))
			for moves := 0; moves < 12 && !m.Over(); moves++ {
				if moves == 1 {
					m = m.Fork()
				}
				// Where several may move, the script has to put them in order.
				mover := slices.Max(m.Movers())
				m = must(m.Play(mover, string(m.View(mover).Choose(t.Context(), rules.Easy, b)), time.Time{}, b.Rand))
			}
			moves, whole := review.Script(m)
			if got := play(m.Record().Setup, moves...); !whole || got.State().Key() != m.State().Key() {
				t.Errorf("%q leads elsewhere", moves)
			}
			for _, p := range must(review.Of(m)).Positions {
				if from := must(review.From(m, p.Index)); from.State().Key() != p.State.Key() || game.Team && from.Setup().Seats != 1 {
					t.Errorf("playing on after %d actions starts from %v", p.Index, from.Record())
				}
			}
		})
	}
}
