package nim

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// nouns are what a typed move may call the pieces.
var nouns = map[Look][]string{Street: {"child", "children"}, Trays: {"stone", "stones"}}

// read finds the legal take that text stands for: an amount and a letter, in
// either order. The letter may be left out when only one pile would do.
func (p position) read(text string) (take, error) {
	tokens := words.Split(text).Without("take", "rescue", "remove", "pick", "from", "of", "out", "the",
		"pile", "heap", "row", "house").Without(nouns[p.look]...)
	if len(tokens) == 2 && isLetter(tokens[0]) {
		slices.Reverse(tokens)
	}
	switch {
	case len(tokens) == 1 && isAmount(tokens[0]):
		return p.takeFromAny(tokens[0])
	case len(tokens) == 2 && isAmount(tokens[0]) && isLetter(tokens[1]):
		return p.takeFrom(int(tokens[1].Text[0]-'a'), tokens[0])
	}
	largest := slices.Max(p.piles)
	amount := min(2, largest)
	if p.isVariant() {
		amount = p.least
	}
	example := say.Code(take{amount, slices.Index(p.piles, largest)}.move())
	return take{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)), p.look.either(
		say.T("Say how many to take, and the letter of one house, as in {move}.", "move", example),
		say.T("Say how many to take, and the letter of one pile, as in {move}.", "move", example)))
}

func isLetter(t words.Token) bool { return len(t.Text) == 1 && t.Text >= "a" && t.Text <= "z" }

func isAmount(t words.Token) bool {
	return t.IsNumber || slices.Contains([]string{"all", "whole", "everything"}, t.Text)
}

func (p position) takeFrom(pile int, amount words.Token) (take, error) {
	switch {
	case pile >= len(p.piles):
		return take{}, p.refusePile(
			say.T("There is no house {letter}.", "letter", letter(pile)),
			say.T("There is no pile {letter}.", "letter", letter(pile)))
	case p.piles[pile] == 0:
		return take{}, p.refusePile(
			say.T("There is nothing left in house {letter}.", "letter", letter(pile)),
			say.T("There is nothing left in pile {letter}.", "letter", letter(pile)))
	case p.piles[pile] < p.least:
		return take{}, p.refusePile(
			say.T("There are too few left in house {letter} for any move.", "letter", letter(pile)),
			say.T("There are too few left in pile {letter} for any move.", "letter", letter(pile)))
	case p.isVariant():
		return p.takeAllowed(pile, amount)
	case !amount.IsNumber:
		return take{p.piles[pile], pile}, nil
	case amount.Number < 1 || amount.Number > int64(p.piles[pile]):
		args := []any{"n", p.piles[pile], "letter", letter(pile), "span", say.Span(1, p.piles[pile]), "amount", amount.Quoted()}
		return take{}, rules.RefuseWith(p.look.either(
			say.T("With {n, plural, one {# child} other {# children}} in house {letter}, take {span} from it, not {amount}.", args...),
			say.T("With {n, plural, one {# stone} other {# stones}} in pile {letter}, take {span} from it, not {amount}.", args...)))
	}
	return take{int(amount.Number), pile}, nil
}

// takeAllowed takes from a pile, if the amount is one of the rule's.
func (p position) takeAllowed(pile int, amount words.Token) (take, error) {
	size := p.piles[pile]
	for _, n := range p.amounts.Within(size) {
		if amount.IsNumber && amount.Number == int64(n) || !amount.IsNumber && n == size {
			return take{n, pile}, nil
		}
	}
	return take{}, p.amounts.Refuse(size, amount)
}

// refusePile says why nothing can be taken from a pile, and lists the others.
func (p position) refusePile(ofHouses, ofPiles say.Text) error {
	letters := say.Or(say.Each(p.lettersLeft(), say.Plain)...)
	return rules.RefuseWith(p.look.either(ofHouses, ofPiles), say.T("Take from {letters}.", "letters", letters))
}

func (p position) takeFromAny(amount words.Token) (take, error) {
	var found take
	var readings []rules.Move
	for pile := range p.piles {
		if t, err := p.takeFrom(pile, amount); err == nil {
			found, readings = t, append(readings, t.move())
		}
	}
	switch len(readings) {
	case 0:
		if p.isVariant() {
			return take{}, p.amounts.Refuse(slices.Max(p.piles), amount)
		}
		args := []any{"span", say.Span(1, slices.Max(p.piles)), "amount", amount.Quoted()}
		return take{}, rules.RefuseWith(p.look.either(
			say.T("A move takes from just one house, so take {span}, not {amount}.", args...),
			say.T("A move takes from just one pile, so take {span}, not {amount}.", args...)))
	case 1:
		return found, nil
	}
	return take{}, rules.RefuseWith(
		say.T("That could mean {moves}.", "moves", say.Or(say.Each(readings, say.Code)...)),
		p.look.either(say.T("Say which house."), say.T("Say which pile.")))
}

func (p position) lettersLeft() []string {
	var letters []string
	for _, pile := range p.holding(p.least) {
		letters = append(letters, letter(pile))
	}
	return letters
}
