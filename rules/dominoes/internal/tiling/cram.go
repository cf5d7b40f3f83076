package tiling

import (
	"math/bits"
	"slices"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
)

// Cram returns the rules for positions in which the mover lays dominoes either way.
func Cram(lastLoses bool) lastmove.Game[uint64] {
	return lastmove.Game[uint64]{
		Next: afterEither,
		Key:  func(free uint64) search.Key { return search.Key{shapeOf(usable(free))} },
		Estimate: func(free uint64) int {
			if !lastLoses && Mirrored(free) {
				return lastmove.Lost
			}
			// Nothing tells who stands better, but few moves make a quick proof.
			return bits.OnesCount64(Upright.starts(free)) + bits.OnesCount64(Flat.starts(free))
		},
		LastLoses: lastLoses, Blur: 16, Cost: 1,
	}
}

func afterEither(free uint64, buffer []uint64) []uint64 {
	for _, w := range [...]Way{Upright, Flat} {
		for domino := range w.Dominoes(free) {
			buffer = append(buffer, free&^domino)
		}
	}
	return buffer
}

// A Valuer finds nim-values in Cram, when the last move wins.
//
// A board is the sum of its regions. To ask whether one region is worth n is to
// ask whether the mover loses it together with a Nim pile of n, which one winning
// move can refute. That is far cheaper than finding the value of every move.
type Valuer struct {
	memo   *search.Memo // for a shape: its value plus 1, or 0; and a bit for each value ruled out
	spend  func(nodes int64) bool
	spent  int64
	halted bool
	boards []board // a stack, of the moves being tried at each depth
}

// NewValuer starts a valuer, which must be released.
func NewValuer(budget rules.Budget) *Valuer { return &Valuer{memo: search.NewMemo(budget)} }

// Release hands the valuer's memory on.
func (v *Valuer) Release() { v.memo.Release() }

// Loses serves [lastmove.Oracle].
func (v *Valuer) Loses(free uint64, spend func(int64) bool) (loses, proved bool) {
	return v.IsWorth(free, 0, spend)
}

// IsWorth reports whether a board has some value. It pays for its work with spend.
func (v *Valuer) IsWorth(free uint64, value int, spend func(int64) bool) (is, proved bool) {
	v.spend, v.halted = spend, false
	is = v.isWorth(v.reduce(free), value)
	return is && !v.halted, !v.halted
}

// Value returns the value of a board. It pays for its work with spend.
func (v *Valuer) Value(free uint64, spend func(int64) bool) (value int, proved bool) {
	v.spend, v.halted = spend, false
	b := v.reduce(free)
	for region := range Regions(b.unknown) {
		b.known ^= v.valueOf(shapeOf(region))
	}
	return b.known, !v.halted
}

// A board is a position, less the regions whose values are known.
type board struct {
	known   int    // the nim-sum of those
	unknown uint64 // the squares of the rest
	effort  int    // a guess at how hard the rest are
}

// reduce also leaves out two regions of one shape, since they cancel.
func (v *Valuer) reduce(free uint64) (b board) {
	var shapes, regions [Side * Side / 2]uint64
	count := 0
	for region := range Regions(free) {
		shape := shapeOf(region)
		if value, _ := v.recall(shape); value >= 0 {
			b.known ^= value
		} else if twin := slices.Index(shapes[:count], shape); twin >= 0 {
			count--
			shapes[twin], regions[twin] = shapes[count], regions[count]
		} else {
			shapes[count], regions[count] = shape, region
			count++
		}
	}
	for _, region := range regions[:count] {
		moves := bits.OnesCount64(Upright.starts(region)) + bits.OnesCount64(Flat.starts(region))
		b.unknown, b.effort = b.unknown|region, b.effort+moves*moves
	}
	return b
}

// recall returns a shape's value, or else −1 and the values that it is known not to have.
func (v *Valuer) recall(shape uint64) (value int, ruledOut uint32) {
	known, not := v.memo.Recall(search.Key{shape})
	if known == 0 && Mirrored(shape) {
		return 0, 0
	}
	return int(known) - 1, uint32(not)
}

// isWorth finds the value of every region but the largest, of which it asks only yes or no.
func (v *Valuer) isWorth(b board, value int) bool {
	var largest uint64
	for region := range Regions(b.unknown) {
		if bits.OnesCount64(region) > bits.OnesCount64(largest) {
			region, largest = largest, region
		}
		if region != 0 {
			value ^= v.valueOf(shapeOf(region))
		}
	}
	if value ^= b.known; largest == 0 {
		return value == 0
	}
	return v.shapeIsWorth(shapeOf(largest), value)
}

func (v *Valuer) valueOf(shape uint64) (value int) {
	for !v.shapeIsWorth(shape, value) && !v.halted {
		value++
	}
	return value
}

// shapeIsWorth holds if the shape is worth nothing less, and no move leaves that value.
func (v *Valuer) shapeIsWorth(shape uint64, value int) bool {
	known, ruledOut := v.recall(shape)
	switch {
	case known >= 0:
		return known == value
	case 2*value > bits.OnesCount64(shape) || ruledOut>>value&1 != 0:
		return false
	}
	const cost = 2 // about the microseconds that it takes to list a shape's moves
	if v.halted = v.halted || !v.spend(cost); v.halted {
		return false
	}
	before := v.spent
	v.spent++
	is := !v.refutes(shape, value)
	if known, ruledOut = v.recall(shape); v.halted || known >= 0 {
		return known == value
	}
	if is {
		known = value
	}
	v.memo.Remember(search.Key{shape}, int32(known+1), int32(ruledOut|1<<value), v.spent-before)
	return is
}

// refutes looks for a move that wins in the sum of a shape and a Nim pile.
func (v *Valuer) refutes(shape uint64, pile int) bool {
	base := len(v.boards)
	defer func() { v.boards = v.boards[:base] }()
	var buffer [2 * Side * (Side - 1)]uint64
	for _, free := range afterEither(shape, buffer[:0]) {
		if b := v.reduce(free); b.unknown != 0 {
			v.boards = append(v.boards, b)
		} else if b.known == pile {
			return true
		}
	}
	for less := range pile {
		if v.shapeIsWorth(shape, less) {
			return true
		}
	}
	slices.SortStableFunc(v.boards[base:], func(a, b board) int { return a.effort - b.effort })
	for i, end := base, len(v.boards); i < end && !v.halted; i++ {
		if v.isWorth(v.boards[i], pile) {
			return true
		}
	}
	return false
}

// Leaving returns a domino that leaves a value below the board's own. It pays for
// its work with spend, and has next to none to do once Value has found that.
func (v *Valuer) Leaving(free uint64, value int, spend func(int64) bool) (domino uint64, found bool) {
	fromMemory := func(int64) bool { return false }
	for _, pay := range []func(int64) bool{fromMemory, spend} {
		for _, next := range afterEither(free, nil) {
			if is, _ := v.IsWorth(next, value, pay); is {
				return free &^ next, true
			}
		}
	}
	return 0, false
}
