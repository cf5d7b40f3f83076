package rules

import (
	"fmt"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Refusal is a player's mistake. Its text names the rule or limit, says
// what would work, and is fit to show as it is.
type Refusal struct { //nolint:errname // To a player this is a ruling, not an error.
	Reason string // in English

	text say.Text
}

func (r *Refusal) Error() string { return r.Reason }

// Text returns the reason, to be put into its reader's language.
func (r *Refusal) Text() say.Text {
	if r.text.IsZero() {
		return say.Plain(r.Reason)
	}
	return r.text
}

// RefuseWith returns a [*Refusal] whose reason is some whole sentences. Text
// that a player typed goes through [Quoted].
func RefuseWith(sentences ...say.Text) error {
	text := say.Sentences(sentences...)
	return &Refusal{Reason: text.String(), text: text}
}

// Refuse is like [RefuseWith], for a reason that is never translated. Text that
// a player typed goes through [Quote].
func Refuse(format string, args ...any) error {
	return &Refusal{Reason: fmt.Sprintf(format, args...)}
}

// NotOnOffer refuses a draft that no menu of the position gave.
func NotOnOffer() error { return RefuseWith(say.T("That choice is not on offer here.")) }

// Quoted makes any text safe to repeat to players: short, on one line, and in
// backticks that it cannot break out of.
func Quoted(text string) say.Text { return words.Quoted(text) }

// Quote is [Quoted], in English.
func Quote(text string) string { return words.Quote(text) }
