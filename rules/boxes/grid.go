package boxes

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"referee/rules"
)

// The limits of a board, in dots a side, and the lines that the largest has.
const (
	fewestDots = 2
	mostDots   = 10
	mostLines  = 2 * mostDots * (mostDots - 1)
)

// A Dot is a column and a row, counted from 0 at the bottom left. A box or a
// larger square goes by its bottom left dot.
type Dot struct{ X, Y int }

// String is the dot's name, such as "a1".
func (d Dot) String() string { return fmt.Sprintf("%c%d", 'a'+d.X, d.Y+1) }

// A Line joins a dot to the next one up or to the right.
type Line struct{ From, To Dot }

// String is the line's name, such as "a1-a2".
func (l Line) String() string { return l.From.String() + "-" + l.To.String() }

// A grid is a blank board. It never changes, and all matches share it.
type grid struct {
	columns, rows int // of dots
	lines         []edge
	named         map[rules.Move]line
	inOrder       []line   // as they are listed
	outwards      []line   // from the middle of the board
	squares       []square // that score: the boxes, and then any larger ones
	unit          *grid    // the same board with only its boxes, which may be this
}

type edge struct {
	Line
	name    rules.Move
	squares []int // that it is part of the outline of
}

type square struct {
	corner  Dot
	size    int
	outline set
}

type gridKey struct {
	columns, rows int
	anySize       bool
}

// grids holds each grid that has been asked for, of the 162 that there are.
var grids = struct {
	sync.Mutex
	made map[gridKey]*grid
}{made: map[gridKey]*grid{}}

func gridOf(columns, rows int, anySize bool) *grid {
	grids.Lock()
	defer grids.Unlock()
	plain, key := gridKey{columns, rows, false}, gridKey{columns, rows, anySize}
	if grids.made[plain] == nil {
		grids.made[plain] = newGrid(columns, rows, nil)
	}
	if grids.made[key] == nil {
		grids.made[key] = newGrid(columns, rows, grids.made[plain])
	}
	return grids.made[key]
}

// newGrid makes a grid on which only boxes score or, given that grid as unit,
// one on which squares of any size do.
func newGrid(columns, rows int, unit *grid) *grid {
	g := &grid{columns: columns, rows: rows, named: map[rules.Move]line{}}
	for x := range g.columns {
		for y := range g.rows {
			g.addLine(Line{Dot{x, y}, Dot{x, y + 1}})
			g.addLine(Line{Dot{x, y}, Dot{x + 1, y}})
		}
	}
	g.outwards = slices.SortedStableFunc(slices.Values(g.inOrder), func(a, b line) int {
		return cmp.Compare(g.fromMiddle(a), g.fromMiddle(b))
	})
	largest := 1
	if g.unit = g; unit != nil {
		g.unit, largest = unit, mostDots
	}
	for size := 1; size <= largest; size++ {
		for x := range g.columns - size {
			for y := range g.rows - size {
				g.addSquare(Dot{x, y}, size)
			}
		}
	}
	return g
}

func (g *grid) addLine(l Line) {
	if l.To.X < g.columns && l.To.Y < g.rows {
		index, name := line(len(g.lines)), rules.Move(l.String())
		g.lines, g.inOrder, g.named[name] = append(g.lines, edge{Line: l, name: name}), append(g.inOrder, index), index
	}
}

func (g *grid) addSquare(corner Dot, size int) {
	s := square{corner: corner, size: size}
	inside := func(d Dot) bool {
		return d.X >= corner.X && d.X <= corner.X+size && d.Y >= corner.Y && d.Y <= corner.Y+size
	}
	for l := range g.lines {
		e := &g.lines[l]
		offset := e.From.Y - corner.Y
		if e.From.X == e.To.X {
			offset = e.From.X - corner.X
		}
		if inside(e.From) && inside(e.To) && offset%size == 0 {
			s.outline, e.squares = s.outline.with(line(l)), append(e.squares, len(g.squares))
		}
	}
	g.squares = append(g.squares, s)
}

func (g *grid) fromMiddle(l line) int {
	e := g.lines[l]
	dx, dy := e.From.X+e.To.X-g.columns+1, e.From.Y+e.To.Y-g.rows+1
	return dx*dx + dy*dy
}

// anySize reports whether larger squares count.
func (g *grid) anySize() bool { return g.unit != g }

// gaps returns the lines that a square still lacks.
func (g *grid) gaps(drawn set, square int) set { return g.squares[square].outline.minus(drawn) }

// lacking counts the squares along a line that lack exactly so many lines.
func (g *grid) lacking(drawn set, l line, gaps int) int {
	n := 0
	for _, s := range g.lines[l].squares {
		if g.gaps(drawn, s).size() == gaps {
			n++
		}
	}
	return n
}

// completes counts the squares that an undrawn line would score.
func (g *grid) completes(drawn set, l line) int { return g.lacking(drawn, l, 1) }

// undrawn lists the lines that may be played.
func (g *grid) undrawn(drawn set) []line {
	return slices.DeleteFunc(slices.Clone(g.inOrder), drawn.has)
}

// safe lists the lines that neither score nor give a square away.
func (g *grid) safe(drawn set) []line {
	return slices.DeleteFunc(g.undrawn(drawn), func(l line) bool { return g.lacking(drawn, l, 1)+g.lacking(drawn, l, 2) > 0 })
}
