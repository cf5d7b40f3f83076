package grundy

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// read finds the legal split that text stands for. It may give the pile and
// both parts, both parts alone, or the pile and one part.
func (p position) read(text string) (split, error) {
	tokens := words.Split(text).Without("split", "divide", "break", "the", "a", "pile", "piles", "of", "coin", "coins")
	into := slices.IndexFunc(tokens, func(t words.Token) bool { return t.Text == "into" || t.Text == "to" })
	added := tokens.Has("and", "plus") || strings.Contains(words.Clean(text), "+")
	tokens = tokens.Without("into", "to", "and", "plus")
	if _, ok := tokens.Numbers(); !ok || len(tokens) < 2 || len(tokens) > 3 || into > 1 {
		return split{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Give a pile and its two parts, as in {move}.", "move", example(p.sizes[0].size)))
	}
	n := make([]int, len(tokens))
	for i, t := range tokens {
		if t.Number < 1 || t.Number > maxPile {
			return split{}, rules.RefuseWith(say.T("A pile has {span} coins, not {n}. Try {move}.",
				"span", say.Span(1, maxPile), "n", t.Quoted(), "move", example(p.sizes[0].size)))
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
		return split{}, rules.RefuseWith(
			say.T("That could mean {moves}.", "moves", say.Or(say.Code(parts.move()), say.Code(pile.move()))),
			say.T("Type the one that you mean."))
	case partsErr != nil && p.has(a):
		return pile, pileErr
	}
	return parts, partsErr
}

// check judges the split of a pile into parts a and b.
func (p position) check(size, a, b int) (split, error) {
	switch {
	case !p.has(size):
		return split{}, rules.RefuseWith(say.T("There is no pile of {size}.", "size", numeral(size)), p.whatToSplit())
	case size < leastSplit:
		return split{}, rules.RefuseWith(say.T("A pile of {size} cannot be split into different sizes.", "size", size), p.whatToSplit())
	case min(a, b) < 1:
		return split{}, rules.RefuseWith(say.T("Each part needs at least one coin, as in {move}.", "move", example(size)))
	case a+b != size:
		return split{}, rules.RefuseWith(say.T("The two parts must add up to {size}, but {first} and {second} make {sum}. Try {move}.",
			"size", numeral(size), "first", numeral(a), "second", numeral(b), "sum", numeral(a+b), "move", example(size)))
	case a == b:
		return split{}, rules.RefuseWith(say.T("The two parts must be different sizes, not {n} and {n}. Try {move}.", "n", a, "move", example(size)))
	}
	return split{size, min(a, b)}, nil
}

// example shows the notation with a legal move, chosen without regard to merit.
func example(size int) say.Text { return say.Code(split{size, 1}.move()) }

// whatToSplit lists the sizes that can be split, or the largest of them.
func (p position) whatToSplit() say.Text {
	const most = 8
	sizes := say.Each(p.splittable(), func(s sameSize) say.Text { return say.Number(s.size) })
	if len(sizes) > most {
		return say.T("Split a pile of {sizes} or another size on the board.", "sizes", say.Commas(sizes[:most]...))
	}
	return say.T("Split a pile of {sizes}.", "sizes", say.Or(sizes...))
}
