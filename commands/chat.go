package commands

import (
	"context"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// A Request is one thing that a user did: a command, or a touch on a control.
type Request = chat.Request

// The values of a user option that names no person.
const (
	Self     = chat.Self
	OtherBot = chat.OtherBot
)

// A Reply is the one answer that a request gets. On a platform with no private
// replies its message may be empty, and then there is nothing to show.
type Reply struct {
	Mode    Mode
	Message Message
	Form    *Form // if set, it is shown instead of a message

	Refused bool // it tells the user why what they asked for cannot be done

	// Nonce is set on a [Public] reply that will be posted with that nonce if
	// the attempt to reply seems to fail.
	Nonce string

	// Supersedes names what a private reply shows. An adapter that can still
	// reach the user's earlier reply of the same name takes its controls off.
	Supersedes string

	// Sent, if set, must be called once when the attempt to reply is over,
	// with the ID of the message if the reply was [Public].
	Sent func(ctx context.Context, message string, err error)
}

// A Mode says where a reply goes.
type Mode = chat.Mode

// The modes of a reply.
const (
	Private = chat.Private // a new message that only the user sees
	Public  = chat.Public  // a new message in the channel
	Replace = chat.Replace // in place of the message that the control is on
)

// A Message is what a user is shown, in their language and ready for their
// platform. The limits and the markup given here are those of Discord.
type Message struct {
	// Text is Markdown of at most [MaxText] characters, in which <@ID> names a
	// user, <#ID> a channel, and <t:UNIX:R> a time from now. It holds what a
	// user typed only inside backticks, and a user's name only with a backslash
	// before each mark of punctuation.
	Text   string
	Notify []string // the only users whom it may alert

	Files []File // a picture comes first
	Rows  []Row  // at most five

	// Choices takes the place of Rows on a platform with no buttons. The text
	// lists them already. Each one's value can also be sent as a request's control.
	Choices []Choice

	// Answer is set on a platform with replies, if the message takes text: a
	// board takes a move. It is the control to send, with that text as its value.
	Answer string

	// Retired marks the last edit of a message that has been posted again. An
	// adapter may delete the message instead.
	Retired bool

	// Match is set, on a platform with pages, in place of that match's board. Any
	// text is a note to show with it.
	Match string

	Language *say.Language // that it is in, for any words that an adapter adds
}

// A File is a picture or a download. Its name says which.
type File struct {
	Name string
	Data []byte
	Alt  string // describes a picture, in at most [MaxAlt] characters

	// These are set on a platform with taps. Later targets lie on top.
	Targets []Target
	Pieces  []Piece
}

// The limits of a message, in characters.
const (
	MaxText = 2000
	MaxAlt  = 1024
)

// A Row is up to five buttons, or one list.
type Row struct {
	Buttons []Button
	List    *List
}

// A Button is a control to tap. Its ID is unique within its message.
type Button struct {
	ID, Label string
	Style     Style
	Disabled  bool
}

// A Style says how much a button stands out.
type Style = chat.Style

// The styles of button.
const (
	Plain  = chat.Plain
	Bold   = chat.Bold
	Agree  = chat.Agree
	Danger = chat.Danger
)

// A List is a control that offers up to 25 items, of which the user picks one.
type List struct {
	ID, Prompt string
	Items      []Item
}

// An Item is one entry of a list, or one suggestion for an option.
type Item struct {
	Label, Value string
	Detail       string // a second line, in a list
}

// A Form asks for lines of text.
type Form struct {
	ID, Title string
	Fields    []Field
}

// A Field is one line of a form.
type Field struct{ Label, Example string }

// A courier sends the messages that are not replies.
type courier interface {
	// OpenDM returns the channel that reaches a user directly.
	OpenDM(ctx context.Context, user string) (channel string, err error)

	// Post sends a message. A second post with the same nonce returns the
	// first message instead of sending another.
	Post(ctx context.Context, channel, nonce string, m Message) (id string, err error)

	Edit(ctx context.Context, channel, id string, m Message) error

	// StartThread opens a public thread in a channel, and returns it as a
	// channel of its own. Each call makes another.
	StartThread(ctx context.Context, channel, name string) (thread string, err error)
}

// What a courier reports when trying again will not help. Any other error is
// taken to be passing.
var (
	ErrMessageGone = chat.ErrMessageGone // the message can no longer be edited
	ErrChannelGone = chat.ErrChannelGone
	ErrRefused     = chat.ErrRefused

	// ErrUserGone is the [ErrRefused] of a direct message to someone who shares
	// no server with the bot.
	ErrUserGone = chat.ErrUserGone
)
