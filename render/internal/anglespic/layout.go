package anglespic

import (
	"math"
	"math/cmplx"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
)

// A layout remembers what has been drawn, so that labels can keep clear of it.
type layout struct{ taken []capsule }

// A capsule is all that lies within a radius of a line.
type capsule struct {
	from, to complex128
	radius   float64
}

func (l *layout) occupyDisc(centre complex128, radius float64) {
	l.taken = append(l.taken, capsule{centre, centre, radius})
}

func (l *layout) occupyLine(from, to complex128) { l.taken = append(l.taken, capsule{from, to, 6}) }

// placeLabel picks and occupies a place for a label, which is a horizontal capsule
// of the given length and radius. It tries all round an anchor, at each distance,
// and prefers a place that is near and in the direction given.
func (l *layout) placeLabel(anchor, direction complex128, distances []float64, length, radius float64) complex128 {
	const ways = 16
	half := complex(length/2, 0)
	best, least := anchor, math.Inf(1)
	for _, distance := range distances {
		for i := range ways {
			centre := anchor + direction*cmplx.Rect(distance, 2*math.Pi*float64(i)/ways)
			cost := distance/4 + 3*float64(min(i, ways-i))
			if cost < least {
				cost += 3 * max(l.overlap(centre-half, radius), l.overlap(centre, radius), l.overlap(centre+half, radius))
			}
			if cost < least {
				best, least = centre, cost
			}
		}
	}
	l.taken = append(l.taken, capsule{best - half, best + half, radius})
	return best
}

// overlap adds up how far a disc runs into other things, or off the page.
func (l *layout) overlap(centre complex128, radius float64) float64 {
	x, y := xy(centre)
	sum := 4 * max(0, radius+2-min(x, y, canvas.Width-x, height-y))
	for _, c := range l.taken {
		sum += max(0, radius+c.radius-art.Distance(centre, c.from, c.to))
	}
	return sum
}
