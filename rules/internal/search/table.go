package search

import (
	"math/bits"

	"referee/rules"
	"referee/rules/internal/paged"
)

// An entry is what is known of one position: limits that are proved, and the
// latest guess of a search that stopped short.
type entry struct {
	key         Key
	least, most int32
	guess       int32
	move        uint16 // the index of the move to try first
	depth       uint8  // how far the guess looked; 0 if there is none
	flags       uint8  // the guess's sides, and above them the weight
}

// The value at the guess's depth is at least the guess, at most it, or both.
const (
	atLeast = 1 << iota
	atMost
	sideBits = iota
	sides    = atLeast | atMost
)

// weight grows with the work that an entry saves. It is 0 in an empty slot.
func (e *entry) weight() uint8 { return e.flags >> sideBits }

type bucket [4]entry

const firstBuckets = 256

// A table remembers positions. It starts empty and doubles in place as it
// fills; a full bucket forgets the entry that was cheapest to work out.
type table struct {
	buckets paged.Array[bucket]
	used    int
	largest int // the most buckets that it may have
}

// TableBytes is the part of a budget that an engine's tables may take. The
// rest is for its buffers and lists of moves.
func TableBytes(budget rules.Budget) int64 { return budget.Bytes - min(budget.Bytes/4, 1<<20) }

func newTable(budget rules.Budget) table {
	return table{largest: paged.Fit[bucket](TableBytes(budget))}
}

func (t *table) release() {
	t.buckets.Release()
	t.used = 0
}

func (t *table) bucket(key Key) *bucket {
	hi, lo := bits.Mul64(key[0]^0x9e3779b97f4a7c15, key[1]^0xd1b54a32d192ed03)
	i, _ := bits.Mul64((hi^lo)*0xbf58476d1ce4e5b9, uint64(t.buckets.Len()))
	return t.buckets.At(int(i))
}

// find returns the entry for a key, or nil. It is good until the next put.
func (t *table) find(key Key) *entry {
	if t.used == 0 {
		return nil
	}
	b := t.bucket(key)
	for i := range b {
		if e := &b[i]; e.key[0] == key[0] && e.key[1] == key[1] && e.flags != 0 {
			return e
		}
	}
	return nil
}

// put stores an entry, whose weight must be above 0.
func (t *table) put(e entry) {
	if n := t.buckets.Len(); n < t.largest && t.used >= n*len(bucket{})/2 {
		t.grow(min(max(2*n, firstBuckets), t.largest))
	}
	t.place(e)
}

func (t *table) place(e entry) {
	b := t.bucket(e.key)
	slot := &b[0]
	for i := range b {
		if b[i].key == e.key || b[i].flags == 0 {
			slot = &b[i]
			break
		}
		if b[i].weight() < slot.weight() {
			slot = &b[i]
		}
	}
	if slot.flags == 0 {
		t.used++
	}
	*slot = e
}

// grow spreads the entries over more buckets. No entry moves to a lower bucket,
// so going from the top down meets each of them once.
func (t *table) grow(buckets int) {
	before := t.buckets.Len()
	t.buckets.Grow(buckets)
	t.used = 0
	for i := before - 1; i >= 0; i-- {
		old := *t.buckets.At(i)
		*t.buckets.At(i) = bucket{}
		for _, e := range &old {
			if e.flags != 0 {
				t.place(e)
			}
		}
	}
}

// weigh makes the entry's weight at least that of so many nodes.
func (e *entry) weigh(nodes int64) {
	e.flags = e.flags&sides | max(e.weight(), uint8(bits.Len64(uint64(nodes))), 1)<<sideBits
}

// A Memo is the search's table, for an engine with a search of its own. It
// keeps two numbers for each position, and forgets the cheapest when it is full.
type Memo struct{ table table }

// NewMemo returns an empty memo that stays within the budget's bytes.
func NewMemo(budget rules.Budget) *Memo { return &Memo{newTable(budget)} }

// Recall returns what is remembered of a position, or zeros.
func (m *Memo) Recall(key Key) (a, b int32) {
	if e := m.table.find(key); e != nil {
		return e.least, e.most
	}
	return 0, 0
}

// Remember keeps what took so many nodes to work out.
func (m *Memo) Remember(key Key, a, b int32, nodes int64) {
	e := entry{key: key, least: a, most: b}
	e.weigh(nodes)
	m.table.put(e)
}

// Release forgets everything, and hands the memory on to the next search.
func (m *Memo) Release() { m.table.release() }
