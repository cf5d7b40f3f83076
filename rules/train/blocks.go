package train

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"strings"

	"referee/rules"
)

const setSize = 60

// An attribute is one of the ways in which blocks differ.
type attribute struct {
	name   string
	values []string // as moves spell them
	stride int      // how far apart two blocks are that differ by one value of it
}

// attributes are in the order that a block's name gives them.
var attributes = [...]attribute{
	{"size", []string{"small", "large"}, 2},
	{"thickness", []string{"thin", "thick"}, 1},
	{"colour", []string{"red", "blue", "yellow"}, 20},
	{"shape", []string{"circle", "square", "triangle", "rectangle", "hexagon"}, 4},
}

func (a attribute) of(b block) string { return a.values[int(b)/a.stride%len(a.values)] }

// A block is a place in the whole set, sorted by colour and then shape.
type block uint8

// String spells the block as moves and deals do, in every language.
func (b block) String() string {
	var values []string
	for _, a := range attributes {
		values = append(values, a.of(b))
	}
	return strings.Join(values, " ")
}

func (b block) add() rules.Move { return rules.Move("add " + b.String()) }

// named finds a block by its full name.
var named = func() map[string]block {
	named := map[string]block{}
	for b := range block(setSize) {
		named[b.String()] = b
	}
	return named
}()

func differences(a, b block) []attribute {
	differences := make([]attribute, 0, len(attributes))
	for _, attr := range attributes {
		if attr.of(a) != attr.of(b) {
			differences = append(differences, attr)
		}
	}
	return differences
}

// A graph gives each block's possible neighbours.
type graph [setSize]set

// graphs holds the graph for each number of differences.
var graphs = func() (graphs [len(attributes) + 1]graph) {
	for a := range block(setSize) {
		for b := range block(setSize) {
			graphs[len(differences(a, b))][a] |= only(b)
		}
	}
	return graphs
}()

// A set holds a bit for each block in it.
type set uint64

const wholeSet set = 1<<setSize - 1

func only(b block) set         { return 1 << b }
func (s set) has(b block) bool { return s&only(b) != 0 }
func (s set) size() int        { return bits.OnesCount64(uint64(s)) }
func (s set) first() block     { return block(bits.TrailingZeros64(uint64(s))) }

func (s set) all() iter.Seq[block] {
	return func(yield func(block) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s set) random(rng *rand.Rand) block {
	for range rng.IntN(s.size()) {
		s &= s - 1
	}
	return s.first()
}

// least is the first block with the lowest cost. The set must not be empty.
func (s set) least(cost func(block) int) block {
	best, lowest := s.first(), cost(s.first())
	for b := range s.all() {
		if c := cost(b); c < lowest {
			best, lowest = b, c
		}
	}
	return best
}

func (s set) moves() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for b := range s.all() {
			if !yield(b.add()) {
				return
			}
		}
	}
}
