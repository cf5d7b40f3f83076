// Package corner is the game of one piece that runs for the corner of a board: a
// queen, a rook, a king, or a piece with steps of a teacher's own.
//
// The queen is Wythoff's game and the rook is Nim with two piles, but all are
// solved alike, by a table of every square between the piece and the corner.
package corner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/quadrant"
	"referee/rules/internal/words"
	"referee/rules/say"
)

const (
	farthest    = 200
	mostSteps   = 12
	longestStep = 20
)

// A Look names a piece.
type Look string

// The looks.
const (
	Queen  Look = "queen"
	Rook   Look = "rook"
	King   Look = "king"
	Hopper Look = "hopper" // it has steps of its own
)

var pieces = map[Look]quadrant.Piece{Queen: quadrant.Queen, Rook: quadrant.Rook, King: quadrant.King}

// Corner returns the game.
func Corner() *rules.Game {
	return &rules.Game{
		Name: "corner", Title: say.Mark("Run for the Corner"), Aliases: []string{"corner the queen"}, Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Take turns to move one piece towards its corner. Whoever gets it home wins."),
		Manual: rules.Manual{
			Story: say.Mark("A chess piece is alone on the board, and wants to go home. Both players move it, and each wants to be the one who gets it there."),
			Rules: say.Mark("Take turns to move the queen any number of squares left, down, or diagonally left and down. " +
				"Whoever moves her to the corner square, (0, 0), wins. With `piece=` or `steps=` you can play another piece."),
			Moves:    say.Mark("Type the square to go to, across and then up: `move 3 5`, or just `3 5`. `left 2`, `down 3` and `diagonal 1` work too."),
			Credit:   say.Mark("Rufus Isaacs invented the game with a queen, about 1960. It is Wythoff's game in another dress."),
			Question: say.Mark("Which squares would you always like to leave the piece on? Do they make a pattern?"),
			Answer: say.Mark("Put a star on the corner, and cross out every square that can move to it. Star the nearest squares that are left, and do the same again. " +
				"For the queen the stars are (1, 2), (3, 5), (4, 7), (6, 10) and so on, either way round. Always move to a star."),
		},
		Numbers: rules.Numbers{About: say.Mark("how far across and how far up the piece starts"), Default: []int64{7, 5}, Fewest: 2, Most: 2, Max: farthest},
		Options: []rules.Option{
			{Name: "piece", About: say.Mark("which chess piece it is"), Words: []string{string(Queen), string(Rook), string(King)}},
			{
				Name: "steps", About: say.Mark("the moves of a piece of your own"), Read: readSteps, List: true,
				Allowed: say.T("up to {most} steps such as `1/0,0/1,2/1`, each so many left and so many down, from 0 to {longest}", "most", mostSteps, "longest", longestStep),
			},
			impartial.AddedLastOption(),
		},
		Examples: []string{
			"corner 12 9", "corner 7 5 piece=rook", "corner 7 6 piece=king", "corner 9 7 steps=1/0,0/2,1/1",
			"corner 12 12 steps=2/1,1/2,3/0", "corner 7 5 last=loses", "corner 100 60",
		},
		Settle: settle, Identity: identity, Wording: wording,
		Start: func(s rules.Setup, _ string) (rules.State, error) { return start(s), nil },
		Next:  func(s rules.Setup) []rules.Offer { return impartial.Larger(s, s.Numbers[0]+4, s.Numbers[1]+3) },
	}
}

func readSteps(text string) (string, error) {
	var steps []quadrant.Square
	for item := range strings.SplitSeq(text, ",") {
		left, down, _ := strings.Cut(item, "/")
		x, xOK := words.Split(left).Numbers()
		y, yOK := words.Split(down).Numbers()
		switch {
		case !xOK || !yOK || len(x) != 1 || len(y) != 1:
			return "", rules.RefuseWith(say.T("I cannot read {text} as a step. Give how far left and how far down each goes, as in `steps=1/0,0/1,2/1`.", "text", rules.Quoted(item)))
		case x[0] < 0 || y[0] < 0:
			return "", rules.RefuseWith(say.T("The step {step} goes away from the corner, so the game might never end. Steps go left and down, by 0 or more.", "step", rules.Quoted(item)))
		case x[0] == 0 && y[0] == 0:
			return "", rules.RefuseWith(say.T("The step `0/0` goes nowhere, so the game would never end. Every step must go left, or down, or both."))
		case max(x[0], y[0]) > longestStep:
			return "", rules.RefuseWith(say.T("A step can go at most {most} squares each way, so {step} is too long.", "most", longestStep, "step", rules.Quoted(item)))
		}
		steps = append(steps, quadrant.Square{X: int(x[0]), Y: int(y[0])})
	}
	// The shortest come first, and of two as long, the one that goes farther left.
	slices.SortFunc(steps, func(a, b quadrant.Square) int { return cmp.Or(a.X+a.Y-b.X-b.Y, b.X-a.X) })
	if steps = slices.Compact(steps); len(steps) > mostSteps {
		return "", rules.RefuseWith(say.T("A piece can have at most {most} steps, not {n}.", "most", mostSteps, "n", len(steps)))
	}
	return spellSteps(steps), nil
}

