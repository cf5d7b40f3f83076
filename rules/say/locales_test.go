package say

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

// extracted lists the messages in the template.
func extracted(t *testing.T) []string {
	text, err := os.ReadFile("locales/referee.pot")
	if err != nil {
		t.Fatal(err)
	}
	messages, err := ReadCatalogue(strings.ReplaceAll(string(text), `msgstr ""`, `msgstr "-"`))
	if err != nil || len(messages) < 1000 {
		t.Fatalf("the template has %d messages (%v)", len(messages), err)
	}
	return slices.Sorted(maps.Keys(messages))
}

var notation = regexp.MustCompile("`[^`]*`")

func TestEveryMessageIsTranslated(t *testing.T) {
	all := extracted(t)
	for tag := range names {
		if tag == "en" {
			continue
		}
		t.Run(tag, func(t *testing.T) {
			text, err := locales.ReadFile("locales/" + tag + ".po")
			if err != nil {
				t.Fatal(err)
			}
			messages, err := ReadCatalogue(string(text))
			if err != nil {
				t.Fatal(err)
			}
			for _, key := range all {
				if translated, ok := messages[key]; ok {
					checkAlike(t, language.Make(tag), key, translated)
				} else {
					t.Errorf("%q is missing", key)
				}
				delete(messages, key)
			}
			for key := range messages {
				t.Errorf("%q is no longer a message", key)
			}
		})
	}
}

func checkAlike(t *testing.T, tag language.Tag, key, translated string) {
	english, _ := SplitContext(key)
	want, _ := Arguments(english)
	if got, err := Arguments(translated); err != nil || !slices.Equal(got, want) {
		t.Errorf("%q has the arguments %q (%v), want %q", translated, got, err, want)
	}
	for _, quoted := range notation.FindAllString(english, -1) {
		if !strings.Contains(translated, quoted) {
			t.Errorf("%q lacks the notation %s", translated, quoted)
		}
	}
	if strings.Count(translated, "**")%2 != strings.Count(english, "**")%2 || strings.Count(translated, "`")%2 != 0 {
		t.Errorf("%q leaves some emphasis open", translated)
	}
	own, _ := parse(english)
	other, _ := parse(translated)
	if got, want := selected(other), selected(own); slices.ContainsFunc(want, func(key string) bool { return !slices.Contains(got, key) }) {
		t.Errorf("%q has the cases %q, want %q", translated, got, want)
	}
	eachChoice(other, func(p piece) {
		if p.plural && p.cases["one"] != nil && p.cases["few"] == nil && category(tag, 3) == "few" {
			t.Errorf("%q lacks the form for a few of %s", translated, p.argument)
		}
	})
}

func eachChoice(t template, visit func(piece)) {
	for _, p := range t {
		if p.cases != nil {
			visit(p)
		}
		for _, inner := range p.cases {
			eachChoice(inner, visit)
		}
	}
}

// selected lists the cases of a template's selects.
func selected(t template) (keys []string) {
	eachChoice(t, func(p piece) {
		if !p.plural {
			keys = slices.AppendSeq(keys, maps.Keys(p.cases))
		}
	})
	return keys
}

// Every catalogue's first messages are read at start-up, to describe the commands.
func TestCataloguesKeepTheOrderOfTheTemplate(t *testing.T) {
	order := func(name string) []string {
		text, err := os.ReadFile("locales/" + name)
		if err != nil {
			t.Fatal(err)
		}
		var templates []string
		r := newPOReader(strings.NewReader(strings.ReplaceAll(string(text), "msgstr \"\"\n\n", "msgstr \"-\"\n\n")))
		for !r.ended && len(templates) < 300 {
			_ = r.readLine()
			templates = slices.AppendSeq(templates, maps.Keys(r.messages))
			clear(r.messages)
		}
		return templates
	}
	want := order("referee.pot")
	for tag := range names {
		if tag != "en" && !slices.Equal(order(tag+".po"), want) {
			t.Errorf("%s.po does not start as the template does: run msgmerge, as in docs/languages.md", tag)
		}
	}
}
