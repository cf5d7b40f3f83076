package takeaway

import (
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Look says how a [Scene] is to be drawn.
type Look string

// The looks.
const (
	House Look = "house" // children, in an ogre's house
	Table Look = "table" // coins
)

// A Scene is what there is to draw. Pieces are numbered from 1, and the
// highest go first. A piece's number names the target that takes it, and all
// those above it.
type Scene struct {
	Look        Look
	Start, Left int
	Take        int // the most that one move may take
	LastWins    bool

	// Amounts, if not nil, are all that a move may take from the first pile. The
	// picture lists some, and "take3" is the target of 3.
	Amounts  []int
	LastMove bool // the last move may leave pieces, so the last piece is like the rest
	InSum    bool // it is one part of a sum, where its last move decides nothing

	Taken int        // by the last move; 0 before the first
	Taker rules.Seat // who made it

	// A hint's marks.
	Safe    []int // the numbers that are good to leave
	Advised int   // how many to take
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{
		Look: p.look, Start: p.start, Left: p.left, Take: p.take, LastWins: p.turn.LastWins,
		LastMove: p.least > 1, InSum: p.turn.InSum, Taken: p.taken, Taker: p.turn.LastMover(),
	}
	if p.isVariant() {
		s.Amounts = p.amounts.Within(p.start)
		s.Take = slices.Max(s.Amounts)
	}
	return s
}

// AmountsShown is how many of a scene's amounts the picture must list.
const AmountsShown = heaps.AmountsShown

// A large pile is not drawn in full.
const (
	MostShown = 32 // pieces
	NextShown = 8  // of a larger pile, those that are next to go
)

// target names the last piece that a move would take, if that is in the picture.
func (p position) target(amount int64) string {
	if p.left > MostShown && amount > NextShown {
		return ""
	}
	return strconv.Itoa(p.left - int(amount) + 1)
}

func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	amounts := impartial.AmountMenu{
		Title: say.T("How many to take"), Most: int64(p.most()), Counted: true, Move: take[int64], Target: p.target,
		Form: rules.Form{
			Title: p.lang.Say(p.either(say.T("Take children"), say.T("Take coins"))), Verb: "take",
			Fields: []rules.Field{{Label: p.lang.T("How many? {span}", "span", say.Span(1, p.most())), Example: "12"}},
		},
	}
	if p.isVariant() {
		menu := p.amounts.Menu(p.lang, p.left, amounts)
		menu.Prompt = p.lang.Say(p.prompt(p.amounts.Ask(p.left)))
		return menu, nil
	}
	ask := say.T("Take {span}.", "span", say.Span(1, p.most()))
	return rules.Menu{Prompt: p.lang.Say(p.prompt(ask)), Groups: amounts.Groups(p.lang)}, nil
}

func (p position) prompt(ask say.Text) say.Text {
	pile := p.either(
		say.T("**{n, plural, one {# child} other {# children}}** in the house.", "n", p.left),
		say.T("**{n, plural, one {# coin} other {# coins}}** on the table.", "n", p.left))
	last := p.turn.Goal(say.T("The last one wins."), say.T("The last one loses."))
	if p.least > 1 {
		last = p.turn.LastMoveGoal()
	}
	return say.Sentences(pile, ask, last)
}
