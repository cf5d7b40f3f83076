package kayles

import (
	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// nouns are what a typed move may call the pieces.
var nouns = map[Look][]string{Flower: {"petal", "petals"}, Table: {"coin", "coins"}}

// read returns what a move picks, and checks that it may.
func (p position) read(text string) (Run, error) {
	tokens := words.Split(text).Without("pick", "pluck", "take", "remove", "and", "to", "number", "numbers").Without(nouns[p.look]...)
	numbers, ok := tokens.Numbers()
	switch {
	case !ok || len(numbers) == 0:
		return Run{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)), p.look.either(
			say.T("Give the number of one petal, or of two neighbours, as in {moves}.", "moves", p.examples()),
			say.T("Give the number of one coin, or of two neighbours, as in {moves}.", "moves", p.examples())))
	case len(numbers) > 2:
		return Run{}, rules.RefuseWith(p.look.either(
			say.T("Pick one petal or two, not {n}.", "n", len(numbers)),
			say.T("Pick one coin or two, not {n}.", "n", len(numbers))),
			say.T("Try {moves}.", "moves", p.examples()))
	}
	for _, token := range tokens {
		if err := p.checkPiece(token); err != nil {
			return Run{}, err
		}
	}
	n, m := int(numbers[0]), int(numbers[len(numbers)-1])
	switch {
	case len(numbers) == 1:
		return Run{n, 1}, nil
	case n == m:
		return Run{}, rules.RefuseWith(
			p.look.either(say.T("That names petal {n} twice.", "n", n), say.T("That names coin {n} twice.", "n", n)),
			say.T("To pick it alone, type {move}.", "move", p.quote(Run{n, 1})))
	case p.follows(n, m):
		return Run{n, 2}, nil
	case p.follows(m, n):
		return Run{m, 2}, nil
	}
	return Run{}, rules.RefuseWith(p.look.either(
		say.T("Two petals must have been neighbours from the start, and {first} and {second} were not.", "first", n, "second", m),
		say.T("Two coins must have been neighbours from the start, and {first} and {second} were not.", "first", n, "second", m)),
		say.T("Try {moves}.", "moves", say.Or(say.Each(p.picksOf(n), p.quote)...)))
}

// checkPiece refuses a number unless its piece is still there.
func (p position) checkPiece(number words.Token) error {
	switch n := number.Number; {
	case n < 1 || n > int64(p.size):
		args := []any{"n", number.Quoted(), "span", say.Span(1, p.size)}
		return rules.RefuseWith(p.look.either(
			say.T("There is no petal {n}: choose from {span}.", args...),
			say.T("There is no coin {n}: choose from {span}.", args...)))
	case p.gone[n]:
		return rules.RefuseWith(p.look.either(
			say.T("That petal, number {n}, has been picked already.", "n", n),
			say.T("That coin, number {n}, has been picked already.", "n", n)),
			say.T("Still there: {numbers}.", "numbers", p.leftText()))
	}
	return nil
}

func (b *board) quote(pick Run) say.Text { return say.Code(b.move(pick)) }

// examples quotes a legal move of one piece, and one of two if there is any.
func (b *board) examples() say.Text {
	var moves []say.Text
	for pick := range b.picks() {
		if pick.Length == len(moves)+1 {
			moves = append(moves, b.quote(pick))
		}
	}
	return say.Or(moves...)
}

// leftText lists the pieces that are left: "1–4, 7 and 9–13".
func (b *board) leftText() say.Text {
	row := *b
	row.ring = false
	return say.And(say.Each(row.runs(), func(r Run) say.Text {
		if r.Length == 1 {
			return say.Number(r.First)
		}
		return say.Joined("–", say.Number(r.First), say.Number(r.First+r.Length-1))
	})...)
}
