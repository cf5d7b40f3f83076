package grundy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestValuesAgreeWithBruteForce(t *testing.T) {
	for _, setup := range []string{"grundy 22", "grundy 9 9 6 2"} {
		gametest.AgreesWithBruteForce(t, gametest.Play(t, Grundy(), setup))
	}
}

// The values are Guy and Smith's, as in OEIS A002188.
func TestPublishedValues(t *testing.T) {
	for size, want := range []int{
		0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4, 3, 0, 4, 1, 2, 3,
		1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 5, 4, 1, 5, 4, 1, 5, 4, 1, 0, 2, 1, 0, 2, 1, 5, 2, 1, 3, 2,
	} {
		if got := value(size); got != want {
			t.Errorf("value(%d) = %d; want %d", size, got, want)
		}
	}
}

// OEIS A036685 lists the piles of value 0.
func TestPublishedLosingPiles(t *testing.T) {
	var losing []int
	for size := range maxPile + 1 {
		if value(size) == 0 {
			losing = append(losing, size)
		}
	}
	if len(losing) != 42 || slices.Max(losing) != 1222 {
		t.Errorf("the piles of value 0 are %v; want 42 of them, up to 1222", losing)
	}
}

func TestThirteenIsWonByOneMove(t *testing.T) {
	got := gametest.Judge(t, gametest.Play(t, Grundy(), "grundy 13"))
	if want := []rules.Move{"split 13 into 8 5"}; got.Result != rules.Win || !got.Complete || !slices.Equal(got.Best, want) {
		t.Errorf("got %+v; want a win by just %q", got, want)
	}
}

func TestASetupNeedsASplit(t *testing.T) {
	for setup, want := range map[string]string{"grundy 2": "at least 3", "grundy 1 2 2": "at least 3", "grundy 10001": "10,000"} {
		if _, err := (rules.Catalogue{Grundy()}).ParseSetup(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want a refusal that mentions %q", setup, err, want)
		}
	}
}

func TestTyping(t *testing.T) {
	s := gametest.Play(t, Grundy(), "grundy 8 6 2")
	gametest.Reads(t, s, "split 6 into 4 2", "6 4 2", "6 2 4", "6=4+2", "4+2=6", "4+2", "4 2", "2,4", "6 into 2", "6 4",
		"split into 4 2", "Split the pile of six into four and two", "6 -> 4, 2")
	gametest.Reads(t, s, "split 8 into 6 2", "6+2", "6 and 2")
	gametest.Refuses(t, s, "6 2", "`split 8 into 6 2` or `split 6 into 4 2`")
	gametest.Refuses(t, s, "3 3", "different sizes")
	gametest.Refuses(t, s, "6 3", "different sizes")
	gametest.Refuses(t, s, "6 4 1", "add up to 6")
	gametest.Refuses(t, s, "6 into 6", "at least one coin")
	gametest.Refuses(t, s, "6 6 0", "not 0")
	gametest.Refuses(t, s, "6 7 -1", "not −1")
	gametest.Refuses(t, s, "7 4 3", "no pile of 7", "8 or 6")
	gametest.Refuses(t, s, "2 1 1", "cannot be split")
	gametest.Refuses(t, s, "split 6", "two parts")
	gametest.Reads(t, gametest.Play(t, Grundy(), "grundy 10,000"), "split 10000 into 8500 1500", "10,000 into 8,500 + 1,500")
}

func TestMenusOfALargeGame(t *testing.T) {
	var moves []string
	for size, small := maxPile, 3; small < 100; size, small = size-small, small+1 {
		moves = append(moves, fmt.Sprint(size, " into ", small))
	}
	s := gametest.Play(t, Grundy(), "grundy 10000 500", moves...)
	piles, _ := s.View(0).Menu("")
	gametest.Reads(t, s, "split 6 into 4 2", piles.Groups[1].Choices[0].Form.Verb+" 6 4 2")
	parts, _ := s.View(0).Menu("500")
	gametest.Reads(t, s, "split 500 into 400 100", parts.Groups[1].Choices[1].Form.Verb+" 100")
	if got := parts.Groups[0].Choices[1].Label; got != "498 + 2" {
		t.Errorf("the second split of 500 is labelled %q; want 498 + 2", got)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) { gametest.Ladder(t, Grundy(), "grundy", 0) }

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, Grundy(), "grundy", 1000, 0)
	}
}

// BenchmarkJudge judges a lost position, which costs the most, at the limits.
func BenchmarkJudge(b *testing.B) {
	s := gametest.Play(b, Grundy(), "grundy"+strings.Repeat(" 10000 9999 9998 9997 9996", 2))
	gametest.Judge(b, s) // fills the table
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
