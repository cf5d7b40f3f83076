package takeaway

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	look  Look
	lang  *say.Language
	turn  impartial.Turn
	start int
	left  int
	taken int // by the last move

	amounts heaps.Amounts
	least   int // of those
	take    int // the most, if any number up to it may be taken; otherwise 0
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// either picks the sentence that suits the game's story.
func (p position) either(ofChildren, ofCoins say.Text) say.Text {
	if p.look == House {
		return ofChildren
	}
	return ofCoins
}

func take[N int | int64](n N) rules.Move { return rules.Move(fmt.Sprintf("take %d", n)) }

// most is the largest move that can be made now.
func (p position) most() int { return min(p.take, p.left) }

// allowed lists the amounts that can be taken now.
func (p position) allowed() []int { return p.amounts.Within(p.left) }

func (p position) over() bool { return p.left < p.least }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return impartial.Spell(p.allowed(), take) }

func (p position) CountMoves(rules.Seat) int64 { return int64(len(p.allowed())) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.amount, take)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.amount, p.after)
}

func (p position) after(n int) position {
	p.turn, p.left, p.taken = p.turn.Next(), p.left-n, n
	return p
}

// nouns are what a typed move may call the pieces.
var nouns = map[Look][]string{House: {"child", "children"}, Table: {"coin", "coins"}}

// amount reads how many a move takes, and checks that it may.
func (p position) amount(text string) (int, error) {
	tokens := words.Split(text).Without("take", "rescue", "remove", "pick").Without(nouns[p.look]...)
	if len(tokens) != 1 || !tokens[0].IsNumber {
		example := say.Code(take(max(p.least, min(2, p.most()))))
		return 0, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)), p.either(
			say.T("Say how many children to take, as in {move}.", "move", example),
			say.T("Say how many coins to take, as in {move}.", "move", example)))
	}
	if n := tokens[0].Number; n <= int64(p.left) && n > 0 && slices.Contains(p.allowed(), int(n)) {
		return int(n), nil
	}
	if p.isVariant() {
		return 0, p.amounts.Refuse(p.left, tokens[0])
	}
	args := []any{"most", p.most(), "span", say.Span(1, p.most()), "amount", tokens[0].Quoted()}
	if p.left < p.take {
		return 0, rules.RefuseWith(p.either(
			say.T("With only {most, plural, one {# child} other {# children}} left, take {span}, not {amount}.", args...),
			say.T("With only {most, plural, one {# coin} other {# coins}} left, take {span}, not {amount}.", args...)))
	}
	return 0, rules.RefuseWith(p.either(
		say.T("Take {span} {most, plural, one {child} other {children}}, not {amount}.", args...),
		say.T("Take {span} {most, plural, one {coin} other {coins}}, not {amount}.", args...)))
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return p.turn.Outcome(true, p.lang.Say(p.ending()))
}

// ending says who wins.
func (p position) ending() say.Text {
	switch {
	case p.least > 1:
		return p.turn.LastMoveRule()
	case p.turn.LastWins:
		return p.either(say.T("Whoever takes the last child wins."), say.T("Whoever takes the last coin wins."))
	}
	return p.either(say.T("Whoever takes the last child loses."), say.T("Whoever takes the last coin loses."))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return heaps.UpToKey(p.left, p.take, p.turn.LastWins) }
