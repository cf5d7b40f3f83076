package layout

import "math"

// The strengths of the forces, in pixels a step, as set by eye.
const (
	lineRepulsion   = 0.35 // parts lines
	closedRepulsion = 0.18 // the same, across a region with no move left
	spotRepulsion   = 0.7  // parts spots from lines, and all from the sheet's edge
	crowding        = 1.6  // parts spots
	inflation       = 0.22 // gives each region its share of the sheet
	contact         = 0.4  // for each pixel that a line is within a spot's cushion
	homing          = 0.007

	tension      = 0.25 // shortens a long line
	freshTension = 0.7  // the same, for the newest curve
	growth       = 0.8  // lengthens a short line
	evenness     = 0.2  // spaces the points along a line
	stiffness    = 0.55 // takes the bends out
	splaying     = 2.5  // opens a narrow angle at a spot
)

// cushion is the room that a spot keeps clear of lines, even in a crush.
const cushion = 12

func (r *relaxer) push(point int, force Point) { r.forces[point] = r.forces[point].Add(force) }

// pressure is the force between two things so far apart.
func pressure(apart, reach float64) float64 {
	if apart >= reach {
		return 0
	}
	slack := 1 - apart/reach
	return slack * slack * reach / (clamp(apart, 0, reach) + reach/16)
}

// confine starts a step, with the forces and limits from the edge of the sheet.
func (r *relaxer) confine() {
	for i, p := range r.points {
		if !r.awake[i] {
			continue
		}
		margin := 4.0
		if i < len(r.radii) {
			margin = 1.8 * r.radii[i] // with its leaves
		}
		from := func(edge float64) float64 { return spotRepulsion * pressure(edge-margin, r.reach/2) }
		r.forces[i] = Point{from(p.X) - from(Width-p.X), from(p.Y) - from(Height-p.Y)}
		r.limits[i] = min(longestStep, min(p.X, p.Y, Width-p.X, Height-p.Y)/2)
	}
}

// repel pushes points away from the segments that they face. It also holds
// each to less than half the gap between them, which is why nothing crosses.
func (r *relaxer) repel() {
	const safeShare = 0.45
	points, forces, reach := r.points, r.forces, r.reach
	for _, e := range r.near {
		a := points[e.a]
		segment, offset := points[e.b].Sub(a), points[e.point].Sub(a)
		squared := segment.dot(segment)
		exact := offset.dot(segment) / squared
		share := clamp(exact, 0, 1)
		away := offset.Sub(segment.Mul(share))
		apart := away.dot(away)
		if apart < longestStep*longestStep/(safeShare*safeShare) {
			for _, point := range [...]int{e.point, e.a, e.b} {
				r.limits[point] = min(r.limits[point], safeShare*math.Sqrt(apart))
			}
		}
		// A point does not face the segments further along its own line.
		aside := 4 * (exact - share) * (exact - share) * squared
		if aside >= apart || apart >= reach*reach {
			continue
		}
		facing := 1 - aside/apart
		apart = math.Sqrt(apart)
		push := e.strength * facing * pressure(apart-e.radius, reach-e.radius)
		if e.radius > 0 && apart < e.radius+cushion {
			push += contact * (e.radius + cushion - apart)
		}
		force := away.Mul(push / apart)
		forces[e.point] = forces[e.point].Add(force)
		forces[e.a] = forces[e.a].Sub(force.Mul(1 - share))
		forces[e.b] = forces[e.b].Sub(force.Mul(share))
	}
}

// claim is how much room a region should get: mostly, by the moves to come there.
func (r region) claim() float64 {
	if r.open() {
		return float64(len(r.spots))/4 + float64(r.lives)
	}
	return float64(len(r.spots)) / 4
}

