package picking

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	sheet  sheet.Sheet
	target int
	shared bool
}

func (p position) In(lang *say.Language) rules.State {
	p.sheet.Language = lang
	return p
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
	return race{p.sheet.Free(), p.target - p.total(mover), p.target - p.total(mover.Other()), p.shared}.markHopeless()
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
	r, last, lang := p.race(), p.sheet.Mover.Other(), p.sheet.Language
	outcome := rules.Outcome{Over: r.open().Empty()}
	switch {
	case !outcome.Over:
	case r.theirs == 0:
		outcome.Winners, outcome.Reason = []rules.Seat{last}, lang.T("That makes exactly {target}.", "target", p.target)
	case p.shared && r.theirs < 0:
		outcome.Winners = []rules.Seat{last.Other()}
		outcome.Reason = lang.T("That makes {total}, and going over {target} loses.", "total", p.total(last), "target", p.target)
	case p.shared:
		outcome.Reason = lang.T("The numbers have run out.")
	default:
		outcome.Reason = lang.T("Neither player can still hit {target} with the picks left to them.", "target", p.target)
	}
	return outcome
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.race().key(), p.shared) }
