package catalogue_test

import (
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
)

func positionOf(t *testing.T, setup string, moves ...string) rules.State {
	t.Helper()
	game, err := catalogue.Games().Find(setup)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Play(t, game, setup, moves...)
}

func TestSignsAreReadAsMeant(t *testing.T) {
	pencils := positionOf(t, "pencils")
	gametest.Reads(t, pencils, "place (3,-4) 45",
		"place (3,- 4) 45", "place (3, - 4) 45", "place （３，ー４） ４５", "3 -4 45°", "+3, ➖4, 45", "three, -four, forty-five", "[3;-4] -135")
	gametest.Reads(t, pencils, "place (-3,4) 45", "place-3 4 45", "place - 3, 4, 45", "- 3 4 45")
	for _, text := range []string{"place (3-4) 45", "3 - 4 45", "3- 4 45", "(3,4)-45"} {
		gametest.Refuses(t, pencils, text, "minus sign", "comma")
	}
	for text, sign := range map[string]string{"(3,4-) 45": "`-`", "-(3,4) 45": "`-`", "3,--4 45": "`--`", "3,~4 45": "`~`", "3 4² 45": "`²`", "3 ↓4 45": "`↓`"} {
		gametest.Refuses(t, pencils, text, sign)
	}

	sonar := positionOf(t, "sonar", "random", "ready", "random", "ready")
	gametest.Reads(t, sonar, "spy (3,-4)", "spy (3,- 4)", "spy x=3 y= - 4", "spy x3 y-4")
	gametest.Reads(t, sonar, "spy (-3,4)", "spy-3,4", "spy - 3 4")
	gametest.Refuses(t, sonar, "spy 3 - 4", "`(3,4)`", "`(3,-4)`")
	gametest.Refuses(t, sonar, "sweep x>3", "`>`")
	gametest.Refuses(t, sonar, "sweep -x=3", "`-`")

	gametest.Reads(t, positionOf(t, "boxes"), "a1-a2", "а1-а2", "Α1 - Α2", "a1->a2", "a1/a2", "**a1 a2**")
	gametest.Reads(t, positionOf(t, "nim 3 4 5"), "take 2 from C", "2 С", "с-٢", "2️⃣ c?")
	gametest.Refuses(t, positionOf(t, "nim 3 4 5"), "взять 2", "`взять 2`")
	gametest.Refuses(t, positionOf(t, "poison"), "take -two", "not −2")
	gametest.Refuses(t, positionOf(t, "subdivvy 30"), "take 30+5")
	gametest.Refuses(t, positionOf(t, "sprouts"), "-1-2", "no spot −1")
	gametest.Refuses(t, positionOf(t, "factor", "12"), "1-4", "between")
}

func TestSignsInSetups(t *testing.T) {
	for text, want := range map[string]string{
		"nim 3-4-5": "nim 3 4 5", "poison take=2,5": "poison 5 take=2", "picking numbers=8,25": "picking 25",
		"boxes 3*4": "boxes 3 4", "puppies 1'000 7": "puppies 1000 7", "poison twenty-one": "poison 21", "роisоn ٢١": "poison 21",
	} {
		if got, err := catalogue.Games().ParseSetup(text); err != nil || !strings.HasPrefix(got.String(), want) {
			t.Errorf("%q gives an error or another setup (%v); want %q", text, err, want)
		}
	}
	for text, reason := range map[string]string{
		"cram board=..# / ...": "`/`", "nim 3, -4": "not −4", "poison 5²": "`²`", "poison take=3-": "`3-`", "puppies 1_000": "`_`",
	} {
		if _, err := catalogue.Games().ParseSetup(text); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q gives %v; want a refusal that mentions %s", text, err, reason)
		}
	}
}

// Each of these is what the first release made of the text.
func TestSetupsMeanWhatTheyDidInTheFirstRelease(t *testing.T) {
	for text, want := range map[string]string{
		"nim 3 4 3+2": "nim 3 4 3 2", "nim 3+2": "nim 3 2", "nim 3 + 4 + five": "nim 3 4 5", "grundy 5 8+11": "grundy 5 8 11",
		"nim 3 + fifteen": "nim 3 15", "nim 3 / 4 / 5": "nim 3 4 5", "nim 3 · 4": "nim 3 4", "nim 3, - 4": "nim 3 4",
		"poison - 20": "poison 20", "poison 20 🙂": "poison 20", "+poison 20": "poison 20", "poison 20 + take=4": "poison 20 take=4",
		"factor 20 + factors=find": "factor 20", "Two+Houses": "houses", "circular+kayles 9": "kayles 9",
	} {
		if got, err := catalogue.Games().ParseSetup(text); err != nil {
			t.Errorf("%q is refused (%v); want %q", text, err, want)
		} else if got.Short() != want {
			t.Errorf("%q reads as %q; want %q", text, got.Short(), want)
		}
	}
}
