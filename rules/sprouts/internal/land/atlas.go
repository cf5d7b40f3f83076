package land

import (
	"cmp"
	"slices"
)

// An id stands for a game in an atlas. The zero id is the game with no moves.
type id int32

// An option is what a move leaves of a land, hardest part first. A move can
// cut off what lies behind each of its two ends, and no more.
type option [3]id

// A game is a land, or one of the things that [misere] makes of lands.
type game struct {
	key     string
	options []option // easiest first; nil until they are needed
	efforts []effort // by pile, where a search has been and not finished

	size     int32  // a guess at how many moves it has
	work     uint32 // the nodes that have gone on searching it
	ruledOut uint32 // a bit for each value that the nimber is proved not to be
	nimber   int8   // or unknown
	lives    uint8
}

const unknown = -1

// An atlas numbers games as they are met, and remembers their options.
type atlas struct {
	ids   map[string]id
	games []*game
	table table

	afford func(nodes int64) bool
	spent  int64
	room   int64 // in bytes

	namer namer
	mover mover
	found []option
}

// What the atlas takes for each thing that it keeps, in bytes, with the slack
// of Go's maps and slices.
const (
	gameBytes   = 170
	optionBytes = 14
	sumBytes    = 100 // beyond those of any game
	pairBytes   = 32  // in a map of ids
)

func (a *atlas) spend(nodes int64) bool {
	a.spent += nodes
	return a.afford(nodes) && a.room > 0
}

// intern returns the game with a key, and whether it is new.
func (a *atlas) intern(key []byte, lives int) (i id, fresh bool) {
	if i, ok := a.ids[string(key)]; ok {
		return i, false
	}
	g := &game{key: string(key), lives: uint8(lives), nimber: unknown}
	if nimber, ok := a.table[g.key]; ok {
		g.nimber = nimber
	}
	i = id(len(a.games))
	a.ids[g.key], a.games = i, append(a.games, g)
	a.room -= gameBytes + int64(len(key))
	return i, true
}

// landsOf appends the lands of a position, hardest first.
func (a *atlas) landsOf(s *Sketch, ids []id) []id {
	a.namer.eachLand(s, func(key []byte, lives int) {
		i, fresh := a.intern(key, lives)
		if fresh {
			a.games[i].size = int32(lives + guessMoves(key))
		}
		ids = append(ids, i)
	})
	slices.SortFunc(ids, a.harder)
	return ids
}

func (a *atlas) harder(x, y id) int {
	return cmp.Or(cmp.Compare(a.games[y].size, a.games[x].size), cmp.Compare(x, y))
}

// guessMoves estimates the number of different moves in a land.
func guessMoves(key []byte) int {
	var previous []byte
	moves, corners, squares := 0, 0, 0
	shares, alike, start := 1, 0, 0 // shares are ways to deal out the boundaries
	for i := range len(key) + 1 {
		endsRegion := i == len(key) || key[i] == '|'
		if !endsRegion && key[i] != '.' {
			continue
		}
		boundary := key[start:i]
		if string(boundary) != string(previous) {
			alike = 0
			corners += len(boundary)
			squares += len(boundary) * len(boundary)
		}
		alike++
		shares, previous, start = shares/alike*(alike+1), boundary, i+1
		if endsRegion {
			splits, joins := squares*shares/4, (corners*corners-squares)/2
			moves += splits + joins
			corners, squares, shares, previous = 0, 0, 1, nil
		}
	}
	return moves
}

// expand lists a land's options, unless the budget runs out. Each move that it
// makes is a node.
func (a *atlas) expand(land *game) bool {
	if land.options != nil {
		return true
	}
	a.found = a.found[:0]
	finished := a.mover.eachMove(land.key, func(after *Sketch) bool {
		var o option
		a.landsOf(after, o[:0])
		a.found = append(a.found, o)
		return a.spend(1)
	})
	if finished {
		a.setOptions(land, a.found)
	}
	return finished
}

// setOptions gives a game a copy of each different option.
func (a *atlas) setOptions(g *game, options []option) {
	size := func(o option) int32 { return a.games[o[0]].size + a.games[o[1]].size + a.games[o[2]].size }
	slices.SortFunc(options, func(x, y option) int {
		if order := cmp.Compare(size(x), size(y)); order != 0 {
			return order
		}
		return slices.Compare(x[:], y[:])
	})
	g.options = slices.Clone(slices.Compact(options))
	a.room -= optionBytes * int64(len(g.options))
}
