package layout

import (
	"math"
	"slices"

	"referee/rules/sprouts"
)

// A Sheet is a layout as it is drawn.
type Sheet struct {
	Zoom   float64   // how large to draw the spots
	Spots  []Spot    // spot 1 first
	Lines  [][]Point // from spot to spot, two for each curve
	Fields []Field   // the largest first, so each comes after those around it
}

// A Spot is where a spot is, and the directions in which its lines leave it,
// anticlockwise, in radians.
type Spot struct {
	Point
	Ends []float64
}

// A Field is an enclosed region.
type Field struct {
	Rim  []Point
	Open bool // a move is left in it
}

// Draft lays a drawing out, ready to be drawn.
func Draft(d sprouts.Drawing) Sheet {
	l := Of(d)
	n := l.net()
	s := Sheet{Zoom: l.zoom(), Spots: make([]Spot, len(l.spots))}
	for i, p := range l.spots {
		s.Spots[i].Point = p
		for _, next := range n.neighbours(i) {
			s.Spots[i].Ends = append(s.Spots[i].Ends, heading(p, n.points[next]))
		}
		slices.Sort(s.Spots[i].Ends)
	}
	for _, ln := range l.lines {
		s.Lines = append(s.Lines, rounded(l.path(ln), n.points))
	}
	for _, r := range l.regions()[1:] {
		s.Fields = append(s.Fields, Field{Rim: outline(r.rim, s.Lines), Open: r.open()})
	}
	return s
}

// rounded replaces each bend of a path by a parabola. That stays in the
// triangle that the bend makes, and so crosses nothing if the triangle is empty.
func rounded(path, others []Point) []Point {
	const pixelsPerStep = 8
	round := []Point{path[0]}
	for i := 1; i < len(path)-1; i++ {
		p := path[i]
		from, to := p.towards(path[i-1], 0.5), p.towards(path[i+1], 0.5)
		if occupied(from, p, to, others) {
			round = append(round, p)
			continue
		}
		if round[len(round)-1].Distance(from) > 1 {
			round = append(round, from)
		}
		steps := math.Ceil(from.Distance(to) / pixelsPerStep)
		for step := 1.0; step <= steps; step++ {
			round = append(round, from.towards(p, step/steps).towards(p.towards(to, step/steps), step/steps))
		}
	}
	return append(round, path[len(path)-1])
}
