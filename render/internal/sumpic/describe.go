package sumpic

import (
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sum"
)

// Describe is the text of [Draw].
func Describe(s sum.Scene) say.Text {
	var text []say.Text
	for i, part := range s.Parts {
		position := sketchOf(part.Scene).text
		if part.Finished {
			position = say.T("It is finished.")
		}
		text = append(text, say.T("Part {n}, {game}. {position}", "n", i+1, "game", say.Marked(part.Title), "position", position))
		if part.Value != nil {
			text = append(text, say.T("It is worth a pile of {size}.", "size", *part.Value))
		}
	}
	if s.Last.Part > 0 {
		text = append(text, say.T("Last move, by {player}: {move}.", "player", canvas.Player(s.Mover), "move", say.Code(s.Last.String())))
	}
	if s.Advised.Part > 0 {
		text = append(text, say.T("Marked to play: {move}.", "move", say.Code(s.Advised.String())))
	}
	return say.Sentences(text...)
}
