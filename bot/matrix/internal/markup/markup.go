// Package markup turns the service's Markdown into the two bodies of a Matrix
// message: plain text, and HTML in which everything but our own tags is escaped.
//
// The service writes a user, a place, a role or a time as a token, in the form of
// an autolink such as <user:@ada:example.org>. They are put into words here, where
// the room and the language are known. What a user typed is in backticks, and a
// name has its punctuation escaped, so neither can make a token.
package markup

import (
	"html"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"referee/rules/say"
)

const smallPrint = "-# "

// Tokens is the markup for the service to write in.
var Tokens = say.Markup{
	User:  func(id string) string { return token("user", id) },
	Place: func(id string) string { return token("place", id) },
	Role:  func(id string) string { return token("role", id) },
	Time:  func(at time.Time) string { return token("time", strconv.FormatInt(at.Unix(), 10)) },
	Small: func(line string) string { return smallPrint + line },
}

func token(kind, value string) string { return "<" + kind + ":" + url.PathEscape(value) + ">" }

// A Link is some words, and where they lead if anywhere.
type Link struct{ Words, URL string }

// A Setting is what tokens mean where a message is read.
type Setting struct {
	Language    *say.Language
	Now         time.Time
	User, Place func(id string) Link
}

// A Body is a message in both its forms.
type Body struct {
	Plain, HTML string
	Users       []string // whom it names
}

// inline reads one line. It knows no blocks, no HTML, and no link with words of its own.
var inline = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(parser.NewAutoLinkParser(), 2),
		util.Prioritized(parser.NewEmphasisParser(), 3),
	),
)

// A lineKind is a way for a line to start.
type lineKind struct {
	markdown, plain string
	block           string // the element that holds a run of such lines
	open, close     string
}

// lineKinds ends with an ordinary line. Headings are smaller than written, as
// clients show the large ones very large.
var lineKinds = []lineKind{
	{markdown: "## ", block: "h3"},
	{markdown: "### ", block: "h4"},
	{markdown: "- ", plain: "• ", block: "ul", open: "<li>", close: "</li>"},
	{markdown: "> ", block: "blockquote"},
	{markdown: smallPrint, block: "p", open: "<sub>", close: "</sub>"},
	{block: "p"},
}

type writer struct {
	Setting
	plain, html strings.Builder
	users       []string
	block       string // the element that is open
}

// Render writes a message. As in a chat, each of its lines stays a line.
func (s Setting) Render(markdown string) Body {
	w := &writer{Setting: s}
	fenced := false
	for line := range strings.SplitSeq(markdown, "\n") {
		switch {
		case strings.HasPrefix(line, "```") && !strings.Contains(line[3:], "`"):
			fenced = !fenced
			continue
		case fenced:
			w.enter("pre")
			w.write(line)
		case strings.TrimSpace(line) == "":
			w.enter("")
		default:
			w.line(line)
		}
		w.plain.WriteByte('\n')
	}
	w.enter("")
	return Body{Plain: strings.TrimSpace(w.plain.String()), HTML: w.html.String(), Users: w.users}
}

// enter starts a line within a block.
func (w *writer) enter(block string) {
	switch {
	case block != w.block:
		if w.block != "" {
			w.html.WriteString("</" + w.block + ">")
		}
		if w.block = block; block != "" {
			w.html.WriteString("<" + block + ">")
		}
	case block != "" && block != "ul":
		w.html.WriteString("<br>")
	}
}

func (w *writer) line(line string) {
	for _, kind := range lineKinds {
		if rest, ok := strings.CutPrefix(line, kind.markdown); ok {
			w.enter(kind.block)
			w.plain.WriteString(kind.plain)
			w.html.WriteString(kind.open)
			source := []byte(strings.TrimSpace(rest))
			w.children(inline.Parse(text.NewReader(source)), source)
			w.html.WriteString(kind.close)
			return
		}
	}
}

func (w *writer) children(parent ast.Node, source []byte) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if node.IsRaw() {
				w.write(string(node.Value(source)))
			} else {
				w.write(string(util.UnescapePunctuations(node.Value(source))))
			}
		case *ast.CodeSpan:
			w.element("code", node, source)
		case *ast.Emphasis:
			w.element([]string{1: "em", 2: "strong"}[node.Level], node, source)
		case *ast.AutoLink:
			w.link(w.resolve(string(node.Label(source))))
		default:
			w.children(node, source)
		}
	}
}

func (w *writer) element(tag string, node ast.Node, source []byte) {
	w.html.WriteString("<" + tag + ">")
	w.children(node, source)
	w.html.WriteString("</" + tag + ">")
}

func (w *writer) write(words string) {
	w.plain.WriteString(words)
	w.html.WriteString(html.EscapeString(words))
}

func (w *writer) link(l Link) {
	if l.URL == "" {
		w.write(l.Words)
		return
	}
	w.html.WriteString(`<a href="` + html.EscapeString(l.URL) + `">`)
	w.write(l.Words)
	w.html.WriteString("</a>")
}

// resolve puts an autolink into words.
func (w *writer) resolve(address string) Link {
	kind, escaped, _ := strings.Cut(address, ":")
	value, _ := url.PathUnescape(escaped)
	switch kind {
	case "http", "https":
		return Link{address, address}
	case "user":
		w.users = append(w.users, value)
		return w.User(value)
	case "place":
		return w.Place(value)
	case "role":
		return Link{Words: w.Language.T("power level {level}", "level", value)}
	case "time":
		seconds, _ := strconv.ParseInt(value, 10, 64)
		return Link{Words: w.Language.Say(fromNow(time.Unix(seconds, 0).Sub(w.Now)))}
	}
	return Link{Words: "<" + address + ">"}
}

// fromNow tells a time as of the moment of sending, since Matrix has no
// timestamps that a client keeps up to date.
func fromNow(d time.Duration) say.Text {
	const day = 24 * time.Hour
	in := func(unit time.Duration) int { return int(d.Abs().Round(unit) / unit) }
	switch {
	case d <= -2*day:
		return say.T("{n, plural, one {# day} other {# days}} ago", "n", in(day))
	case d <= -2*time.Hour:
		return say.T("{n, plural, one {# hour} other {# hours}} ago", "n", in(time.Hour))
	case d <= -time.Minute:
		return say.T("{n, plural, one {# minute} other {# minutes}} ago", "n", in(time.Minute))
	case d <= 0:
		return say.T("just now")
	case d < 2*time.Minute:
		return say.T("in {n, plural, one {# second} other {# seconds}}", "n", in(time.Second))
	case d < 2*time.Hour:
		return say.T("in {n, plural, one {# minute} other {# minutes}}", "n", in(time.Minute))
	case d < 2*day:
		return say.T("in {n, plural, one {# hour} other {# hours}}", "n", in(time.Hour))
	}
	return say.T("in {n, plural, one {# day} other {# days}}", "n", in(day))
}
