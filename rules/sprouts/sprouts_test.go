package sprouts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func play(tb testing.TB, setup string, moves ...string) position {
	tb.Helper()
	return gametest.Play(tb, Sprouts(), setup, moves...).(position)
}

// countTrees counts the different game trees below a position, by way of the
// moves as players see them.
func countTrees(tb testing.TB, p position) int {
	seen, trees := map[string]int{}, map[string]int{}
	var grow func(position) int
	grow = func(p position) int {
		k := p.Key()
		if tree, ok := seen[k]; ok {
			return tree
		}
		var below []int
		for move := range p.Moves(p.turn.Mover) {
			next, err := p.Play(p.turn.Mover, move)
			if err != nil {
				tb.Fatalf("%+v: %q: %v", p.curves, move, err)
			}
			below = append(below, grow(next.(position)))
		}
		slices.Sort(below)
		tree := fmt.Sprint(slices.Compact(below))
		if _, ok := trees[tree]; !ok {
			trees[tree] = len(trees)
		}
		seen[k] = trees[tree]
		return seen[k]
	}
	grow(p)
	return len(trees)
}

// The counts are Lemoine and Viennot's, as in OEIS A164951.
func TestListedMovesGiveThePublishedTrees(t *testing.T) {
	for spots, want := range map[int]int{2: 10, 3: 55, 4: 713} {
		if got := countTrees(t, play(t, fmt.Sprint("sprouts ", spots))); got != want {
			t.Errorf("%d spots have %d game trees; want %d", spots, got, want)
		}
	}
}

func BenchmarkTreesOfFiveSpots(b *testing.B) {
	for b.Loop() {
		if got := countTrees(b, play(b, "sprouts 5")); got != 10461 {
			b.Errorf("5 spots have %d game trees; want 10461", got)
		}
	}
}

// In random games, every listed move reads back as itself, the engine weighs
// every game that a move can leave, and the game lasts 2n to 3n−1 moves.
func TestRandomGames(t *testing.T) {
	for seed := range uint64(28) {
		spots, rng := 1+int(seed%7), gametest.Rand(seed)
		p := play(t, fmt.Sprint("sprouts ", spots))
		for !p.over() {
			weighed := map[string]bool{}
			for _, w := range p.typicalWays(int(seed)) {
				weighed[p.play(w).Key()] = true
			}
			ways := slices.Collect(p.ways)
			for _, w := range ways {
				if got, err := p.Parse(0, string(w.move())); err != nil || got != w.move() || !weighed[p.play(w).Key()] {
					t.Fatalf("after %+v, %q reads as %q, %v, or is not weighed", p.curves, w.move(), got, err)
				}
			}
			p = p.play(ways[rng.IntN(len(ways))])
		}
		if n := len(p.curves); n < 2*spots || n > 3*spots-1 || n != 3*spots-len(p.stranded()) {
			t.Errorf("%d spots lasted %d moves: %+v", spots, n, p.curves)
		}
	}
}

func TestListedMoves(t *testing.T) {
	for _, test := range []struct{ setup, moves, want string }{
		{"sprouts 1", "", "1-1"},
		{"sprouts 1", "1-1", "1-2"},
		{"sprouts 2", "", "1-1, 1-1 round 2, 1-2, 2-2, 2-2 round 1"},
		{"sprouts 2", "1-2", "1-1, 1-2, 1-3, 2-2, 2-3"},
		{"sprouts 2", "1-1", "1-2, 1b-3a, 1a-3b right 2, 1a-3b left 2, 2-2, 2-2 round 1, 2-3"},
	} {
		p := play(t, test.setup, strings.Fields(test.moves)...)
		var got []string
		for move := range p.Moves(0) {
			got = append(got, string(move))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s %s has the moves %q; want %s", test.setup, test.moves, got, test.want)
		}
	}
}

