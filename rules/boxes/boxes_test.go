package boxes

import (
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

// twoChains is 5 by 3 dots with every line across drawn, and the lower of its
// two chains of four opened at the left.
func twoChains(tb testing.TB, more ...string) position {
	tb.Helper()
	moves := strings.Fields("a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2")
	return at(tb, "boxes 5 3", append(moves, more...)...)
}

// rim is the outline of 3 by 3 dots.
var rim = strings.Fields("a1-b1 b1-c1 c1-c2 c2-c3 b3-c3 a3-b3 a2-a3 a1-a2")

func TestSetups(t *testing.T) {
	for text, want := range map[string]string{
		"boxes": "boxes 6 6 squares=unit", "Dots & Boxes 5×6": "boxes 5 6 squares=unit",
		"dots 4 squares:any": "boxes 4 4 squares=any", "boxes 2 by 10": "boxes 2 10 squares=unit",
	} {
		if got := gametest.Start(t, Boxes(), text, 1).Setup().String(); got != want {
			t.Errorf("%q is %q; want %q", text, got, want)
		}
	}
	for _, text := range []string{"boxes 1 5", "boxes 11", "boxes 3 3 3", "boxes squares=big"} {
		if got, err := (rules.Catalogue{Boxes()}).ParseSetup(text); err == nil {
			t.Errorf("%q is %q; want a refusal", text, got)
		}
	}
}

func TestTyping(t *testing.T) {
	p := at(t, "boxes 10 10", "c3-c4")
	gametest.Reads(t, p, "a1-a2", "A1 A2", "a2-a1", "a1a2", "a1, a2", "a1 – a2", "join a1 to a2", "a1 up", "a2 down", "1a 2a", "(a1)-(a2)")
	gametest.Reads(t, p, "i10-j10", "j10 left", "j10i10")
	gametest.Refuses(t, p, "c4-c3", "`c3-c4` is already drawn", "`c3-d3`")
	gametest.Refuses(t, p, "a1-b2", "neighbouring", "`a1-a2` or `a1-b1`")
	gametest.Refuses(t, p, "a1-a1", "neighbouring")
	gametest.Refuses(t, p, "a1 left", "leaves the board")
	gametest.Refuses(t, p, "k1-j1", "no dot `k1`", "j10")
	gametest.Refuses(t, p, "a0-a1", "no dot `a0`")
	gametest.Refuses(t, p, "a1", "`a1-a2`")
	gametest.Refuses(t, p, "take all", "nothing to take")
	gametest.Refuses(t, p, "leave 2", "nothing to take")

	p = twoChains(t)
	gametest.Reads(t, p, "take all", "take", "all", "take 4 boxes", "take the chain")
	gametest.Reads(t, p, "leave 2", "all but two", "take 2, leave 2", "double-deal", "leave the last 2")
	gametest.Refuses(t, p, "take 3", "4 boxes", "`take all` or `leave 2`", "`b1-b2`")
	gametest.Refuses(t, p, "leave 4", "`take all` or `leave 2`")
}

func TestScoring(t *testing.T) {
	for _, tc := range []struct {
		name   string
		p      position
		scores [2]int
		mover  rules.Seat
	}{
		{"a box earns another line", twoChains(t, "b1-b2"), [2]int{0, 1}, 1},
		{"take all", twoChains(t, "take all"), [2]int{0, 4}, 1},
		{"the double-deal ends the turn", twoChains(t, "leave 2"), [2]int{0, 2}, 0},
		{"two boxes with one line", twoChains(t, "leave 2", "d1-d2"), [2]int{2, 2}, 0},
		{"a large square is nothing", at(t, "boxes 3 3", rim...), [2]int{0, 0}, 0},
		{"unless it counts", at(t, "boxes 3 3 squares=any", rim...), [2]int{0, 1}, 1},
		{"a loop is left in two halves", at(t, "boxes 3 3", append(rim, "b1-b2", "leave 4", "take all")...), [2]int{4, 0}, 0},
	} {
		if tc.p.scores != tc.scores || tc.p.mover != tc.mover {
			t.Errorf("%s: the score is %v with seat %d to move; want %v and %d", tc.name, tc.p.scores, tc.p.mover, tc.scores, tc.mover)
		}
	}
	if p := at(t, "boxes 6 5 squares=any").wander(0, 1, gametest.Rand(1)); p.scores[0]+p.scores[1] != 20+12+6+2 {
		t.Errorf("a full board of 6 by 5 dots scores %v; want 40 squares in all", p.scores)
	}
}

func TestEveryDoubleDealDoesWhatItSays(t *testing.T) {
	offered := 0
	for _, setup := range []string{"boxes 6 6", "boxes 6 6 squares=any"} {
		for seed := range uint64(200) {
			p := at(t, setup).wander(10+int(seed%25), 0.5, gametest.Rand(seed))
			deal, fee := p.doubleDeal(p.drawn)
			if fee == 0 {
				continue
			}
			offered++
			var moves []string
			for _, move := range append(p.names(p.history[:p.played]), leave(fee)) {
				moves = append(moves, string(move))
			}
			next := at(t, setup, moves...)
			if next.mover == p.mover || next.scores[p.mover] != p.scores[p.mover]+deal.taken || next.captureAll(next.drawn, nil).taken != fee {
				t.Fatalf("%s %q does not take %d, leave %d and end the turn", setup, moves, deal.taken, fee)
			}
		}
	}
	if offered < 100 {
		t.Errorf("only %d positions had a double-deal", offered)
	}
}

// reachable lists the moves within so many choices of a draft.
func reachable(t *testing.T, p position, draft string, choices int) (moves []rules.Move) {
	menu, err := p.Menu(draft)
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range menu.Groups {
		for _, c := range group.Choices {
			if c.Move != "" {
				moves = append(moves, c.Move)
			} else if c.Draft != "" && choices > 1 {
				moves = append(moves, reachable(t, p, c.Draft, choices-1)...)
			}
		}
	}
	return moves
}

func TestEveryLineIsAChoiceOrTwoAway(t *testing.T) {
	for setup, choices := range map[string]int{"boxes 6 6": 1, "boxes 10 10": 2, "boxes 2 10": 1} {
		for p, rng := at(t, setup), gametest.Rand(1); !p.over(); p = p.wander(len(p.lines)-p.played-1, 0.7, rng) {
			offered := reachable(t, p, "", choices)
			for move := range p.Moves(p.mover) {
				if !slices.Contains(offered, move) {
					t.Fatalf("%s, after %d lines: %q is not within %d choices", setup, p.played, move, choices)
				}
			}
		}
	}
	menu, _ := twoChains(t).Menu("")
	want := []rules.Choice{{Label: "Take 4 boxes", Move: "take all"}, {Label: "Take 2, leave 2", Move: "leave 2"}}
	if got := menu.Groups[0].Choices; !slices.Equal(got, want) {
		t.Errorf("an open chain offers %+v; want %+v", got, want)
	}
}

func TestHints(t *testing.T) {
	// The top left box stands alone, and the other five are a chain.
	oneAndFive := at(t, "boxes 4 3", strings.Fields("a2-b2 b2-b3 a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 c3-d3 b2-c2")...)
	for _, tc := range []struct {
		name string
		p    position
		step rules.HintStep
		want string
	}{
		{"the first player on 36 dots", at(t, "boxes"), rules.Idea, "**even** number"},
		{"the second", at(t, "boxes", "a1-a2"), rules.Idea, "**odd** number"},
		{"the first on 25 dots", at(t, "boxes 5 5"), rules.Idea, "**odd** number"},
		{"no proof", at(t, "boxes"), rules.Solution, "not a proof"},
		{"a win", twoChains(t), rules.Nudge, "force a win, by 4 boxes"},
		{"the chains", twoChains(t), rules.Idea, "marks a chain of 4"},
		{"the double-deal", twoChains(t), rules.Solution, "`leave 2`. That is the double-deal: it ends your turn with `e1-e2`"},
		{"a loss", twoChains(t, "leave 2", "take all"), rules.Solution, "loses by only 4"},
		{"who opens first", oneAndFive, rules.Solution, "your opponent has to open the first long chain"},
		{"a loop", at(t, "boxes 3 3", rim...), rules.Idea, "marks a loop of 4"},
	} {
		if got := tc.p.Hint(t.Context(), tc.step, gametest.Budget(2000, 1)).Text; !strings.Contains(got, tc.want) {
			t.Errorf("%s: the hint is %q; want it to say %q", tc.name, got, tc.want)
		}
	}
}
