package land

import (
	"cmp"
	"slices"
	"strings"
)

// When the last move loses, lands have no nimbers, and a whole position has to
// be searched as one game: a sum. A sum is searched as a couple with no pile,
// so that its "nimber" is 0 if it is lost.
//
// What saves work is that a small land can be replaced by its game tree in
// Conway's simplest form, which thousands of lands share.
type misere struct {
	*atlas
	parts map[*game][]id // of each sum
	trees map[id]id      // of each small land; a tree is its own
	added map[[2]id]id   // the tree of two trees side by side
	one   id             // the tree that lasts exactly one move
}

// smallLand is the most lives in a land that is replaced by its tree.
const smallLand = 9

// sumMark starts the key of a sum, so that none is taken for a land.
const sumMark = "~"

func newMisere(a *atlas) *misere {
	m := &misere{atlas: a, parts: map[*game][]id{}, trees: map[id]id{0: 0}, added: map[[2]id]id{}}
	m.one = m.simplest([]id{0})
	return m
}

// couple has the form of [Solver.couple].
func (m *misere) couple(lands []id, _ int) (*game, int, bool) {
	sum, ok := m.sum(slices.Clone(lands))
	return m.games[sum], 0, ok
}

// sum returns the sum of some lands and trees, and takes the slice over.
func (m *misere) sum(parts []id) (id, bool) {
	ones := 0
	for i, part := range parts {
		if m.games[part].lives <= smallLand {
			tree, ok := m.tree(part)
			if !ok {
				return 0, false
			}
			parts[i] = tree
		}
		if parts[i] == m.one {
			parts[i] = 0
			ones++
		}
	}
	// Two games of one move each cancel, even here.
	if parts = slices.DeleteFunc(parts, func(part id) bool { return part == 0 }); ones%2 == 1 {
		parts = append(parts, m.one)
	}
	slices.SortFunc(parts, func(x, y id) int { return cmp.Compare(m.games[x].key, m.games[y].key) })
	key, size := []byte(sumMark), int32(0)
	for i, part := range parts {
		if i > 0 {
			key = append(key, '+')
		}
		key, size = append(key, m.games[part].key...), size+m.games[part].size
	}
	sum, fresh := m.intern(key, 0)
	if g := m.games[sum]; fresh {
		m.room -= sumBytes
		if g.size, m.parts[g] = size, parts; len(parts) == 0 {
			g.ruledOut = 1 // the opponent has made the last move
		}
	}
	return sum, true
}

// expandSum lists the options of a sum, each of them a sum.
func (m *misere) expandSum(g *game) bool {
	if g.options != nil {
		return true
	}
	var options []option
	parts := m.parts[g]
	for i, part := range parts {
		if i > 0 && part == parts[i-1] {
			continue
		}
		if !m.expand(m.games[part]) {
			return false
		}
		for _, o := range m.games[part].options {
			sum, ok := m.sum(replace(parts, i, o))
			if !ok || !m.spend(1) {
				return false
			}
			options = append(options, option{sum})
		}
	}
	m.setOptions(g, options)
	return true
}

// tree returns the simplest tree of a land, unless the budget runs out.
func (m *misere) tree(land id) (id, bool) {
	if tree, ok := m.trees[land]; ok {
		return tree, true
	}
	if !m.expand(m.games[land]) {
		return 0, false
	}
	options := make([]id, len(m.games[land].options))
	for i, o := range m.games[land].options {
		for _, part := range o {
			tree, ok := m.tree(part)
			if !ok {
				return 0, false
			}
			options[i] = m.add(options[i], tree)
		}
	}
	m.trees[land] = m.simplest(options)
	m.room -= pairBytes
	return m.trees[land], true
}

// add returns the simplest tree of two trees side by side.
func (m *misere) add(x, y id) id {
	if x == 0 || y == 0 {
		return x + y
	}
	pair := [2]id{min(x, y), max(x, y)}
	if sum, ok := m.added[pair]; ok {
		return sum
	}
	var options []id
	for _, o := range m.games[x].options {
		options = append(options, m.add(o[0], y))
	}
	for _, o := range m.games[y].options {
		options = append(options, m.add(x, o[0]))
	}
	m.added[pair] = m.simplest(options)
	m.room -= pairBytes
	return m.added[pair]
}

// simplest returns the simplest tree of the game whose options are these
// trees. A game equals a simpler one if it has all of that one's options, and
// each of its other moves can be answered by a move to the simpler one.
func (m *misere) simplest(trees []id) id {
	slices.Sort(trees)
	trees = slices.Compact(trees)
	leads := func(from, to id) bool { return slices.Contains(m.games[from].options, option{to}) }
	for _, tree := range trees {
		for _, o := range m.games[tree].options {
			simpler := o[0]
			lacks := func(o option) bool { return !slices.Contains(trees, o[0]) }
			lasts := func(t id) bool { return !leads(simpler, t) && !leads(t, simpler) }
			// The game with no moves is won, so only a game that is won can equal it.
			if !slices.ContainsFunc(m.games[simpler].options, lacks) && !slices.ContainsFunc(trees, lasts) && (simpler != 0 || m.wins(trees)) {
				return simpler
			}
		}
	}
	options := make([]option, len(trees))
	for i, tree := range trees {
		options[i] = option{tree}
	}
	tree, fresh := m.intern([]byte(m.spell(trees)), 0)
	if g := m.games[tree]; fresh {
		if g.size, m.trees[tree] = int32(1+len(trees)), tree; !m.wins(trees) {
			g.nimber = 0
		}
		m.setOptions(g, options)
	}
	return tree
}

// wins reports whether a game with these options is won, when played alone.
func (m *misere) wins(trees []id) bool {
	return slices.ContainsFunc(trees, func(t id) bool { return t != 0 && m.games[t].nimber == 0 })
}

// spell makes a tree's key: "*2" for a pile of two, and otherwise its options
// in braces.
func (m *misere) spell(trees []id) string {
	keys, pile := make([]string, len(trees)), make([]string, len(trees))
	for i, tree := range trees {
		keys[i], pile[i] = m.games[tree].key, pileKey(i)
	}
	if slices.Sort(keys); slices.Equal(keys, pile) {
		return pileKey(len(trees))
	}
	return "{" + strings.Join(keys, "") + "}"
}
