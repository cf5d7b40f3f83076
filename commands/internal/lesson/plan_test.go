package lesson

import (
	"slices"
	"testing"

	"referee/rules/catalogue"
)

func TestReadPlan(t *testing.T) {
	s := &service{Games: catalogue.Games()}
	poison := func(n string) string { return "poison " + n + " take=3 last=loses" }
	for plan, want := range map[string][]string{
		"poison 10; poison 21":          {poison("10"), poison("21")},
		"Poison 10, ogre 21;":           {poison("10"), poison("21")},
		"poison 10 then 21 | 30":        {poison("10"), poison("21"), poison("30")},
		"nim 3, 37, 5, poison 1,000":    {"nim 3 37 5 last=wins", poison("1000")},
		"poison twelve":                 {poison("12")},
		"poison １２":                     {poison("12")},
		"poison 21":                     {poison("21")},
		"poison":                        {poison("6"), poison("9"), poison("14"), poison("21"), "poison 30 take=4 last=loses"},
		"fifteen":                       {"fifteen"},
		"":                              nil,
		"poison 10; chess":              nil,
		"nim 1;2;3;4;5;6;7;8;9;1;2;3;4": nil,
	} {
		if got, err := s.readPlan(plan); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("readPlan(%q) = %q, %v; want %q", plan, got, err, want)
		}
	}
	for _, game := range s.Games {
		if got, err := s.readPlan(game.Title); err != nil || len(got) != max(len(game.Course), 1) {
			t.Errorf("the lesson on %s is %q, %v", game.Name, got, err)
		}
	}
}
