// Package layout decides where the spots and curves of a game of Sprouts lie.
//
// A layout depends only on the moves, and grows one curve at a time. The
// curve's region is cut into triangles, the curve is led through them so that
// every island ends up on the side that the move says, and then the drawing
// is relaxed, in steps too short for anything to cross. The outline is that of
// Čížek and Balko (arXiv 2108.07671).
package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/rules/sprouts"
)

// The size of the sheet.
const (
	Width  = 776
	Height = 656
)

// The room that a spot takes, while it is live and once it is full, at a
// [Sheet.Zoom] of 1.
const (
	LiveRadius = 18
	FullRadius = 7
)

// MaxDrift is the furthest that one move shifts a spot.
const MaxDrift = 42

// A Layout is a drawing. It never changes once made.
type Layout struct {
	spots []Point // spot 1 first
	lines []line  // two for each curve: up to its new spot, and on from there
}

// A line joins two different spots, through at least [fewestBends] points.
type line struct {
	from, to int // indexes of spots
	via      []Point
}

const fewestBends = 2

// layouts is keyed by the moves so far. New fails only for a size below 1.
var layouts, _ = lru.New[string, *Layout](4 << 20 / meanBytes)

// meanBytes is about what a layout takes, over the course of the largest game.
const meanBytes = 8 << 10

// LimitCache bounds the memory of the layouts that are kept.
func LimitCache(bytes int64) { layouts.Resize(int(max(bytes/meanBytes, 1))) }

// Of returns the layout of a drawing. It builds on the latest layout of the
// same game that it still remembers.
func Of(d sprouts.Drawing) *Layout {
	moves := []string{strconv.Itoa(d.Start)}
	for _, c := range d.Curves {
		moves = append(moves, string(c.Move))
	}
	key := strings.Join(moves, ",")
	l, ok := layouts.Get(key)
	if ok {
		return l
	}
	if last := len(d.Curves) - 1; last < 0 {
		l = seeds(d.Start)
	} else {
		l = Of(sprouts.Drawing{Start: d.Start, Curves: d.Curves[:last]}).with(d.Curves[last])
	}
	layouts.Add(key, l)
	return l
}

// seeds sets the first spots out so that neighbours in number are neighbours
// on the sheet: on a ring, and inside it once there are many.
func seeds(n int) *Layout {
	l := new(Layout)
	ring := func(count int, reach, start float64) {
		for i := range count {
			sin, cos := math.Sincos(start - 2*math.Pi*float64(i)/float64(count))
			l.spots = append(l.spots, Point{Width / 2 * (1 + reach*cos), Height / 2 * (1 + reach*sin)}.snapped())
		}
	}
	switch {
	case n == 1:
		ring(1, 0.2, math.Pi)
	case n <= 6:
		ring(n, 0.3+0.05*float64(n), math.Pi/2+math.Pi/float64(n)*float64(1-n%2))
	default:
		inner := (n - 5) / 2
		ring(n-inner, 0.64+0.01*float64(n), math.Pi/2)
		ring(inner, 0.11*float64(inner)*float64(min(inner-1, 1)), 0.8*math.Pi)
	}
	return l
}

// with returns the layout with one more curve.
func (l *Layout) with(c sprouts.Curve) *Layout {
	path := subdivided(l.route(c), l.room()/8)
	middle := l.roomiest(path)
	spot := len(l.spots)
	next := &Layout{
		spots: append(slices.Clip(l.spots), path[middle]),
		lines: append(slices.Clip(l.lines),
			line{c.From.Spot - 1, spot, path[1:middle]},
			line{spot, c.To.Spot - 1, path[middle+1 : len(path)-1]}),
	}
	return next.relaxed()
}

// zoom is how much larger spots are drawn in a game that has few.
func (l *Layout) zoom() float64 {
	start := len(l.spots) - len(l.lines)/2
	return clamp(1.75-0.08*float64(start), 1, 1.5)
}

// room is how far apart the spots would be if they were evenly spread.
func (l *Layout) room() float64 { return math.Sqrt(Width * Height / float64(len(l.spots)+3)) }

// subdivided adds points to a path until no step is longer than most, and
// there are enough for two lines.
func subdivided(path []Point, most float64) []Point {
	most = min(most, pathLength(path)/(4*(fewestBends+1)))
	fine := []Point{path[0]}
	for i, p := range path[1:] {
		steps := math.Ceil(p.Distance(path[i]) / most)
		for step := 1.0; step < steps; step++ {
			fine = append(fine, path[i].towards(p, step/steps))
		}
		fine = append(fine, p)
	}
	return fine
}

// roomiest picks the point of a path for its new spot: near the middle, and
// clear of everything else.
func (l *Layout) roomiest(path []Point) int {
	best, most := 0, math.Inf(-1)
	half, walked := pathLength(path)/2, pathLength(path[:fewestBends+1])
	for i := fewestBends + 1; i < len(path)-fewestBends-1; i++ {
		walked += path[i].Distance(path[i-1])
		if score := min(l.clearance(path[i], -1), l.room()/2) * (1 - math.Abs(walked-half)/half); score > most {
			best, most = i, score
		}
	}
	return best
}

// clearance is how far a point is from the edge of the sheet, and from the
// drawing without one of its spots.
func (l *Layout) clearance(p Point, except int) float64 {
	least := min(p.X, p.Y, Width-p.X, Height-p.Y)
	for i, spot := range l.spots {
		if i != except {
			least = min(least, p.Distance(spot))
		}
	}
	for _, ln := range l.lines {
		before := l.spots[ln.from]
		for _, q := range ln.via {
			least, before = min(least, gap(p, before, q)), q
		}
		least = min(least, gap(p, before, l.spots[ln.to]))
	}
	return least
}

// path returns a line's points, with its two spots.
func (l *Layout) path(ln line) []Point {
	return slices.Concat(l.spots[ln.from:ln.from+1], ln.via, l.spots[ln.to:ln.to+1])
}

// A net is a layout as numbered points, the spots first.
type net struct {
	points []Point
	chains [][]int // each line's points, with its two spots
}

func (l *Layout) net() net {
	n := net{points: slices.Clone(l.spots)}
	for _, ln := range l.lines {
		chain := []int{ln.from}
		for _, p := range ln.via {
			chain = append(chain, n.add(p))
		}
		n.chains = append(n.chains, append(chain, ln.to))
	}
	return n
}

func (n *net) add(p Point) int {
	n.points = append(n.points, p)
	return len(n.points) - 1
}

// neighbours lists the points next to a spot, by the age of their lines.
func (n *net) neighbours(spot int) []int {
	var next []int
	for _, chain := range n.chains {
		if chain[0] == spot {
			next = append(next, chain[1])
		}
		if last := len(chain) - 1; chain[last] == spot {
			next = append(next, chain[last-1])
		}
	}
	return next
}

// leaving returns the point to which a walk goes on from a corner.
func (n *net) leaving(c sprouts.Corner) int {
	next := n.neighbours(c.Spot - 1)
	if c.SecondSide {
		return next[0]
	}
	return next[len(next)-1]
}
