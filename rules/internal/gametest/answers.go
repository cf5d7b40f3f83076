package gametest

import (
	"regexp"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/answer"
)

// maxStage leaves room in a message for the question, and for a longer language.
const maxStage = 900

var notation = regexp.MustCompile("`[^`]+`")

// Answers checks the answer to each of some setups: that every stage has a text
// and a picture, and that all it claims is true. No move may go unclaimed.
func Answers(t *testing.T, game *rules.Game, setups ...string) {
	t.Helper()
	for _, setup := range setups {
		m := Start(t, game, setup, 1)
		if !fits(answer.Question(m).String(), 200) {
			t.Errorf("%s: the question is missing or too long", setup)
		}
		explainer, ok := m.State().(answer.Explainer)
		if !ok {
			continue
		}
		for _, stage := range explainer.Explain(t.Context(), m.Setup(), Budget(400_000, 1)) {
			checkStage(t, game, setup, stage)
		}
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
		if err := claim.Check(t.Context(), Budget(0, 1)); err != nil {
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
