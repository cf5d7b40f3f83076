package answer

import "referee/rules/say"

// A Diagram is a scene that any game's answer may use: a line of numbers, a table
// of values or a grid of positions. It stays readable up to 14 cells each way.
type Diagram struct {
	Title  say.Text // a few words
	Rows   [][]Cell // from the top; a short row is blank at its end
	Arrows []Arrow
}

// A Cell is one box of a [Diagram]. The zero value leaves a gap.
type Cell struct {
	Label say.Text
	Mark  Mark
	Lit   bool // the text draws attention to it
}

// A Mark says how a [Cell] is drawn.
type Mark int

// The marks. Stars and crosses mean what they do in a notebook.
const (
	Bare   Mark = iota // a label with no box: a heading, or a sign
	Boxed              // a plain box
	Safe               // a star: safe to leave
	Unsafe             // a cross: whoever moves from it can win
)

// An Arrow stands for a move from one cell to another.
type Arrow struct{ From, To Place }

// A Place is where a cell is in a [Diagram], counted from 0.
type Place struct{ Row, Column int }

// Heading returns a cell that only has words or a sign in it.
func Heading(label say.Text) Cell { return Cell{Label: label} }

// Box returns a plain cell with a number in it.
func Box[N ~int | ~int64](n N) Cell { return Cell{Label: say.Number(n), Mark: Boxed} }
