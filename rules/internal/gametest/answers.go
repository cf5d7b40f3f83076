package gametest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/match"
)

// maxStage leaves room in a message for the question, and for a longer language.
const maxStage = 900

var notation = regexp.MustCompile("`[^`]+`")

// Answers checks the answer to each of some setups: that every stage has a text
// and a picture, and that all it claims is true. No move may go unclaimed.
func Answers(t *testing.T, game *rules.Game, setups ...string) {
	t.Helper()
	checked := map[string]bool{} // setups share some of their stages
	check := func(name string, m *match.Match) {
		if !fits(answer.Question(m).String(), 200) {
			t.Errorf("%s: the question is missing or too long", name)
		}
		explainer, ok := m.State().(answer.Explainer)
		if !ok {
			return
		}
		for _, stage := range explainer.Explain(t.Context(), m.Setup(), Budget(400_000, 1)) {
			if key := stage.Text.String() + dump(stage.Scene); !checked[key] {
				checked[key] = true
				checkStage(t, game, name, stage)
			}
		}
	}
	for _, setup := range setups {
		check(setup, Start(t, game, setup, 1))
	}
	// A match may also start part way through a game.
	m, budget := Start(t, game, game.Name, 1), Budget(100, 1)
	for moves := 1; moves <= 3; moves++ {
		mover := m.Movers()[0]
		next, err := m.Play(mover, string(m.View(mover).Choose(t.Context(), rules.Easy, budget)), time.Time{}, budget.Rand)
		if m = next; err != nil || m.Over() {
			return
		}
		check(fmt.Sprintf("%s after %d moves", game.Name, moves), m.Fork())
	}
}

func checkStage(t *testing.T, game *rules.Game, setup string, stage answer.Stage) {
	t.Helper()
	title, text := stage.Title.String(), stage.Text.String()
	if !fits(title, rules.MaxLabel) || !fits(text, maxStage) || strings.ContainsAny(text, "{}") || stage.Scene == nil {
		t.Errorf("%s, %q: a part is missing, malformed or too long: %q", setup, title, text)
	}
	var claimed strings.Builder
	for _, claim := range stage.Claims {
		said := claim.Said.String()
		claimed.WriteString(said)
		if !strings.Contains(text, said) {
			t.Errorf("%s, %q: the claim %q is not in the text %q", setup, title, said, text)
		}
		if err := claim.Check(t.Context(), Budget(5_000_000, 1)); err != nil {
			t.Errorf("%s, %q: the claim %q is false: %v", setup, title, said, err)
		}
	}
	for _, code := range notation.FindAllString(text, -1) {
		_, err := rules.Catalogue{game}.ParseSetup(strings.Trim(code, "`"))
		if err != nil && !strings.Contains(claimed.String(), code) {
			t.Errorf("%s, %q: %s is neither a setup nor part of a claim", setup, title, code)
		}
	}
}
