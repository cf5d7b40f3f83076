package boxes

import (
	"context"

	"referee/rules"
	"referee/rules/boxes/internal/coins"
)

// A flip is one of the ways to turn a board or turn it over: a set of these.
type flip uint8

const (
	sideways flip = 1 << iota
	upsideDown
	diagonally // only a square board can be
	flips      // how many there are, with the one that changes nothing
)

// move returns where a place goes, on a grid whose top right place is last.
func (f flip) move(d, last Dot) Dot {
	if f&sideways != 0 {
		d.X = last.X - d.X
	}
	if f&upsideDown != 0 {
		d.Y = last.Y - d.Y
	}
	if f&diagonally != 0 {
		d.X, d.Y = d.Y, d.X
	}
	return d
}

// symmetric reports whether a flip leaves some lines as they were.
func (g *grid) symmetric(drawn set, f flip) bool {
	last := Dot{g.columns - 1, g.rows - 1}
	for l := range drawn.all {
		from, to := f.move(g.lines[l].From, last), f.move(g.lines[l].To, last)
		image := Line{Dot{min(from.X, to.X), min(from.Y, to.Y)}, Dot{max(from.X, to.X), max(from.Y, to.Y)}}
		if !drawn.has(g.named[rules.Move(image.String())]) {
			return false
		}
	}
	return true
}

// mirrors lists the flips under which a search is likely to meet both a
// position and its image: all of them while the board is nearly blank, and
// after that only those that leave it as it is.
func (g *grid) mirrors(drawn set) []coins.Mirror {
	const nearlyBlank = 2 // lines
	var mirrors []coins.Mirror
	for f := sideways; f < flips; f++ {
		if (f&diagonally == 0 || g.columns == g.rows) && (drawn.size() <= nearlyBlank || g.symmetric(drawn, f)) {
			mirrors = append(mirrors, g.mirror(f))
		}
	}
	return mirrors
}

// mirror is a flip in the engine's terms, in which a junction's number is one
// more than its box's.
func (g *grid) mirror(f flip) coins.Mirror {
	last, mirror := Dot{g.columns - 2, g.rows - 2}, coins.Mirror{}
	for box, s := range g.squares {
		image := f.move(s.corner, last)
		mirror[coins.End(box+1)] = coins.End(image.X*(g.rows-1) + image.Y + 1)
	}
	return mirror
}

// engine starts a piece of thinking about a board of plain boxes.
func (p position) engine(ctx context.Context, budget rules.Budget) *coins.Engine {
	return coins.New(ctx, budget, p.mirrors(p.drawn)...)
}
