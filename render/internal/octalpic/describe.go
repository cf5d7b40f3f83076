package octalpic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/octal"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s octal.Scene) say.Text {
	const mostListed = 20
	strings := say.Each(s.Strings[:min(len(s.Strings), mostListed)], func(one octal.String) say.Text {
		if s.Valued {
			return say.T("{piles} (nim-value {value})", "piles", spanOf(one.Beads), "value", one.Value)
		}
		return spanOf(one.Beads)
	})
	beads := say.T("Strings of beads: {strings}.", "strings", say.Joined("; ", strings...))
	if more := len(s.Strings) - len(strings); more > 0 {
		beads = say.T("Strings of beads: {strings}; and {n} more.", "strings", say.Joined("; ", strings...), "n", more)
	} else if len(strings) == 0 {
		beads = say.T("No beads are left.")
	}
	text := []say.Text{beads, art.DescribeLastMove(!s.LastLoses, s.InSum)}
	switch {
	case s.Picked.First > s.Picked.Last:
		text = append(text, say.T("Last move: {player} cut the string after {n}.", "player", canvas.Player(s.Picker), "n", s.Picked.Last))
	case s.Picked.Last > 0:
		text = append(text, say.T("Last move: {player} picked {numbers}.", "player", canvas.Player(s.Picker), "numbers", spanOf(s.Picked)))
	}
	if s.Chosen > 0 {
		text = append(text, say.T("Chosen so far: {n}.", "n", s.Chosen))
	}
	switch {
	case s.Advised.First > s.Advised.Last:
		text = append(text, say.T("Marked to cut: after {n}.", "n", s.Advised.Last))
	case s.Advised.Last > 0:
		text = append(text, say.T("Marked to pick: {numbers}.", "numbers", spanOf(s.Advised)))
	}
	return say.Lines(say.Sentences(text...), s.Moves())
}

func spanOf(b octal.Beads) say.Text {
	if b.First == b.Last {
		return say.Number(b.First)
	}
	return say.T("{low} to {high}|#a run of numbers, as one item of a list", "low", b.First, "high", b.Last)
}
