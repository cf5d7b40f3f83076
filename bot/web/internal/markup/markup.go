// Package markup turns the text of a message into HTML that is safe to show.
//
// A message is Markdown as chat services read it: each line stands alone. The
// only elements that come out are those written here. No text can become a link,
// a picture or a tag, whatever a user has managed to put in it.
package markup

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strings"
	"time"

	"referee/rules/say"
)

// Chat is how the web platform writes what Markdown has no way to. A [Reader] reads it back.
var Chat = say.Markup{
	User:  func(id string) string { return "<@" + id + ">" },
	Place: func(string) string { return "<#>" },
	Role:  func(string) string { return "<#>" },
	Time:  func(at time.Time) string { return fmt.Sprintf("<t:%d>", at.Unix()) },
	Small: func(line string) string { return "-# " + line },
	Pages: true,
}

// A Reader is somebody who is shown messages.
type Reader struct {
	Language *say.Language

	// Name returns a user's name, or "" if the reader may not know it. It may be nil.
	Name func(user string) string

	// Commands is the path under which each command has its page. If it is "",
	// a command that a sentence names is no link.
	Commands string
}

// NameOf returns what the reader calls a user.
func (r Reader) NameOf(user string) string {
	var name string
	if r.Name != nil {
		name = r.Name(user)
	}
	return cmp.Or(name, r.Language.T("a player"))
}

// A lineKind is one way that a line can start, and the HTML around such a line.
type lineKind struct {
	start       *regexp.Regexp
	open, close string // open may use the groups of start
	list        string // the element that holds a run of such lines, if any
}

var lineKinds = []lineKind{
	{regexp.MustCompile(`^#{1,2} `), "<h2>", "</h2>", ""},
	{regexp.MustCompile(`^#{3,6} `), "<h3>", "</h3>", ""},
	{regexp.MustCompile(`^-# `), `<p class="small-print">`, "</p>", ""},
	{regexp.MustCompile(`^> `), "<blockquote>", "</blockquote>", ""},
	{regexp.MustCompile(`^[-*] `), "<li>", "</li>", "ul"},
	{regexp.MustCompile(`^(\d{1,3})\. `), `<li value="$1">`, "</li>", "ol"},
	{regexp.MustCompile(`^`), "<p>", "</p>", ""},
}

func kindOf(line string) (kind lineKind, start string) {
	for _, kind = range lineKinds {
		if at := kind.start.FindStringIndex(line); at != nil {
			return kind, line[:at[1]]
		}
	}
	return kind, ""
}

// HTML writes a whole text, as headings, paragraphs and lists.
func (r Reader) HTML(text string) template.HTML {
	var out strings.Builder
	var list string
	enter := func(next string) {
		if list != next && list != "" {
			out.WriteString("</" + list + ">")
		}
		if list != next && next != "" {
			out.WriteString("<" + next + ">")
		}
		list = next
	}
	fenced := false
	for line := range strings.Lines(text) {
		switch fence := strings.HasPrefix(line, "```"); {
		case fence:
			fenced = !fenced
			continue
		case fenced:
			enter("pre")
			out.WriteString(html.EscapeString(line))
			continue
		}
		kind, start := kindOf(strings.TrimLeft(line, " "))
		if content := r.Line(strings.TrimLeft(line, " ")[len(start):]); content != "" {
			enter(kind.list)
			out.WriteString(kind.start.ReplaceAllString(start, kind.open) + string(content) + kind.close)
		}
	}
	enter("")
	return template.HTML(out.String())
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// Plain writes a line with no markup, for an attribute or a title.
func (r Reader) Plain(line string) string {
	return html.UnescapeString(anyTag.ReplaceAllString(string(r.Line(line)), ""))
}

// Say writes a text of the adapter's own that has Markdown in it.
func (r Reader) Say(text say.Text) template.HTML { return r.Line(r.Language.Write(text, Chat)) }

// Label writes the label of a control, which may name users but has no Markdown.
func (r Reader) Label(label string) string {
	return userTag.ReplaceAllStringFunc(label, func(tag string) string { return r.NameOf(userTag.FindStringSubmatch(tag)[1]) })
}

var userTag = regexp.MustCompile(`<@([^<>\s]+)>`)
