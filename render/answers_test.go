package render

import (
	"fmt"
	"testing"

	"referee/rules"
	"referee/rules/answer"
)

// TestAnswersHavePictures draws each stage that a game gives for its featured setup.
func TestAnswersHavePictures(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		m := start(t, game.FeaturedSetup().String())
		if explainer, ok := m.State().(answer.Explainer); ok {
			for i, stage := range explainer.Explain(t.Context(), m.Setup(), budget()) {
				check(t, fmt.Sprintf("%s answer %d", game.Name, i+1), Board{Game: game, Scene: stage.Scene})
			}
		}
	})
}
