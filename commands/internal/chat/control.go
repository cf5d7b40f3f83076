package chat

import (
	"crypto/sha256"
	"encoding/base32"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/say"
)

// A Control is what a button, list item or form means. All of it travels in
// the control's ID, so a restart leaves posted controls working.
//
// IDs come back from users, and are believed no more than typed text: a forged
// one can only ask for what its sender could ask for anyway.
type Control struct {
	Verb    Verb
	Subject string // usually the ID of a match
	Stamp   string // of the position that it was made for
	N       int    // tells it from its neighbours; for some verbs, a page or index
	Text    string // a move, a draft, a setup, or the ID of another user
}

// A Verb says what a control does. Each feature has verbs of its own.
type Verb string

// Posted messages hold these letters, so none may ever change its meaning. These
// are the verbs that any feature may put on a control.
const (
	VerbList   Verb = "l"  // the item picked is the real control
	VerbBoard  Verb = "bo" // posts the board of the match that is its subject
	VerbStart  Verb = "s"  // starts the setup that is its text
	VerbSheet  Verb = "ws" // gives the worksheet of the setup that is its text
	VerbRules  Verb = "g"  // shows the rules of the game that is its text
	VerbReview Verb = "kr" // reviews the finished match that is its subject

	VerbNeverMind Verb = "Tk" // answers no to a question from [Confirm]
	VerbForget    Verb = "fg" // forgets the user who is its subject
)

// ErrUnknownControl refuses a control that means nothing, or whose subject has gone.
var ErrUnknownControl = rules.RefuseWith(say.Paged(say.T("That button no longer works. `/board` brings your game back, and `/play` starts a new one."),
	say.T("That button no longer works.")))

// String is the control's ID. With a text of [rules.MaxPayload] bytes it is
// within 100.
func (c Control) String() string {
	return strings.Join([]string{string(c.Verb), c.Subject, c.Stamp, strconv.Itoa(c.N), c.Text}, "|")
}

// ParseControl reads a control's ID.
func ParseControl(id string) (Control, bool) {
	parts := strings.SplitN(id, "|", 5)
	if len(parts) < 5 {
		return Control{}, false
	}
	n, err := strconv.ParseInt(parts[3], 10, 16)
	c := Control{Verb: Verb(parts[0]), Subject: parts[1], Stamp: parts[2], N: int(n), Text: parts[4]}
	return c, err == nil && n >= 0
}

// With returns the same control with another verb.
func (c Control) With(v Verb) Control {
	c.Verb = v
	return c
}

// Button returns the control as a button.
func (c Control) Button(label say.Text, style Style) Button {
	return Button{ID: c.String(), Label: label, Style: style}
}

// IDFrom derives a short ID, so that the same cause always makes the same one.
func IDFrom(cause string) string {
	sum := sha256.Sum256([]byte(cause))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:12]
}
