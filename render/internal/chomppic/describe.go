package chomppic

import (
	"referee/render/internal/canvas"
	"referee/rules/chomp"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s chomp.Scene) say.Text {
	text := []say.Text{Summary(s)}
	if s.Before != nil {
		text = append(text, say.T("Last move: {player} ate {square}.", "player", canvas.Player(s.Eater), "square", s.Bite.Text()))
	}
	if s.Chosen != "" {
		text = append(text, say.T("Column {letter} is chosen.", "letter", s.Chosen))
	}
	if s.MarkedRow > 0 {
		text = append(text, say.T("Row {row} is marked.", "row", s.MarkedRow))
	}
	if s.Advised != nil {
		text = append(text, say.T("Marked to eat: {square}.", "square", s.Advised.Text()))
	}
	return say.Sentences(text...)
}

// Summary is the text of [Sketch].
func Summary(s chomp.Scene) say.Text {
	if len(s.Left) == 0 {
		return say.T("The whole bar is eaten.")
	}
	return say.T("Squares left in each row, from row 1 up: {lengths}. Each row starts at column a, and a1 is poisoned.",
		"lengths", say.Commas(say.Each(s.Left, say.Number)...))
}
