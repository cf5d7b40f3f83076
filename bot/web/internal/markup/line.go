package markup

import (
	"fmt"
	"html"
	"html/template"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"referee/rules/say"
)

// lineParser knows only emphasis, notation and the tags of [Chat].
var lineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(tagParser{}, 2),
		util.Prioritized(parser.NewEmphasisParser(), 3),
	),
)

// A tag is a user, a place or a time, as [Chat] writes it.
type tag struct {
	ast.BaseInline
	user, unix string
}

var (
	kindTag    = ast.NewNodeKind("Tag")
	tagPattern = regexp.MustCompile(`^<(?:@([^<>\s]+)|#|t:(\d{1,12}))>`)
)

func (*tag) Kind() ast.NodeKind              { return kindTag }
func (t *tag) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte{'<'} }

func (tagParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	found := tagPattern.FindSubmatch(line)
	if found == nil {
		return nil
	}
	block.Advance(len(found[0]))
	return &tag{user: string(found[1]), unix: string(found[2])}
}

// Line writes one line, with no element around it.
func (r Reader) Line(line string) template.HTML {
	source := []byte(strings.TrimSpace(line))
	return template.HTML(r.children(lineParser.Parse(text.NewReader(source)), source))
}

func (r Reader) children(parent ast.Node, source []byte) string {
	var out strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		out.WriteString(r.node(node, source))
	}
	return out.String()
}

func (r Reader) node(node ast.Node, source []byte) string {
	switch node := node.(type) {
	case *ast.Text:
		written := node.Value(source)
		if !node.IsRaw() {
			written = util.UnescapePunctuations(written)
		}
		if node.SoftLineBreak() {
			return html.EscapeString(string(written)) + " "
		}
		return html.EscapeString(string(written))
	case *ast.Emphasis:
		if node.Level == 1 {
			return "<em>" + r.children(node, source) + "</em>"
		}
		return "<strong>" + r.children(node, source) + "</strong>"
	case *ast.CodeSpan:
		return r.notation(r.children(node, source))
	case *tag:
		return r.tag(node)
	}
	return r.children(node, source)
}

func (r Reader) tag(t *tag) string {
	switch {
	case t.user != "":
		return `<bdi class="name">` + html.EscapeString(r.NameOf(t.user)) + "</bdi>"
	case t.unix != "":
		// A script rewrites this as the time from now.
		seconds, _ := strconv.ParseInt(t.unix, 10, 64)
		at := time.Unix(seconds, 0).UTC()
		return fmt.Sprintf(`<time datetime="%s">%s</time>`, at.Format(time.RFC3339), html.EscapeString(r.Language.Say(say.Time(at))))
	}
	return html.EscapeString(r.Language.T("this class"))
}

var commandPattern = regexp.MustCompile(`^/([a-z]+)(?: (.*))?$`)

// notation writes what stood between backticks, which is escaped already. Nobody
// types a command on a page, so one is shown by its title, and leads to its page.
func (r Reader) notation(escaped string) string {
	found := commandPattern.FindStringSubmatch(escaped)
	if found == nil {
		return "<code>" + escaped + "</code>"
	}
	command, rest := found[1], found[2]
	label, link := html.EscapeString(r.Language.Say(Title(command))), r.Commands+command
	if rest != "" && !strings.Contains(rest, ":") { // with a colon, it names an option
		label += " <code>" + rest + "</code>"
		link += "?" + url.Values{"with": {html.UnescapeString(rest)}}.Encode()
	}
	if r.Commands == "" {
		return "<strong>" + label + "</strong>"
	}
	return `<a href="` + html.EscapeString(link) + `">` + label + "</a>"
}
