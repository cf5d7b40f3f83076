package layout

import "slices"

const (
	cellSize    = 32
	gridColumns = Width/cellSize + 1
	gridRows    = Height/cellSize + 1
)

// A grid sorts numbered points into square cells, so that those in any part of
// the sheet are quick to find.
type grid struct {
	sorted []int                           // by cell, a row at a time
	starts [gridColumns*gridRows + 1]int32 // of each cell, in sorted
}

func cellOf(p Point) (column, row int) {
	return int(clamp(p.X, 0, Width)) / cellSize, int(clamp(p.Y, 0, Height)) / cellSize
}

// fill makes the grid hold the points that pass a test, and no others.
func (g *grid) fill(points []Point, keep func(point int) bool) {
	each := func(visit func(point int, start *int32)) {
		for point, p := range points {
			if column, row := cellOf(p); keep(point) {
				visit(point, &g.starts[row*gridColumns+column])
			}
		}
	}
	clear(g.starts[:])
	each(func(_ int, count *int32) { *count++ })
	for cell := range g.starts[1:] {
		g.starts[cell+1] += g.starts[cell]
	}
	// Each cell is filled from its end, which leaves its mark at its start.
	g.sorted = slices.Grow(g.sorted[:0], len(points))[:len(points)]
	each(func(point int, end *int32) {
		*end--
		g.sorted[*end] = point
	})
}

// within appends the points in the cells that a box touches.
func (g *grid) within(low, high Point, found []int) []int {
	left, bottom := cellOf(low)
	right, top := cellOf(high)
	for row := bottom; row <= top; row++ {
		found = append(found, g.sorted[g.starts[row*gridColumns+left]:g.starts[row*gridColumns+right+1]]...)
	}
	return found
}
