package markup_test

import (
	"regexp"
	"testing"

	"referee/bot/web/internal/markup"
)

var reader = markup.Reader{Commands: "/c/x/do/", Name: func(user string) string { return map[string]string{"ada": "<b>Ada</b> *"}[user] }}

func TestHTML(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"lines stand alone", "## Nim\n- one\n- two\nAfter\n\n-# Small", `<h2>Nim</h2><ul><li>one</li><li>two</li></ul><p>After</p><p class="small-print">Small</p>`},
		{"a list keeps its numbers", "3. `nim 3`\n4. b", `<ol><li value="3"><code>nim 3</code></li><li value="4">b</li></ol>`},
		{"emphasis", "**a** *b* 2 * 3", "<p><strong>a</strong> <em>b</em> 2 * 3</p>"},
		{"a name is text", "**<@ada>**", `<p><strong><bdi class="name">&lt;b&gt;Ada&lt;/b&gt; *</bdi></strong></p>`},
		{"a stranger", "<@bob>", `<p><bdi class="name">a player</bdi></p>`},
		{"an escaped name names nobody", `\<\@ada\> \*x\*`, "<p>&lt;@ada&gt; *x*</p>"},
		{"notation is as typed", "`<@ada> \\* &lt;`", `<p><code>&lt;@ada&gt; \* &amp;lt;</code></p>`},
		{"no tags, links or pictures", "<script>x</script> ![a](b) <http://c>", "<p>&lt;script&gt;x&lt;/script&gt; ![a](b) &lt;http://c&gt;</p>"},
		{"a time", "<t:60>", `<p><time datetime="1970-01-01T00:01:00Z">1970-01-01 00:01 UTC</time></p>`},
		{"a command is a link", "`/play nim 3`", `<p><a href="/c/x/do/play?with=nim+3">Play <code>nim 3</code></a></p>`},
		{"an option is not shown", "`/settings hints:true`", `<p><a href="/c/x/do/settings">Settings</a></p>`},
		{"a block of notation", "```\n# <a> *b*\n```\nx", "<pre># &lt;a&gt; *b*\n</pre><p>x</p>"},
		{"empty small print", "-# \nx", "<p>x</p>"},
	} {
		if got := string(reader.HTML(c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
	if got, want := reader.Plain("**<@ada>** and `/puzzle`"), "<b>Ada</b> * and Puzzles"; got != want {
		t.Errorf("plain text: got %q, want %q", got, want)
	}
}

func FuzzOnlyOwnTagsComeOut(f *testing.F) {
	own := regexp.MustCompile(`</?(?:h2|h3|p|pre|ul|ol|li|blockquote|em|strong|code|a|bdi|time)>|<p class="small-print">|<li value="\d+">|` +
		`<bdi class="name">|<time datetime="[-+\d:TZ]+">|<a href="/c/x/do/[a-z]+(?:\?with=[-\w%+.~]*)?">`)
	f.Add("`/play \"><img src=x>` <@a\"b> <t:1>\n1. <a href=x>")
	f.Fuzz(func(t *testing.T, text string) {
		if rest := own.ReplaceAllString(string(reader.HTML(text)), ""); regexp.MustCompile(`[<>"]`).MatchString(rest) {
			t.Errorf("%q leaves %q", text, rest)
		}
	})
}
