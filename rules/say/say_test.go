package say_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"referee/rules/say"
	"referee/rules/say/saytest"
)

func coins(n int64) say.Text {
	return say.T("{n, plural, =0 {No coin is} one {# coin is} other {# coins are}} left.", "n", n)
}

func ExampleT() {
	fmt.Println(say.Sentences(coins(1), say.T("Play {moves}.", "moves", say.Or(say.Each([]string{"take 1", "pass"}, say.Code)...))))
	// Output: 1 coin is left. Play `take 1` or `pass`.
}

func TestEnglish(t *testing.T) {
	type move string
	for want, text := range map[string]say.Text{
		"":                                      say.Small(say.Bold(say.Lines()), say.Heading(2, say.Plain(""))),
		"No coin is left.":                      coins(0),
		"9999 coins are left.":                  coins(9999),
		"10,000,001 coins are left.":            coins(10_000_001),
		"−123,456":                              say.Number(-123456),
		"1 · 1 or 2 · 1 to 3":                   say.Dotted(say.Span(1, 1), say.Text{}, say.Span(1, 2), say.Span(1, 3)),
		"1, 2 and 3":                            say.And(say.Each([]int{1, 2, 3}, say.Number)...),
		"## **A**\n*b*":                         say.Lines(say.Heading(2, say.Bold(say.Plain("A"))), say.Italic(say.Plain("b"))),
		"Ada's `take 2` is #1.":                 say.T("{who}'s `{move}` is #1.", "who", "Ada", "move", move("take 2")),
		"An argument is no template: {n} #":     say.T("An argument is no template: {text}", "text", "{n} #", "n", 1),
		"Take the last coin, of 2.":             say.T("{n, plural, other {{thing, select, coin {Take the last coin, of #.} other {No.}}}}", "n", 2, "thing", "coin"),
		"Stored {English} is no template, ever": say.Marked("Stored {English} is no template, ever"),
	} {
		stored, err := json.Marshal(text)
		var loaded say.Text
		if err == nil {
			err = json.Unmarshal(stored, &loaded)
		}
		if text.String() != want || loaded.String() != want || err != nil {
			t.Errorf("got %q, and from storage %q, %v; want %q", text, loaded, err, want)
		}
	}
}

func TestTranslation(t *testing.T) {
	catalogue := map[string]string{
		"{n, plural, =0 {No coin is} one {# coin is} other {# coins are}} left.": "{n, plural, one {# монета} few {# монети} other {# монет}}",
		"{thousands},{units}": "{thousands} {units}",
		"Poison":              "Отрута",
		"Malformed {n}":       "Зіпсовано {n",
		"Stray {n}":           "Зайве {m}",
	}
	ukrainian, err := say.NewLanguage("uk", func(english string) string { return catalogue[english] })
	if err != nil {
		t.Fatal(err)
	}
	for want, text := range map[string]say.Text{
		"21 монета":         coins(21),
		"3 монети":          coins(3),
		"11 монет":          coins(11),
		"20 000 002 монети": coins(20_000_002),
		"Отрута":            say.Marked("Poison"),
		"Malformed 1":       say.T("Malformed {n}", "n", 1),
		"Stray 1":           say.T("Stray {n}", "n", 1),
		"21 moves":          say.T("{n, plural, one {# move} other {# moves}}", "n", 21),
	} {
		if got := ukrainian.Say(text); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestMarkupIsThePlatforms(t *testing.T) {
	text := say.Small(say.User("7"), say.Place("hall"), say.Time(time.Unix(60, 0)))
	markup := say.Markup{
		User:  func(id string) string { return "@" + id },
		Small: func(line string) string { return "(" + line + ")" },
	}
	if got, want := (*say.Language)(nil).Write(text, markup), `(@7 · hall · 1970-01-01 00:01 UTC)`; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestMalformedTemplates(t *testing.T) {
	for _, text := range []string{"{", "}", "{}", "{n", "{n, number}", "{n, plural, one {x}}", "{n, plural, other {x}", "{n, select, other {x} y}"} {
		if names, err := say.Arguments(text); err == nil {
			t.Errorf("%q has the arguments %q; want an error", text, names)
		}
	}
}

func TestTheMadeUpLanguage(t *testing.T) {
	text := say.Sentences(coins(2), say.T("Play `{move}` or `pass`, as player B.", "move", "take 2"))
	got := saytest.MadeUp().Say(text)
	if saytest.English(got) != nil || utf8.RuneCountInString(got) <= len(text.String()) {
		t.Errorf("got %q; want something longer, with no English", got)
	}
	if words := saytest.English(got + " An oversight at A1"); !slices.Equal(words, []string{"An", "oversight", "at"}) {
		t.Errorf("found %q; want the three English words", words)
	}
}

func FuzzTemplate(f *testing.F) {
	f.Add("{n, plural, one {# {a}} other {{b, select, x {y} other {#}}}}")
	f.Fuzz(func(t *testing.T, template string) {
		names, err := say.Arguments(template)
		if shown := say.Marked(template).String(); shown != template {
			t.Errorf("marked text %q shows as %q", template, shown)
		}
		if again, _ := say.Arguments(saytest.Translate(template)); err == nil && !slices.Equal(names, again) {
			t.Errorf("%q has the arguments %q, and %q once translated", template, names, again)
		}
	})
}
