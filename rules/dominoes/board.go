package dominoes

import (
	"math/bits"
	"strings"

	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/squares"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A board is what a game starts from. Its sets of squares are those of package tiling.
type board struct {
	rows, columns int
	holes         uint64
	drawn         bool // it was given by board=
}

func boardOption() rules.Option {
	return rules.Option{
		Name: "board", About: say.Mark("a board of your own, drawn from the top row down"), Read: readBoard,
		Allowed: say.T("up to {most} rows of {most} squares, with `.` for a square, `#` for a hole and `/` between rows, as in `board=..#/...`", "most", tiling.Side),
	}
}

func readBoard(text string) (string, error) {
	text = words.Drawing(text)
	rows := strings.Split(text, "/")
	for _, row := range rows {
		switch {
		case row == "" || strings.Trim(row, ".#") != "":
			return "", rules.RefuseWith(say.T("I cannot read {text} as a board. Draw each row with `.` for a square and `#` for a hole, and put `/` between rows, as in `board=..#/...`.",
				"text", rules.Quoted(text)))
		case len(rows) > tiling.Side || len(row) > tiling.Side:
			return "", rules.RefuseWith(say.T("A board can be at most {most} by {most}, and that one is {rows} by {columns}.", "most", tiling.Side, "rows", len(rows), "columns", len(row)))
		case len(row) != len(rows[0]):
			return "", rules.RefuseWith(say.T("Every row of a board must be as long as the first, which has {first}. {row} has {n}. Fill it out with `#`.",
				"first", len(rows[0]), "row", say.Code(row), "n", len(row)))
		}
	}
	return text, nil
}

func boardOf(s rules.Setup) board {
	if s.Options["board"] == "" {
		return board{rows: int(s.Numbers[0]), columns: int(s.Numbers[1])}
	}
	rows := strings.Split(s.Options["board"], "/")
	b := board{rows: len(rows), columns: len(rows[0]), drawn: true}
	for i, row := range rows {
		for column, sign := range row {
			if sign == '#' {
				b.holes |= bit(squares.Square{Column: column, Row: b.rows - 1 - i})
			}
		}
	}
	return b
}

// squares returns all but the holes.
func (b board) squares() (all uint64) {
	for row := range b.rows {
		all |= (1<<b.columns - 1) << (row * tiling.Side)
	}
	return all &^ b.holes
}

// halfTurn returns where some squares go when the board is turned half way round.
func (b board) halfTurn(set uint64) uint64 {
	return bits.Reverse64(set) >> ((tiling.Side-b.rows)*tiling.Side + tiling.Side - b.columns)
}

func bit(at squares.Square) uint64 { return 1 << (at.Row*tiling.Side + at.Column) }

// squaresIn lists a set's squares, from the bottom left.
func squaresIn(set uint64) (all []squares.Square) {
	for ; set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(set)
		all = append(all, squares.Square{Column: i % tiling.Side, Row: i / tiling.Side})
	}
	return all
}

// A Domino is the two squares that it covers, the lower or left one first.
type Domino [2]squares.Square

func dominoOn(set uint64) Domino { return Domino(squaresIn(set)) }

// String is the move that lays the domino: "b1-b2".
func (d Domino) String() string { return d[0].String() + "-" + d[1].String() }

func spell(domino uint64) rules.Move { return rules.Move(dominoOn(domino).String()) }
