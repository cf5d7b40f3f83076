package angles

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/bitset"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// A dot is an index of a position's dots: 0 is A.
type dot uint8

func (d dot) String() string { return string(rune('A' + d)) }

func (d dot) text() say.Text { return say.Plain(d.String()) }

// A dotSet has a bit for each dot.
type dotSet uint32

func (s dotSet) has(d dot) bool { return s>>d&1 != 0 }
func (s dotSet) size() int      { return bits.OnesCount32(uint32(s)) }
func (s dotSet) first() dot     { return dot(bits.TrailingZeros32(uint32(s))) }

func (s dotSet) all() iter.Seq[dot] { return bitset.All[dot](s) }

// list names the dots.
func (s dotSet) list() say.Text { return say.And(say.Each(slices.Collect(s.all()), dot.text)...) }

func onPage(at geom.Point) bool { return min(at.X, at.Y) >= 0 && max(at.X, at.Y) <= Extent }

func coordinates(at geom.Point) string { return fmt.Sprintf("(%d,%d)", at.X, at.Y) }

func dotMove(at geom.Point) rules.Move { return rules.Move("dot " + coordinates(at)) }

// spots lists, by column, where the next dot may go.
func (p position) spots() []geom.Point {
	var spots []geom.Point
	for x, column := range p.blocked {
		for y := range Extent + 1 {
			if column>>y&1 == 0 {
				spots = append(spots, geom.Pt(x, y))
			}
		}
	}
	return spots
}

func (p position) checkDot(at geom.Point) error {
	refuse := func(reason say.Text) error {
		return rules.RefuseWith(reason, say.T("Try {move}.", "move", say.Code(dotMove(p.spotNear(at)))))
	}
	if i := slices.Index(p.dots, at); i >= 0 {
		return refuse(say.T("Dot {dot} is already at {point}.", "dot", dot(i).text(), "point", coordinates(at)))
	}
	for i, a := range p.dots {
		for j, b := range p.dots[:i] {
			if geom.Orient(a, b, at) == 0 {
				return refuse(say.T("No three dots may be in a line, and {point} is in line with {first} and {second}.",
					"point", coordinates(at), "first", dot(j).text(), "second", dot(i).text()))
			}
		}
	}
	return nil
}

func (p position) spotNear(at geom.Point) geom.Point {
	return slices.MinFunc(p.spots(), func(a, b geom.Point) int { return squaredDistance(a, at) - squaredDistance(b, at) })
}

func squaredDistance(a, b geom.Point) int { return a.Sub(b).Dot(a.Sub(b)) }

// withDot is the position after a dot is placed. After the last one, the players
// start to draw angles.
func (p position) withDot(at geom.Point) position {
	p.blocked[at.X] |= 1 << at.Y
	for _, other := range p.dots {
		step := geom.Seg(at, other).Step()
		for _, way := range []geom.Point{step, step.Mul(-1)} {
			for q := at; onPage(q); q = q.Add(way) {
				p.blocked[q.X] |= 1 << q.Y
			}
		}
	}
	p.dots, p.mover = append(slices.Clip(p.dots), at), p.mover.Other()
	hasRoom := func(column uint32) bool { return bits.OnesCount32(column) <= Extent }
	if p.toPlace--; p.toPlace == 0 || !slices.ContainsFunc(p.blocked[:], hasRoom) {
		p.toPlace = 0
		for d := range p.dots {
			p.sight[d] = (1<<len(p.dots) - 1) &^ (1 << d)
		}
	}
	return p
}

// roomySpot is the best of a few spots picked at random: far from every dot, and
// not so nearly in line with two that the eye cannot tell which side it is on.
func (p position) roomySpot(rng *rand.Rand) geom.Point {
	const tries, clearEnough = 12, 9
	spots := p.spots()
	var best geom.Point
	most := -1
	for range tries {
		at := spots[rng.IntN(len(spots))]
		// The edge of the page counts as a neighbour, or the dots would all hug it.
		rim := 2*min(at.X, at.Y, Extent-at.X, Extent-at.Y) + 4
		room, clearance := rim*rim, clearEnough
		for i, a := range p.dots {
			room = min(room, squaredDistance(a, at))
			for _, b := range p.dots[:i] {
				clearance = min(clearance, geom.Polygon{a, b, at}.DoubleArea())
			}
		}
		if score := room * (clearance + 1); score > most {
			best, most = at, score
		}
	}
	return best
}

// leastSquaredDistance is the square of the least distance between two dots.
func leastSquaredDistance(dots []geom.Point) int {
	least := math.MaxInt
	for i, a := range dots {
		for _, b := range dots[:i] {
			least = min(least, squaredDistance(a, b))
		}
	}
	return least
}

// deal letters the dots from left to right, so that each is easy to find.
func deal(s rules.Setup, rng *rand.Rand) string {
	if s.Options["dots"] == "placed" {
		return ""
	}
	const leastGap = 5 // squared: a knight's move
	n := int(s.Numbers[0])
	var p position
	for len(p.dots) < n || leastSquaredDistance(p.dots) < leastGap {
		for p = (position{toPlace: n}); p.placing(); {
			p = p.withDot(p.roomySpot(rng))
		}
	}
	slices.SortFunc(p.dots, func(a, b geom.Point) int { return (a.X-b.X)*(Extent+1) + b.Y - a.Y })
	pairs := make([]string, n)
	for i, at := range p.dots {
		pairs[i] = fmt.Sprintf("%d,%d", at.X, at.Y)
	}
	return strings.Join(pairs, " ")
}

func start(s rules.Setup, deal string) (rules.State, error) {
	if s.Options["dots"] == "placed" {
		return position{toPlace: int(s.Numbers[0]), byHand: true}, nil
	}
	return fromDeal(int(s.Numbers[0]), deal)
}

func fromDeal(n int, deal string) (position, error) {
	p, pairs := position{toPlace: n}, strings.Fields(deal)
	if len(pairs) != n {
		return p, fmt.Errorf("%d dots are dealt", len(pairs))
	}
	for _, pair := range pairs {
		var at geom.Point
		if _, err := fmt.Sscanf(pair, "%d,%d", &at.X, &at.Y); err != nil || !onPage(at) || p.blocked[at.X]>>at.Y&1 != 0 {
			return p, fmt.Errorf("no dot can go at %q", pair)
		}
		p = p.withDot(at)
	}
	return p, nil
}
