package geoboard

import (
	"slices"

	"referee/rules/internal/digest"
	"referee/rules/internal/geom"
	"referee/rules/internal/search"
)

// An engine evaluates the boards that follow from one position, by finding their pockets.
type engine struct {
	surveyor geom.Surveyor
	pieces   []geom.Polygon // the two territories, and then the obstacles
	free     Area           // what the obstacles leave
}

func newEngine(p position) *engine {
	e := &engine{surveyor: geom.Surveyor{Side: p.size - 1}, pieces: make([]geom.Polygon, 2), free: p.wholeArea()}
	for _, obstacle := range p.obstacles {
		e.pieces, e.free = append(e.pieces, obstacle.Border()), e.free-areaOf(obstacle)
	}
	return e
}

func (e *engine) pockets(b *board) []geom.Pocket {
	for seat := range b.territories {
		e.pieces[seat] = b.territories[seat].outline(e.pieces[seat][:0])
	}
	return e.surveyor.Pockets(e.pieces...)
}

// safeAndContested divides up the unclaimed ground.
//
// A band grows only into a pocket that it borders, and then borders all that is
// left of that pocket. So a pocket that just one band borders is safe: it is that
// player's in the end, whatever anyone does.
func (e *engine) safeAndContested(b *board) (safe [2]Area, contested Area) {
	for _, pocket := range e.pockets(b) {
		if share := pocket.Share(); share[0] == share[1] {
			contested += Area(share[0] + share[1])
		} else {
			safe[0], safe[1] = safe[0]+Area(share[0]), safe[1]+Area(share[1])
		}
	}
	return safe, contested
}

// provable is the most contested ground for which a proof is worth trying.
const provable = 30 * square

func (e *engine) game(size int) search.Game[board, action] {
	return search.Game[board, action]{
		Moves: moves,
		Play: func(b board, m action) (board, int, bool) {
			b.apply(m)
			return b, int(m.gain()), false
		},
		Key:   key,
		Spell: action.move,
		Final: func(b board) int {
			safe, _ := e.safeAndContested(&b)
			return int(safe[b.mover] - safe[b.mover.Other()])
		},
		Estimate: e.estimate,
		Bounds:   e.bounds,
		TooBig: func(b board) bool {
			least, most := e.bounds(b)
			return Area(most-least)/2 > provable
		},
		Unit: 1 / float64(square),
		Cost: int64(size / 2),
	}
}

func (e *engine) bounds(b board) (least, most int) {
	if b.territories[0].band == 0 || b.territories[1].band == 0 {
		return -int(e.free), int(e.free)
	}
	safe, contested := e.safeAndContested(&b)
	lead := safe[b.mover] - safe[b.mover.Other()]
	return int(lead - contested), int(lead + contested)
}

// estimate shares the unclaimed ground out as the free pegs would be, if each
// went to the band that is the fewer short steps from it.
func (e *engine) estimate(b board) int {
	mine, theirs := &b.territories[b.mover], &b.territories[b.mover.Other()]
	if mine.band == 0 || theirs.band == 0 {
		return 0
	}
	weight := func(pegs pegSet) int { return 2*pegs.size() - (pegs & b.fixed).size() }
	lead, total, seen := 0, 1, mine.held|theirs.held
	for near, far := mine.band, theirs.band; near|far != 0; seen |= near | far {
		near, far = b.around(near)&^seen, b.around(far)&^seen
		lead, total = lead+weight(near)-weight(far), total+weight(near|far)
	}
	return int(e.free-mine.area()-theirs.area()) * lead / total
}

// around is the pegs that are one short, open step from any of these.
func (b *board) around(pegs pegSet) pegSet {
	var near pegSet
	short := &theLattice().short
	for p := range pegs.all() {
		near |= b.open[p] & short[p]
	}
	return near
}

// moves puts first the stretches that come nearest to the other band. A player
// with none passes, since a skipped turn would cost the search no depth.
func moves(b board, actions []action) []action {
	if actions = b.actions(b.mover, actions); len(actions) == 0 {
		if len(b.actions(b.mover.Other(), actions)) > 0 {
			return append(actions, pass)
		}
		return actions
	}
	var closeness [maxPegs]uint8
	rival := b.territories[b.mover.Other()].band
	for ring, seen, n := rival, rival, uint8(maxPegs); ring != 0; seen, n = seen|ring, n-1 {
		for p := range ring.all() {
			closeness[p] = n
		}
		ring = b.around(ring&^b.territories[b.mover].held) &^ seen
	}
	slices.SortStableFunc(actions, func(m, n action) int {
		return 2*(int(closeness[n.peg])-int(closeness[m.peg])) + int(n.halves) - int(m.halves)
	})
	return actions
}

// key hashes the steps of the mover's band, and then of the other.
func key(b board) search.Key {
	var k search.Key
	for _, t := range [...]*territory{&b.territories[b.mover], &b.territories[b.mover.Other()]} {
		for p := range t.band.all() {
			k = digest.Add(k, uint64(p)<<8|uint64(t.next[p]))
		}
		k = digest.Add(k, uint64(t.band))
	}
	return k
}
