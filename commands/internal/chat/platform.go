package chat

import (
	"strconv"
	"strings"

	"referee/rules/say"
	"referee/store"
)

// A Platform says what a chat service can show, and how it is written there.
type Platform struct {
	// Name is in small letters, and never changes: the store holds it before the
	// ID of each of the platform's users and places. Discord's is "".
	Name string

	Title string // what users call it; "" is its name

	Markup say.Markup
	Limits Limits
	Has    Abilities

	// CommandPrefix is what a command starts with there, if that is not "/".
	CommandPrefix string

	// ManagerRight is what users there call the right to manage a server.
	ManagerRight say.Text

	// ServerIsClass is set where each server is one class. Its managers then all
	// teach it, and share its markbook.
	ServerIsClass bool
}

// Abilities are the things that not every platform has.
type Abilities struct {
	Buttons        bool // and lists
	PrivateReplies bool // which only one user in a channel sees
	Forms          bool
	Threads        bool
	Edits          bool // of messages that have been posted
	Taps           bool // on pictures
	Replies        bool // a user can reply or react to one message, and the adapter knows its choices

	// Pages means that each match has a page, which asks for its board. No board
	// is then sent as a message: see [Message.Match].
	Pages bool
}

// Prefixed turns an adapter's ID into the one that features and the store use.
func (p Platform) Prefixed(id string) string {
	if p.Name == "" || id == "" {
		return id
	}
	return p.Name + ":" + id
}

// Bare undoes [Platform.Prefixed].
func (p Platform) Bare(id string) string {
	if p.Name == "" {
		return id
	}
	return strings.TrimPrefix(id, p.Name+":")
}

// Owns reports whether an ID is not another platform's.
func (p Platform) Owns(id string) bool { return id == "" || store.PlatformOf(id) == p.Name }

// IsID reports whether some text could be the ID of one of the platform's
// users, places or roles.
func (p Platform) IsID(text string) bool {
	if p.Name == "" {
		_, err := strconv.ParseUint(text, 10, 64)
		return err == nil
	}
	return p.Owns(text) && p.Bare(text) != ""
}

// Limits are the most that a platform takes. Lengths are in characters.
type Limits struct {
	Text, Alt int // of a message, and of a picture's description
	Download  int // bytes in a file

	Rows       int // lines of controls on a message
	RowButtons int // buttons on a line
	ListItems  int // items in a list, and suggestions for an option

	ControlID int // of the ID of a button, a list item or a form

	Label, Prompt int // of a button, and of a list
	ItemText      int // of an item's label, value or detail
	FormText      int // of a form's title or a field's label
	ThreadName    int
}
