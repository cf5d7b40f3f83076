package dominoespic

import (
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/dominoes"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s dominoes.Scene) say.Text {
	text := []say.Text{Summary(s)}
	if s.LastLoses {
		text = append(text, say.T("The last move loses."))
	}
	if s.Laid != nil {
		last := s.Laid[len(s.Laid)-1]
		text = append(text, say.T("Last move: {player} laid {domino}.", "player", canvas.Player(last.Seat), "domino", last.String()))
	}
	if s.Chosen != nil {
		text = append(text, say.T("The domino being laid covers {square}.", "square", s.Chosen.Text()))
	}
	if s.Advised != nil {
		text = append(text, say.T("Marked to lay: {domino}.", "domino", s.Advised.String()))
	}
	for _, reserved := range s.Reserved {
		text = append(text, say.T("{domino} is reserved for {player}.", "domino", reserved.String(), "player", canvas.Player(reserved.Seat)))
	}
	for _, region := range s.Regions {
		text = append(text, say.T("The region with {square} is worth {value}.", "square", region.Squares[0].Text(), "value", region.Value))
	}
	if s.Pivot {
		text = append(text, say.T("The middle of the board is marked."))
	}
	return say.Sentences(text...)
}

// Summary is the text of [Sketch]. It lists the free squares, with a run in one row as its two ends.
func Summary(s dominoes.Scene) say.Text {
	var ways say.Text
	if !s.EitherWay {
		ways = say.T("Player 1 lays dominoes upright, and player 2 flat.")
	}
	runs := freeRuns(s)
	if runs == nil {
		return say.Sentences(ways, say.T("No square is free."))
	}
	return say.Sentences(ways, say.T("Free squares, row by row from the bottom: {squares}.", "squares", say.Commas(say.Each(runs, say.Plain)...)))
}

func freeRuns(s dominoes.Scene) (runs []string) {
	taken := map[[2]int]bool{}
	for _, at := range s.Holes {
		taken[[2]int{at.Column, at.Row}] = true
	}
	for _, laid := range s.Laid {
		for _, at := range laid.Domino {
			taken[[2]int{at.Column, at.Row}] = true
		}
	}
	for row := range s.Rows {
		for column := range s.Columns {
			switch name := art.SquareName(column, row); {
			case taken[[2]int{column, row}]:
			case column == 0 || taken[[2]int{column - 1, row}]:
				runs = append(runs, name)
			default:
				first, _, _ := strings.Cut(runs[len(runs)-1], "…")
				runs[len(runs)-1] = first + "…" + name
			}
		}
	}
	return runs
}
