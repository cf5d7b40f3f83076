package gametest

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/rules"
)

// What fits on a phone 360 pixels wide, as measured on the sandbox page.
const (
	maxPrompt = 84 // characters, which make two lines

	rowWidth      = 322 // pixels, like the rest
	buttonGap     = 6
	buttonPadding = 20
	leastButton   = 52
	letterWidth   = 8
)

var markup = strings.NewReplacer("**", "", "`", "")

// checkFitsAPhone checks that a prompt is short, and that no row of buttons wraps.
func (r *run) checkFitsAPhone(draft string, menu rules.Menu) {
	if !fits(markup.Replace(menu.Prompt), maxPrompt) {
		r.failf("draft %q has a prompt that is empty, or over %d characters: %q", draft, maxPrompt, menu.Prompt)
	}
	for _, group := range menu.Groups {
		rows := slices.Collect(slices.Chunk(group.Choices, cmp.Or(group.Columns, rules.RowButtons)))
		if group.List || len(rows) > rules.MenuRows {
			continue
		}
		for _, row := range rows {
			width := -buttonGap
			for _, c := range row {
				width += buttonGap + max(leastButton, buttonPadding+letterWidth*utf8.RuneCountInString(c.Label))
			}
			if width > rowWidth {
				r.failf("draft %q has a row about %d pixels wide, which would wrap: %+v", draft, width, row)
			}
		}
	}
}
