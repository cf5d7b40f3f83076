package deal_test

import (
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/deal"
	"referee/rules/match"
)

func TestAPuzzleKeepsTheRulesAskedFor(t *testing.T) {
	for _, game := range catalogue.Games() {
		for _, example := range game.Examples {
			setup, err := catalogue.Games().ParseSetup(example)
			if err != nil {
				t.Fatal(err)
			}
			if short := deal.RulesOf(setup).Short(); len(short) > rules.MaxPayload {
				t.Errorf("the rules of %s are %q, which no button holds", example, short)
			}
			if !game.Resizable {
				continue
			}
			m, _ := deal.PuzzleUnder(t.Context(), setup, deal.Easiest, seeded())
			if m == nil {
				t.Errorf("%s gave no puzzle", example)
				continue
			}
			for _, o := range game.Options {
				if got := m.Setup(); o.Default != "" && got.Options[o.Name] != setup.Options[o.Name] {
					t.Errorf("%s gave a puzzle of %s", example, got)
				}
			}
		}
	}
}

func TestAnswers(t *testing.T) {
	for text, want := range map[string]int{
		"nim 3 5 7":     3,
		"nim 1 2 3":     0,
		"puppies 25 16": 1, // to the Wythoff pair 23, 14
		"puppies 26 16": 0,
	} {
		setup, err := catalogue.Games().ParseSetup(text)
		if err != nil {
			t.Fatal(err)
		}
		m, err := match.Start(setup, 1)
		if err != nil {
			t.Fatal(err)
		}
		answers, known := deal.Answers(t.Context(), m, seeded())
		if !known || len(answers) != want {
			t.Errorf("%s is won by %q (known: %t); want %d moves", text, answers, known, want)
		}
		for move := range m.State().Moves(0) {
			if next, err := m.State().Play(0, move); err != nil || wonBy(t, next, 0, false) != slices.Contains(answers, move) {
				t.Errorf("in %s the answers are %q, which is wrong about %q (%v)", text, answers, move, err)
			}
		}
	}
}