func TestTyping(t *testing.T) {
	s := play(t, "sprouts 5")
	gametest.Reads(t, s, "1-2", "1 2", "2-1", "1,2", "1 - 2", "1 -2", "1–2", "join spot 1 to spot two", "draw a curve from 2 to 1")
	gametest.Reads(t, s, "3-3", "3 3", "loop 3", "3 to itself", "3-3 round nothing")
	gametest.Reads(t, s, "3-3 round 1 5", "loop at 3 around 5 and 1", "3-3 left 1, 5", "3-3 right 2 4")
	gametest.Refuses(t, s, "1-6", "no spot 6", "1 to 5")
	gametest.Refuses(t, s, "1", "two spots", "`1-2`")
	gametest.Refuses(t, s, "1 2 3", "two spots")
	gametest.Refuses(t, s, "1-2 round 3", "cannot go that way", "`1-2`")
	gametest.Refuses(t, s, "1-1 round 1", "cannot go that way")

	s = play(t, "sprouts 5", "1-2")
	gametest.Reads(t, s, "1-2 left 3", "2-1 right 3", "1-2 right 4 5", "1-2 round 3")
	gametest.Reads(t, s, "1-6b right 4", "6B-1 left 4")
	gametest.Reads(t, s, "3-6", "3-6a", "6b 3")
	gametest.Reads(t, s, "3-3 round 1", "3-3 round 6", "3-3 round 1 2 6")
	gametest.Refuses(t, s, "1-2", "different ways", "`1-2 right 3 4 5`", "4 others")
	gametest.Refuses(t, s, "6-6", "two line ends", "1, 2, 3, 4 or 5")

	s = play(t, "sprouts 3", "1-1 round 2", "1-2")
	gametest.Refuses(t, s, "2-3", "cross", "itself, 4 or 5")
	gametest.Refuses(t, s, "1-3", "Spot 1 is full", "Spot 3 can be joined to itself or 4")
}

func TestSuggestions(t *testing.T) {
	p := play(t, "sprouts 12")
	for typed, want := range map[string][]rules.Move{
		"":            {"1-1", "1-2", "1-3"},
		"7-":          {"1-7", "2-7", "3-7"},
		"7 7":         {"7-7", "7-7 round 1", "7-7 round 2"},
		"7-7 round 9": {"7-7 round 9", "7-7", "7-7 round 1"},
	} {
		if got := p.Suggest(typed); !slices.Equal(got[:len(want)], want) {
			t.Errorf("%q suggests %q; want %q first", typed, got, want)
		}
	}
	if got := p.Suggest("13-14"); len(got) != 0 {
		t.Errorf("spots that are not there suggest %q", got)
	}
}

// tappable collects the games that taps can leave, from a draft on.
func tappable(t *testing.T, p position, draft string, drafts, keys map[string]bool) {
	if drafts[draft] {
		return
	}
	drafts[draft] = true
	menu, err := p.Menu(draft)
	if err != nil {
		t.Fatalf("after %+v, draft %q: %v", p.curves, draft, err)
	}
	for _, group := range menu.Groups {
		for _, choice := range group.Choices {
			if choice.Move == "" {
				tappable(t, p, choice.Draft, drafts, keys)
			} else if next, err := p.Play(0, choice.Move); err == nil {
				keys[next.Key()] = true
			} else {
				t.Fatalf("after %+v, tapping %q: %v", p.curves, choice.Move, err)
			}
		}
	}
}

func TestTapsReachEveryDifferentMove(t *testing.T) {
	for seed := range uint64(10) {
		p, rng := play(t, fmt.Sprint("sprouts ", 2+seed%5)), gametest.Rand(seed)
		for !p.over() {
			keys := map[string]bool{}
			tappable(t, p, "", map[string]bool{}, keys)
			ways := slices.Collect(p.ways)
			for _, w := range ways {
				if !keys[p.play(w).Key()] {
					t.Fatalf("after %+v, no taps make %q or its like", p.curves, w.move())
				}
			}
			p = p.play(ways[rng.IntN(len(ways))])
		}
	}
}

func TestForeignDraftsAreRefused(t *testing.T) {
	p := play(t, "sprouts 6", "1-2")
	for _, draft := range []string{"0", "8", "7 7", "1 2 0", "1 2 1 0", "1 2 0 4095", "1 3 0 0", "1 2 -1 0", "01", "1  2"} {
		if _, err := p.Menu(draft); err == nil {
			t.Errorf("the draft %q has a menu", draft)
		}
	}
}

func TestTheLongestMoveFitsAButton(t *testing.T) {
	p := play(t, "sprouts 12")
	if got := p.CountMoves(0); got != 66+12<<11 {
		t.Errorf("12 spots have %d moves; want 66 joins and 2,048 loops at each", got)
	}
	// Spot numbers have two digits at most, and there are at most 11 islands.
	if longest := "46b-47b round" + strings.Repeat(" 45", maxSpots-1); len(longest) > rules.MaxPayload {
		t.Errorf("%q does not fit", longest)
	}
}
