package nim

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
)

// read finds the legal take that text stands for: an amount and a letter, in
// either order. The letter may be left out when only one pile would do.
func (p position) read(text string) (take, error) {
	tokens := words.Split(text).Without("take", "rescue", "remove", "pick", "from", "of", "out", "the",
		"pile", "heap", "row", "house", p.thing, p.things())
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
	example := take{min(2, largest), slices.Index(p.piles, largest)}
	return take{}, rules.Refuse("I cannot read %s as a move. Say how many to take, and the letter of one %s, as in `%s`.",
		rules.Quote(text), p.pile, example.move())
}

func isLetter(t words.Token) bool { return len(t.Text) == 1 && t.Text >= "a" && t.Text <= "z" }

func isAmount(t words.Token) bool {
	return t.IsNumber || slices.Contains([]string{"all", "whole", "everything"}, t.Text)
}

func (p position) takeFrom(pile int, amount words.Token) (take, error) {
	switch {
	case pile >= len(p.piles):
		return take{}, rules.Refuse("There is no %s %s. Take from %s.", p.pile, letter(pile), words.Or(p.lettersLeft()))
	case p.piles[pile] == 0:
		return take{}, rules.Refuse("There is nothing left in %s %s. Take from %s.", p.pile, letter(pile), words.Or(p.lettersLeft()))
	case !amount.IsNumber:
		return take{p.piles[pile], pile}, nil
	case amount.Number < 1 || amount.Number > int64(p.piles[pile]):
		return take{}, rules.Refuse("With %s in %s %s, take %s from it, not %s.",
			p.count(p.piles[pile]), p.pile, letter(pile), words.Span(1, p.piles[pile]), amount)
	}
	return take{int(amount.Number), pile}, nil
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
		return take{}, rules.Refuse("A move takes from just one %s, so take %s, not %s.", p.pile, words.Span(1, slices.Max(p.piles)), amount)
	case 1:
		return found, nil
	}
	return take{}, rules.Refuse("That could mean %s. Say which %s.", words.Or(words.Code(readings)), p.pile)
}

func (p position) lettersLeft() []string {
	var letters []string
	for _, pile := range p.holding(1) {
		letters = append(letters, letter(pile))
	}
	return letters
}
