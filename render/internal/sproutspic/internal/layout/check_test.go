package layout

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"referee/rules/sprouts"
)

// The least daylight, in pixels, between the middle of a line and the edge of
// a spot that it does not end at, and between two spots.
const daylight = 3

func (s Sheet) radius(spot Spot) float64 {
	if len(spot.Ends) == 3 {
		return s.Zoom * FullRadius
	}
	return s.Zoom * LiveRadius
}

// endsOf returns the indexes of the spots that a line should join.
func endsOf(d sprouts.Drawing, line int) (from, to int) {
	if line%2 == 0 {
		return d.Curves[line/2].From.Spot - 1, d.Start + line/2
	}
	return d.Start + line/2, d.Curves[line/2].To.Spot - 1
}

// checkLines checks that lines join their spots, cross nothing, and pass clear
// of other spots.
func checkLines(s Sheet, d sprouts.Drawing) error {
	type segment struct{ left, right Point }
	var segments []segment
	for i, line := range s.Lines {
		from, to := endsOf(d, i)
		if line[0] != s.Spots[from].Point || line[len(line)-1] != s.Spots[to].Point {
			return fmt.Errorf("line %d does not join spots %d and %d", i, from+1, to+1)
		}
		for j, b := range line[1:] {
			a := line[j]
			if !(a.X > 0 && a.X < Width && a.Y > 0 && a.Y < Height) {
				return fmt.Errorf("line %d leaves the sheet at %v", i, a)
			}
			for k, spot := range s.Spots {
				if math.Abs(spot.X-a.X) < 50 && k != from && k != to && gap(spot.Point, a, b) < s.radius(spot)+daylight {
					return fmt.Errorf("line %d passes %.1f pixels from the middle of spot %d", i, gap(spot.Point, a, b), k+1)
				}
			}
			if a.X > b.X {
				a, b = b, a
			}
			segments = append(segments, segment{a, b})
		}
	}
	slices.SortFunc(segments, func(a, b segment) int { return int(math.Floor(a.left.X) - math.Floor(b.left.X)) })
	for i, a := range segments {
		for _, b := range segments[i+1:] {
			if b.left.X > a.right.X+1 {
				break
			}
			if crosses(a.left, a.right, b.left, b.right) {
				return fmt.Errorf("lines cross near %v", a.left)
			}
		}
	}
	return nil
}

// checkSpots checks that spots are on the sheet, apart, and near where they were.
func checkSpots(s, before Sheet) error {
	for i, spot := range s.Spots {
		if min(spot.X, spot.Y, Width-spot.X, Height-spot.Y) < s.radius(spot) {
			return fmt.Errorf("spot %d is off the sheet", i+1)
		}
		if i < len(before.Spots) && spot.Distance(before.Spots[i].Point) > MaxDrift {
			return fmt.Errorf("spot %d jumped", i+1)
		}
		for j, other := range s.Spots[:i] {
			if spot.Distance(other.Point) < s.radius(spot)+s.radius(other)+daylight {
				return fmt.Errorf("spots %d and %d are %.1f pixels apart", j+1, i+1, spot.Distance(other.Point))
			}
		}
	}
	return nil
}

// A circuit is a walk round one boundary, as drawn.
type circuit struct {
	spots   []int // by number
	polygon []Point
}

// circuits walks each boundary, by always taking the sharpest left turn.
func circuits(s Sheet, d sprouts.Drawing) []circuit {
	type walk struct {
		from, to int
		path     []Point
	}
	var walks []walk
	for i, line := range s.Lines {
		from, to := endsOf(d, i)
		back := slices.Clone(line)
		slices.Reverse(back)
		walks = append(walks, walk{from, to, line}, walk{to, from, back})
	}
	var all []circuit
	for i, spot := range s.Spots {
		if !slices.ContainsFunc(walks, func(w walk) bool { return w.from == i }) {
			all = append(all, circuit{[]int{i + 1}, []Point{spot.Point}})
		}
	}
	bearing := func(w int) float64 { return heading(walks[w].path[0], walks[w].path[1]) }
	walked := make([]bool, len(walks))
	for w := range walks {
		var c circuit
		for !walked[w] {
			walked[w] = true
			c.spots, c.polygon = append(c.spots, walks[w].from+1), append(c.polygon, walks[w].path...)
			back, least := w^1, math.Inf(1)
			w = back
			for other := range walks {
				if other == back || walks[other].from != walks[back].from {
					continue
				}
				if clockwise := math.Mod(bearing(back)-bearing(other)+2*math.Pi, 2*math.Pi); clockwise < least {
					w, least = other, clockwise
				}
			}
		}
		if c.spots != nil {
			all = append(all, c)
		}
	}
	return all
}

// checkRegions checks that the regions with a move left have the position's
// live spots in the position's order, and that just those are drawn open.
func checkRegions(s Sheet, d sprouts.Drawing) error {
	const outside = -1
	all := circuits(s, d)
	drawn := map[int][][]int{} // by rim
	for i, c := range all {
		rim, least := outside, math.Inf(1)
		for j, other := range all {
			surrounds := !slices.ContainsFunc(other.spots, func(n int) bool { return slices.Contains(c.spots, n) }) && inside(c.polygon[0], other.polygon)
			if i != j && !surrounds {
				continue
			}
			if size := area(other.polygon); size > 1 && size < least {
				rim, least = j, size
			}
		}
		if live := slices.DeleteFunc(slices.Clone(c.spots), func(n int) bool { return len(s.Spots[n-1].Ends) == 3 }); len(live) > 0 {
			drawn[rim] = append(drawn[rim], live)
		}
	}
	var got, want []string
	open := 0
	for rim, region := range drawn {
		spots := slices.Compact(slices.Concat(region...))
		if len(spots) > 1 || len(s.Spots[spots[0]-1].Ends) < 2 {
			if got = append(got, spell(region)); rim != outside {
				open++
			}
		}
	}
	for _, region := range d.Regions {
		cycles := make([][]int, len(region))
		for i, boundary := range region {
			for _, c := range boundary {
				cycles[i] = append(cycles[i], c.Spot)
			}
		}
		want = append(want, spell(cycles))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		return fmt.Errorf("the regions drawn are %q; want %q", got, want)
	}
	if shown := len(slices.DeleteFunc(slices.Clone(s.Fields), func(f Field) bool { return !f.Open })); shown != open {
		return fmt.Errorf("%d fields are open; want %d", shown, open)
	}
	return nil
}

// spell writes a region, wherever its walks start and in whatever order they come.
func spell(region [][]int) string {
	var cycles []string
	for _, spots := range region {
		var turns []string
		for i := range spots {
			turns = append(turns, fmt.Sprint(slices.Concat(spots[i:], spots[:i])))
		}
		cycles = append(cycles, slices.Min(turns))
	}
	slices.Sort(cycles)
	return strings.Join(cycles, "")
}
