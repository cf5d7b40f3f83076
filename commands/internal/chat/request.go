// Package chat is the conversation between the bot and its users, on any
// platform: requests, replies, messages and the controls on them.
//
// What a user will read is a [say.Text], and a row of controls can be of any
// length. Package commands puts both into a language, and into the markup and
// the limits of a platform, as a message leaves.
package chat

import (
	"time"

	"referee/rules/say"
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

	// The languages of the user and of the server, if the platform says. The
	// service remembers the server's, and /settings overrides either.
	Language, GuildLanguage *say.Language

	Name    string   // the user's display name, which is theirs to choose
	Roles   []string // the IDs of the user's roles on the server
	Manager bool     // the user may manage the server

	Command string
	Options map[string]string // as text; a switch is "true" or "false"

	Control   string   // the ID of a button, list or form
	Values    []string // what was picked from a list, or typed in a form
	Message   string   // the message that the control is on
	OnPrivate bool     // only this user can see that message

	// OnPage is set if the user sees boards on pages, so that no reply need carry
	// one. The service sets it itself.
	OnPage bool
}

// The values of a user option that names no person.
const (
	Self     = "(this bot)"
	OtherBot = "(another bot)"
)
