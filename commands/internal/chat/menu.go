package chat

import (
	"referee/rules"
	"referee/rules/say"
)

// MenuVerbs are the verbs that the choices of a game's menu are given.
type MenuVerbs struct{ Move, Draft, PrivateDraft, Form Verb }

// MenuRows turns a game's menu, which is in its reader's language already, into
// rows. Base holds the subject and the stamp, and draft is the menu's own.
func MenuRows(menu rules.Menu, verbs MenuVerbs, base Control, draft string) []Row {
	var rows []Row
	for _, group := range menu.Groups {
		row := Row{Columns: group.Columns, Foldable: true, Title: say.Plain(group.Title)}
		for _, choice := range group.Choices {
			base.N++ // from 1, since 0 is for the controls that every game has
			row.Buttons = append(row.Buttons, choiceButton(choice, verbs, base, draft))
		}
		if group.List {
			row = ListOf(row.Title, row.Buttons)
		}
		rows = append(rows, row)
	}
	return rows
}

// Taps are the controls of a game's menu that are on its picture.
type Taps struct {
	Controls map[string]string       // the ID of the control that each target presses
	Choices  map[string]rules.Choice // and the choice that it stands for
	Pieces   []Piece
}

// A Piece is something to drag. Its control is an ID with the placement's
// pattern in it.
type Piece struct {
	rules.Placement
	Control string
}

// Offer puts a game's menu on a message, as rows and, where the platform has
// them, as taps. Its arguments are those of [MenuRows].
func (m *Message) Offer(p Platform, menu rules.Menu, verbs MenuVerbs, base Control, draft string) {
	m.Rows = MenuRows(menu, verbs, base, draft)
	if !p.Has.Taps {
		return
	}
	m.Taps = Taps{Controls: map[string]string{}, Choices: map[string]rules.Choice{}}
	for _, choice := range numberedChoices(menu) {
		base.N++
		if button := choiceButton(choice, verbs, base, draft); choice.Target != "" && !button.Disabled {
			m.Taps.Controls[choice.Target], m.Taps.Choices[choice.Target] = button.ID, choice
		}
	}
	for _, placement := range menu.Placements {
		pattern := rules.Choice{Draft: placement.Draft, Move: placement.Move}
		m.Taps.Pieces = append(m.Taps.Pieces, Piece{placement, choiceButton(pattern, verbs, base, draft).ID})
	}
}

// numberedChoices lists a menu's choices in the order that they are numbered, from 1.
func numberedChoices(menu rules.Menu) (choices []rules.Choice) {
	for _, group := range menu.Groups {
		choices = append(choices, group.Choices...)
	}
	return append(choices, menu.Taps...)
}

func choiceButton(choice rules.Choice, verbs MenuVerbs, c Control, draft string) Button {
	switch {
	case choice.Form != nil:
		// The form is found again in the menu of this draft, by its number.
		c.Verb, c.Text = verbs.Form, draft
	case choice.Draft != "" && choice.Private:
		c.Verb, c.Text = verbs.PrivateDraft, choice.Draft
	case choice.Draft != "":
		c.Verb, c.Text = verbs.Draft, choice.Draft
	default:
		c.Verb, c.Text = verbs.Move, string(choice.Move)
	}
	label := say.Plain(choice.Label)
	if choice.Player != nil {
		label = Marked(*choice.Player, label)
	}
	button := c.Button(label, Plain)
	button.Disabled = c.Verb == verbs.Move && choice.Move == ""
	if choice.Primary {
		button.Style = Bold
	}
	return button
}

// ChoiceNumbered returns the choice with a form that [MenuRows] gave the number n.
// A button that an older version posted may be numbered differently, and gets
// the menu's first form.
func ChoiceNumbered(menu rules.Menu, n int) rules.Choice {
	var found rules.Choice
	for i, choice := range numberedChoices(menu) {
		if choice.Form != nil && (i+1 == n || n > 0 && found.Form == nil) {
			found = choice
		}
	}
	return found
}

// FormOf returns a game's form, which is in its reader's language already.
// Sending it is a press on c, with the form's verb as its text.
func FormOf(form *rules.Form, c Control) *Form {
	c.Text = form.Verb
	fields := Each(form.Fields, func(f rules.Field) Field { return Field{Label: say.Plain(f.Label), Example: f.Example} })
	return &Form{ID: c.String(), Title: say.Plain(form.Title), Fields: fields}
}