// inflate blows up the regions that have less than their share of the sheet,
// and lets the others down.
func (r *relaxer) inflate() {
	const usable = 0.85 * Width * Height
	swept := make([]float64, 2*len(r.chains)) // by walk; a region's add up to its area
	for line, chain := range r.chains {
		for i, to := range chain[1:] {
			swept[2*line] += r.points[chain[i]].cross(r.points[to]) / 2
		}
		swept[2*line+1] = -swept[2*line]
	}
	claims := 0.0
	for _, region := range r.regions {
		claims += region.claim()
	}
	pressures := make([]float64, len(swept))
	for _, region := range r.regions {
		size, share := 0.0, usable*region.claim()/claims
		if region.rim == nil {
			size = usable
		}
		for _, w := range region.walks {
			size += swept[w]
		}
		for _, w := range region.walks {
			pressures[w] = inflation * (share - max(size, 0)) / (share/3 + max(size, 0))
		}
	}
	for line, chain := range r.chains {
		if !r.stirs(chain) {
			continue
		}
		excess := (pressures[2*line] - pressures[2*line+1]) / r.spacing / 2
		for i, to := range chain[1:] {
			force := r.points[to].Sub(r.points[chain[i]]).right().Mul(excess)
			r.push(chain[i], force)
			r.push(to, force)
		}
	}
}

func (r *relaxer) spreadSpots() {
	for i, radius := range r.radii {
		if i < len(r.home) {
			r.push(i, r.home[i].Sub(r.points[i]).Mul(homing))
		}
		for j := range i {
			if !r.awake[i] && !r.awake[j] {
				continue
			}
			away := r.points[i].Sub(r.points[j])
			if away.dot(away) >= r.room*r.room {
				continue
			}
			apart, bulk := away.length(), radius+r.radii[j]
			force := away.Mul(crowding * pressure(apart-bulk, r.room-bulk) / apart)
			r.push(i, force)
			r.push(j, force.Mul(-1))
		}
	}
}

// shapeLines draws each line towards a fair length, and makes it smooth and even.
func (r *relaxer) shapeLines() {
	for line, chain := range r.chains {
		if !r.stirs(chain) {
			continue
		}
		length, most := 0.0, tension
		if line >= len(r.chains)-2 {
			most = freshTension
		}
		for i, to := range chain[1:] {
			length += r.points[to].Distance(r.points[chain[i]])
		}
		pull, even := min(growth*(length/(0.7*r.room)-1), most), length/float64(len(chain)-1)
		for i, to := range chain[1:] {
			segment := r.points[to].Sub(r.points[chain[i]])
			size := segment.length()
			force := segment.Mul((pull + evenness*(size-even)) / size)
			r.push(chain[i], force)
			r.push(to, force.Mul(-1))
			if i > 0 {
				r.unbend(chain[i-1], chain[i], to)
			}
		}
	}
}

// shapeJunctions runs a spot's first two lines smoothly through it, and opens
// any angle there of under 70°.
func (r *relaxer) shapeJunctions() {
	const narrow = 0.34 // its cosine
	for spot, next := range r.junctions {
		if !r.awake[spot] && !r.stirs(next) {
			continue
		}
		if len(next) >= 2 {
			r.unbend(next[0], spot, next[1])
		}
		for i, a := range next {
			for _, b := range next[:i] {
				toA, toB := r.points[a].Sub(r.points[spot]).unit(), r.points[b].Sub(r.points[spot]).unit()
				if cosine := toA.dot(toB); cosine > narrow {
					torque := math.Copysign(splaying*(cosine-narrow), toA.cross(toB))
					r.twist(a, spot, b, toA.right().Mul(torque), toB.right().Mul(-torque))
				}
			}
		}
	}
}

// unbend straightens the bend at b. It turns the two segments, and so does not
// shrink a loop.
func (r *relaxer) unbend(a, b, c int) {
	in, out := r.points[b].Sub(r.points[a]), r.points[c].Sub(r.points[b])
	lengthIn, lengthOut := in.length(), out.length()
	product, sum := lengthIn*lengthOut, lengthIn+lengthOut
	bend := 2 * in.cross(out) / max(product+in.dot(out), product) // near enough the angle
	torque := stiffness * bend * product / (sum * sum)
	r.twist(a, b, c, in.right().Mul(torque*lengthOut/lengthIn), out.right().Mul(torque*lengthIn/lengthOut))
}

// twist pushes two points, and pushes back on the one between them.
func (r *relaxer) twist(a, between, c int, onA, onC Point) {
	r.push(a, onA)
	r.push(c, onC)
	r.push(between, onA.Add(onC).Mul(-1))
}
