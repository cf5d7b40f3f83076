package commands

import (
	"cmp"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// rows lays controls out in the lines that the platform has.
func (p presenter) rows(rows []chat.Row) (lines []Row) {
	for _, row := range p.foldToFit(rows) {
		if row.List != nil {
			lines = p.appendLists(lines, row.List)
			continue
		}
		for buttons := range slices.Chunk(row.Buttons, p.columns(row)) {
			lines = append(lines, Row{Buttons: chat.Each(buttons, func(b chat.Button) Button {
				return Button{ID: p.sent.of(b.ID), Label: p.write(b.Label, p.Limits.Label), Style: b.Style, Disabled: b.Disabled}
			})})
		}
	}
	return lines
}

func (p presenter) columns(row chat.Row) int {
	return min(cmp.Or(row.Columns, p.Limits.RowButtons), p.Limits.RowButtons)
}

// height is how many lines a row takes.
func (p presenter) height(row chat.Row) int {
	if row.List != nil {
		return linesFor(len(row.List.Items), p.Limits.ListItems)
	}
	return linesFor(len(row.Buttons), p.columns(row))
}

func linesFor(things, each int) int { return (things + each - 1) / each }

// foldToFit folds the tallest groups of a menu into lists, until all the rows fit.
func (p presenter) foldToFit(rows []chat.Row) []chat.Row {
	rows = slices.Clone(rows)
	for {
		total, tallest, saving := 0, -1, 0
		for i, row := range rows {
			total += p.height(row)
			if saved := p.height(row) - linesFor(len(row.Buttons), p.Limits.ListItems); row.Foldable && saved > saving {
				tallest, saving = i, saved
			}
		}
		if total <= p.Limits.Rows || tallest < 0 {
			return rows
		}
		rows[tallest] = chat.ListOf(rows[tallest].Title, rows[tallest].Buttons)
	}
}

// appendLists adds a list, in several parts if it is too long for one.
func (p presenter) appendLists(lines []Row, list *chat.List) []Row {
	for part := range slices.Chunk(list.Items, p.Limits.ListItems) {
		prompt := cmp.Or(list.Prompt, say.T("Choose"))
		if len(part) < len(list.Items) {
			prompt = say.T("{prompt}: {first} to {last}", "prompt", prompt, "first", part[0].Label, "last", part[len(part)-1].Label)
		}
		id := chat.Control{Verb: chat.VerbList, N: len(lines)}
		lines = append(lines, Row{List: &List{ID: id.String(), Prompt: p.write(prompt, p.Limits.Prompt), Items: chat.Each(part, func(item chat.Item) Item {
			item.Value = p.sent.of(item.Value)
			return p.item(item)
		})}})
	}
	return lines
}
