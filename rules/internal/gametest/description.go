package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"referee/rules"
)

// checkDescription checks a game's names, manual and default setup.
func checkDescription(t *testing.T, g *rules.Game) {
	t.Helper()
	m := g.Manual
	if slices.Contains([]string{g.Title, string(g.Family), m.Story, m.Rules, m.Moves, m.Credit, m.Question, m.Answer}, "") {
		t.Errorf("a part of the description is missing: %+v", g)
	}
	if !fits(g.Summary, 100) || !fits(m.Question, 200) || !fits(m.Answer, maxHint) {
		t.Errorf("the summary, question or answer is too long")
	}
	// Each of the two pages must fit in a message, with its headings.
	if !fits(m.Story+m.Rules+m.Moves+m.Credit, 1700) || !fits("."+strings.Join(m.Rulings, "- \n"), 1200) {
		t.Errorf("the manual is too long for a message")
	}
	for _, f := range m.Figures {
		if !fits(f.Title, rules.MaxLabel) || !fits(f.Text, 1700) || len(m.Figures) > 2*rules.RowButtons {
			t.Errorf("figure %q does not fit in a message", f.Title)
		}
	}
	if g.Featured != "" && !slices.Contains(g.Examples, g.Featured) {
		t.Errorf("the featured setup %q is not among the examples, so the suite would not play it", g.Featured)
	}
	want := g.Default().String()
	for _, name := range append([]string{want, g.Default().Short(), strings.ToUpper(g.Title)}, g.Aliases...) {
		if got, err := (rules.Catalogue{g}).ParseSetup(name); err != nil || got.String() != want {
			t.Errorf("setup %q gives an error or another setup (%v); want %q", name, err, want)
		}
	}
}

func fits(text string, limit int) bool { return text != "" && utf8.RuneCountInString(text) <= limit }

// dump prints a scene by value, whatever pointers it holds.
func dump(scene any) string {
	text, err := json.Marshal(scene)
	if err != nil {
		return fmt.Sprintf("%+v", scene)
	}
	return string(text)
}

func cancelled(tb testing.TB) context.Context {
	ctx, cancel := context.WithCancel(tb.Context())
	cancel()
	return ctx
}
