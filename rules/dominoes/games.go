// Package dominoes is the two games of laying dominoes on a board: Domineering, in
// which each player has one way to lay them, and Cram, in which both have both.
//
// Their mathematics is in package tiling.
package dominoes

import (
	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/say"
)

// Domineering returns the game in which seat 0 lays dominoes upright, and seat 1 flat.
func Domineering() *rules.Game {
	return complete(kind{defaultRows: 5, defaultColumns: 5}, &rules.Game{
		Name: "domineering", Title: say.Mark("Domineering"),
		Summary: say.Mark("One of you lays dominoes upright, and the other flat. Whoever has no room loses."),
		Manual: rules.Manual{
			Story: say.Mark("Two tilers have been hired for one floor. One will only lay tiles upright, and the other only flat. Each wants the last word."),
			Rules: say.Mark("Take turns to lay a domino on two free squares that share a side. The first player lays them upright, and the second flat. " +
				"Whoever has no move loses."),
			Moves: say.Mark("Columns have letters and rows have numbers, with `a1` at the bottom left. Name both squares, as in `b1-b2`, " +
				"or a square and a direction: `b1 up`."),
			Credit:   say.Mark("By Göran Andersson. Martin Gardner wrote about it in 1974."),
			Question: say.Mark("Some places are yours whenever you want them. How can you make more of those than your opponent has?"),
			Answer: say.Mark("A gap one square wide can take only upright dominoes, and one that is one square high only flat ones. " +
				"Make such places for yourself, spoil your opponent's, and use your own last."),
		},
		Examples: []string{"domineering 4 4", "domineering 7 7", "domineering 4 5 last=loses", "domineering board=#...#/...../..#../...../#...#"},
	})
}

// Cram returns the game in which both seats lay dominoes either way.
func Cram() *rules.Game {
	return complete(kind{eitherWay: true, defaultRows: 4, defaultColumns: 5}, &rules.Game{
		Name: "cram", Title: say.Mark("Cram"),
		Summary: say.Mark("Lay dominoes on a board, either way round. Whoever has no room loses."),
		Manual: rules.Manual{
			Story: say.Mark("The box is nearly full, and there is always one more domino to put away. Who will squeeze the last one in?"),
			Rules: say.Mark("Take turns to lay a domino on two free squares that share a side, upright or flat. Whoever has no move loses."),
			Moves: say.Mark("Columns have letters and rows have numbers, with `a1` at the bottom left. Name both squares, as in `b1-b2`, " +
				"or a square and a direction: `b1 up`."),
			Credit:   say.Mark("Martin Gardner named it, and wrote about it in 1974."),
			Question: say.Mark("On which boards can you win just by copying your opponent? Would you then go first or second?"),
			Answer: say.Mark("If both sides of the board are even, go second, and answer each domino with its image after a half turn of the board. " +
				"If just one side is even, go first, cover the two middle squares, and then do the same."),
		},
		Examples: []string{"cram 4 4", "cram 5 5", "cram 3 4 last=loses", "cram board=..#../...../#...#/....."},
	})
}

// A kind is one of the two games.
type kind struct {
	eitherWay                   bool
	defaultRows, defaultColumns int64
}

// complete adds what the two games have in common.
func complete(k kind, g *rules.Game) *rules.Game {
	g.Family = rules.Paper
	g.Numbers = rules.Numbers{About: say.Mark("the number of rows, then of columns"), Fewest: 2, Most: 2, Min: 1, Max: tiling.Side}
	g.Options = []rules.Option{boardOption(), impartial.AddedLastOption()}
	g.Settle, g.Wording, g.Identity, g.Next = k.settle, k.wording, impartial.MisereIdentity(g.Name), lastmove.OtherEnding
	g.Start = func(s rules.Setup, _ string) (rules.State, error) { return k.start(s).state(), nil }
	return g
}

// settle leaves a setup with either numbers or a drawn board.
func (k kind) settle(s *rules.Setup) error {
	switch drawn := s.Options["board"]; {
	case drawn != "":
		b := boardOf(*s)
		if len(s.Numbers) > 0 && (s.Numbers[0] != int64(b.rows) || s.Numbers[1] != int64(b.columns)) {
			return rules.RefuseWith(say.T("That `board=` is {rows} by {columns}, which is not what the numbers say. Give just one or the other.", "rows", b.rows, "columns", b.columns))
		}
		s.Numbers = nil
	case len(s.Numbers) == 0:
		s.Numbers = []int64{k.defaultRows, k.defaultColumns}
	}
	switch {
	case s.InSum || !k.start(*s).over():
		return nil
	case k.eitherWay:
		return rules.RefuseWith(say.T("No domino fits on that board, so the game would be over before it began."))
	}
	return rules.RefuseWith(say.T("No upright domino fits on that board, so the first player would have no move."))
}

func (k kind) wording(s rules.Setup) say.Text {
	move := say.T("Lay a domino on two free squares that share a side. The first player lays them upright, and the second flat.")
	if k.eitherWay {
		move = say.T("Lay a domino on two free squares that share a side, upright or flat.")
	}
	if b := boardOf(s); b.holes != 0 {
		move = say.Sentences(move, say.T("No domino may cover a hole."))
	} else if !s.InSum && !lastmove.Loses(s) {
		return say.Text{}
	}
	if s.InSum {
		return move
	}
	return say.Sentences(say.T("Take turns."), move, lastmove.Ending(lastmove.Loses(s)))
}
