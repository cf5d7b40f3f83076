package nim

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A Look says how a [Scene] is to be drawn.
type Look string

// The looks.
const (
	Street Look = "street" // children, in an ogre's houses
	Trays  Look = "trays"  // stones
)

// A Scene is what there is to draw.
type Scene struct {
	Look     Look
	Piles    []Pile
	LastWins bool
	Taker    rules.Seat // who made the last move, if a pile has any Taken

	// Binary is a hint's mark: show each pile as a sum of powers of two, and
	// the nim-sum.
	Binary bool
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
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Look: p.look, Piles: make([]Pile, len(p.piles)), LastWins: p.turn.LastWins, Taker: p.turn.Mover.Other()}
	for i, size := range p.piles {
		s.Piles[i] = Pile{Letter: letter(i), Start: p.start[i], Left: size}
	}
	s.Piles[p.last.pile].Taken = p.last.amount
	return s
}

// Menu asks for the pile, unless only one is left, and then for the amount.
// A draft is a pile's letter.
func (p position) Menu(draft string) (rules.Menu, error) {
	left := p.holding(1)
	if draft != "" {
		i := slices.Index(p.lettersLeft(), draft)
		if i < 0 {
			return rules.Menu{}, rules.Refuse("That %s is not on offer here.", p.pile)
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
	group := rules.Group{Title: "Which " + p.pile}
	for pile, size := range p.piles {
		choice := rules.Choice{Label: letter(pile)}
		if size > 0 {
			choice.Draft = letter(pile)
		}
		group.Choices = append(group.Choices, choice)
	}
	return rules.Menu{Prompt: p.prompt(p.sizes() + "Choose a " + p.pile + "."), Groups: []rules.Group{group}}, nil
}

func (p position) amountMenu(pile int) rules.Menu {
	span, from := words.Span(1, p.piles[pile]), "from "+letter(pile)
	form := rules.Form{
		Title: "Take " + from, Verb: "take " + from,
		Fields: []rules.Field{{Label: "How many? " + span, Example: "12"}},
	}
	move := func(n int64) rules.Move { return take{int(n), pile}.move() }
	return rules.Menu{
		Prompt: p.prompt(fmt.Sprintf("Take %s from **%s %s**.", span, p.pile, letter(pile))),
		Groups: impartial.Amounts("How many to take "+from, int64(p.piles[pile]), move, form),
	}
}

// sizes says how large the piles are, if they are few. The picture shows them all.
func (p position) sizes() string {
	const most = 3
	left := p.holding(1)
	if len(left) > most {
		return ""
	}
	var sizes []string
	for _, pile := range left {
		sizes = append(sizes, fmt.Sprintf("%s has **%d**", letter(pile), p.piles[pile]))
	}
	return words.And(sizes) + ". "
}

func (p position) prompt(ask string) string {
	return fmt.Sprintf("%s The last %s %s.", ask, p.thing, ending(p.turn.LastWins))
}
