package say

import (
	"slices"
	"time"
)

// A Markup says how a platform writes the things that Markdown has no way to.
// A nil field writes its argument as plain text.
type Markup struct {
	User  func(id string) string
	Place func(id string) string
	Role  func(id string) string
	Time  func(time.Time) string
	Small func(line string) string

	// Pages is set where users move between pages, and have no chat: see [Paged].
	Pages bool
}

// Paged is inChat where commands are typed into channels, and onPages where they
// are not. Either may say nothing.
func Paged(inChat, onPages Text) Text {
	return Text{&node{Kind: kindPaged, Parts: []Text{inChat, onPages}}}
}

// InChat is a text that says nothing on pages.
func InChat(text Text) Text { return Paged(text, Text{}) }

// chosen returns what stands for a text in this markup.
func (m *Markup) chosen(t Text) Text {
	switch n := t.node; {
	case n == nil || n.Kind != kindPaged || len(n.Parts) != 2:
		return t
	case m.Pages:
		return n.Parts[1]
	default:
		return n.Parts[0]
	}
}

// spoken returns those of some parts that say something in this markup.
func (m *Markup) spoken(parts []Text) []Text {
	silent := func(t Text) bool { return m.chosen(t).IsZero() }
	if !slices.ContainsFunc(parts, silent) {
		return parts
	}
	return slices.DeleteFunc(slices.Clone(parts), silent)
}

func apply(write func(string) string, text string) string {
	if write == nil {
		return text
	}
	return write(text)
}

func (m *Markup) time(at time.Time) string {
	if m.Time == nil {
		return at.UTC().Format("2006-01-02 15:04 UTC")
	}
	return m.Time(at)
}
