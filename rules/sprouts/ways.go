package sprouts

import (
	"math/bits"
	"slices"
	"strings"
)

// A place is where a corner is in its region.
type place struct{ boundary, index int }

// A route is the two corners that a curve joins, the lower spot's first.
type route struct {
	region   Region
	in       int // which of the board's regions that is
	from, to place

	// Whether a move has to name the side of the spot at each end.
	namesFrom, namesTo bool
}

// A boundarySet is a set of a region's boundaries.
type boundarySet uint

func (s boundarySet) has(boundary int) bool { return s>>boundary&1 != 0 }

func (s boundarySet) size() int { return bits.OnesCount(uint(s)) }

// A way is a move: a route, and the islands that end up on the curve's left.
// The left of a loop is its inside.
type way struct {
	route
	left boundarySet
}

func (r route) ends() (from, to Corner) {
	return r.region[r.from.boundary][r.from.index], r.region[r.to.boundary][r.to.index]
}

func (r route) loops() bool { return r.from == r.to }

// splits reports whether the curve cuts its region in two.
func (r route) splits() bool { return r.from.boundary == r.to.boundary }

// islands is the boundaries that the curve could leave on either side.
func (r route) islands() boundarySet {
	if !r.splits() {
		return 0
	}
	return (1<<len(r.region) - 1) &^ (1 << r.from.boundary)
}

// ways yields each way of sharing out the islands.
func (r route) ways(yield func(way) bool) {
	all, left := r.islands(), boundarySet(0)
	for yield(way{r, left}) && left != all {
		left = (left - all) & all // the next subset
	}
}

// sides returns the boundaries that the curve does not touch.
func (w way) sides() (left, right Region) {
	for i, boundary := range w.region {
		switch {
		case w.left.has(i):
			left = append(left, boundary)
		case i != w.from.boundary && i != w.to.boundary:
			right = append(right, boundary)
		}
	}
	return left, right
}

// detour guesses how far round the curve has to go, from what it encloses.
func (w way) detour() int {
	const island = 3 // as against one corner of the curve's own boundary
	left, right := island*w.left.size(), island*(w.islands()&^w.left).size()
	if w.loops() || !w.splits() {
		return left
	}
	own := w.region[w.from.boundary]
	return min(left+len(own.between(w.to.index, w.from.index)), right+len(own.between(w.from.index, w.to.index)))
}

func simpler(x, y way) int { return x.detour() - y.detour() }

// simplest is the way along a route that goes round the least.
func (r route) simplest() way { return slices.MinFunc([]way{{r, 0}, {r, r.islands()}}, simpler) }

// A pair is two spots, the lower first, or one spot twice.
type pair struct{ from, to int }

// pairs lists, in order, the pairs that a curve can join.
func (b *board) pairs() []pair {
	var pairs []pair
	for _, r := range b.regions {
		spots := r.spots()
		for i, from := range spots {
			if b.lives[from] == 1 {
				i++
			}
			for _, to := range spots[i:] {
				pairs = append(pairs, pair{from, to})
			}
		}
	}
	slices.SortFunc(pairs, func(x, y pair) int { return slices.Compare([]int{x.from, x.to}, []int{y.from, y.to}) })
	return slices.Compact(pairs)
}

func (b *board) partners(spot int) []int {
	var partners []int
	for _, p := range b.pairs() {
		if p.from == spot || p.to == spot {
			partners = append(partners, p.from+p.to-spot)
		}
	}
	return partners
}

func (r Region) places(spot int) []place {
	var places []place
	for i, boundary := range r {
		for j, c := range boundary {
			if c.Spot == spot {
				places = append(places, place{i, j})
			}
		}
	}
	return places
}

// allRoutes lists the pairs of corners that share a region: four at most.
func (b *board) allRoutes(p pair) []route {
	var routes []route
	for in, region := range b.regions {
		for _, from := range region.places(p.from) {
			for _, to := range region.places(p.to) {
				routes = append(routes, route{region: region, in: in, from: from, to: to})
			}
		}
	}
	return routes
}

// routes lists the routes of a pair that are different moves. Stored moves
// depend on which of several alike is kept.
func (b *board) routes(p pair) []route {
	routes := b.allRoutes(p)
	if len(routes) < 2 {
		return routes
	}
	slices.SortStableFunc(routes, func(x, y route) int { return x.span() - y.span() })
	routes = distinct(routes, b.effect)
	var namesFrom, namesTo bool
	firstFrom, firstTo := routes[0].ends()
	for _, r := range routes {
		from, to := r.ends()
		namesFrom, namesTo = namesFrom || from != firstFrom, namesTo || to != firstTo
	}
	for i := range routes {
		routes[i].namesFrom, routes[i].namesTo = namesFrom, namesTo
	}
	return routes
}

// span is how far apart the two corners are on their boundary, if they share one.
func (r route) span() int {
	if !r.splits() {
		return 0
	}
	steps := max(r.to.index-r.from.index, r.from.index-r.to.index)
	return min(steps, len(r.region[r.from.boundary])-steps)
}

// effect is the same for two routes whose ways leave the same positions.
func (b *board) effect(r route) string {
	effect := b.after(way{r, 0}).outline()
	if r.islands() != 0 {
		effect += "/" + b.after(way{r, r.islands()}).outline()
	}
	return effect
}

// distinct keeps the first item with each key.
func distinct[T any](items []T, key func(T) string) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		k := key(item)
		repeat := seen[k]
		seen[k] = true
		return repeat
	})
}

// outline is the same for two boards whose regions have the same spots in the
// same order, or are mirror images.
func (b *board) outline() string {
	regions := make([]string, len(b.regions))
	for i, r := range b.regions {
		regions[i] = min(r.outline(false), r.outline(true))
	}
	slices.Sort(regions)
	return strings.Join(regions, "|")
}

func (r Region) outline(mirrored bool) string {
	cycles := make([]string, len(r))
	for i, boundary := range r {
		var walk []byte
		for _, c := range boundary {
			walk = append(walk, byte('0'+c.Spot))
		}
		if walk = slices.Compact(walk); len(walk) > 1 && walk[0] == walk[len(walk)-1] {
			walk = walk[1:]
		}
		if mirrored {
			slices.Reverse(walk)
		}
		twice := string(walk) + string(walk)
		cycles[i] = twice[:len(walk)]
		for start := range walk {
			cycles[i] = min(cycles[i], twice[start:start+len(walk)])
		}
	}
	slices.Sort(cycles)
	return strings.Join(cycles, ".")
}

// waysOf lists the moves along some routes, simplest first.
func waysOf(routes []route) []way {
	var ways []way
	for _, r := range routes {
		ways = slices.AppendSeq(ways, r.ways)
	}
	slices.SortStableFunc(ways, simpler)
	return ways
}

// ways yields every move.
func (b *board) ways(yield func(way) bool) {
	for _, p := range b.pairs() {
		for _, r := range b.routes(p) {
			for w := range r.ways {
				if !yield(w) {
					return
				}
			}
		}
	}
}

// alike reports whether some moves all leave the same game, so that there is
// nothing to choose between them.
func (b *board) alike(ways []way) bool {
	if len(ways) == 1 {
		return true
	}
	key := b.after(ways[0]).sketch().Key()
	return !slices.ContainsFunc(ways[1:], func(w way) bool { return b.after(w).sketch().Key() != key })
}
