package geom

// A Pocket is a connected part of a square that no piece covers. Two that meet
// only at a point are separate.
type Pocket struct {
	// Outline runs anticlockwise. It may touch itself, and pieces that touch
	// nothing else may lie inside it as islands.
	Outline    Polygon
	DoubleArea int  // islands left out
	Borders    uint // bit i is set if piece i shares a length of border with it
}

// A Surveyor finds pockets in the square from (0, 0) to (Side, Side). It reuses
// its memory, so that a search can afford to ask at every position, and is not
// safe to share between goroutines.
type Surveyor struct {
	Side int

	shores  []shore
	leaving []int // by lattice point, the latest shore to start there
	points  []Point
	pockets []Pocket
	islands []Pocket
}

// A shore is one step of a border, with open ground on its left.
type shore struct {
	Segment
	piece   uint // as a bit of Borders
	earlier int  // the shore before it to start at A; 0 is none
	gone    bool // traced, or found to have no open ground beside it
}

// Pockets returns what the pieces leave of the square. They must run
// anticlockwise, lie in the square and not overlap. The result is good until
// the next call.
func (s *Surveyor) Pockets(pieces ...Polygon) []Pocket {
	n := s.Side
	s.leaving = append(s.leaving[:0], make([]int, (n+1)*(n+1))...)
	s.shores = append(s.shores[:0], shore{gone: true})
	s.addBorder(Polygon{{0, n}, {n, n}, {n, 0}, {0, 0}}, 0)
	for i, piece := range pieces {
		s.addBorder(piece, 1<<i)
	}

	s.points, s.pockets, s.islands = s.points[:0], s.pockets[:0], s.islands[:0]
	for i := range s.shores {
		if s.shores[i].gone {
			continue
		}
		if loop := s.trace(i); loop.DoubleArea > 0 {
			s.pockets = append(s.pockets, loop)
		} else {
			s.islands = append(s.islands, loop)
		}
	}
	for _, island := range s.islands {
		around := s.around(island.Outline[0])
		around.DoubleArea += island.DoubleArea
		around.Borders |= island.Borders
	}
	return s.pockets
}

func (s *Surveyor) from(p Point) *int { return &s.leaving[p.X*(s.Side+1)+p.Y] }

// addBorder walks a border backwards, a step at a time. A step that another
// border has taken the other way is a seam, and the two cancel.
func (s *Surveyor) addBorder(p Polygon, piece uint) {
	for i, at := range p {
		end := p[len(p)-1]
		if i > 0 {
			end = p[i-1]
		}
		for step := Seg(at, end).Step(); at != end; at = at.Add(step) {
			next := at.Add(step)
			opposite := *s.from(next)
			for opposite != 0 && s.shores[opposite].B != at {
				opposite = s.shores[opposite].earlier
			}
			if opposite != 0 {
				s.shores[opposite].gone = true
				continue
			}
			s.shores = append(s.shores, shore{Segment: Seg(at, next), piece: piece, earlier: *s.from(at)})
			*s.from(at) = len(s.shores) - 1
		}
	}
}

// trace follows shores round a loop. Round an island its area is negative.
func (s *Surveyor) trace(first int) Pocket {
	var loop Pocket
	start := len(s.points)
	for i := first; i != first || len(s.points) == start; i = s.onward(i, first) {
		sh := &s.shores[i]
		sh.gone = true
		s.points = append(s.points, sh.A)
		loop.DoubleArea += sh.A.Cross(sh.B)
		loop.Borders |= sh.piece
	}
	loop.Outline = s.points[start:len(s.points):len(s.points)]
	return loop
}

// onward returns the shore after shore i, in the loop that began with first.
// Where there is a choice it turns hardest left, which keeps to one pocket.
func (s *Surveyor) onward(i, first int) int {
	back, best := s.shores[i].Vector().Mul(-1), 0
	for j := *s.from(s.shores[i].B); j != 0; j = s.shores[j].earlier {
		if sh := &s.shores[j]; (!sh.gone || j == first) && (best == 0 || soonerClockwise(back, sh.Vector(), s.shores[best].Vector())) {
			best = j
		}
	}
	return best
}

// soonerClockwise reports whether a clock's hand, starting from one direction,
// comes to u before v.
func soonerClockwise(from, u, v Point) bool {
	if uSoon, vSoon := from.Cross(u) < 0, from.Cross(v) < 0; uSoon != vSoon {
		return uSoon
	}
	return u.Cross(v) < 0
}

// around returns the innermost pocket whose outline has p strictly inside.
func (s *Surveyor) around(p Point) *Pocket {
	if len(s.pockets) == 1 {
		return &s.pockets[0]
	}
	var inner *Pocket
	for i := range s.pockets {
		pocket := &s.pockets[i]
		if pocket.Outline.Locate(p) == Inside && (inner == nil || pocket.Outline.DoubleArea() < inner.Outline.DoubleArea()) {
			inner = pocket
		}
	}
	return inner
}

// Share divides a pocket between pieces 0 and 1, in quarters of a unit square.
// It goes to the one that borders it, is halved if both do, and otherwise goes
// to neither.
func (p Pocket) Share() (quarters [2]int) {
	switch p.Borders & 0b11 {
	case 0b01:
		quarters[0] = 2 * p.DoubleArea
	case 0b10:
		quarters[1] = 2 * p.DoubleArea
	case 0b11:
		quarters = [2]int{p.DoubleArea, p.DoubleArea}
	}
	return quarters
}
