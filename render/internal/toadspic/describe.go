package toadspic

import (
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/toads"
)

// Describe is the text of [Draw].
func Describe(s toads.Scene) say.Text {
	text := []say.Text{Summary(s)}
	if s.LastLoses {
		text = append(text, say.T("The last move loses."))
	}
	if s.Last.From > 0 {
		text = append(text, say.T("Last move: {player} went from {from} to {to}.", "player", canvas.Player(moverOf(s.Last)), "from", s.Last.From, "to", s.Last.To))
	}
	if s.Advised.From > 0 {
		text = append(text, say.T("Marked to move: from {from} to {to}.", "from", s.Advised.From, "to", s.Advised.To))
	}
	if s.Marked != nil {
		text = append(text, say.T("Marked, with moves in hand: {squares}.", "squares", list(s.Marked)))
	}
	return say.Sentences(text...)
}

// Summary is the text of [Sketch].
func Summary(s toads.Scene) say.Text {
	squares := map[rune][]int{}
	for i, holds := range s.Row {
		squares[holds] = append(squares[holds], i+1)
	}
	text := []say.Text{say.T("The row has {n, plural, one {# square} other {# squares}}.", "n", len(s.Row))}
	if on := squares[toads.Toad]; on != nil {
		text = append(text, say.T("Player 1's toads, going right: {squares}.", "squares", list(on)))
	}
	if on := squares[toads.Frog]; on != nil {
		text = append(text, say.T("Player 2's frogs, going left: {squares}.", "squares", list(on)))
	}
	return say.Sentences(text...)
}

func list(squares []int) say.Text { return say.Commas(say.Each(squares, say.Number)...) }
