package layout

import (
	"math"
	"slices"
)

// A relaxation is so many rounds of so many steps. Between rounds the points
// are respaced, and those near each other are found again.
const (
	rounds        = 8
	stepsPerRound = 10
	longestStep   = 3                  // pixels
	longestRound  = 16                 // pixels that a point may travel in one round
	safeGap       = 2*longestRound + 1 // between things that cannot meet in a round
	inertia       = 0.9                // the share of its speed that a point keeps
)

// A full drawing has been relaxed many times already, so a late move is given
// about the work that an early one takes. Work is counted in points moved, summed
// over the rounds. After wholeWork only the newest curve's surroundings move,
// and after mostWork nothing does, provided that it has had fewestRounds.
const (
	wholeWork    = 600
	mostWork     = 750
	fewestRounds = 3
)

// A relaxer moves the points of a net towards where the forces on them balance.
type relaxer struct {
	net
	regions []region
	closed  []bool    // by walk: whether its region has no move left
	home    []Point   // where each spot was, but for the newest
	radii   []float64 // of each spot

	room    float64 // between spots
	reach   float64 // of the repulsion from a line
	spacing float64 // between the points of a line

	awake     []bool // by point: whether it moves in this round
	near      []encounter
	junctions [][]int // by spot, its neighbours

	everyone, movers grid // of all the points, and of those awake

	velocities []Point
	forces     []Point
	fuel       []float64 // what each point has left of its longestRound
	limits     []float64 // how far each point can go, and surely cross nothing
}

// An encounter is a point and a segment that may come to repel each other.
type encounter struct {
	point, a, b int
	strength    float64
	radius      float64 // of the point, if it is a spot that is not on that line
}

// relaxed returns the layout opened out and smoothed, with the same topology.
func (l *Layout) relaxed() *Layout {
	r := l.newRelaxer()
	r.stretch()
	for round, work := 0, 0; round < fewestRounds || round < rounds && work < mostWork; round++ {
		r.respace()
		work += r.wake(round == 0 || work+len(r.points) < wholeWork)
		r.survey()
		for range stepsPerRound {
			r.step()
		}
	}
	for i, p := range r.points {
		r.points[i] = p.snapped()
	}
	relaxed := &Layout{spots: slices.Clone(r.points[:len(l.spots)])}
	for _, chain := range r.chains {
		ln := line{from: chain[0], to: chain[len(chain)-1], via: make([]Point, len(chain)-2)}
		for i := range ln.via {
			ln.via[i] = r.points[chain[i+1]]
		}
		relaxed.lines = append(relaxed.lines, ln)
	}
	return relaxed
}

func (l *Layout) newRelaxer() *relaxer {
	r := &relaxer{net: l.net(), regions: l.regions(), home: l.spots[:len(l.spots)-1], room: l.room()}
	r.reach = clamp(0.65*r.room, safeGap, 130)
	r.spacing = clamp(r.reach/3, 22, 34)
	r.near = make([]encounter, 0, 12*len(r.points))
	r.velocities, r.closed = make([]Point, len(r.points)), make([]bool, 2*len(l.lines))
	for _, region := range r.regions {
		for _, w := range region.walks {
			r.closed[w] = !region.open()
		}
	}
	for spot, lives := range l.lives() {
		if r.radii = append(r.radii, l.zoom()*LiveRadius); lives == 0 {
			r.radii[spot] = l.zoom() * FullRadius
		}
	}
	return r
}

// stretch moves the whole drawing a little towards filling the sheet.
func (r *relaxer) stretch() {
	low, high := Bounds(r.points)
	margin := r.room / 3
	stretched := func(x, low, high, size float64) float64 {
		most, share := min(MaxDrift/3, (high-low)/8), (x-low)/(high-low+1)
		return x - clamp(low-margin, 0, most)*(1-share) + clamp(size-margin-high, 0, most)*share
	}
	for i, p := range r.points {
		r.points[i] = Point{stretched(p.X, low.X, high.X, Width), stretched(p.Y, low.Y, high.Y, Height)}
	}
}

