package kayles_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/kayles"
)

func TestFormulaAgreesWithBruteForce(t *testing.T) {
	for _, setup := range []string{"3", "4", "5", "10", "1 shape=row", "2 shape=row", "11 shape=row"} {
		gametest.AgreesWithBruteForce(t, gametest.Play(t, kayles.Kayles(), "kayles "+setup))
	}
}

func TestTheStarterLosesRingsAndWinsRows(t *testing.T) {
	for _, tc := range []struct {
		game  *rules.Game
		setup string
		want  rules.Result
	}{
		{kayles.Daisy(), "daisy 13", rules.Loss},
		{kayles.Daisy(), "daisy 100", rules.Loss},
		{kayles.Kayles(), "kayles", rules.Loss},
		{kayles.Kayles(), "kayles 100 shape=row", rules.Win},
	} {
		if got := gametest.Judge(t, gametest.Play(t, tc.game, tc.setup)); !got.Exact || got.Result != tc.want {
			t.Errorf("%s: got %+v; want a %s", tc.setup, got, tc.want)
		}
	}
}

func TestTyping(t *testing.T) {
	s := gametest.Play(t, kayles.Daisy(), "daisy", "pick 7")
	gametest.Reads(t, s, "pick 3", "3", "Petal three", "take 3")
	gametest.Reads(t, s, "pick 3 4", "4 3", "3,4", "3-4", "3+4", "pluck petals 3 and 4")
	gametest.Reads(t, s, "pick 13 1", "1 13", "13–1")
	gametest.Refuses(t, s, "7", "picked already", "1–6 and 8–13")
	gametest.Refuses(t, s, "6 8", "neighbours from the start", "`pick 6` or `pick 5 6`")
	gametest.Refuses(t, s, "14", "no petal 14", "1 to 13")
	gametest.Refuses(t, s, "3 3", "twice")
	gametest.Refuses(t, s, "1 2 3", "one petal or two, not 3")
	gametest.Refuses(t, s, "pick", "`pick 1` or `pick 1 2`")
	gametest.Refuses(t, gametest.Play(t, kayles.Kayles(), "kayles shape=row"), "12 1", "neighbours from the start")
}

func TestOnlyARowMayBeShorterThanThree(t *testing.T) {
	games := rules.Catalogue{kayles.Daisy(), kayles.Kayles()}
	for text, want := range map[string]string{
		"daisy 2":    "3 to 100",
		"kayles 2":   "`kayles 2 shape=row`",
		"kayles 101": "1 to 100",
	} {
		if _, err := games.ParseSetup(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want a refusal with %q", text, err, want)
		}
	}
}

func TestEveryMoveIsWithinTwoTaps(t *testing.T) {
	s := gametest.Play(t, kayles.Daisy(), "daisy", "pick 3", "pick 5 6")
	menu, _ := s.View(0).Menu("")
	var tapped []rules.Move
	for i, choice := range menu.Groups[0].Choices {
		if choice.Label != fmt.Sprint(i+1) {
			t.Errorf("button %d is labelled %q", i+1, choice.Label)
		}
		if choice.Move != "" {
			tapped = append(tapped, choice.Move)
		} else if choice.Draft != "" {
			second, _ := s.View(0).Menu(choice.Draft)
			for _, choice := range second.Groups[0].Choices {
				tapped = append(tapped, choice.Move)
			}
		}
	}
	slices.Sort(tapped)
	if want := slices.Sorted(s.Moves(0)); !slices.Equal(slices.Compact(tapped), want) {
		t.Errorf("taps give %q; want %q", tapped, want)
	}
}

func TestHints(t *testing.T) {
	for _, tc := range []struct {
		name  string
		state rules.State
		step  rules.HintStep
		want  string
	}{
		{"daisy makes twins", gametest.Play(t, kayles.Daisy(), "daisy", "1"), rules.Solution, "`pick 7 8`. That leaves runs of 5 and 5"},
		{"daisy admits a loss", gametest.Play(t, kayles.Daisy(), "daisy", "1", "7 8"), rules.Idea, "your opponent can be the mirror"},
		{"daisy beyond the mirror", gametest.Play(t, kayles.Daisy(), "daisy", "1", "3 4", "13"), rules.Idea, "runs of 1 and 8, worth 1 and 1"},
		{"kayles adds values", gametest.Play(t, kayles.Kayles(), "kayles", "1", "5"), rules.Idea, "worth 3 (2 + 1) and 2. Left over: **1**"},
	} {
		if got := tc.state.View(0).Hint(t.Context(), tc.step, gametest.Budget(0, 1)).Text; !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %q; want it to say %q", tc.name, got, tc.want)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, kayles.Daisy(), "daisy", 0)
}

func BenchmarkLevels(b *testing.B) {
	for _, game := range []*rules.Game{kayles.Daisy(), kayles.Kayles()} {
		b.Run(game.Name, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, game, game.Name, 1000, 0)
			}
		})
	}
}

func BenchmarkJudge(b *testing.B) {
	s := gametest.Play(b, kayles.Daisy(), "daisy 100")
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
