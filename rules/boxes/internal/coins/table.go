package coins

import (
	"math/bits"

	"referee/rules/internal/paged"
)

// Limits are what has been proved of a web's value.
type limits struct{ least, most int }

// An entry packs into one word, from the top down: the low 43 bits of a key,
// whose high bits chose the bucket; a weight, which grows with the work that
// the entry saves; and a byte for each limit. An empty slot is 0.
type entry uint64

const (
	weightShift = 16
	keyShift    = 21
	heaviest    = 1<<(keyShift-weightShift) - 1
)

func (e entry) holds(key uint64) bool { return (uint64(e)^key<<keyShift)>>keyShift == 0 && e != 0 }
func (e entry) weight() int           { return int(e >> weightShift & heaviest) }
func (e entry) limits() limits        { return limits{int(int8(e >> 8)), int(int8(e))} }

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

func (b *bucket) find(key uint64) (limits, bool) {
	for _, e := range b {
		if e.holds(key) {
			return e.limits(), true
		}
	}
	return limits{}, false
}

// put stores limits that took so many nodes to prove.
func (b *bucket) put(key uint64, l limits, nodes int64) {
	slot, weight := &b[0], min(1+bits.Len64(uint64(nodes)), heaviest)
	for i, e := range b {
		if e.holds(key) {
			slot, weight = &b[i], max(weight, e.weight())
			break
		}
		if e.weight() < slot.weight() {
			slot = &b[i]
		}
	}
	*slot = entry(key<<keyShift) | entry(weight)<<weightShift | entry(uint8(l.least))<<8 | entry(uint8(l.most))
}
