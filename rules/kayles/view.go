package kayles

import (
	"fmt"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
)

// A Look says how a [Scene] is to be drawn.
type Look string

// The looks.
const (
	Flower Look = "flower" // petals
	Table  Look = "table"  // coins
)

// A Scene is what there is to draw. Pieces are numbered from 1 to Size.
type Scene struct {
	Look Look
	Size int
	Ring bool
	Left []int // in order

	Picked []int      // by the last move; none before the first
	Picker rules.Seat // who made it

	Chosen int // the piece that a draft starts from, or 0

	// A hint's marks.
	Marks   []Mark
	Values  bool  // the marks are nim-values, and not lengths
	Advised []int // the pieces to pick
}

// A Mark is a number that a hint writes beside a run.
type Mark struct {
	Run    Run
	Number int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Look: p.look, Size: p.size, Ring: p.ring, Left: p.left(), Picked: p.pieces(p.picked), Picker: p.turn.Mover.Other()}
}

// Menu asks for a piece, and then whether a neighbour goes with it. A piece
// with no neighbour is picked at once.
func (p position) Menu(draft string) (rules.Menu, error) {
	left := p.left()
	if draft != "" {
		n, _ := strconv.Atoi(draft)
		if !slices.Contains(left, n) {
			return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
		}
		return p.neighboursMenu(n), nil
	}
	if len(left) == 0 {
		return rules.Menu{}, nil
	}
	var choices []rules.Choice
	for n := 1; n <= p.size; n++ {
		choice := rules.Choice{Label: strconv.Itoa(n)}
		switch {
		case p.gone[n] && p.size > rules.MenuRows*rules.RowButtons:
			continue
		case p.gone[n]: // a disabled button keeps the others in their places
		case len(p.picksOf(n)) == 1:
			choice.Move = p.move(Run{n, 1})
		default:
			choice.Draft = choice.Label
		}
		choices = append(choices, choice)
	}
	return rules.Menu{
		Prompt: fmt.Sprintf("**%s** left. Pick one, or two neighbours. The last one wins.", words.Count(len(left), p.thing)),
		Groups: []rules.Group{{Title: "Choose a " + p.thing, Choices: choices}},
	}, nil
}

func (p position) neighboursMenu(n int) rules.Menu {
	var choices []rules.Choice
	for _, pick := range p.picksOf(n) {
		choices = append(choices, rules.Choice{Label: words.And(words.Numbers(p.pieces(pick))), Move: p.move(pick)})
	}
	scene := p.scene()
	scene.Chosen = n
	return rules.Menu{
		Prompt: fmt.Sprintf("Pick %s **%d** alone, or with a neighbour?", p.thing, n),
		Groups: []rules.Group{{Choices: choices}},
		Scene:  scene,
	}
}
