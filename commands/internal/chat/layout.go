package chat

import (
	"cmp"
	"slices"

	"referee/render"
	"referee/rules"
)

// LayOut turns a game's menu into rows. Base holds the match and the stamp.
func LayOut(menu rules.Menu, base Control, draft string) []Row {
	var rows []Row
	base.N = 1 // 0 is for the tool row
	for _, group := range foldToFit(menu.Groups) {
		var buttons []Button
		for _, choice := range group.Choices {
			buttons = append(buttons, choiceButton(choice, base, draft))
			base.N++
		}
		if group.List {
			rows = append(rows, ListRows(group.Title, buttons, len(rows))...)
			continue
		}
		for row := range slices.Chunk(buttons, columns(group)) {
			rows = append(rows, Row{Buttons: row})
		}
	}
	return rows
}

func columns(g rules.Group) int { return cmp.Or(g.Columns, rules.RowButtons) }

// foldToFit folds the tallest groups into lists until the menu fits.
func foldToFit(groups []rules.Group) []rules.Group {
	rowsOf := func(g rules.Group, list bool) int {
		width := columns(g)
		if list {
			width = rules.RowOptions
		}
		return (len(g.Choices) + width - 1) / width
	}
	groups = slices.Clone(groups)
	for {
		total, tallest, saving := 0, -1, 0
		for i, g := range groups {
			rows := rowsOf(g, g.List)
			total += rows
			if saved := rows - rowsOf(g, true); saved > saving {
				tallest, saving = i, saved
			}
		}
		if total <= rules.MenuRows || tallest < 0 {
			return groups
		}
		groups[tallest].List = true
	}
}

func choiceButton(choice rules.Choice, c Control, draft string) Button {
	switch {
	case choice.Form != nil:
		// The form is found again in the menu of this draft, by its number.
		c.Verb, c.Text = VerbForm, draft
	case choice.Draft != "" && choice.Private:
		c.Verb, c.Text = VerbPrivateDraft, choice.Draft
	case choice.Draft != "":
		c.Verb, c.Text = VerbDraft, choice.Draft
	default:
		c.Verb, c.Text = VerbMove, string(choice.Move)
	}
	if choice.Player != nil {
		choice.Label = render.Mark(*choice.Player) + " " + choice.Label
	}
	button := c.Button(choice.Label, Plain)
	button.Disabled = c.Verb == VerbMove && choice.Move == ""
	if choice.Primary {
		button.Style = Bold
	}
	return button
}

// ChoiceNumbered returns the choice with a form that [LayOut] gave the number n.
// A button that an older version posted may be numbered differently, and gets
// the menu's first form.
func ChoiceNumbered(menu rules.Menu, n int) rules.Choice {
	var found rules.Choice
	number := 0
	for _, group := range menu.Groups {
		for _, choice := range group.Choices {
			if number++; choice.Form != nil && (number == n || n > 0 && found.Form == nil) {
				found = choice
			}
		}
	}
	return found
}

// ListRows offers buttons as lists. Above is the number of rows before them.
func ListRows(title string, buttons []Button, above int) []Row {
	var items []Item
	for _, b := range buttons {
		if !b.Disabled {
			items = append(items, Item{Label: b.Label, Value: b.ID})
		}
	}
	var rows []Row
	for part := range slices.Chunk(items, rules.RowOptions) {
		prompt := cmp.Or(title, "Choose")
		if len(items) > rules.RowOptions {
			prompt = Clip(prompt+": "+part[0].Label+" to "+part[len(part)-1].Label, 150)
		}
		rows = append(rows, ListRow(prompt, part, above+len(rows)))
	}
	return rows
}

// ListRow is a list whose items' values are controls.
func ListRow(prompt string, items []Item, row int) Row {
	return Row{List: &List{ID: Control{Verb: VerbList, N: row}.String(), Prompt: prompt, Items: items}}
}

func ButtonRows(buttons ...Button) []Row {
	var rows []Row
	for row := range slices.Chunk(buttons, rules.RowButtons) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}
