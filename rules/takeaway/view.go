package takeaway

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A Scene is what there is to draw. Pieces are numbered from 1, and the
// highest go first.
type Scene struct {
	Start, Left int
	Take        int // the most that one move may take
	LastWins    bool

	Taken int        // by the last move; 0 before the first
	Taker rules.Seat // who made it

	// A hint's marks.
	Safe    []int // the numbers that are good to leave
	Advised int   // how many to take
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Start: p.start, Left: p.left, Take: p.take, LastWins: p.turn.LastWins,
		Taken: p.taken, Taker: p.turn.Mover.Other(),
	}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
	}
	if p.left == 0 {
		return rules.Menu{}, nil
	}
	last := "loses"
	if p.turn.LastWins {
		last = "wins"
	}
	span := words.Span(1, p.most())
	form := rules.Form{
		Title: "Take " + p.things(), Verb: "take",
		Fields: []rules.Field{{Label: "How many? " + span, Example: "12"}},
	}
	return rules.Menu{
		Prompt: fmt.Sprintf("**%s** %s. Take %s. The last one %s.", p.count(p.left), p.place, span, last),
		Groups: impartial.Amounts("How many to take", int64(p.most()), take, form),
	}, nil
}
