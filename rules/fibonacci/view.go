package fibonacci

import (
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Scene is what there is to draw. Acorns are numbered from 1, and the highest go
// first. An acorn's number names the target that takes it, and all those above it.
type Scene struct {
	Start, Left int
	Most        int // that the next move may take

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Taken int        // by the last move; 0 before the first
	Taker rules.Seat // who made it

	// A hint's marks.
	Parts   []int // Fibonacci numbers, largest first, that add up to those left, less any that loses
	Advised int   // how many to take
}

// A large heap is not drawn in full.
const (
	MostShown = 40 // acorns
	NextShown = 21 // of a larger heap, at least so many of those that are next to go
)

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Start: p.start, Left: p.left, Most: p.most(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum,
		Taken: p.taken, Taker: p.turn.LastMover(),
	}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.most() == 0 {
		return rules.Menu{}, nil
	}
	span := say.Span(1, p.most())
	amounts := impartial.AmountMenu{
		Title: say.T("How many to take"), Most: int64(p.most()), Counted: true, Move: take[int64],
		Target: func(n int64) string {
			if p.left > MostShown && n > NextShown {
				return ""
			}
			return strconv.Itoa(p.left - int(n) + 1)
		},
		Form: rules.Form{
			Title: p.lang.T("Take acorns"), Verb: "take",
			Fields: []rules.Field{{Label: p.lang.T("How many? {span}", "span", span), Example: "12"}},
		},
	}
	prompt := say.Sentences(say.T("**{n, plural, one {# acorn} other {# acorns}}** left.", "n", p.left), say.T("Take {span}.", "span", span),
		p.turn.Goal(say.T("The last one wins."), say.T("The last one loses.")))
	return rules.Menu{Prompt: p.lang.Say(prompt), Groups: amounts.Groups(p.lang)}, nil
}
