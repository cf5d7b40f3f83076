package train_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/match"
	"referee/rules/train"
)

// The four red blocks make a square, and the blue two a detour round one side.
const sixBlocks = "small thin red circle, large thick red circle, small thin blue circle, " +
	"large thin red circle, small thick blue circle, small thick red circle"

var winningOrder = []string{"large thin red", "large thick", "small thick red", "thick blue", "blue"}

func replay(seats int, deal string) (*match.Match, error) {
	return match.Replay(rules.Catalogue{train.Train()}, match.Record{Setup: "train 6", Seats: seats, Deal: deal})
}

func begin(t *testing.T, seats int) *match.Match {
	t.Helper()
	m, err := replay(seats, sixBlocks)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// play returns the match after some moves, and who made them.
func play(t *testing.T, m *match.Match, moves ...string) (after *match.Match, movers []rules.Seat) {
	t.Helper()
	for _, move := range moves {
		movers = append(movers, m.Movers()...)
		var err error
		if m, err = m.Play(m.Movers()[0], move, time.Time{}, gametest.Rand(1)); err != nil {
			t.Fatalf("%q: %v", move, err)
		}
	}
	return m, movers
}

func TestATeamTakesTurnsAndWinsTogether(t *testing.T) {
	for _, tc := range []struct {
		name            string
		seats           int
		leavers         []rules.Seat // after the first move
		movers, winners []rules.Seat // from the second move on
	}{
		{"alone", 1, nil, []rules.Seat{0, 0, 0, 0}, []rules.Seat{0}},
		{"four", 4, nil, []rules.Seat{1, 2, 3, 0}, []rules.Seat{0, 1, 2, 3}},
		{"the mover leaves", 3, []rules.Seat{1}, []rules.Seat{2, 0, 2, 0}, []rules.Seat{0, 2}},
		{"the others leave", 3, []rules.Seat{2, 0}, []rules.Seat{1, 1, 1, 1}, []rules.Seat{1}},
	} {
		m, _ := play(t, begin(t, tc.seats), winningOrder[0])
		for _, seat := range tc.leavers {
			m, _ = m.Resign(seat, time.Time{})
		}
		m, movers := play(t, m, winningOrder[1:]...)
		if got := m.Outcome(); !got.Over || !slices.Equal(got.Winners, tc.winners) || !slices.Equal(movers, tc.movers) {
			t.Errorf("%s: seats %v moved, and %+v; want %v, and winners %v", tc.name, movers, got, tc.movers, tc.winners)
		}
	}
}

func TestALostGameHasNoWinners(t *testing.T) {
	stuck, _ := play(t, begin(t, 2), "small thick red", "large thick", "large thin")
	nearly, _ := play(t, begin(t, 2), "large thin", "large thick", "small thick red", "thick blue")
	deserted, _ := nearly.Resign(0, time.Time{})
	deserted, _ = deserted.Flag(1, time.Time{})
	open, err := replay(2, strings.Replace(sixBlocks, "small thin blue circle", "small thick blue square", 1))
	if err != nil {
		t.Fatal(err)
	}
	open, _ = play(t, open, "large thin", "large thick", "small thick red", "blue circle", "square")
	for want, m := range map[string]*match.Match{
		"stuck with 2 blocks to go": stuck,
		"Nobody is left":            deserted,
		"does not close":            open,
	} {
		if got := m.Outcome(); !m.Over() || !got.Over || got.Winners != nil || !strings.Contains(got.Reason, want) {
			t.Errorf("got %+v; want a loss that says %q", got, want)
		}
	}
}

func TestTyping(t *testing.T) {
	s := begin(t, 1).State()
	gametest.Reads(t, s, "add large thin red circle", "large thin red circle", "Red, big, thin circle", "add the large thin one")
	for text, parts := range map[string][]string{
		"large thick red circle":  {"2 attributes: size (small to large) and thickness (thin to thick)", "exactly 1 attribute"},
		"small thin red circle":   {"already on the train"},
		"small thin red square":   {"not in this deal"},
		"blue circle":             {"`add small thin blue circle` or `add small thick blue circle`"},
		"circle":                  {"could mean 5 blocks"},
		"yellow":                  {"No block in the hand"},
		"thin red blue":           {"both `red` and `blue`"},
		"small thin red cirlce":   {"Did you mean `circle`?"},
		"small thin green circle": {"red, blue or yellow"},
		"add":                     {"size, thickness, colour and shape"},
	} {
		gametest.Refuses(t, s, text, parts...)
	}
}

func TestControlsOfferTheWholeHand(t *testing.T) {
	for _, size := range []int{4, 12, 26, 27, 60} {
		view := gametest.Play(t, train.Train(), fmt.Sprint("train ", size)).View(0)
		menu, _ := view.Menu("")
		var offered []rules.Move
		for _, group := range menu.Groups {
			for _, choice := range group.Choices {
				offered = append(offered, choice.Move)
			}
		}
		suggested := view.(rules.Suggester).Suggest("ad")
		if slices.Sort(offered); len(offered) != size-1 || !slices.Equal(offered, slices.Sorted(slices.Values(suggested))) {
			t.Errorf("%d blocks: the menu has %q, and autocomplete %q; want the whole hand in each", size, offered, suggested)
		}
	}
	got := begin(t, 1).View(0).(rules.Suggester).Suggest("add thick bl")
	if want := []rules.Move{"add small thick blue circle"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestHintsSayWhetherTheLoopCanBeClosed(t *testing.T) {
	lost, _ := play(t, begin(t, 1), "small thick red")
	for _, tc := range []struct {
		name  string
		view  rules.View
		nodes int64
		want  string
	}{
		{"won", begin(t, 1).View(0), 0, "can still be closed"},
		{"lost", lost.View(0), 0, "can no longer be closed"},
		{"unproved", gametest.Play(t, train.Train(), "train 60").View(0), 1, "could not work out"},
	} {
		if got := tc.view.Hint(t.Context(), rules.Nudge, gametest.Budget(tc.nodes, 1)).Text; !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %q; want it to say %q", tc.name, got, tc.want)
		}
	}
}

func TestADamagedDealIsAnError(t *testing.T) {
	for name, deal := range map[string]string{
		"empty":    "",
		"short":    "small thin red circle, small thin red square",
		"repeated": strings.Replace(sixBlocks, "large thick", "large thin", 1),
		"unknown":  strings.Replace(sixBlocks, "blue", "green", 1),
		"stuck":    strings.Replace(sixBlocks, "small thin red circle", "large thin yellow square", 1),
	} {
		if _, err := replay(1, deal); err == nil {
			t.Errorf("the %s deal is accepted", name)
		}
	}
}

// ladder checks that each level wins more deals than the one below, and that
// expert wins them all. It returns the shares won.
func ladder(tb testing.TB, setup string, deals int) []float64 {
	tb.Helper()
	var shares []float64
	for _, level := range rules.Levels() {
		won := 0
		for seed := range uint64(deals) {
			s, budget := gametest.Start(tb, train.Train(), setup, seed).State(), gametest.Budget(0, seed)
			for len(s.Movers()) > 0 {
				var err error
				if s, err = s.Play(0, s.View(0).Choose(tb.Context(), level, budget)); err != nil {
					tb.Fatal(err)
				}
			}
			won += len(s.Outcome().Winners)
		}
		shares = append(shares, float64(won)/float64(deals))
	}
	if !slices.IsSorted(shares) || len(slices.Compact(slices.Clone(shares))) != len(shares) || slices.Max(shares) != 1 {
		tb.Errorf("%s: the levels win %v of the deals; want a rise to 1", setup, shares)
	}
	return shares
}

func TestEachLevelWinsMoreDeals(t *testing.T) { ladder(t, "train", 100) }

func BenchmarkLevels(b *testing.B) {
	for _, setup := range []string{"train 12", "train 12 differ=2", "train 60"} {
		b.Run(setup, func(b *testing.B) {
			for b.Loop() {
				for i, share := range ladder(b, setup, 1000) {
					b.ReportMetric(100*share, "%"+string(rules.Levels()[i]))
				}
			}
		})
	}
}
