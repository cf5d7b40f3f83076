// Package digest makes table keys for positions too large to be their own.
package digest

import (
	"math/bits"

	"referee/rules/internal/search"
)

// Add mixes a word into a 128-bit hash, which starts as the zero key. The order
// of the words matters. It is fast and repeatable, and no defence against
// anyone who chooses the words.
func Add(k search.Key, word uint64) search.Key {
	return search.Key{
		fold(k[0]^word^0xa0761d6478bd642f, 0x9e3779b97f4a7c15),
		fold(k[1]+word+0xe7037ed1a0b428db, 0xd6e8feb86659fd93),
	}
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}