// respace drops points that are too close together, where that sweeps over
// nothing, and adds points where they are too far apart.
func (r *relaxer) respace() {
	old, velocities := r.points, r.velocities
	r.points, r.velocities = slices.Clone(old[:len(r.radii)]), slices.Clone(velocities[:len(r.radii)])
	add := func(p, velocity Point) int {
		r.velocities = append(r.velocities, velocity)
		return r.add(p)
	}
	for c, chain := range r.chains {
		for i := 1; i < len(chain)-1 && len(chain) > fewestBends+2; i++ {
			before, p, after := old[chain[i-1]], old[chain[i]], old[chain[i+1]]
			if before.Distance(p)+p.Distance(after) < 1.3*r.spacing && !occupied(before, p, after, old) {
				old[chain[i]] = Point{} // out of the way
				chain = slices.Delete(chain, i, i+1)
				i--
			}
		}
		spaced := chain[:1:1]
		for i, to := range chain[1:] {
			if from := chain[i]; old[from].Distance(old[to]) > 1.5*r.spacing {
				spaced = append(spaced, add(old[from].towards(old[to], 0.5), velocities[to]))
			}
			if to >= len(r.radii) {
				to = add(old[to], velocities[to])
			}
			spaced = append(spaced, to)
		}
		r.chains[c] = spaced
	}
}

// wake chooses the points that move, and counts them: all, or those near the
// newest curve.
func (r *relaxer) wake(all bool) (count int) {
	fresh, near := slices.Concat(r.chains[len(r.chains)-2:]...), 0.75*r.reach
	r.awake = r.awake[:0]
	for _, p := range r.points {
		awake := all || slices.ContainsFunc(fresh, func(point int) bool {
			away := p.Sub(r.points[point])
			return away.dot(away) < near*near
		})
		if r.awake = append(r.awake, awake); awake {
			count++
		}
	}
	return count
}

// stirs reports whether any of some points is awake.
func (r *relaxer) stirs(points []int) bool {
	return slices.ContainsFunc(points, func(point int) bool { return r.awake[point] })
}

// survey lists the encounters: those that are within reach and face each other,
// and all that could meet in one round.
func (r *relaxer) survey() {
	r.near, r.junctions = r.near[:0], r.junctions[:0]
	r.everyone.fill(r.points, func(int) bool { return true })
	r.movers.fill(r.points, func(point int) bool { return r.awake[point] })
	var found []int
	for line, chain := range r.chains {
		for i, b := range chain[1:] {
			a, others := chain[i], &r.movers
			if r.awake[a] || r.awake[b] {
				others = &r.everyone
			}
			start, segment := r.points[a], r.points[b].Sub(r.points[a])
			length, tangent := segment.length(), segment.unit()
			middle, half := start.Add(segment.Mul(0.5)), Point{math.Abs(segment.X)/2 + r.reach, math.Abs(segment.Y)/2 + r.reach}
			found = others.within(middle.Sub(half), middle.Add(half), found[:0])
			for _, point := range found {
				p := r.points[point]
				across := tangent.cross(p.Sub(start))
				if across > r.reach || across < -r.reach || point == a || point == b {
					continue
				}
				beyond := tangent.dot(p.Sub(start))
				beyond -= clamp(beyond, 0, length)
				apart := across*across + beyond*beyond
				if apart < safeGap*safeGap || apart < r.reach*r.reach && 3*beyond*beyond < apart {
					r.near = append(r.near, r.encounter(point, line, a, b))
				}
			}
		}
	}
	for spot := range r.radii {
		r.junctions = append(r.junctions, r.neighbours(spot))
	}
	r.forces, r.limits = make([]Point, len(r.points)), make([]float64, len(r.points))
	r.fuel = slices.Repeat([]float64{longestRound}, len(r.points))
}

func (r *relaxer) encounter(point, line, a, b int) encounter {
	e, chain := encounter{point: point, a: a, b: b, strength: lineRepulsion}, r.chains[line]
	facing := 2 * line
	if turn(r.points[a], r.points[b], r.points[point]) < 0 {
		facing++
	}
	switch {
	case point < len(r.radii) && point != chain[0] && point != chain[len(chain)-1]:
		e.radius, e.strength = r.radii[point], spotRepulsion
	case r.closed[facing]:
		e.strength = closedRepulsion
	}
	return e
}

func (r *relaxer) step() {
	r.confine()
	r.repel()
	r.inflate()
	r.spreadSpots()
	r.shapeLines()
	r.shapeJunctions()
	for i, p := range r.points {
		if !r.awake[i] {
			r.velocities[i] = Point{}
			continue
		}
		v := r.velocities[i].Mul(inertia).Add(r.forces[i])
		if i < len(r.home) {
			v = capped(p.Add(v).Sub(r.home[i]), MaxDrift-1).Add(r.home[i]).Sub(p)
		}
		v = capped(v, clamp(r.fuel[i], 0, r.limits[i]))
		r.points[i], r.velocities[i], r.fuel[i] = p.Add(v), v, r.fuel[i]-v.length()
	}
}

func capped(v Point, most float64) Point {
	if squared := v.dot(v); squared > most*most {
		return v.Mul(most / math.Sqrt(squared))
	}
	return v
}
