package commands

import (
	"context"
	"strconv"
	"strings"

	"referee/rules"
)

// A control is what a button, list item or form means. All of it travels in
// the control's ID, so a restart leaves posted controls working.
//
// IDs come back from users, and are believed no more than typed text: a forged
// one can only ask for what its sender could ask for anyway.
type control struct {
	verb    verb
	subject string // usually the ID of a match
	stamp   string // of the position that it was made for
	n       int    // tells it from its neighbours; for some verbs, a page or index
	text    string // a move, a draft or a setup
}

type verb string

// Posted messages hold these letters, so none may ever change its meaning. These
// are the verbs that any feature may put on a control. Each has its own as well.
const (
	verbList  verb = "l"  // the item picked is the real control
	verbBoard verb = "bo" // posts the board of the match that is its subject
	verbStart verb = "s"  // starts the setup that is its text
	verbRules verb = "g"  // shows the rules of the game that is its text

	// The choices of a game's menu.
	verbMove         verb = "m"
	verbDraft        verb = "d"
	verbPrivateDraft verb = "p"
	verbForm         verb = "f"
)

// The controls of matches, the manual and the leaderboard.
const (
	verbJoin     verb = "j"
	verbDecline  verb = "no"
	verbWithdraw verb = "w"
	verbBegin    verb = "b"

	verbTyped     verb = "t" // a move that is answered as /move is
	verbText      verb = "x"
	verbHint      verb = "h"
	verbNextHint  verb = "hh"
	verbAskResign verb = "r?"
	verbResign    verb = "r"

	verbRematch verb = "re"
	verbOffer   verb = "o"
	verbAnswer  verb = "a"

	verbGames       verb = "gs"
	verbLeaderboard verb = "lb"
)

var errUnknownControl = rules.Refuse("That button no longer works. `/board` brings your game back, and `/play` starts a new one.")

// String is the control's ID. With a text of [rules.MaxPayload] bytes it is
// within 100.
func (c control) String() string {
	return strings.Join([]string{string(c.verb), c.subject, c.stamp, strconv.Itoa(c.n), c.text}, "|")
}

func parseControl(id string) (control, bool) {
	parts := strings.SplitN(id, "|", 5)
	if len(parts) < 5 {
		return control{}, false
	}
	n, err := strconv.ParseInt(parts[3], 10, 16)
	c := control{verb: verb(parts[0]), subject: parts[1], stamp: parts[2], n: int(n), text: parts[4]}
	return c, err == nil && n >= 0
}

// with returns the same control with another verb.
func (c control) with(v verb) control {
	c.verb = v
	return c
}

func (c control) button(label string, style Style) Button {
	return Button{ID: c.String(), Label: clip(label, rules.MaxLabel), Style: style}
}

func (s *Service) press(ctx context.Context, r Request) (Reply, error) {
	c, ok := parseControl(r.Control)
	if ok && c.verb == verbList && len(r.Values) == 1 {
		c, ok = parseControl(r.Values[0])
		r.Values = nil
	}
	for _, f := range s.features {
		if run := f.verbs[c.verb]; ok && run != nil {
			return run(ctx, r, c)
		}
	}
	return Reply{}, errUnknownControl
}
