package notebook

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// A Mark is what a sheet says of a position.
type Mark int

// The marks. Claimed and Clashing are only on a sieve.
const (
	Blank     Mark = iota
	Safe           // to leave: whoever moves from it loses
	Unsafe         // whoever moves from it wins; on a sieve, by moving to a claim
	Claimed        // said to be safe, and not yet defended
	Clashing       // claimed, though it can move to another claim
	Unsettled      // met, but the player has yet to establish it
)

// A Sheet is a page with marks on it.
type Sheet struct {
	Page  Page
	Sieve bool

	// Established is set if it shows only what the player has worked out.
	Established bool

	// Size is how many numbers each axis has, from 0. See also [Sheet.Rows].
	Size  int
	Cells []Cell // row by row, with none where there is no position

	// Language is that of the sheet's picture. Nil is English.
	Language *say.Language
}

// A Cell is one position on a sheet.
type Cell struct {
	Spot
	Mark  Mark
	Fresh bool // the latest claim is this, or crossed it out

	position *match.Match
}

// State returns the cell's position.
func (c Cell) State() rules.State { return c.position.State() }

// Marked lists the cells that have any of some marks.
func (s Sheet) Marked(marks ...Mark) []Cell {
	return slices.DeleteFunc(slices.Clone(s.Cells), func(c Cell) bool { return !slices.Contains(marks, c.Mark) })
}

// BearsOn reports whether a sheet marks a position of its book, or one that is
// a move on from it, however the piles are ordered.
func (s Sheet) BearsOn(state rules.State) bool {
	marked := map[Entry]int{}
	for _, c := range s.Marked(Safe, Unsafe) {
		marked[EntryOf(c.State())] = 1
	}
	return marked[EntryOf(state)] > 0 || firstReached(state, marked) > 0
}

// How many numbers an axis has.
const (
	shortestLine, sieveLine, longestLine = 20, 40, 120
	smallestGrid, sieveGrid, largestGrid = 8, 16, 31
	longestStrip                         = 41 // a grid with few rows
)

func (p Page) sieveSize() int {
	if len(p.Axes()) == 1 {
		return sieveLine
	}
	return sieveGrid
}

// Rows is how many numbers a grid's second axis has, from 0.
func (s Sheet) Rows() int {
	if most := s.Page.charts[s.Page.chart].Rows; most > 0 {
		return most + 1
	}
	return s.Size
}

func (p Page) blank(size int) Sheet {
	sheet := Sheet{Page: p, Size: size}
	rows := sheet.Rows()
	if len(p.Axes()) == 1 {
		rows = 1
	}
	for i := range size * rows {
		at := Spot{i % size, i / size}
		if m := p.Position(at); m != nil {
			sheet.Cells = append(sheet.Cells, Cell{Spot: at, position: m})
		}
	}
	return sheet
}

// sizeFor returns the size that shows those entries that a page has room for.
func (p Page) sizeFor(met []Entry) int {
	size, most := int64(smallestGrid), int64(largestGrid)
	if len(p.Axes()) == 1 {
		size, most = shortestLine, longestLine
	} else if p.charts[p.chart].Rows > 0 {
		size, most = sieveGrid, longestStrip
	}
	for _, e := range met {
		if on, at, ok := p.pageOf(e); ok && on.ID() == p.ID() && len(at) > 0 && slices.Max(at) < most {
			size = max(size, slices.Max(at)+1)
		}
	}
	if len(p.Axes()) == 1 {
		size = (size + 9) / 10 * 10
	}
	return int(size)
}

// Fill marks the positions that were met, and leaves the rest blank.
func (p Page) Fill(ctx context.Context, met []Entry, budget rules.Budget) Sheet {
	sheet, known := p.blank(p.sizeFor(met)), map[Entry]bool{}
	for _, e := range met {
		known[e] = true
	}
	for i, c := range sheet.Cells {
		if known[EntryOf(c.State())] {
			sheet.Cells[i].Mark = judge(ctx, c.position, budget)
		}
	}
	return sheet
}

func judge(ctx context.Context, m *match.Match, budget rules.Budget) Mark {
	if m.Over() {
		return ending(m)
	}
	switch verdict := m.View(m.Movers()[0]).Judge(ctx, budget); {
	case !verdict.Exact:
		return Blank
	case verdict.Result == rules.Loss:
		return Safe
	}
	return Unsafe
}

// ending marks a position in which the game is over.
func ending(m *match.Match) Mark {
	leaver := rules.Seat(1) // of a board on which there never was a move
	if opening := m.Record().Opening; len(opening) > 0 {
		leaver = opening[len(opening)-1].Seat
	}
	if m.Outcome().Won(leaver) {
		return Safe
	}
	return Unsafe
}

// A Claim is a player's word that a position is safe to leave.
type Claim struct {
	Entry    Entry `json:"entry"`
	Defended bool  `json:"defended,omitempty"` // by beating perfect play from there
}

// Sieve marks some claims, oldest first, and crosses out whatever can move to
// one, and any ending that loses. It asks no engine, so a wrong claim crosses
// out the wrong positions.
func (p Page) Sieve(claims []Claim) Sheet {
	sheet, order := p.blank(p.sieveSize()), map[Entry]int{}
	sheet.Sieve = true
	for i, claim := range claims {
		order[claim.Entry] = i + 1
	}
	for i := range sheet.Cells {
		c := &sheet.Cells[i]
		own, target := order[EntryOf(c.State())], firstReached(c.State(), order)
		switch {
		case own > 0 && claims[own-1].Defended:
			c.Mark = Safe
		case own > 0 && target > 0:
			c.Mark = Clashing
		case own > 0:
			c.Mark = Claimed
		case target > 0, c.position.Over() && ending(c.position) == Unsafe:
			c.Mark = Unsafe
		}
		c.Fresh = len(claims) > 0 && (own == len(claims) || target == len(claims))
	}
	return sheet
}

// firstReached returns the number of the earliest claim that is one move from
// a position, or 0.
func firstReached(s rules.State, order map[Entry]int) (first int) {
	if len(order) == 0 || len(s.Movers()) == 0 {
		return 0
	}
	mover := s.Movers()[0]
	for move := range s.Moves(mover) {
		next, err := s.Play(mover, move)
		if err != nil {
			continue
		}
		if n := order[EntryOf(next)]; n > 0 && (first == 0 || n < first) {
			first = n
		}
	}
	return first
}
