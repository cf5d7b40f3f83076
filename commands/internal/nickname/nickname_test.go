package nickname

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestMarkdown(t *testing.T) {
	for _, test := range []struct{ what, name, want string }{
		{"a plain name", "Zoë Ng 2", "Zoë Ng 2"},
		{"formatting", "**a** _b_ `c` ||d||", `\*\*a\*\* \_b\_ \` + "`c\\`" + ` \|\|d\|\|`},
		{"mentions", "@everyone <@1>", `\@everyone \<\@1\>`},
		{"a masked link", "[a](https://b.c)", `\[a\]\(https\:\/\/b\.c\)`},
		{"an emoji code", ":smile:", `\:smile\:`},
		{"a backslash at the end", `Ada\`, `Ada\\`},
		{"a new line", "Ada\n# Ben\u2028x", `Ada \# Ben x`},
		{"an override of direction", "Ada\u202e0051", "Ada0051"},
		{"a right-to-left name", "שרה\u2069\u202e", "\u2068שרה\u2069"},
		{"a joined emoji", "👩\u200d🔬", "👩\u200d🔬"},
		{"piled accents", "a" + strings.Repeat("\u0301", 20), "a\u0301\u0301\u0301\u0301"},
		{"nothing to see", "\u3164\u200b \u2800\u200d", ""},
		{"an exact fit", strings.Repeat("a", 40), strings.Repeat("a", 40)},
		{"a long name", strings.Repeat("a", 41), strings.Repeat("a", 39) + "…"},
		{"a long name of marks", strings.Repeat("*", 32), strings.Repeat(`\*`, 19) + "…"},
	} {
		if got := Markdown(test.name, 40); got != test.want {
			t.Errorf("%s: %q gives %q; want %q", test.what, test.name, got, test.want)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("<@1> **x**\n:y:", 9)
	f.Add("😀😀😀😀😀 عمر", 0)
	escape, active := regexp.MustCompile(`\\[[:punct:]]`), regexp.MustCompile(`[[:punct:][:cntrl:]\x{202a}-\x{202e}\x{2066}-\x{2069}]`)
	f.Fuzz(func(t *testing.T, name string, room int) {
		got := Markdown(name, room)
		if n := len(utf16.Encode([]rune(got))); n > max(room, shortest) {
			t.Errorf("%q takes %d characters of %d", got, n, room)
		}
		inner := strings.TrimSuffix(strings.TrimPrefix(got, isolate), endIsolate)
		if mark := active.FindString(escape.ReplaceAllString(inner, "")); mark != "" {
			t.Errorf("%q leaves %q free to act", got, mark)
		}
	})
}
