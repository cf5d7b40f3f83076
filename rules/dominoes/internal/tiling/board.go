// Package tiling is the mathematics of laying dominoes on a board of up to 8 by 8:
// the limits that cut Domineering's search short, and the nim-values of Cram.
//
// A set of squares is a uint64, with bit 8×row + column for each.
package tiling

import (
	"iter"
	"math/bits"
)

// Side is the most rows, and the most columns, that a board has.
const Side = 8

const (
	firstColumn = 0x0101010101010101
	lastColumn  = firstColumn << (Side - 1)
)

// A Way is a way for a domino to lie: the distance in bits between its squares.
type Way uint8

// The ways.
const (
	Upright Way = Side
	Flat    Way = 1
)

// Across is the other way.
func (w Way) Across() Way { return Upright + Flat - w }

// starts returns the lower or left square of each domino that fits.
func (w Way) starts(free uint64) uint64 {
	if w == Flat {
		return free & (free >> Flat) &^ lastColumn
	}
	return free & (free >> Upright)
}

// cover returns the squares of the dominoes that start at some squares.
func (w Way) cover(starts uint64) uint64 { return starts | starts<<(w&63) }

// reach returns the squares that some domino could cover.
func (w Way) reach(free uint64) uint64 { return w.cover(w.starts(free)) }

// pack returns the starts of as many dominoes as fit at once.
func (w Way) pack(free uint64) (packed uint64) {
	for starts := w.starts(free); starts != 0; starts = w.starts(free) {
		first := starts &^ (starts << (w & 63))
		packed, free = packed|first, free&^w.cover(first)
	}
	return packed
}

// Dominoes yields the squares of each domino that fits, from the bottom left.
func (w Way) Dominoes(free uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for starts := w.starts(free); starts != 0 && yield(w.cover(starts&-starts)); {
			starts &= starts - 1
		}
	}
}

// Reserved returns the squares of as many dominoes as fit where none could lie across them.
func (w Way) Reserved(free uint64) uint64 { return w.cover(w.pack(free &^ w.Across().reach(free))) }

// Room is the most dominoes that fit at once.
func (w Way) Room(free uint64) int { return bits.OnesCount64(w.pack(free)) }

// usable leaves out the squares that have no free neighbour.
func usable(free uint64) uint64 { return Upright.reach(free) | Flat.reach(free) }

// Transpose swaps rows with columns.
func Transpose(b uint64) uint64 {
	swap := func(mask uint64, distance uint) {
		differ := (b ^ b>>distance) & mask
		b ^= differ | differ<<distance
	}
	swap(0x00aa00aa00aa00aa, 7)
	swap(0x0000cccc0000cccc, 14)
	swap(0x00000000f0f0f0f0, 28)
	return b
}

// columnsOf returns a bit for each column that has any of some squares.
func columnsOf(b uint64) uint8 {
	b |= b >> 32
	b |= b >> 16
	return uint8(b | b>>8)
}

// settle slides some squares down and left, as far as they go.
func settle(b uint64) uint64 {
	return b >> (bits.TrailingZeros64(b) &^ (Side - 1)) >> bits.TrailingZeros8(columnsOf(b))
}

// leastImage is the same for shapes that differ by a slide or by flips.
func leastImage(b uint64) uint64 {
	turned := bits.Reverse64(b)
	return min(settle(b), settle(turned), settle(bits.ReverseBytes64(b)), settle(bits.ReverseBytes64(turned)))
}

// shapeOf is like leastImage, and also allows quarter turns.
func shapeOf(b uint64) uint64 { return min(leastImage(b), leastImage(Transpose(b))) }

// Regions yields the parts of a board that no domino can join, but for lone squares.
func Regions(free uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for free = usable(free); free != 0; {
			var region uint64
			for grown := free & -free; grown != region; {
				region = grown
				grown = free & (region | region<<Side | region>>Side | (region&^lastColumn)<<1 | (region&^firstColumn)>>1)
			}
			if free &^= region; !yield(region) {
				return
			}
		}
	}
}

// Mirrored reports whether the usable squares look the same after a half turn, and
// no domino overlaps its own image. In Cram, every move then has its image as an answer.
func Mirrored(free uint64) bool {
	b := settle(usable(free))
	if b == 0 || b != settle(bits.Reverse64(b)) {
		return b == 0
	}
	rows, columns := (bits.Len64(b)+Side-1)/Side, bits.Len8(columnsOf(b))
	return rows%2 == 0 && columns%2 == 0 || b>>(rows/2*Side+columns/2)&1 == 0
}
