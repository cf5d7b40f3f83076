package chat

import "referee/rules/say"

// A Platform says what a chat service can show, and how it is written there.
type Platform struct {
	Markup say.Markup
	Limits Limits
}

// Limits are the most that a platform takes. Lengths are in characters.
type Limits struct {
	Text, Alt int // of a message, and of a picture's description
	Download  int // bytes in a file

	Rows       int // lines of controls on a message
	RowButtons int // buttons on a line
	ListItems  int // items in a list, and suggestions for an option

	Label, Prompt int // of a button, and of a list
	ItemText      int // of an item's label, value or detail
	FormText      int // of a form's title or a field's label
	ThreadName    int
}
