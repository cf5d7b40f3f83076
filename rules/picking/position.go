package picking

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/sheet"
)

// A position has no secrets, so it is its own view.
type position struct {
	sheet  sheet.Sheet
	target int
	shared bool
}

// total is what a seat would add its next number to.
func (p position) total(seat rules.Seat) int {
	if p.shared {
		return p.sheet.Held[0].Or(p.sheet.Held[1]).Sum()
	}
	return p.sheet.Held[seat].Sum()
}

func (p position) race() race {
	mover := p.sheet.Mover
	return race{p.sheet.Free(), p.target - p.total(mover), p.target - p.total(mover.Other()), p.shared}.tidy()
}

func (p position) Movers() []rules.Seat { return p.sheet.Turn(p.race().open().Empty()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return sheet.Claims(p.race().open()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return p.sheet.ParseOne(text)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	n, err := p.sheet.ReadOne(string(move))
	if err != nil {
		return nil, err
	}
	p.sheet = p.sheet.Claim(sheet.Of(n))
	return p, nil
}

func (p position) Outcome() rules.Outcome {
	r, last := p.race(), p.sheet.Mover.Other()
	outcome := rules.Outcome{Over: r.open().Empty()}
	switch hand := bestHand(p.sheet.Size); {
	case !outcome.Over:
	case r.theirs == 0:
		outcome.Winners, outcome.Reason = []rules.Seat{last}, fmt.Sprintf("That makes exactly %d.", p.target)
	case p.shared && r.theirs < 0:
		outcome.Winners, outcome.Reason = []rules.Seat{last.Other()}, fmt.Sprintf("That makes %d, and going over %d loses.", p.total(last), p.target)
	case p.shared:
		outcome.Reason = "The numbers have run out."
	case hand.Sum() == p.target:
		outcome.Reason = fmt.Sprintf("Neither player can still hit %d. With your share of the picks only %s makes it, "+
			"so it is spoilt if you take any other number, or your opponent takes one of those. A shared total is a better fight.",
			p.target, hand.Addition())
	default:
		outcome.Reason = fmt.Sprintf("Neither player can still hit %d with the picks left to them.", p.target)
	}
	return outcome
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.race().key(), p.shared) }
