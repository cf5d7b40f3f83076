package say

import "time"

// A Markup says how a platform writes the things that Markdown has no way to.
// A nil field writes its argument as plain text.
type Markup struct {
	User  func(id string) string
	Place func(id string) string
	Role  func(id string) string
	Time  func(time.Time) string
	Small func(line string) string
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
