package chat

import (
	"referee/render"
	"referee/rules/say"
)

// A Message is what a user is shown.
type Message struct {
	Text   say.Text
	Notify []string // the only users whom it may alert
	About  string   // the ID of the match or event that a posted message is about, if known

	Files []File // a picture comes first
	Rows  []Row
	Taps  Taps // on the picture

	Answer  string // the ID of a control that takes text typed in reply, as its value
	Example string // of such text
	Retired bool   // it is the last edit of a message that has been posted again

	Match string // if set, this stands for that match's page, and any text is a note

	// Language is the one to show it in. A task must say. A reply need not, and
	// then has its reader's or its server's.
	Language *say.Language
}

// Under returns a message with a line added at its top.
func (m Message) Under(headline say.Text) Message {
	m.Text = say.Lines(headline, m.Text)
	return m
}

// Lines gathers the text of a message, a line at a time.
type Lines []say.Text

// Add appends some lines. Those that say nothing take no room.
func (l *Lines) Add(lines ...say.Text) { *l = append(*l, lines...) }

// Text joins the lines.
func (l *Lines) Text() say.Text { return say.Lines(*l...) }

// A File is a picture or a download. Its name says which.
type File struct {
	Name string
	Data []byte
	Alt  say.Text // describes a picture

	Targets []render.Target
	Frames  []render.Frame
}

// Picture returns the files of a message that shows a picture.
func Picture(name string, p render.Picture) []File {
	return []File{{Name: name + ".png", Data: p.PNG, Alt: say.Plain(p.Text), Targets: p.Targets, Frames: p.Frames}}
}

// A Row is a run of buttons, or one list. It starts on a line of its own, and
// takes as many as it needs.
type Row struct {
	Buttons []Button
	Columns int // buttons to a line, to match the picture; 0 is as many as fit

	// Foldable is set on a group of a game's menu. Where its buttons take too
	// much room they become a list, with the prompt Title.
	Foldable bool
	Title    say.Text

	List *List
}

// ButtonRows returns one row of buttons, or none if there are no buttons.
func ButtonRows(buttons ...Button) []Row {
	if len(buttons) == 0 {
		return nil
	}
	return []Row{{Buttons: buttons}}
}

// PageRows leads to the pages on either side of one. A page is the control's N.
func PageRows(c Control, page int, more bool) []Row {
	var buttons []Button
	if c.N = page - 1; c.N >= 0 {
		buttons = append(buttons, c.Button(say.T("Previous"), Plain))
	}
	if c.N = page + 1; more {
		buttons = append(buttons, c.Button(say.T("Next"), Plain))
	}
	return ButtonRows(buttons...)
}

// A Button is a control to tap. Its ID is unique within its message.
type Button struct {
	ID       string
	Label    say.Text
	Style    Style
	Disabled bool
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

// A List is a control that offers some items, of which the user picks one.
type List struct {
	Prompt say.Text
	Items  []Item // each one's value is a control's ID
}

// ListRow returns the row of a list.
func ListRow(prompt say.Text, items []Item) Row {
	return Row{List: &List{Prompt: prompt, Items: items}}
}

// ListOf offers those of some buttons that are enabled as a list.
func ListOf(prompt say.Text, buttons []Button) Row {
	var items []Item
	for _, b := range buttons {
		if !b.Disabled {
			items = append(items, Item{Label: b.Label, Value: b.ID})
		}
	}
	return ListRow(prompt, items)
}

// An Item is one entry of a list, or one suggestion for an option.
type Item struct {
	Label  say.Text
	Value  string
	Detail say.Text // a second line, in a list
}

// A Form asks for lines of text.
type Form struct {
	ID     string
	Title  say.Text
	Fields []Field
}

// A Field is one line of a form.
type Field struct {
	Label   say.Text
	Example string // notation, as it would be typed
}
