package sprouts

import (
	"slices"

	"referee/rules/sprouts/internal/land"
)

// A Corner is one side of a live spot, from which a curve could leave it.
type Corner struct {
	Spot int

	// A spot with two line ends has two sides. Going through it, in by the
	// older and out by the newer, the second side is on the right. A new
	// spot's older line is the one from the start of its curve.
	SecondSide bool
}

// A Boundary is the corners met on a walk round one connected part of the
// drawing, with the region on the walker's left.
type Boundary []Corner

// A Region is the boundaries that a curve within it can reach.
type Region []Boundary

// A board is the topology of a position.
type board struct {
	spots   int // they are numbered from 1
	lives   [land.SpotLimit]uint8
	regions []Region // those with a move left
}

func newBoard(spots int) *board {
	b := &board{spots: spots, regions: make([]Region, 1)}
	for spot := 1; spot <= spots; spot++ {
		b.lives[spot] = fullLives
		b.regions[0] = append(b.regions[0], Boundary{{Spot: spot}})
	}
	return b
}

// spots lists a boundary's spots, in order of number.
func (b Boundary) spots() []int { return Region{b}.spots() }

func (r Region) spots() []int { return spotsOf(r) }

func spotsOf(regions ...Region) []int {
	var spots []int
	for _, r := range regions {
		for _, b := range r {
			for _, c := range b {
				spots = append(spots, c.Spot)
			}
		}
	}
	slices.Sort(spots)
	return slices.Compact(spots)
}

func (b *board) livesOf(spots []int) int {
	lives := 0
	for _, spot := range spots {
		lives += int(b.lives[spot])
	}
	return lives
}

func (b *board) untouched(boundary Boundary) bool { return b.lives[boundary[0].Spot] == fullLives }

// playable lists the spots from which a curve can be drawn.
func (b *board) playable() []int { return spotsOf(b.regions...) }

// stranded lists the spots that have a life left, and nothing to join it to.
func (b *board) stranded() []int {
	var spots []int
	playable := b.playable()
	for spot := 1; spot <= b.spots; spot++ {
		if b.lives[spot] > 0 && !slices.Contains(playable, spot) {
			spots = append(spots, spot)
		}
	}
	return spots
}

// lands splits the board into independent boards, which no move can link.
func (b *board) lands() []board {
	var lands []board
	for _, r := range b.regions {
		joined := board{spots: b.spots, lives: b.lives, regions: []Region{r}}
		own := r.spots()
		lands = slices.DeleteFunc(lands, func(l board) bool {
			linked := slices.ContainsFunc(l.playable(), func(spot int) bool { return slices.Contains(own, spot) })
			if linked {
				joined.regions = append(joined.regions, l.regions...)
			}
			return linked
		})
		lands = append(lands, joined)
	}
	slices.SortFunc(lands, func(x, y board) int { return x.playable()[0] - y.playable()[0] })
	return lands
}

// after returns the board with a curve drawn.
func (b *board) after(w way) *board {
	next := &board{spots: b.spots + 1, lives: b.lives}
	from, to := w.ends()
	next.lives[from.Spot]--
	next.lives[to.Spot]--
	next.lives[next.spots] = 1

	// The curve splits the corner at each end into one where a walk turns on to
	// the curve, and one where a walk comes off it.
	onFrom, offFrom := b.splitCorner(from.Spot)
	onTo, offTo := b.splitCorner(to.Spot)
	if from == to {
		onFrom, offFrom, onTo, offTo = Boundary{{from.Spot, true}}, Boundary{{from.Spot, false}}, nil, nil
	}
	outward := slices.Concat(onFrom, Boundary{{next.spots, false}}, offTo)
	back := slices.Concat(onTo, Boundary{{next.spots, true}}, offFrom)

	left, right := w.sides()
	first, second := w.region[w.from.boundary], w.region[w.to.boundary]
	var made []Region
	if w.splits() {
		fromTo, toFrom := first.between(w.from.index, w.to.index), first.between(w.to.index, w.from.index)
		if from == to {
			toFrom = nil // the rest of a loop's own boundary is on its right
		}
		made = []Region{append(left, append(outward, toFrom...)), append(right, append(back, fromTo...))}
	} else {
		made = []Region{append(right, slices.Concat(outward, second.between(w.to.index, w.to.index), back, first.between(w.from.index, w.from.index)))}
	}
	for _, r := range slices.Concat(b.regions[:w.in], made, b.regions[w.in+1:]) {
		if r = next.withoutFullSpots(r); next.hasMove(r) {
			next.regions = append(next.regions, r)
		}
	}
	return next
}

// splitCorner returns what becomes of a spot's corner when a curve ends there. If
// that fills the spot, the sides do not matter.
func (b *board) splitCorner(spot int) (on, off Boundary) {
	if b.lives[spot] == fullLives {
		return Boundary{{Spot: spot}}, nil
	}
	return Boundary{{spot, false}}, Boundary{{spot, true}}
}

// between returns the corners that a walk meets after one and before another,
// which may be the same.
func (b Boundary) between(from, to int) Boundary {
	if from < to {
		return b[from+1 : to]
	}
	return slices.Concat(b[from+1:], b[:to])
}

// withoutFullSpots returns a region without its full spots.
func (b *board) withoutFullSpots(r Region) Region {
	full := func(c Corner) bool { return b.lives[c.Spot] == 0 }
	kept := make(Region, 0, len(r))
	for _, boundary := range r {
		if slices.ContainsFunc(boundary, full) {
			boundary = slices.DeleteFunc(slices.Clone(boundary), full)
		}
		if len(boundary) > 0 {
			kept = append(kept, boundary)
		}
	}
	return kept
}

func (b *board) hasMove(r Region) bool {
	if len(r) != 1 {
		return len(r) > 1
	}
	first := r[0][0].Spot
	return b.lives[first] > 1 || slices.ContainsFunc(r[0], func(c Corner) bool { return c.Spot != first })
}

// sketch converts the board to the form that the solver reads.
func (b *board) sketch() *land.Sketch {
	s := &land.Sketch{Lives: b.lives}
	for _, r := range b.regions {
		for _, boundary := range r {
			for _, c := range boundary {
				s.Add(byte(c.Spot))
			}
			s.EndBoundary()
		}
		s.EndRegion()
	}
	return s
}
