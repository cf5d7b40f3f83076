package sprouts

import (
	"slices"
	"strconv"
	"strings"

	"referee/rules"
)

// The words that say where the islands go.
const (
	leftWord  = "left"
	rightWord = "right"
	roundWord = "round"
)

// move spells a way. It names one spot of each island on one side: the inside
// of a loop, or else the side that has fewer, but some.
func (w way) move() rules.Move {
	from, to := w.ends()
	text := from.spell(w.namesFrom) + "-" + to.spell(w.namesTo)
	if w.islands() == 0 || w.loops() && w.left == 0 {
		return rules.Move(text)
	}
	left, right := w.sides()
	word, named := leftWord, left
	if w.loops() {
		word = roundWord
	} else if len(left) == 0 || len(right) > 0 && len(right) < len(left) {
		word, named = rightWord, right
	}
	return rules.Move(text + " " + word + " " + spellNumbers(named.names()...))
}

// spellNumbers writes numbers with spaces between, as moves and drafts have them.
func spellNumbers[N int | int64](numbers ...N) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.FormatInt(int64(n), 10)
	}
	return strings.Join(texts, " ")
}

func (c Corner) spell(withSide bool) string {
	if !withSide {
		return strconv.Itoa(c.Spot)
	}
	return strconv.Itoa(c.Spot) + c.side()
}

func (c Corner) side() string {
	if c.SecondSide {
		return "b"
	}
	return "a"
}

// names lists the lowest spot of each boundary, in order.
func (r Region) names() []int {
	names := make([]int, len(r))
	for i, boundary := range r {
		names[i] = boundary.spots()[0]
	}
	slices.Sort(names)
	return names
}
