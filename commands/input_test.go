package commands

import (
	"slices"
	"testing"

	"referee/rules/catalogue"
)

func TestReadPlan(t *testing.T) {
	s := &Service{config: Config{Games: catalogue.Games()}}
	poison := func(n string) string { return "poison " + n + " take=3 last=loses" }
	for plan, want := range map[string][]string{
		"poison 10; poison 21":          {poison("10"), poison("21")},
		"Poison 10, ogre 21;":           {poison("10"), poison("21")},
		"poison 10 then 21 | 30":        {poison("10"), poison("21"), poison("30")},
		"nim 3, 37, 5, poison 1,000":    {"nim 3 37 5 last=wins", poison("1000")},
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
	for _, game := range s.config.Games {
		if got, err := s.readPlan(game.Title); err != nil || len(got) != max(len(game.Course), 1) {
			t.Errorf("the lesson on %s is %q, %v", game.Name, got, err)
		}
	}
}

func TestNamesCannotRunAsFormulas(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "Ada", "Anne-Marie": "Anne-Marie", "ليلى 🦊": "ليلى 🦊",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1",
		"\t=1": "' =1", "\u200b =1": "'\u200b =1", "a;=1": "a;'=1", "a\r\n=1": "a  =1",
	} {
		if got := inert(name); got != want {
			t.Errorf("inert(%q) = %q; want %q", name, got, want)
		}
	}
}
