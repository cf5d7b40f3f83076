package catalogue_test

import (
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestAnswersAreTrue(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		setups := slices.Concat([]string{game.Name}, game.Examples, game.Course)
		slices.Sort(setups)
		gametest.Answers(t, game, slices.Compact(setups)...)
	})
}
