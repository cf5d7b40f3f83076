package angles

import (
	"math/bits"
	"slices"

	"referee/rules/internal/digest"
	"referee/rules/internal/search"
)

// An engine holds all the geometry of a position, worked out once, so that the
// search needs only sets of bits.
type engine struct {
	cuts   [maxDots][maxDots]sight           // by the ends of a line
	angles []angle                           // widest first
	rank   [maxDots][maxDots][maxDots]uint16 // by vertex and ends, an index of angles
	marks  []uint64                          // scratch, with a bit for each of angles
	buffer []angle                           // scratch
}

func newEngine(p position) *engine {
	e := &engine{angles: slices.Collect(p.angles())}
	slices.SortStableFunc(e.angles, func(a, b angle) int { return int(b.degrees) - int(a.degrees) })
	for i, a := range e.angles {
		e.rank[a.vertex][a.from][a.to] = uint16(i)
	}
	for a := range dot(len(p.dots)) {
		for b := range (p.sight[a] & (1<<a - 1)).all() {
			e.cuts[a][b] = p.cutBy(a, b)
			e.cuts[b][a] = e.cuts[a][b]
		}
	}
	e.marks = make([]uint64, len(e.angles)/64+1)
	return e
}

// provable is the most dots in play for which a proof is worth trying.
const provable = 21

func (e *engine) game() search.Game[sight, angle] {
	return search.Game[sight, angle]{
		Moves: e.moves,
		Play: func(s sight, a angle) (sight, int, bool) {
			e.draw(&s, a)
			return s, int(a.degrees), false
		},
		Key:      key,
		Spell:    angle.move,
		Estimate: e.greedy,
		Bounds:   e.bounds,
		TooBig:   func(s sight) bool { return s.live().size() > provable },
		Unit:     1,
		Cost:     1 + int64(len(e.angles))/3000,
	}
}

func (e *engine) draw(s *sight, a angle) {
	s.draw(a, &e.cuts[a.vertex][a.from], &e.cuts[a.vertex][a.to])
}

// moves sorts the angles, widest first, by marking their ranks.
func (e *engine) moves(s sight, moves []angle) []angle {
	for vertex, seen := range s {
		for ; seen != 0; seen &= seen - 1 {
			ranks := &e.rank[vertex][seen.first()]
			for later := seen & (seen - 1); later != 0; later &= later - 1 {
				r := ranks[later.first()]
				e.marks[r/64] |= 1 << (r % 64)
			}
		}
	}
	for i, marks := range e.marks {
		for ; marks != 0; marks &= marks - 1 {
			moves = append(moves, e.angles[64*i+bits.TrailingZeros64(marks)])
		}
		e.marks[i] = 0
	}
	return moves
}

// greedy plays the game out with both players taking the widest angle. An angle
// once lost never comes back, so one pass over the list does it.
func (e *engine) greedy(s sight) int {
	e.buffer = e.moves(s, e.buffer[:0])
	lead, sign := 0, 1
	for _, a := range e.buffer {
		if seen := s[a.vertex]; seen.has(a.from) && seen.has(a.to) {
			e.draw(&s, a)
			lead, sign = lead+sign*int(a.degrees), -sign
		}
	}
	return lead
}

// bounds limits the lead that is still to be gained, by counting the turns that
// the dots could last.
func (e *engine) bounds(s sight) (least, most int) {
	turns := s.live().size() / 3
	if turns <= 1 {
		last := e.greedy(s)
		return last, last
	}
	return -turns / 2 * maxDegrees, (turns + 1) / 2 * maxDegrees
}

// key hashes the lines of sight between dots that are still in play.
func key(s sight) search.Key {
	var k search.Key
	for d := range s.live().all() {
		k = digest.Add(k, uint64(d)<<32|uint64(s[d]))
	}
	return k
}
