package markup

import (
	"strings"
	"testing"
	"time"
)

var (
	now     = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	setting = Setting{
		Now:   now,
		User:  func(id string) Link { return Link{Words: "<Ada>", URL: "https://matrix.to/#/" + id} },
		Place: func(string) Link { return Link{Words: "the club"} },
	}
)

func TestRender(t *testing.T) {
	for name, test := range map[string]struct{ markdown, plain, html string }{
		"lines":       {"a **b**\n*c* `d`", "a b\nc d", "<p>a <strong>b</strong><br><em>c</em> <code>d</code></p>"},
		"blocks":      {"### a\n- b\n- c\nd\n\n" + Tokens.Small("e"), "a\n• b\n• c\nd\n\ne", "<h4>a</h4><ul><li>b</li><li>c</li></ul><p>d</p><p><sub>e</sub></p>"},
		"fence":       {"```\n*a* <\n b\n```", "*a* <\n b", "<pre>*a* &lt;<br> b</pre>"},
		"user":        {Tokens.User("@a>b:c"), "<Ada>", `<p><a href="https://matrix.to/#/@a&gt;b:c">&lt;Ada&gt;</a></p>`},
		"other marks": {Tokens.Place("!a:b") + " " + Tokens.Role("20"), "the club power level 20", "<p>the club power level 20</p>"},
		"link":        {"<https://a.example/b#c>", "https://a.example/b#c", `<p><a href="https://a.example/b#c">https://a.example/b#c</a></p>`},
		"typed":       {"`<user:x> \\* &amp;`", `<user:x> \* &amp;`, `<p><code>&lt;user:x&gt; \* &amp;amp;</code></p>`},
		"name":        {`\<user\:x\> \*a\*`, "<user:x> *a*", "<p>&lt;user:x&gt; *a*</p>"},
		"hostile":     {"<b>a</b> [b](c) <javascript:d>", "<b>a</b> [b](c) <javascript:d>", "<p>&lt;b&gt;a&lt;/b&gt; [b](c) &lt;javascript:d&gt;</p>"},
	} {
		if got := setting.Render(test.markdown); got.Plain != test.plain || got.HTML != test.html {
			t.Errorf("%s: got %q and %q; want %q and %q", name, got.Plain, got.HTML, test.plain, test.html)
		}
	}
}

func TestATimeIsToldFromNow(t *testing.T) {
	for d, want := range map[time.Duration]string{
		time.Second: "in 1 second", 90 * time.Second: "in 90 seconds", time.Hour - time.Second: "in 60 minutes", 25 * time.Hour: "in 25 hours",
		7 * 24 * time.Hour: "in 7 days", -time.Second: "just now", -time.Minute: "1 minute ago", -3 * time.Hour: "3 hours ago", -72 * time.Hour: "3 days ago",
	} {
		if got := setting.Render(Tokens.Time(now.Add(d))).Plain; got != want {
			t.Errorf("%v is %q; want %q", d, got, want)
		}
	}
}

func TestHushBreaksOnlyWholeNames(t *testing.T) {
	got := Hush("@ROOM: Ann Lee, ann and Anna see a.b, not aab. Юля", "Ann Lee", "ann", "a.b", "a", "", "юля")
	if want := "@|ROOM: A|nn Lee, a|nn and Anna see a|.b, not aab. Ю|ля"; strings.ReplaceAll(got, Joiner, "|") != want {
		t.Errorf("got %q; want %q", strings.ReplaceAll(got, Joiner, "|"), want)
	}
}

func TestANameKeepsToItsLine(t *testing.T) {
	if got, want := Name(" a\n\u202eb\x00"+strings.Repeat("c", 50)), "a b"+strings.Repeat("c", 36)+"…"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}
