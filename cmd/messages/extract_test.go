package main

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheTemplateIsUpToDate(t *testing.T) {
	module := os.DirFS("../..")
	found, err := extract(module)
	if err != nil {
		t.Fatal(err)
	}
	if kept, err := fs.ReadFile(module, templatePath); err != nil || !bytes.Equal(kept, found.template()) {
		t.Errorf("%s is stale (%v): run go run ./cmd/messages", templatePath, err)
	}
}

func extractFrom(body string) (catalogue, error) {
	return extract(fstest.MapFS{"game/game.go": {Data: []byte("package game\nfunc f() {" + body + "}")}})
}

func TestMessagesAreFound(t *testing.T) {
	found, err := extractFrom(`say.Mark("A \"title\""); p.lang.T("Take " + "{n}.", args...); render.Mark(seat)`)
	want := header + `
#: game
msgid "A \"title\""
msgstr ""

#: game
#, icu-message-format
msgid "Take {n}."
msgstr ""
`
	if got := string(found.template()); got != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		`say.T("Take the last " + thing)`:       "string literal",
		`say.T(template, args...)`:              "string literal",
		`say.Mark(title)`:                       "string literal",
		`say.T("Take {n}.")`:                    `uses the arguments ["n"]`,
		`say.T("Take one.", "n", 1)`:            `is given ["n"]`,
		`say.T("Take {n}.", "n")`:               "in pairs",
		`say.T("{n, plural, one {a}}", "n", 1)`: "other",
	} {
		if _, err := extractFrom(body); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "game/game.go:2") {
			t.Errorf("%s gives %v; want its place, and %q", body, err, want)
		}
	}
}
