// Package toads is Toads and Frogs, in which two sides must pass each other on one
// row of squares.
//
// No formula is known, and none is likely, so the engine searches.
package toads

import (
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/words"
	"referee/rules/say"
)

const maxSquares = 20

// Toads returns the game.
func Toads() *rules.Game {
	return &rules.Game{
		Name: "toads", Title: say.Mark("Toads and Frogs"), Aliases: []string{"frogs"}, Family: rules.Paper,
		Summary: say.Mark("Toads go right and frogs go left, by steps and jumps. Whoever is stuck loses."),
		Manual: rules.Manual{
			Story: say.Mark("Some toads and some frogs meet on a line of lily pads. Nobody will turn back."),
			Rules: say.Mark("The first player's toads go right, and the second player's frogs go left. Take turns to move one of yours: " +
				"a step on to the next square if it is free, or a jump over one rival on to a free square. Whoever has no move loses."),
			Moves:    say.Mark("Squares are numbered from the left. Type `move 2 to 3`, or just `2`: an animal never has more than one move."),
			Credit:   say.Mark("By Richard Guy. It is studied in *Winning Ways*, by Berlekamp, Conway and Guy."),
			Question: say.Mark("Which moves can your opponent never take away from you? When should you use them?"),
			Answer: say.Mark("An animal that has passed all its rivals has moves in hand, which nobody can block. Save those for last. " +
				"Two animals side by side cannot be jumped, so use them to shut your opponent's moves off."),
		},
		Options: []rules.Option{{
			Name: "row", About: say.Mark("the row at the start"), Default: "TT..FF", Read: readRow,
			Allowed: say.T("up to {most} squares, with `T` for a toad, `F` for a frog and `.` for a free square", "most", maxSquares),
		}, impartial.AddedLastOption()},
		Featured: "toads row=TTT...FFF",
		Examples: []string{"toads row=TTT...FFF", "toads row=T.T.T..F.F.F", "toads row=TT...FF last=loses", "toads row=TT.T..F.T..F.T..F.FF"},
		Settle:   settle, Wording: wording, Identity: impartial.MisereIdentity("toads"), Next: lastmove.OtherEnding,
		Start: func(s rules.Setup, _ string) (rules.State, error) { return start(s), nil },
	}
}

func readRow(text string) (string, error) {
	row := strings.ToUpper(words.Drawing(text))
	switch {
	case row == "" || strings.Trim(row, "TF.") != "":
		return "", rules.RefuseWith(say.T("I cannot read {text} as a row. Use `T` for a toad, `F` for a frog and `.` for a free square, as in `row=TT..FF`.", "text", rules.Quoted(text)))
	case len(row) > maxSquares:
		return "", rules.RefuseWith(say.T("A row can have at most {most} squares, and that one has {n}.", "most", maxSquares, "n", len(row)))
	}
	return row, nil
}

func settle(s *rules.Setup) error {
	if !s.InSum && s.Options["row"] != "" && start(*s).over() {
		return rules.RefuseWith(say.T("No toad can move in that row, so the first player would have no move."))
	}
	return nil
}

func wording(s rules.Setup) say.Text {
	move := say.T("The first player's toads go right, and the second player's frogs go left: a step on to the next square if it is free, or a jump over one rival on to a free square.")
	switch {
	case s.InSum:
		return move
	case lastmove.Loses(s):
		return say.Sentences(say.T("Take turns."), move, lastmove.Ending(true))
	}
	return say.Text{}
}

func start(s rules.Setup) position {
	return position{row: s.Options["row"], turn: impartial.FirstTurn(s)}
}
