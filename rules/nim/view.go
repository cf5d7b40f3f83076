package nim

import (
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Look says how a [Scene] is to be drawn.
type Look string

// The looks.
const (
	Street Look = "street" // children, in an ogre's houses
	Trays  Look = "trays"  // stones
)

// either picks the sentence that suits the game's story.
func (l Look) either(ofHouses, ofPiles say.Text) say.Text {
	if l == Street {
		return ofHouses
	}
	return ofPiles
}

// A Scene is what there is to draw. A pile's target is its letter. A piece's
// target is that letter and its number, as in "A3", and takes that piece and
// all those with higher numbers. A heap is the target of its first piece.
type Scene struct {
	Look     Look
	Piles    []Pile
	LastWins bool
	Taker    rules.Seat // who made the last move, if a pile has any Taken

	// Binary is a hint's mark: show each pile as a sum of powers of two, and
	// the nim-sum.
	Binary bool
	Valued bool // another: each pile's Value is filled in

	// Amounts, if not nil, are all that a move may take from the first piles. The
	// picture lists some, and "take3" is the target of 3.
	Amounts  []int
	LastMove bool // the last move may leave pieces, so the last piece is like the rest
	InSum    bool // it is one part of a sum, where its last move decides nothing
}

// A Pile is one pile of a [Scene], or one house.
type Pile struct {
	Letter      string
	Start, Left int
	Taken       int  // by the last move
	Chosen      bool // the move being drafted takes from it

	// A hint's marks.
	Counted int // how many to underline, from the first
	Advised int // how many to take
	Value   int // its nim-value
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Look: p.look, Piles: make([]Pile, len(p.piles)), LastWins: p.turn.LastWins, Taker: p.turn.LastMover()}
	if s.LastMove, s.InSum = p.least > 1, p.turn.InSum; p.isVariant() {
		s.Amounts = p.amounts.Within(slices.Max(p.start))
	}
	for i, size := range p.piles {
		s.Piles[i] = Pile{Letter: letter(i), Start: p.start[i], Left: size}
	}
	s.Piles[p.last.pile].Taken = p.last.amount
	return s
}

// Menu asks for the pile, unless only one is left, and then for the amount.
// A draft is a pile's letter.
func (p position) Menu(draft string) (rules.Menu, error) {
	left := p.holding(p.least)
	if draft != "" {
		i := slices.Index(p.lettersLeft(), draft)
		if i < 0 {
			return rules.Menu{}, rules.RefuseWith(p.look.either(say.T("That house is not on offer here."), say.T("That pile is not on offer here.")))
		}
		menu, scene := p.amountMenu(left[i]), p.scene()
		scene.Piles[left[i]].Chosen = true
		menu.Scene = scene
		return menu, nil
	}
	switch len(left) {
	case 0:
		return rules.Menu{}, nil
	case 1:
		return p.amountMenu(left[0]), nil
	}
	group := rules.Group{Title: p.lang.Say(p.look.either(say.T("Which house"), say.T("Which pile")))}
	var taps []rules.Choice
	for pile, size := range p.piles {
		if !p.isVariant() {
			label := func(n int64) string { return p.lang.T("{n} from {letter}", "n", n, "letter", letter(pile)) }
			taps = append(taps, p.amountsFrom(pile).Taps(label)...)
		}
		choice := rules.Choice{Label: letter(pile)}
		if size >= p.least {
			choice.Draft, choice.Target = letter(pile), letter(pile)
		}
		group.Choices = append(group.Choices, choice)
	}
	ask := p.look.either(say.T("Choose a house."), say.T("Choose a pile."))
	return rules.Menu{Prompt: p.lang.Say(say.Sentences(p.sizeSummary(), ask, p.goal())), Groups: []rules.Group{group}, Taps: taps}, nil
}

func (p position) amountsFrom(pile int) impartial.AmountMenu {
	span, name := say.Span(1, p.piles[pile]), letter(pile)
	return impartial.AmountMenu{
		Title: say.T("How many to take from {letter}", "letter", name), Most: int64(p.piles[pile]), Counted: true,
		Move:   func(n int64) rules.Move { return take{int(n), pile}.move() },
		Target: func(n int64) string { return p.target(take{int(n), pile}) },
		Form: rules.Form{
			Title: p.lang.T("Take from {letter}", "letter", name), Verb: "take from " + name,
			Fields: []rules.Field{{Label: p.lang.T("How many? {span}", "span", span), Example: "12"}},
		},
	}
}

func (p position) amountMenu(pile int) rules.Menu {
	span, name := say.Span(1, p.piles[pile]), letter(pile)
	amounts := p.amountsFrom(pile)
	if p.isVariant() {
		menu := p.amounts.Menu(p.lang, p.piles[pile], amounts)
		size := say.T("**{letter} has {n}.**", "letter", name, "n", p.piles[pile])
		menu.Prompt = p.lang.Say(say.Sentences(size, p.amounts.Ask(p.piles[pile]), p.goal()))
		return menu
	}
	ask := p.look.either(
		say.T("Take {span} from **house {letter}**.", "span", span, "letter", name),
		say.T("Take {span} from **pile {letter}**.", "span", span, "letter", name))
	return rules.Menu{Prompt: p.lang.Say(say.Sentences(ask, p.goal())), Groups: amounts.Groups(p.lang)}
}

// target names the last piece that a move would take, if the picture is sure to
// show it. Piles are drawn in full up to a size, which is smaller if they are many.
func (p position) target(t take) string {
	const fewPiles, shownOfFew, shownOfMany = 6, 30, 15
	size, shown := p.piles[t.pile], shownOfFew
	if len(p.piles) > fewPiles || len(p.piles) == fewPiles && p.isVariant() {
		shown = shownOfMany
	}
	if size > shown && t.amount < size {
		return ""
	}
	return letter(t.pile) + strconv.Itoa(size-t.amount+1)
}

// sizeSummary says how large the piles are, if they are few. The picture shows them all.
func (p position) sizeSummary() say.Text {
	const most = 3
	left := p.holding(1)
	if len(left) > most {
		return say.Text{}
	}
	return say.T("{sizes}.", "sizes", say.And(say.Each(left, func(pile int) say.Text {
		return say.T("{letter} has **{n}**", "letter", letter(pile), "n", p.piles[pile])
	})...))
}

func (p position) goal() say.Text {
	if p.least > 1 {
		return p.turn.LastMoveGoal()
	}
	return p.turn.Goal(
		p.look.either(say.T("The last child wins."), say.T("The last stone wins.")),
		p.look.either(say.T("The last child loses."), say.T("The last stone loses.")))
}
