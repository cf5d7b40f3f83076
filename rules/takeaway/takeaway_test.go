package takeaway_test

import (
	"fmt"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/takeaway"
)

func TestFormulaAgreesWithBruteForce(t *testing.T) {
	for take := 1; take <= 7; take++ {
		for _, last := range []string{"wins", "loses"} {
			setup := fmt.Sprintf("poison 40 take=%d last=%s", take, last)
			gametest.AgreesWithBruteForce(t, gametest.Play(t, takeaway.Poison(), setup))
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for _, tc := range []struct {
		game   *rules.Game
		setup  string
		result rules.Result
		best   rules.Move
	}{
		{takeaway.Poison(), "poison 21", rules.Loss, "take 1"},
		{takeaway.Poison(), "poison 1000", rules.Win, "take 3"},
		{takeaway.Coins(), "coins 10", rules.Win, "take 1"},
	} {
		got := gametest.Judge(t, gametest.Play(t, tc.game, tc.setup))
		if got.Result != tc.result || !slices.Equal(got.Best, []rules.Move{tc.best}) {
			t.Errorf("%s: got %+v; want a %s, with %q", tc.setup, got, tc.result, tc.best)
		}
	}
}

func TestTyping(t *testing.T) {
	s := gametest.Play(t, takeaway.Poison(), "ogre 21")
	gametest.Reads(t, s, "take 2", "2", "Take two", "take2", "rescue 2 children", "take: ２")
	gametest.Refuses(t, s, "5", "Take 1 to 3 children, not 5.")
	gametest.Refuses(t, s, "take -1", "not −1")
	gametest.Refuses(t, s, "1 2", "`take 2`")
	gametest.Refuses(t, gametest.Play(t, takeaway.Poison(), "poison 2"), "3", "only 2 children left")
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, takeaway.Poison(), "poison", 0)
	gametest.Ladder(t, takeaway.Coins(), "coins", 0)
}
