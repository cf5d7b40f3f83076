package plan

import (
	"math/rand/v2"
	"strings"
	"testing"

	"referee/rules/catalogue"
)

var games = catalogue.Games()

func read(text string) ([]Step, error) { return Read(games, text, rand.New(rand.NewPCG(1, 2))) }

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"poison 10; poison 21":                              "poison 10; poison 21",
		"Poison 10, ogre 21;":                               "poison 10; poison 21",
		"poison 10 then 21 | 30":                            "poison 10; poison 21; poison 30",
		"nim 3, 37, 5, poison 1,000":                        "nim 3 37 5; poison 1000",
		"poison twelve":                                     "poison 12",
		"poison １２":                                         "poison 12",
		"poison 20 take=1,3,4, poison 9":                    "poison 20 take=1,3,4; poison 9",
		"corner 5 6 steps=1/0,0/1,2/1\r\noctal 9 code=0.31": "corner 5 6 steps=1/0,0/1,2/1; octal 9 code=0.31",
		"poison 21 take:4":                                  "poison 21 take=4",
		"poison; coins":                                     "poison 21; " + games[1].Default().Short(),

		"Who wins? poison 13\nWinning moves: puppies 169 212": "who wins: poison 13; winning moves: puppies 169 212",
		"poison 9; safe: 20; who wins:":                       "poison 9; safe: poison 20; who wins: poison 20",
		"fifteen after 5 > 2":                                 "fifteen > claim 5 > claim 2",
		"coordinates:; shapes: sonar":                         "coordinates: sonar; shapes: sonar",
		"poison 6; extension: fresh: poison 30":               "poison 6; extension: fresh: poison 30",

		"ask: If 5 is safe, then is 9 | 13?; poison 6":   `ask: "If 5 is safe, then is 9 | 13?"; poison 6`,
		`poison 6; ask: "Say why; use ""safe""" ; nim 3`: `poison 6; ask: "Say why; use ""safe"""; nim 3`,
		`poison 6; ask: "Safe" means what?`:              `poison 6; ask: """Safe"" means what?"`,
	} {
		steps, err := read(text)
		if got := Spell(steps); err != nil || got != want {
			t.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
		}
		if again, err := read(want); err != nil || Spell(again) != want {
			t.Errorf("%q reads back as %q, %v", want, Spell(again), err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "1 to 12 steps",
		"nim 1;2;3;4;5;6;7;8;9;1;2;3;4":  "1 to 12 steps",
		"poison 10; chess":               "step 2",
		"ask: Why?":                      "needs a game",
		"poison 6; ask:":                 "comes your question",
		"who loses: poison 6":            "no kind of step",
		"who wins: sonar":                "has secrets",
		"coordinates: poison":            "no such exercise",
		"poison 6 > take 4":              "not 4",
		"coins 2 > 2":                    "end the game",
		"extension: poison 6; poison 10": "comes last",
		"extension: poison 6":            "comes last",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestEveryGameHasALessonWithAnExtension(t *testing.T) {
	for _, game := range games {
		steps, err := read(game.Title)
		if err != nil || len(steps) != max(len(game.Course), 1) {
			t.Fatalf("the lesson on %s is %q, %v", game.Name, Spell(steps), err)
		}
		text := Spell(Extended(games, steps))
		if again, err := read(text); err != nil || Spell(again) != text || !again[len(again)-1].Extension {
			t.Errorf("%q reads back as %q, %v", text, Spell(again), err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`who wins: poison 13; fifteen > 5; ask: "a;b"; extension: fresh: nim 3 5`)
	f.Fuzz(func(t *testing.T, text string) {
		if steps, err := read(text); err == nil && len(steps) > 1 {
			if again, err := read(Spell(steps)); err != nil || Spell(again) != Spell(steps) {
				t.Errorf("%q reads back as %q, %v", Spell(steps), Spell(again), err)
			}
		}
	})
}
