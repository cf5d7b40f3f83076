package commands

import (
	"cmp"
	"slices"

	"referee/render"
	"referee/rules"
)

// layOut turns a game's menu into rows. Base holds the match and the stamp.
func layOut(menu rules.Menu, base control, draft string) []Row {
	var rows []Row
	base.n = 1 // 0 is for the tool row
	for _, group := range foldToFit(menu.Groups) {
		var buttons []Button
		for _, choice := range group.Choices {
			buttons = append(buttons, choiceButton(choice, base, draft))
			base.n++
		}
		if group.List {
			rows = append(rows, listRows(group.Title, buttons, len(rows))...)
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

func choiceButton(choice rules.Choice, c control, draft string) Button {
	switch {
	case choice.Form != nil:
		// The form is found again in the menu of this draft, by its number.
		c.verb, c.text = verbForm, draft
	case choice.Draft != "" && choice.Private:
		c.verb, c.text = verbPrivateDraft, choice.Draft
	case choice.Draft != "":
		c.verb, c.text = verbDraft, choice.Draft
	default:
		c.verb, c.text = verbMove, string(choice.Move)
	}
	if choice.Player != nil {
		choice.Label = render.Mark(*choice.Player) + " " + choice.Label
	}
	button := c.button(choice.Label, Plain)
	button.Disabled = c.verb == verbMove && choice.Move == ""
	if choice.Primary {
		button.Style = Bold
	}
	return button
}

// choiceNumbered returns the choice with a form that [layOut] gave the number n.
// A button that an older version posted may be numbered differently, and gets
// the menu's first form.
func choiceNumbered(menu rules.Menu, n int) rules.Choice {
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

// listRows offers buttons as lists. Above is the number of rows before them.
func listRows(title string, buttons []Button, above int) []Row {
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
			prompt = clip(prompt+": "+part[0].Label+" to "+part[len(part)-1].Label, 150)
		}
		rows = append(rows, listRow(prompt, part, above+len(rows)))
	}
	return rows
}

// listRow is a list whose items' values are controls.
func listRow(prompt string, items []Item, row int) Row {
	return Row{List: &List{ID: control{verb: verbList, n: row}.String(), Prompt: prompt, Items: items}}
}

func buttonRows(buttons ...Button) []Row {
	var rows []Row
	for row := range slices.Chunk(buttons, rules.RowButtons) {
		rows = append(rows, Row{Buttons: row})
	}
	return rows
}
