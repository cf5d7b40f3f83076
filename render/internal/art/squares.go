package art

import (
	"image/color"
	"math"
	"strconv"

	"referee/render/internal/canvas"
)

// A Box is a rectangle of a picture, by its top left corner and its size.
type Box struct{ X, Y, Width, Height float64 }

// Centre returns the middle of the box.
func (b Box) Centre() (x, y float64) { return b.X + b.Width/2, b.Y + b.Height/2 }

// Inset returns the box with a margin taken from each side.
func (b Box) Inset(margin float64) Box {
	return Box{b.X + margin, b.Y + margin, b.Width - 2*margin, b.Height - 2*margin}
}

// Squares lays out a board whose columns have letters and whose rows have
// numbers, with a1 at the bottom left.
type Squares struct {
	Box
	Rows, Columns int
	Side          float64
}

// LabelRoom is what [Squares.Label] needs to the left of a board, and below it.
const LabelRoom = 36

// FitSquares centres a board in a box, with squares of whole pixels and at most largest.
func FitSquares(rows, columns int, in Box, largest float64) Squares {
	side := math.Floor(min(largest, in.Width/float64(columns), in.Height/float64(rows)))
	width, height := side*float64(columns), side*float64(rows)
	x, y := in.Centre()
	return Squares{Box{math.Round(x - width/2), math.Round(y - height/2), width, height}, rows, columns, side}
}

// FitLabelledSquares is like [FitSquares], and leaves room in the box for labels.
func FitLabelledSquares(rows, columns int, in Box, largest float64) Squares {
	return FitSquares(rows, columns, Box{in.X + LabelRoom, in.Y, in.Width - LabelRoom, in.Height - LabelRoom}, largest)
}

// At returns the middle of a square.
func (s Squares) At(column, row int) (x, y float64) {
	return s.X + (float64(column)+0.5)*s.Side, s.Y + s.Height - (float64(row)+0.5)*s.Side
}

func columnLetter(column int) string { return string(rune('a' + column)) }

// SquareName is what moves call a square.
func SquareName(column, row int) string { return columnLetter(column) + strconv.Itoa(row+1) }

// Label writes the letters and the numbers.
func (s Squares) Label(c *canvas.Canvas) {
	size := min(max(s.Side/2, canvas.Small), canvas.Medium)
	for column := range s.Columns {
		x, _ := s.At(column, 0)
		c.Text(columnLetter(column), x, s.Y+s.Height+LabelRoom/2, size, canvas.Ink)
	}
	for row := range s.Rows {
		_, y := s.At(0, row)
		c.Text(strconv.Itoa(row+1), s.X-LabelRoom/2-3, y, size, canvas.Ink)
	}
}

// Target makes each square the target of its name.
func (s Squares) Target(c *canvas.Canvas) {
	for i := range s.Rows * s.Columns {
		column, row := i%s.Columns, i/s.Columns
		x, y := s.At(column, row)
		c.TargetBox(SquareName(column, row), x, y, s.Side, s.Side)
	}
}

// CaptionHeight is the band above a [Sheet], in which a caption stands.
const CaptionHeight = 76

// SheetHeight is the height of a picture that has a caption above a board.
func SheetHeight(rows, columns int) int {
	const margins = CaptionHeight + LabelRoom + 48
	return min(max(margins+(canvas.Width-96)*rows/columns, canvas.MinHeight), canvas.MaxHeight)
}

// Sheet lays a board out on such a picture.
func Sheet(rows, columns int) Squares {
	const margin, largest = 30, 150
	height := float64(SheetHeight(rows, columns))
	return FitLabelledSquares(rows, columns, Box{margin - 6, CaptionHeight + 16, canvas.Width - 2*margin, height - CaptionHeight - 30}, largest)
}

// Mat draws a table, and on it a mat that holds the board, with its labels and targets.
func (s Squares) Mat(c *canvas.Canvas, fill color.RGBA) {
	const border = 16
	Table(c)
	c.DrawRoundedRectangle(s.X-LabelRoom-border/2, s.Y-border, s.Width+LabelRoom+1.5*border, s.Height+LabelRoom+border+4, border)
	c.Outline(fill, canvas.Line)
	s.Label(c)
	s.Target(c)
}
