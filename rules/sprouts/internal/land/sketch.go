// Package land solves Sprouts, by the methods of Lemoine and Viennot.
//
// It keeps no geometry and no spot numbers. A position is a set of regions, a
// region a set of boundaries, and a boundary the cycle of live spots met on a
// walk round it. Regions that share live spots form a land, and no move in one
// land affects another.
//
// A land is known by its key, such as "0.1aAa|AB|2B". A bar parts regions and
// a dot boundaries. The digits 0, 1 and 2 are spots with that many line ends,
// met once. A letter is a spot with two line ends that is met twice: on one
// boundary if it is small, and in two regions if it is a capital. Equal keys
// mean equal games. Equal lands nearly always get equal keys, and when they do
// not, only time is lost.
package land

import (
	"slices"
	"strings"
)

// SpotLimit is above the number of every spot in a [Sketch].
const SpotLimit = 64

// What a walk holds besides spots.
const (
	endBoundary = SpotLimit + iota
	endRegion
)

// A Sketch is a position written out in any order. It may hold full spots,
// and regions with no move left.
type Sketch struct {
	Lives [SpotLimit]uint8 // the line ends that each spot can still take
	walk  []byte
}

// Add adds spots to the boundary being written.
func (s *Sketch) Add(spots ...byte) { s.walk = append(s.walk, spots...) }

// EndBoundary closes the boundary being written.
func (s *Sketch) EndBoundary() { s.Add(endBoundary) }

// EndRegion closes the region being written, whose last boundary is closed.
func (s *Sketch) EndRegion() { s.Add(endRegion) }

// Key is the keys of the position's lands, in order, with "+" between them.
func (s *Sketch) Key() string {
	var keys []string
	new(namer).eachLand(s, func(key []byte, _ int) { keys = append(keys, string(key)) })
	slices.Sort(keys)
	return strings.Join(keys, "+")
}

// Start returns the first position of a game.
func Start(spots int) *Sketch { return Read(strings.Repeat(".0", spots)[1:]) }

// Read turns the key of one land back into a position.
func Read(key string) *Sketch {
	s := new(Sketch)
	s.read(key)
	return s
}

// read numbers the spots from 1, which leaves 0 for the spot that a move adds.
func (s *Sketch) read(key string) {
	var capitals, smalls [26]byte
	var last byte
	s.walk = s.walk[:0]
	add := func(name *byte, lives uint8) {
		if *name == 0 {
			last++
			*name, s.Lives[last] = last, lives
		}
		s.Add(*name)
	}
	for _, c := range []byte(key + "|") {
		switch {
		case c == '.' || c == '|':
			clear(smalls[:])
			if s.EndBoundary(); c == '|' {
				s.EndRegion()
			}
		case c >= 'a':
			add(&smalls[c-'a'], 1)
		case c >= 'A':
			add(&capitals[c-'A'], 1)
		default:
			add(new(byte), 3-(c-'0'))
		}
	}
}
