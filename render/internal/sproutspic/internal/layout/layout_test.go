package layout

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/sprouts"
)

var games = flag.Int("games", 0, "how many games to check; by default 24, or 204 when CI is true")

// playOut plays a game by tapping at random after an opening, and returns each position.
func playOut(tb testing.TB, spots int, seed uint64, opening ...rules.Move) []sprouts.Drawing {
	setup, err := rules.Catalogue{sprouts.Sprouts()}.ParseSetup(fmt.Sprint("sprouts ", spots))
	if err != nil {
		tb.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(seed, 1))
	var history []sprouts.Drawing
	s, err := setup.Game.Start(setup, "")
	for made := 0; err == nil; made++ {
		if history = append(history, s.View(0).Scene().(sprouts.Scene).Drawing); s.Outcome().Over {
			return history
		}
		move := tap(tb, s.View(0), rng)
		if made < len(opening) {
			move = opening[made]
		}
		s, err = s.Play(s.Movers()[0], move)
	}
	tb.Fatal(err)
	return nil
}

func tap(tb testing.TB, view rules.View, rng *rand.Rand) rules.Move {
	var choice rules.Choice
	for choice.Move == "" {
		menu, err := view.Menu(choice.Draft)
		if err != nil {
			tb.Fatal(err)
		}
		var choices []rules.Choice
		for _, group := range menu.Groups {
			choices = append(choices, group.Choices...)
		}
		choice = choices[rng.IntN(len(choices))]
	}
	return choice.Move
}

// TestThePictureIsThePosition checks every position of some games of 1 to 12
// spots, from the coordinates that are drawn.
func TestThePictureIsThePosition(t *testing.T) {
	count := *games
	if count == 0 {
		if count = 24; os.Getenv("CI") == "true" {
			count = 204
		}
	}
	for seed := range count {
		spots := 1 + seed%12
		t.Run(fmt.Sprintf("%d spots, seed %d", spots, seed), func(t *testing.T) {
			t.Parallel()
			checkGame(t, playOut(t, spots, uint64(seed)))
		})
	}
}

// TestCrowdedGames opens in ways that players seldom do, to crush the drawing.
func TestCrowdedGames(t *testing.T) {
	var nested, chain []rules.Move
	for spot := 1; spot < 12; spot++ {
		nested = append(nested, rules.Move(fmt.Sprintf("%d-%[1]d round %s", spot, strings.Join(strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12")[spot:], " "))))
		chain = append(chain, rules.Move(fmt.Sprintf("%d-%d", 1+(5*spot-5)%12, 1+5*spot%12)))
	}
	for name, opening := range map[string][]rules.Move{
		"nested loops":       nested,
		"a chain across":     chain,
		"every other fenced": {"1-1 round 3 5 7 9 11", "2-2 round 6 10", "3-3 round 7 11"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkGame(t, playOut(t, 12, 1, opening...))
		})
	}
}

func checkGame(t *testing.T, history []sprouts.Drawing) {
	var before Sheet
	for _, d := range history {
		sheet := Draft(d)
		if err := errors.Join(checkLines(sheet, d), checkSpots(sheet, before), checkRegions(sheet, d)); err != nil {
			t.Fatalf("after %q: %v", moves(d), err)
		}
		before = sheet
	}
}

func moves(d sprouts.Drawing) []rules.Move {
	var moves []rules.Move
	for _, c := range d.Curves {
		moves = append(moves, c.Move)
	}
	return moves
}

func TestALayoutDependsOnlyOnTheMoves(t *testing.T) {
	history := playOut(t, 5, 1)
	last := history[len(history)-1]
	for _, d := range slices.Concat(playOut(t, 5, 2), history) {
		Of(d)
	}
	remembered := Of(last)
	if Of(last) != remembered {
		t.Error("the layout was not remembered")
	}
	layouts.Purge()
	if afresh := Of(last); afresh == remembered || !reflect.DeepEqual(afresh, remembered) {
		t.Error("the layout differs when it is made afresh")
	}
}

func TestTheChecksCatchFaults(t *testing.T) {
	d := playOut(t, 4, 1, "1-2", "1-2 left 3")[2]
	mirrored := Draft(d)
	for _, line := range mirrored.Lines {
		for i := range line {
			line[i].X = Width - line[i].X
		}
	}
	for i := range mirrored.Spots {
		mirrored.Spots[i].X = Width - mirrored.Spots[i].X
	}
	if checkRegions(mirrored, d) == nil || checkSpots(mirrored, Draft(d)) == nil {
		t.Error("a mirror image passes for the position")
	}
	tangled := Draft(d)
	tangled.Lines[0][2] = tangled.Lines[3][2].towards(tangled.Lines[0][2], -0.1)
	if checkLines(tangled, d) == nil {
		t.Error("a crossing passes")
	}
}

// BenchmarkMove lays out one move of a game, with the one before it remembered.
func BenchmarkMove(b *testing.B) {
	for _, spots := range []int{3, 12} {
		history := playOut(b, spots, 1)
		for _, move := range []int{1, len(history) / 2, len(history) - 1} {
			b.Run(fmt.Sprintf("%d spots, move %d", spots, move), func(b *testing.B) {
				before := Of(history[move-1])
				for b.Loop() {
					before.with(history[move].Curves[move-1])
				}
			})
		}
	}
}
