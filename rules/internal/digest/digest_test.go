package digest_test

import (
	"testing"

	"referee/rules/internal/digest"
	"referee/rules/internal/search"
)

// Positions differ in a bit or two, or in the order of their words.
func TestNearlyEqualWordsDiffer(t *testing.T) {
	const choices = 65 // a bit, or none
	seen := [2]map[uint64]bool{{}, {}}
	for n := range choices * choices * choices {
		var k search.Key
		for _, bit := range []int{n % choices, n / choices % choices, n / choices / choices} {
			k = digest.Add(k, 1<<bit)
		}
		for half, hash := range k {
			if seen[half][hash] {
				t.Fatalf("half %d of the hash repeats at sequence %d", half, n)
			}
			seen[half][hash] = true
		}
	}
}
