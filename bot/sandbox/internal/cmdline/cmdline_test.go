package cmdline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/bot/sandbox/internal/wire"
)

var grammar = Grammar{
	Users: []Name{{1, "Ben"}, {2, "Ben Ali"}, {3, "Zoë"}},
	Commands: []wire.Command{
		{Name: "hint"},
		{Name: "play", Options: []wire.Option{
			{Name: "game", Description: "What to play", Type: wire.StringOption, Required: true, Autocomplete: true, MaxLength: new(30)},
			{Name: "opponent", Type: wire.UserOption},
			{Name: "open", Type: wire.BooleanOption},
			{Name: "level", Type: wire.StringOption, Choices: []wire.Choice{{Name: "Easy does it", Value: "easy"}, {Name: "Hard", Value: "hard"}}},
		}},
		{Name: "cup", Options: []wire.Option{
			{Name: "start", Type: wire.Subcommand, Options: []wire.Option{{Name: "rounds", Type: wire.IntegerOption, MinValue: new(1.0)}}},
			{Name: "stop", Type: wire.Subcommand},
		}},
	},
}

func describe(args []wire.Argument) string {
	var parts []string
	for _, a := range args {
		if a.Value == nil {
			parts = append(parts, a.Name+"("+describe(a.Options)+")")
		} else {
			parts = append(parts, fmt.Sprint(a.Name, "=", a.Value))
		}
	}
	return strings.Join(parts, "|")
}

func TestParse(t *testing.T) {
	for _, tt := range []struct{ name, line, want string }{
		{"no options", " /hint ", ""},
		{"free text", "/play poison 21", "game=poison 21"},
		{"named options", "/play nim 3 5 7 opponent:@Ben level:hard", "game=nim 3 5 7|opponent=1|level=hard"},
		{"first option by name", "/Play open: false GAME:nim", "open=false|game=nim"},
		{"foreign name", "/play nim last:loses", "game=nim last:loses"},
		{"free text resumes", "/play nim opponent:ben last:loses", "game=nim last:loses|opponent=1"},
		{"name with a space", "/play opponent:@Ben Ali nim", "game=nim|opponent=2"},
		{"mention", "/play nim opponent:<@3>", "game=nim|opponent=3"},
		{"choice by name", "/play nim\u00a0level:easy does it", "game=nim|level=easy"},
		{"subcommand", "/cup start 3", "start(rounds=3)"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			data, err := grammar.Parse(tt.line)
			if got := describe(data.Options); err != nil || got != tt.want {
				t.Errorf("got %q, %v; want %q", got, err, tt.want)
			}
		})
	}
}

func TestMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"hello":                            "only commands",
		"/pay":                             "no command /pay",
		"/hint me":                         "no use for “me”",
		"/play":                            "needs game: What to play",
		"/play nim game:nim":               "no use for “nim”",
		"/play nim level:":                 "Give level a value",
		"/play nim level:x":                "one of easy, hard",
		"/play nim open:yes":               "true or false",
		"/play nim open:true open:true":    "given twice",
		"/play nim opponent:@Bob":          "no @Bob",
		"/play " + strings.Repeat("x", 31): "1 to 30 characters",
		"/cup":                             "one of: start, stop",
		"/cup start 1.5":                   "whole number",
		"/cup start 0":                     "at least 1",
	} {
		if _, err := grammar.Parse(line); !errors.As(err, new(Mistake)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a mistake saying %q", line, err, want)
		}
	}
}

// echo suggests the arguments that it was sent.
func echo(data wire.CommandData) []wire.Choice {
	return []wire.Choice{{Name: "echo", Value: "<" + describe(data.Options) + ">"}}
}

func TestSuggest(t *testing.T) {
	for line, want := range map[string][]string{
		"/":                       {"/hint ", "/play ", "/cup "},
		"/PL":                     {"/play "},
		"/nope ":                  nil,
		"/hint ":                  nil,
		"/cup sta":                {"/cup start "},
		"/cup start ":             {"/cup start rounds:"},
		"/play ":                  {"/play <game=> "},
		"/play nim op":            {"/play <game=nim op> ", "/play nim opponent:", "/play nim open:"},
		"/play open:true game:n":  {"/play open:true game:<open=true|game=n> "},
		"/play nim level:":        {"/play nim level:easy ", "/play nim level:hard "},
		"/play nim opponent:z":    {"/play nim opponent:@Zoë "},
		"/play nim open:true ":    {"/play nim open:true opponent:", "/play nim open:true level:"},
		"/play level:hard open:f": {"/play level:hard open:false "},
		"/play level:hard g":      {"/play level:hard game:"},
	} {
		var got []string
		for _, s := range grammar.Suggest(line, echo) {
			got = append(got, s.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for _, line := range []string{"/play nim opponent:@Ben Ali x level:", "/cup  start\u00a0rounds:1", "/play\xff İ:", ""} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if _, err := grammar.Parse(line); err != nil && !errors.As(err, new(Mistake)) {
			t.Errorf("got %v, want a mistake", err)
		}
		for _, s := range grammar.Suggest(line, echo) {
			if !strings.HasPrefix(strings.TrimSpace(s.Line), "/") {
				t.Errorf("suggested %q, which is no command", s.Line)
			}
		}
	})
}
