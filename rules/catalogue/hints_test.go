package catalogue_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
)

var (
	pointsAtPicture = regexp.MustCompile(`(?i)picture|marked|dashed|ringed`)
	deniesAWin      = regexp.MustCompile(`(?i)no better|no move wins|you (still )?lose|no longer be closed`)
	tellsWhoWins    = regexp.MustCompile(`(?i)force a win|you (can )?win|you lose|is lost|draws|a draw|sadly|be closed|best play|perfect play`)
)

// TestHintsKeepToWhatTheyMayShow reads the hints all through a game.
func TestHintsKeepToWhatTheyMayShow(t *testing.T) {
	const mostMoves = 24
	eachGame(t, func(t *testing.T, game *rules.Game) {
		setups := []string{game.Name}
		for _, setup := range append(setups, game.Examples[:min(len(game.Examples), 1)]...) {
			m, budget := gametest.Start(t, game, setup, 1), gametest.Budget(300, 1)
			for i := 0; i < mostMoves && !m.Over(); i++ {
				mover := m.Movers()[0]
				move := checkHints(t, m.View(mover), budget)
				var err error
				if m, err = m.Play(mover, string(move), time.Time{}, budget.Rand); err != nil {
					t.Fatalf("%s: %q: %v", setup, move, err)
				}
			}
		}
	})
}

// checkHints checks the three hints of a position, and returns the move that they advise.
func checkHints(t *testing.T, view rules.View, budget rules.Budget) (advised rules.Move) {
	verdict := view.Judge(t.Context(), budget)
	for step := rules.Nudge; step <= rules.Solution; step++ {
		hint := view.Hint(t.Context(), step, budget)
		if hint.Scene == nil && pointsAtPicture.MatchString(hint.Text) {
			t.Errorf("the hint %q has no picture", hint.Text)
		}
		if !strings.Contains(hint.Text, hint.Neutral) || tellsWhoWins.MatchString(hint.Neutral) {
			t.Errorf("the hint %q has the neutral form %q", hint.Text, hint.Neutral)
		}
		if verdict.Exact && verdict.Result == rules.Win && deniesAWin.MatchString(hint.Text) {
			t.Errorf("the hint %q is for a position that %q wins, which may be a puzzle", hint.Text, verdict.Best)
		}
		advised = hint.Move
	}
	return advised
}
