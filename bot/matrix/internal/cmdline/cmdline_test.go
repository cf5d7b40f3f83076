package cmdline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/commands"
	"referee/rules/say"
)

// room has one member, whose name is two words.
type room struct{}

func (room) User(typed string) (string, Mistake) {
	if strings.TrimPrefix(typed, "@") == "Ben Lee" {
		return "ben", Mistake{}
	}
	return "", say.Plain("nobody")
}
func (room) Channel(typed string) (string, Mistake) { return typed, Mistake{} }
func (room) Role(typed string) (string, Mistake)    { return typed, Mistake{} }

// parse describes what a message comes to: its options, its mistake, or "talk".
func parse(message string) string {
	line, ok := Split(message)
	if !ok {
		return "talk"
	}
	all := commands.Commands()
	i := slices.IndexFunc(all, func(c commands.Command) bool { return c.Name == line.Name })
	if i < 0 {
		return Unknown(line.Name, all).String()
	}
	options, wrong := Options(all[i], line.Rest, room{})
	if !wrong.IsZero() {
		return wrong.String()
	}
	return fmt.Sprint(options)
}

func TestLines(t *testing.T) {
	for message, want := range map[string]string{
		"!play poison 21 level:Expert":           "map[game:poison 21 level:expert]",
		"! Play\u00a0nim\nlast:loses open: yes":  "map[game:nim last:loses open:true]",
		"!play opponent:Ben Lee nim 3 5":         "map[game:nim 3 5 opponent:ben]",
		"!play nim vs @Ben Lee 3 5":              "map[game:nim 3 5 opponent:ben]",
		"!move take 2":                           "map[move:take 2]",
		"!hint?":                                 "map[]",
		"!play nim opponent:Cleo":                "nobody",
		"!play nim level:hard level:easy":        "`level` is there twice",
		"!play nim level:":                       "Give `level:` a value",
		"!play nim level:`silly`":                "not `'silly'`",
		"!play nim rated:maybe":                  "`rated` can be true or false",
		"!tournament nim rounds:many":            "`rounds` is a whole number",
		"!play":                                  "needs this after it",
		"!hint now":                              "Type `!hint` by itself",
		"!leader":                                "Did you mean `!leaderboard`?",
		"!hnit":                                  "Did you mean `!hint`?",
		"!xyzzy":                                 "`!help` lists",
		"!!! wow":                                "talk",
		"play poison":                            "talk",
		"!roomid:example.org is the other place": "talk",
	} {
		if got := parse(message); !strings.Contains(got, want) {
			t.Errorf("%q gives %q; want %q", message, got, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("!play nim vs @Ben Lee level: open:")
	f.Fuzz(func(t *testing.T, message string) {
		if got := parse(message); got == "" {
			t.Errorf("%q gives nothing", message)
		}
	})
}
