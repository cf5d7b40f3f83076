package sheet

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/search"
)

// A Set holds whole numbers from 0 to 127. The zero value is empty.
type Set struct{ low, high uint64 }

// Of returns the set of some numbers.
func Of(numbers ...int) Set {
	var s Set
	for _, n := range numbers {
		s = s.With(n)
	}
	return s
}

// UpTo returns the numbers from 1 to n.
func UpTo(n int) Set {
	if n < 64 {
		return Set{low: 1<<(n+1) - 2}
	}
	return Set{low: ^uint64(1), high: 1<<(n-63) - 1}
}

// only is the set of one number, and is empty if that is out of range.
func only(n int) Set { return Set{1 << uint(n), 1 << uint(n-64)} }

// Has reports whether the set holds n, which may be any number.
func (s Set) Has(n int) bool { return !s.And(only(n)).Empty() }

// With returns the set with n added.
func (s Set) With(n int) Set { return s.Or(only(n)) }

// Without returns the set with n taken out.
func (s Set) Without(n int) Set { return s.Minus(only(n)) }

// Or returns the numbers in either set.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// And returns the numbers in both sets.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Minus returns the numbers that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether the set holds nothing.
func (s Set) Empty() bool { return s.low|s.high == 0 }

// Len counts the numbers.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// Max returns the largest number, or −1 if there is none.
func (s Set) Max() int {
	if s.high != 0 {
		return 63 + bits.Len64(s.high)
	}
	return bits.Len64(s.low) - 1
}

// Sum adds the numbers up.
func (s Set) Sum() int {
	sum := 0
	for n := range s.All() {
		sum += n
	}
	return sum
}

// All yields the numbers from the smallest up.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := s.low; word != 0; word &= word - 1 {
			if !yield(bits.TrailingZeros64(word)) {
				return
			}
		}
		for word := s.high; word != 0; word &= word - 1 {
			if !yield(64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// List returns the numbers from the smallest up.
func (s Set) List() []int { return s.AppendTo(nil) }

// AppendTo appends the numbers to a list, from the smallest up.
func (s Set) AppendTo(list []int) []int {
	for n := range s.All() {
		list = append(list, n)
	}
	return list
}

// Key is the set as a key of the search's table.
func (s Set) Key() search.Key { return search.Key{s.low, s.high} }

// Words returns each number written out, from the smallest up.
func (s Set) Words() []string {
	var texts []string
	for n := range s.All() {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

// Addition writes the numbers as a sum: "2 + 6 + 7".
func (s Set) Addition() string { return strings.Join(s.Words(), " + ") }

// Move spells the move that claims the set, which if empty is a pass.
func (s Set) Move() rules.Move {
	if s.Empty() {
		return "pass"
	}
	return rules.Move("claim " + strings.Join(s.Words(), " "))
}
