// Package chat is the conversation between the bot and its users, on any
// platform: requests, replies, messages and the controls on them.
package chat

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A Request is one thing that a user did: a command, or a touch on a control.
type Request struct {
	ID      string // the same if the request is delivered twice
	User    string
	Guild   string // "" in a direct message
	Channel string
	Parent  string // the channel that holds Channel, if that is a thread

	// Received is when the request arrived, if that is known. A player's clock
	// is read as of then.
	Received time.Time

	Name    string   // the user's display name, which is theirs to choose
	Roles   []string // the IDs of the user's roles on the server
	Manager bool     // the user may manage the server

	Command string
	Options map[string]string // as text; a switch is "true" or "false"

	Control   string   // the ID of a button, list or form
	Values    []string // what was picked from a list, or typed in a form
	Message   string   // the message that the control is on
	OnPrivate bool     // only this user can see that message
}

// The values of a user option that names no person.
const (
	Self     = "(this bot)"
	OtherBot = "(another bot)"
)

// A Reply is the one answer that a request gets.
type Reply struct {
	Mode    Mode
	Message Message
	Form    *Form // if set, it is shown instead of a message

	Refused bool // it tells the user why what they asked for cannot be done

	// Nonce is set on a [Public] reply that will be posted with that nonce if
	// the attempt to reply seems to fail.
	Nonce string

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

// A Message is what a user is shown.
type Message struct {
	// Text is Markdown of at most [MaxText] characters, in which <@ID> names a
	// user, <#ID> a channel, and <t:UNIX:R> a time from now. It holds what a
	// user typed only inside backticks, and a user's name only with a backslash
	// before each mark of punctuation.
	Text   string
	Notify []string // the only users whom it may alert

	Files []File // a picture comes first
	Rows  []Row  // at most five
}

// A File is a picture or a download. Its name says which.
type File struct {
	Name string
	Data []byte
	Alt  string // describes a picture, in at most [MaxAlt] characters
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
type Style int

// The styles of button.
const (
	Plain Style = iota
	Bold
	Agree
	Danger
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

// A Courier sends the messages that are not replies.
type Courier interface {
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
	ErrMessageGone = errors.New("the message can no longer be edited")
	ErrChannelGone = errors.New("the channel is gone")
	ErrRefused     = errors.New("the message was refused")
)

// We hear of no departures, so a player who has left a server would hold up a
// match with no clock until it lapsed. Instead the others are offered a button,
// which warns that player and then goes on without them.
//
// It wins nobody a game: a match that cannot go on without them has no result.

// ErrUserGone is the [ErrRefused] of a direct message to someone who shares no
// server with the bot.
var ErrUserGone = fmt.Errorf("%w: the user has left", ErrRefused)

// MaxDownload keeps a download well within what Discord takes.
const MaxDownload = 8 << 20
