package cornerpic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/corner"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s corner.Scene) say.Text {
	const mostSafe = 24
	text := []say.Text{say.T("The piece is on {square}, counting across and then up from the corner.", "square", squareText(s.At))}
	switch {
	case s.Look == corner.Queen:
		text = append(text, say.T("It is a queen, and goes any distance left, down or diagonally towards the corner."))
	case s.Look == corner.Rook:
		text = append(text, say.T("It is a rook, and goes any distance left or down."))
	case len(s.Reachable) > 0:
		text = append(text, say.T("It can go to {squares}.", "squares", say.Or(say.Each(s.Reachable, squareText)...)))
	}
	text = append(text, art.DescribeLastMove(!s.LastLoses, s.InSum))
	if s.From != s.At {
		text = append(text, say.T("Last move: {player} moved it from {square}.", "player", canvas.Player(s.Mover), "square", squareText(s.From)))
	}
	if s.Advised != nil {
		text = append(text, say.T("Marked to move to: {square}.", "square", squareText(*s.Advised)))
	}
	if nearest := s.Safe[max(0, len(s.Safe)-mostSafe):]; len(nearest) > 0 {
		text = append(text, say.T("Starred as safe, near the piece: {squares}.", "squares", say.Joined(" ", say.Each(nearest, squareText)...)))
	}
	return say.Sentences(text...)
}

func squareText(s corner.Square) say.Text {
	return say.T("({first}, {second})", "first", s[0], "second", s[1])
}
