package fifteen

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

const cards = 9

// triples are the eight ways to make 15.
var triples = [...]sheet.Set{
	sheet.Of(1, 5, 9), sheet.Of(1, 6, 8), sheet.Of(2, 4, 9), sheet.Of(2, 5, 8),
	sheet.Of(2, 6, 7), sheet.Of(3, 4, 8), sheet.Of(3, 5, 7), sheet.Of(4, 5, 6),
}

// tripleIn returns three numbers of a hand that make 15, or none.
func tripleIn(hand sheet.Set) sheet.Set {
	for _, triple := range triples {
		if triple.Minus(hand).Empty() {
			return triple
		}
	}
	return sheet.Set{}
}

// A position has no secrets, so it is its own view.
type position struct{ sheet sheet.Sheet }

func (p position) In(lang *say.Language) rules.State {
	p.sheet.Language = lang
	return p
}

func (p position) hands() hands {
	return hands{mine: p.sheet.Held[p.sheet.Mover], theirs: p.sheet.Held[p.sheet.Mover.Other()]}
}

func (p position) Movers() []rules.Seat { return p.sheet.Turn(p.hands().open().Empty()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return sheet.Claims(p.hands().open()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return p.sheet.ParseOne(text)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	n, err := p.sheet.ReadOne(string(move))
	if err != nil {
		return nil, err
	}
	return position{p.sheet.Claim(sheet.Of(n))}, nil
}

func (p position) Outcome() rules.Outcome {
	if triple := tripleIn(p.hands().theirs); !triple.Empty() {
		reason := p.sheet.Language.T("{sum} = 15.", "sum", triple.Addition())
		return rules.Outcome{Over: true, Winners: []rules.Seat{p.sheet.Mover.Other()}, Reason: reason}
	}
	if p.sheet.Free().Empty() {
		return rules.Outcome{Over: true, Reason: p.sheet.Language.T("All nine numbers have gone, and nobody holds three that make 15.")}
	}
	return rules.Outcome{}
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.hands().key()) }
