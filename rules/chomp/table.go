package chomp

import (
	"math/bits"

	"referee/rules"
	"referee/rules/internal/paged"
	"referee/rules/internal/search"
)

// A table holds the nim-value of every shape that can be left of one shape.
//
// Shapes are numbered in dictionary order, in which every bite leads to an
// earlier one. A shape's number is a sum with one term for each row, so that of
// its neighbour after a bite takes only one subtraction to find.
type table struct {
	whole  shape
	height int

	// before[row][n] counts the ways to choose this row and those above it, with this one shorter than n.
	before [maxSide + 1][maxSide + 2]int

	values  paged.Array[uint8] // by number; those past done are not yet known
	done    int
	current shape // the one whose number is done
}

// bitesPerNode is how many bites the table weighs in about a microsecond.
const bitesPerNode = 200

// newTable returns nil if the budget could not fill the table.
func newTable(whole shape, budget rules.Budget) *table {
	const mostNodes = 3_000_000 // about all that anyone waits for
	t := &table{whole: whole, height: whole.height()}
	for n := 1; n < len(t.before[0]); n++ {
		t.before[t.height][n] = 1
	}
	for row := t.height - 1; row >= 0; row-- {
		for n := range maxSide + 1 {
			if t.before[row][n+1] = t.before[row][n]; n <= int(whole[row]) {
				t.before[row][n+1] += t.before[row+1][n+1]
			}
		}
	}
	shapes := int64(t.number(whole) + 1)
	if shapes > search.TableBytes(budget) || shapes*int64(whole.size())/2/bitesPerNode > search.Cap(budget, mostNodes).Nodes {
		return nil
	}
	return t
}

func (t *table) Release() { t.values.Release() }

func (t *table) number(s shape) (n int) {
	for row, length := range s[:t.height] {
		n += t.before[row][length]
	}
	return n
}

// Loses serves [lastmove.Oracle].
func (t *table) Loses(s shape, spend func(int64) bool) (loses, proved bool) {
	value, proved := t.value(s, spend)
	return value == 0, proved
}

// value fills the table as far as a shape, and pays for that with spend.
func (t *table) value(s shape, spend func(int64) bool) (value int, proved bool) {
	const batch = 256
	wanted := t.number(s)
	for t.done <= wanted {
		end := min(t.done+batch, wanted+1)
		if !spend(1 + int64((end-t.done)*t.current.size()/bitesPerNode)) {
			return 0, false
		}
		for t.values.Grow(end); t.done < end; t.done++ {
			*t.values.At(t.done) = t.leastUnreached()
			t.advance()
		}
	}
	return int(*t.values.At(wanted)), true
}

// leastUnreached is the value of the current shape. It is less than the number of
// squares, and no shape of 256 squares has few enough others inside it for a table.
func (t *table) leastUnreached() uint8 {
	var reached [4]uint64
	s, top := &t.current, t.height
	for column := range s[0] {
		for s[top-1] <= column {
			top--
		}
		bitten := t.done
		for row := top - 1; row > 0 || row == 0 && column > 0; row-- {
			bitten -= t.before[row][s[row]] - t.before[row][column]
			value := *t.values.At(bitten)
			reached[value/64] |= 1 << (value % 64)
		}
	}
	word := 0
	for ^reached[word] == 0 {
		word++
	}
	return uint8(64*word + bits.TrailingZeros64(^reached[word]))
}

// advance moves on to the next shape, by lengthening the highest row that can be.
func (t *table) advance() {
	s, row := &t.current, t.height-1
	for ; row > 0 && s[row] == min(s[row-1], t.whole[row]); row-- {
		s[row] = 0
	}
	s[row]++
}