func spellSteps(steps []quadrant.Square) string {
	items := make([]string, len(steps))
	for i, step := range steps {
		items[i] = fmt.Sprintf("%d/%d", step.X, step.Y)
	}
	return strings.Join(items, ",")
}

func pieceOf(s rules.Setup) (Look, quadrant.Piece) {
	if s.Options["steps"] == "" {
		look := cmp.Or(Look(s.Options["piece"]), Queen)
		return look, pieces[look]
	}
	var piece quadrant.Piece
	for item := range strings.SplitSeq(s.Options["steps"], ",") {
		var step quadrant.Square
		_, _ = fmt.Sscanf(item, "%d/%d", &step.X, &step.Y) // readSteps spelled it
		piece.Steps = append(piece.Steps, step)
	}
	return Hopper, piece
}

func squareOf(numbers []int64) quadrant.Square {
	return quadrant.Square{X: int(numbers[0]), Y: int(numbers[1])}
}

func settle(s *rules.Setup) error {
	look, piece := pieceOf(*s)
	switch {
	case look != Hopper:
		s.Options["piece"] = string(look)
	case s.Options["piece"] != "":
		return rules.RefuseWith(say.T("Give `piece=` or `steps=`, not both."))
	}
	if usual := squareOf(s.Game.Numbers.Default); len(s.Numbers) == 0 && piece.Stuck(usual) {
		far := usual.Less(piece.Steps[0], -2)
		s.Numbers = []int64{int64(far.X), int64(far.Y)}
	}
	if len(s.Numbers) > 0 && piece.Stuck(squareOf(s.Numbers)) {
		return rules.RefuseWith(say.T("Nobody could move: the piece has no move from {square}. Start it farther from the corner.", "square", squareText(squareOf(s.Numbers))))
	}
	return nil
}

func identity(s rules.Setup) string {
	look, piece := pieceOf(s)
	switch lastWins := impartial.FirstTurn(s).LastWins; look {
	case Rook:
		return "nim"
	case Queen:
		return cmp.Or(impartial.MisereIdentity("puppies")(s), "puppies")
	default:
		return fmt.Sprint("corner ", spellSteps(piece.Steps), " ", lastWins)
	}
}

func wording(s rules.Setup) say.Text {
	look, piece := pieceOf(s)
	turn := impartial.FirstTurn(s)
	var moves say.Text
	switch look {
	case Queen:
		if turn.LastWins && !s.InSum {
			return say.Text{}
		}
		moves = say.T("Move the queen any number of squares left, down, or diagonally left and down.")
	case Rook:
		moves = say.T("Move the rook any number of squares left, or any number of squares down.")
	case King:
		moves = say.T("Move the king one square left, down, or diagonally left and down.")
	case Hopper:
		moves = say.T("Move the piece by one of its steps, without leaving the board: {steps}.", "steps", say.Joined("; ", say.Each(piece.Steps, stepText)...))
	}
	return say.Sentences(moves, ending(piece, turn))
}

// ending says who wins.
func ending(piece quadrant.Piece, turn impartial.Turn) say.Text {
	if mayStick(piece) {
		return turn.LastMoveRule()
	}
	return turn.Goal(say.T("Whoever moves to the corner wins."), say.T("Whoever moves to the corner loses."))
}

// mayStick reports whether a piece can run out of moves short of the corner.
func mayStick(piece quadrant.Piece) bool {
	return piece.Stuck(quadrant.Square{X: 1}) || piece.Stuck(quadrant.Square{Y: 1})
}

func stepText(step quadrant.Square) say.Text {
	switch {
	case step.Y == 0:
		return say.T("{x} to the left", "x", step.X)
	case step.X == 0:
		return say.T("{y} down", "y", step.Y)
	}
	return say.T("{x} to the left and {y} down", "x", step.X, "y", step.Y)
}

func squareText(s quadrant.Square) say.Text {
	return say.T("({first}, {second})", "first", s.X, "second", s.Y)
}
