package search

import (
	"math/bits"
	"unsafe"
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

const (
	bucketBytes  = int64(unsafe.Sizeof(bucket{}))
	firstBuckets = 16
)

// A table remembers positions. It starts small and doubles as it fills; a
// full bucket forgets the entry that was cheapest to work out.
type table struct {
	buckets   []bucket
	used      int
	largest   int // the number of buckets after the last doubling
	doublings int // how many are still to come
}

// newTable leaves room for the old buckets beside the new at the last doubling.
func newTable(bytes int64) table {
	t := table{largest: int(max(bytes/bucketBytes*2/3, 1))}
	t.doublings = max(bits.Len(uint(t.largest/firstBuckets))-1, 0)
	t.buckets = make([]bucket, t.largest>>t.doublings)
	return t
}

func (t *table) bucket(key Key) *bucket {
	hi, lo := bits.Mul64(key[0]^0x9e3779b97f4a7c15, key[1]^0xd1b54a32d192ed03)
	i, _ := bits.Mul64((hi^lo)*0xbf58476d1ce4e5b9, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// find returns the entry for a key, or nil. It is good until the next put.
func (t *table) find(key Key) *entry {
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
	if t.doublings > 0 && t.used > len(t.buckets)*len(b)/2 {
		t.grow()
	}
}

func (t *table) grow() {
	old := t.buckets
	t.doublings--
	t.buckets, t.used = make([]bucket, t.largest>>t.doublings), 0
	for i := range old {
		for _, e := range &old[i] {
			if e.flags != 0 {
				t.put(e)
			}
		}
	}
}
