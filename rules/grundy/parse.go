package grundy

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// read finds the legal split that text stands for. It may give the pile and
// both parts, both parts alone, or the pile and one part.
func (p position) read(text string) (split, error) {
	tokens := words.Split(text).Without("split", "divide", "break", "the", "a", "pile", "piles", "of", "coin", "coins")
	into := slices.IndexFunc(tokens, func(t words.Token) bool { return t.Text == "into" || t.Text == "to" })
	added := tokens.Has("and", "plus") || strings.Contains(words.Clean(text), "+")
	tokens = tokens.Without("into", "to", "and", "plus")
	if _, ok := tokens.Numbers(); !ok || len(tokens) < 2 || len(tokens) > 3 || into > 1 {
		return split{}, rules.Refuse("I cannot read %s as a move. Give a pile and its two parts, as in `%s`.", rules.Quote(text), example(p.sets[0].size))
	}
	n := make([]int, len(tokens))
	for i, t := range tokens {
		if t.Number < 1 || t.Number > maxPile {
			return split{}, rules.Refuse("A pile has %s coins, not %s. Try `%s`.", words.Span(1, maxPile), t, example(p.sets[0].size))
		}
		n[i] = int(t.Number)
	}

	switch {
	case len(n) == 3 && into < 0 && n[0]+n[1] == n[2]: // "4 + 2 = 6"
		return p.check(n[2], n[0], n[1])
	case len(n) == 3:
		return p.check(n[0], n[1], n[2])
	case into == 1:
		return p.check(n[0], n[1], n[0]-n[1])
	case into == 0 || added || n[0] <= n[1]:
		return p.check(n[0]+n[1], n[0], n[1])
	}
	return p.readPair(n[0], n[1])
}

// readPair settles whether "6 2" gives two parts, or a pile and one part.
func (p position) readPair(a, b int) (split, error) {
	parts, partsErr := p.check(a+b, a, b)
	pile, pileErr := p.check(a, a-b, b)
	switch {
	case partsErr == nil && pileErr == nil:
		return split{}, rules.Refuse("That could mean `%s` or `%s`. Type the one that you mean.", parts.move(), pile.move())
	case partsErr != nil && p.has(a):
		return pile, pileErr
	}
	return parts, partsErr
}

// check judges the split of a pile into parts a and b.
func (p position) check(size, a, b int) (split, error) {
	switch {
	case !p.has(size):
		return split{}, rules.Refuse("There is no pile of %d. Split a pile of %s.", size, p.choices())
	case size < leastSplit:
		return split{}, rules.Refuse("A pile of %d cannot be split into different sizes. Split a pile of %s.", size, p.choices())
	case min(a, b) < 1:
		return split{}, rules.Refuse("Each part needs at least one coin, as in `%s`.", example(size))
	case a+b != size:
		return split{}, rules.Refuse("The two parts must add up to %d, but %d and %d make %d. Try `%s`.", size, a, b, a+b, example(size))
	case a == b:
		return split{}, rules.Refuse("The two parts must be different sizes, not %d and %d. Try `%s`.", a, b, example(size))
	}
	return split{size, min(a, b)}, nil
}

// example shows the notation with a legal move, chosen without regard to merit.
func example(size int) rules.Move { return split{size, 1}.move() }

// choices lists the sizes that can be split, or the largest of them.
func (p position) choices() string {
	const most = 8
	var sizes []int
	for _, s := range p.live() {
		sizes = append(sizes, s.size)
	}
	if len(sizes) > most {
		return words.Or(append(words.Numbers(sizes[:most]), "another size on the board"))
	}
	return words.Or(words.Numbers(sizes))
}
