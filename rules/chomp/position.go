package chomp

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/squares"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang          *say.Language
	turn          impartial.Turn
	rows, columns int
	left          shape

	// Of the last move, if there was one.
	before shape
	eater  rules.Seat
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	p.turn.LastWins = true
	return p
}

func eat(at squares.Square) rules.Move { return rules.Move("eat " + at.String()) }

// edible reports whether a square may be eaten.
func (p position) edible(at squares.Square) bool {
	return p.left.has(at) && (at != poison || !p.turn.InSum)
}

func (p position) CountMoves(rules.Seat) int64 {
	if p.turn.InSum {
		return int64(p.left.size() - 1)
	}
	return int64(p.left.size())
}

func (p position) over() bool { return p.CountMoves(p.turn.Mover) == 0 }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for bite := range p.left.bites() {
			if !yield(eat(bite)) {
				return
			}
		}
		if p.edible(poison) {
			yield(eat(poison))
		}
	}
}

// read finds the square that text names, which must be there to eat.
func (p position) read(text string) (squares.Square, error) {
	tokens := words.Split(text).Without("eat", "bite", "chomp", "take", "at", "the", "square")
	if len(tokens) != 2 || !squares.Named(tokens) {
		return poison, rules.RefuseWith(say.T("I cannot read {text} as a square. Give its letter and its number, as in {move}.",
			"text", rules.Quoted(text), "move", say.Code(p.example())))
	}
	at, err := squares.Read(tokens, p.rows, p.columns)
	switch {
	case err != nil:
		return poison, err
	case !p.left.has(at):
		return poison, rules.RefuseWith(say.T("{square} has been eaten. Try {move}.", "square", at.Text(), "move", say.Code(p.example())))
	case !p.edible(at):
		return poison, rules.RefuseWith(say.T("In a sum, nobody may eat the poisoned square."))
	}
	return at, nil
}

func (p position) example() rules.Move {
	for bite := range p.left.bites() {
		return eat(bite)
	}
	return eat(poison)
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, eat)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	at, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	p.before, p.eater = p.left, p.turn.Mover
	p.left, p.turn = p.left.after(at), p.turn.Next()
	return p, nil
}

func (p position) Outcome() rules.Outcome {
	if p.turn.InSum || !p.over() {
		return lastmove.Outcome(p.turn, p.over(), p.lang)
	}
	return p.turn.Outcome(true, p.lang.T("Whoever eats the poisoned square loses."))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.left.lengths()) }
