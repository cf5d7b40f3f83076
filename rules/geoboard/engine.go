package geoboard

import (
	"slices"

	"referee/rules/internal/digest"
	"referee/rules/internal/geom"
	"referee/rules/internal/search"
)

// A survey finds the pockets of the boards that follow from one position.
type survey struct {
	surveyor geom.Surveyor
	pieces   []geom.Polygon // the two territories, and then the obstacles
	free     Area           // what the obstacles leave
}

func newSurvey(p position) *survey {
	s := &survey{surveyor: geom.Surveyor{Side: p.size - 1}, pieces: make([]geom.Polygon, 2), free: p.wholeArea()}
	for _, obstacle := range p.obstacles {
		s.pieces, s.free = append(s.pieces, obstacle.Border()), s.free-areaOf(obstacle)
	}
	return s
}

func (s *survey) pockets(b *board) []geom.Pocket {
	for seat := range b.lands {
		s.pieces[seat] = b.lands[seat].outline(s.pieces[seat][:0])
	}
	return s.surveyor.Pockets(s.pieces...)
}

// prospects sorts the unclaimed ground. A band grows only into a pocket that it
// borders, and then borders all that is left of that pocket. So what just one
// band borders is safe: it is that player's in the end, whatever anyone does.
func (s *survey) prospects(b *board) (safe [2]Area, contested Area) {
	for _, pocket := range s.pockets(b) {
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

func (s *survey) game(size int) search.Game[board, play] {
	return search.Game[board, play]{
		Moves: moves,
		Play: func(b board, m play) (board, int, bool) {
			b.apply(m)
			return b, int(m.gain()), false
		},
		Key:   key,
		Spell: play.move,
		Final: func(b board) int {
			safe, _ := s.prospects(&b)
			return int(safe[b.mover] - safe[b.mover.Other()])
		},
		Estimate: s.estimate,
		Bounds:   s.bounds,
		TooBig: func(b board) bool {
			least, most := s.bounds(b)
			return Area(most-least)/2 > provable
		},
		Unit: 1 / float64(square),
		Cost: int64(size / 2),
	}
}

func (s *survey) bounds(b board) (least, most int) {
	if b.lands[0].band == 0 || b.lands[1].band == 0 {
		return -int(s.free), int(s.free)
	}
	safe, contested := s.prospects(&b)
	lead := safe[b.mover] - safe[b.mover.Other()]
	return int(lead - contested), int(lead + contested)
}

// estimate shares the unclaimed ground out as the free pegs would be, if each
// went to the band that is the fewer short steps from it.
func (s *survey) estimate(b board) int {
	mine, theirs := &b.lands[b.mover], &b.lands[b.mover.Other()]
	if mine.band == 0 || theirs.band == 0 {
		return 0
	}
	weight := func(pegs pegSet) int { return 2*pegs.size() - (pegs & b.fixed).size() }
	lead, total, seen := 0, 1, mine.held|theirs.held
	for near, far := mine.band, theirs.band; near|far != 0; seen |= near | far {
		near, far = b.around(near)&^seen, b.around(far)&^seen
		lead, total = lead+weight(near)-weight(far), total+weight(near|far)
	}
	return int(s.free-mine.area()-theirs.area()) * lead / total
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
func moves(b board, plays []play) []play {
	if plays = b.plays(b.mover, plays); len(plays) == 0 {
		if len(b.plays(b.mover.Other(), plays)) > 0 {
			return append(plays, pass)
		}
		return plays
	}
	var closeness [maxPegs]uint8
	rival := b.lands[b.mover.Other()].band
	for ring, seen, n := rival, rival, uint8(maxPegs); ring != 0; seen, n = seen|ring, n-1 {
		for p := range ring.all() {
			closeness[p] = n
		}
		ring = b.around(ring&^b.lands[b.mover].held) &^ seen
	}
	slices.SortStableFunc(plays, func(m, n play) int {
		return 2*(int(closeness[n.peg])-int(closeness[m.peg])) + int(n.halves) - int(m.halves)
	})
	return plays
}

// key hashes the steps of the mover's band, and then of the other.
func key(b board) search.Key {
	var k search.Key
	for _, t := range [...]*territory{&b.lands[b.mover], &b.lands[b.mover.Other()]} {
		for p := range t.band.all() {
			k = digest.Add(k, uint64(p)<<8|uint64(t.next[p]))
		}
		k = digest.Add(k, uint64(t.band))
	}
	return k
}
