package main

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"
)

func TestMessagesAreFoundInTemplatesAndScripts(t *testing.T) {
	found, err := extract(fstest.MapFS{
		"bot/web/x/templates/a.html": {Data: []byte(`{{define "a"}}{{if .A}}{{T "Hello, {name}." "name" .Name}}{{else}}{{template "b" (T "Nested")}}{{end}}{{end}}`)},
		"bot/web/x/static/a.js":      {Data: []byte(`export function t(english) {} split("no"); show(t("Say \"{n}\"", {n}));`)},
	})
	if got, want := slices.Sorted(maps.Keys(found)), []string{"Hello, {name}.", "Nested", `Say "{n}"`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("found %q, %v; want %q", got, err, want)
	}
}

func TestAPagesMessageThatCannotBeTranslatedIsRefused(t *testing.T) {
	for name, source := range map[string]string{
		"variable.html": `{{T .Words}}`,
		"argument.html": `{{T "Hello, {name}."}}`,
		"spliced.js":    `t("Hello, " + name)`,
		"plural.js":     `t("{n, plural, one {# coin} other {# coins}}", {n})`,
	} {
		if _, err := extract(fstest.MapFS{"bot/web/x/static/" + name: {Data: []byte(source)}}); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}
