package art

// A Grid lays equal cells out in a rectangle, as large as they will go.
type Grid struct {
	Columns, Rows int
	Width, Height float64 // of a cell
	Left, Top     float64
}

// FitGrid centres n cells in a rectangle. A cell's width is aspect times its
// height, and that is at most tallest.
func FitGrid(n int, aspect, tallest, x, y, w, h float64) Grid {
	var best Grid
	for columns := max(n, 1); columns >= 1; columns-- {
		rows := max(1, (n+columns-1)/columns)
		height := min(tallest, h/float64(rows), w/float64(columns)/aspect)
		// Of grids with equal cells and rows, the narrowest is the most even.
		if height > best.Height || height == best.Height && rows == best.Rows {
			best = Grid{Columns: columns, Rows: rows, Width: height * aspect, Height: height}
		}
	}
	best.Left = x + (w-float64(best.Columns)*best.Width)/2
	best.Top = y + (h-float64(best.Rows)*best.Height)/2
	return best
}

// Centre returns the middle of cell i, counting along the rows from the top.
func (g Grid) Centre(i int) (x, y float64) {
	return g.Left + (float64(i%g.Columns)+0.5)*g.Width, g.Top + (float64(i/g.Columns)+0.5)*g.Height
}
