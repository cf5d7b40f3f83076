package coins

import (
	"math/bits"

	"referee/rules/internal/paged"
)

// An entry is what has been proved of one web.
type entry struct {
	key         uint64
	best        Rope // the cut that proved least
	least, most int8
	weight      uint8 // grows with the work that the entry saves; 0 in an empty slot
}

// A bucket fills one line of the processor's cache.
type bucket [4]entry

// A table remembers webs. A full bucket forgets the one that was cheapest to
// work out.
type table struct{ paged.Array[bucket] }

// reset empties the table, and gives it room for so many entries within so many bytes.
func (t *table) reset(entries, bytes int64) {
	t.Release()
	t.Grow(int(min(max(entries, 0)/int64(len(bucket{}))+1, int64(paged.Fit[bucket](bytes)))))
}

func (t *table) bucket(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(t.Len()))
	return t.At(int(i))
}

func (t *table) find(key uint64) (entry, bool) {
	b := t.bucket(key)
	for i := range b {
		if b[i].key == key {
			return b[i], b[i].weight > 0
		}
	}
	return entry{}, false
}

// put stores an entry that took so many nodes.
func (t *table) put(e entry, nodes int64) {
	e.weight = max(e.weight, uint8(bits.Len64(uint64(nodes))), 1)
	b := t.bucket(e.key)
	slot := &b[0]
	for i := range b {
		if b[i].key == e.key {
			slot = &b[i]
			break
		}
		if b[i].weight < slot.weight {
			slot = &b[i]
		}
	}
	*slot = e
}
