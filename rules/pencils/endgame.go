package pencils

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"referee/rules/internal/digest"
	"referee/rules/internal/search"
)

// An endgame solves a small free space as a graph, in which placements that touch are
// joined, and a move takes one away with all its neighbours.
//
// The graph soon falls into gaps that have nothing to do with each other. Each
// gap is then worth some pile in nim, which is why this is not a [search.Game]:
// adding up piles is far cheaper than searching the gaps together.
type endgame struct {
	places   []placement
	touching []set // by place, itself included

	meter   *search.Meter
	pauseAt int64 // the reading of the meter at which to give up
	halted  bool  // the budget has run out, so later answers are meaningless

	known  *search.Memo // of nim values
	spare  []uint64     // a stack, for sets
	orders []int        // a stack, for lists of places
}

// A set has a bit for each of an endgame's places.
type set []uint64

// A nimValue is what is known of the size of the nim pile that a gap equals.
type nimValue struct {
	not   int32 // a bit for each size ruled out
	exact int32 // the bit of the size that is proved, or 0
}

func (s set) size() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) key() search.Key {
	var k search.Key
	for _, word := range s {
		k = digest.Add(k, word)
	}
	return k
}

// setUpCost is what [newEndgame] costs, counted in search nodes.
func setUpCost(places int) int64 { return int64(places * places / 200) }

func newEndgame(r freeSpace, meter *search.Meter, known *search.Memo) *endgame {
	e := &endgame{places: slices.Collect(r.all()), meter: meter, pauseAt: math.MaxInt64, known: known}
	for i, a := range e.places {
		e.touching = append(e.touching, make(set, e.words()))
		for j, b := range e.places[:i+1] {
			if r.touch(a, b) {
				e.touching[i].add(j)
				e.touching[j].add(i)
			}
		}
	}
	return e
}

func (e *endgame) words() int { return (len(e.places) + 63) / 64 }

// push returns an empty set, which lasts until the stack is cut back.
func (e *endgame) push() set {
	e.spare = append(e.spare, make(set, e.words())...)
	return e.spare[len(e.spare)-e.words():]
}

func (e *endgame) cutBack(height int) { e.spare = e.spare[:height] }

func (e *endgame) everything() set {
	s := make(set, e.words())
	for i := range e.places {
		s.add(i)
	}
	return s
}

// after pushes what is left of s by a pencil at a place.
func (e *endgame) after(s set, place int) set {
	left := e.push()
	for w, word := range e.touching[place] {
		left[w] = s[w] &^ word
	}
	return left
}

// takeGap pushes one connected part of s, and takes it out of s. It returns nil
// if s is empty.
func (e *endgame) takeGap(s set) set {
	w := slices.IndexFunc(s, func(word uint64) bool { return word != 0 })
	if w < 0 {
		return nil
	}
	gap, waiting := e.push(), e.push()
	waiting[w] = s[w] & -s[w]
	for rest := uint64(1); w >= 0 && rest != 0; w = slices.IndexFunc(waiting, func(word uint64) bool { return word != 0 }) {
		place := 64*w + bits.TrailingZeros64(waiting[w])
		rest = 0
		for i, word := range e.touching[place] {
			found := word & s[i]
			gap[i], waiting[i], s[i] = gap[i]|found, waiting[i]|found, s[i]&^found
			rest |= s[i]
		}
		waiting[w] &^= 1 << (place % 64)
	}
	return gap
}

// wins reports whether the mover wins in s, with a nim pile beside it. It uses s up.
func (e *endgame) wins(s set, pile int) bool {
	defer e.cutBack(len(e.spare))
	largest := e.takeGap(s)
	if largest == nil {
		return pile != 0
	}
	for gap := e.takeGap(s); gap != nil; gap = e.takeGap(s) {
		if gap.size() > largest.size() {
			gap, largest = largest, gap
		}
		pile ^= e.pileOf(gap)
	}
	return !e.equals(largest, largest.key(), pile)
}

func (e *endgame) pileOf(gap set) int {
	pile, key := 0, gap.key()
	for !e.equals(gap, key, pile) && !e.halted {
		pile++
	}
	return pile
}

// equals reports whether a gap is worth a pile: whether the two together are lost.
func (e *endgame) equals(gap set, key search.Key, pile int) bool {
	if e.halted = e.halted || !e.meter.Spend(1) || e.meter.Spent() > e.pauseAt; e.halted {
		return false
	}
	size := int32(1) << pile
	if w := e.recall(key); w.exact != 0 || w.not&size != 0 {
		return w.exact == size
	}
	lost, before, height := true, e.meter.Spent(), len(e.orders)
	for _, place := range e.ordered(gap) {
		if lost = e.refuted(gap, place, pile); !lost || e.halted {
			break
		}
	}
	e.orders = e.orders[:height]
	for smaller := 0; lost && smaller < pile; smaller++ {
		if e.equals(gap, key, smaller) {
			return false
		}
	}
	if e.halted {
		return false
	}
	w := e.recall(key)
	if lost {
		w.exact = size
	} else {
		w.not |= size
	}
	e.known.Remember(key, w.not, w.exact, e.meter.Spent()-before)
	return lost
}

func (e *endgame) recall(key search.Key) nimValue {
	not, exact := e.known.Recall(key)
	return nimValue{not, exact}
}

// refuted reports whether a pencil at a place lets the opponent win.
func (e *endgame) refuted(s set, place, pile int) bool {
	defer e.cutBack(len(e.spare))
	return e.wins(e.after(s, place), pile)
}

// ordered pushes the places of s, with those that leave the fewest first: they
// are the quickest to see through.
func (e *endgame) ordered(s set) []int {
	const placeBits = 16
	height := len(e.orders)
	for place := range s.all() {
		left := 0
		for w, word := range e.touching[place] {
			left += bits.OnesCount64(s[w] &^ word)
		}
		e.orders = append(e.orders, left<<placeBits|place)
	}
	order := e.orders[height:]
	slices.Sort(order)
	for i := range order {
		order[i] &= 1<<placeBits - 1
	}
	e.meter.Spend(int64(len(order) / 16))
	return order
}

// gaps counts the connected parts of a small free space.
func (r freeSpace) gaps() int {
	e, n := newEndgame(r, nil, nil), 0
	for s := e.everything(); e.takeGap(s) != nil; {
		n++
	}
	return n
}
