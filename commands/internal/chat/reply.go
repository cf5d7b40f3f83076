package chat

import (
	"context"

	"referee/rules/say"
)

// A Reply is the one answer that a request gets.
type Reply struct {
	Mode    Mode
	Message Message
	Form    *Form // if set, it is shown instead of a message

	Refused bool // it tells the user why what they asked for cannot be done
	Shown   bool // pages show what it says by themselves

	// These spare a user a direct message, where there are no private replies.
	Harmless bool // it is private only to keep the channel quiet, so can be shown there
	Needless bool // it tells nothing that a board does not, so can be left out

	// Nonce is set on a [Public] reply that will be posted with that nonce if
	// the attempt to reply seems to fail.
	Nonce string

	// Supersedes names what a private reply shows, if earlier ones that showed
	// the same are now out of date.
	Supersedes string

	// Sent, if set, must be called once when the attempt to reply is over,
	// with the ID of the message if the reply was [Public].
	Sent func(ctx context.Context, message string, err error)
}

// A Mode says where a reply goes.
type Mode int

// The modes of a reply.
const (
	Private Mode = iota // a new message that only the user sees
	Public              // a new message in the channel
	Replace             // in place of the message that the control is on
)

// Privately is a reply that only its user sees.
func Privately(text say.Text, buttons ...Button) Reply {
	return Reply{Message: Message{Text: text, Rows: ButtonRows(buttons...)}}
}

// Shown is the reply to something that pages now show by themselves.
func Shown(text say.Text) Reply {
	return Reply{Mode: Public, Message: Message{Text: text}, Shown: true}
}

// Refused is a private reply that says why something cannot be done.
func Refused(reason say.Text, buttons ...Button) Reply {
	reply := Privately(reason, buttons...)
	reply.Refused = true
	return reply
}

// Replacing shows a reply in place of the private page that was pressed. A press
// on anything that others can see gets the reply as it is.
func Replacing(r Request, reply Reply) Reply {
	if r.OnPrivate {
		reply.Mode = Replace
	}
	return reply
}

// Panel shows a private page, in place of the one pressed if that is private too.
func Panel(r Request, m Message) Reply { return Replacing(r, Reply{Message: m}) }

// Confirm asks before a press that cannot be undone. Yes is the same control,
// with N set to 1. No comes first, where a second tap is most likely to land.
func Confirm(question, yes say.Text, c Control) Reply {
	c.N = 1
	return Privately(question, Control{Verb: VerbNeverMind}.Button(say.T("No"), Plain), c.Button(yes, Danger))
}
