package kayles

import (
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/say"
)

// A Look says how a [Scene] is to be drawn.
type Look string

// The looks.
const (
	Flower Look = "flower" // petals
	Table  Look = "table"  // coins
)

// either picks the sentence that suits the game's story.
func (l Look) either(ofPetals, ofCoins say.Text) say.Text {
	if l == Flower {
		return ofPetals
	}
	return ofCoins
}

// A Scene is what there is to draw. Pieces are numbered from 1 to Size, and a
// piece's number names its target.
type Scene struct {
	Look Look
	Size int
	Ring bool
	Left []int // in order

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Picked []int      // by the last move; none before the first
	Picker rules.Seat // who made it

	Chosen int // the piece that a draft starts from, or 0

	// A hint's marks.
	Marks   []Mark
	Values  bool  // the marks are nim-values, and not lengths
	Advised []int // the pieces to pick

	// Mirror, if not 0, is an answer's line of symmetry: pieces whose numbers add up
	// to it are each other's images.
	Mirror int
}

// A Mark is a number that a hint writes beside a run.
type Mark struct {
	Run    Run
	Number int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Look: p.look, Size: p.size, Ring: p.ring, Left: p.left(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum,
		Picked: p.pieces(p.picked), Picker: p.turn.LastMover(),
	}
}

// Menu asks for a piece, and then whether a neighbour goes with it. A piece
// with no neighbour is picked at once.
func (p position) Menu(draft string) (rules.Menu, error) {
	left := p.left()
	if draft != "" {
		n, _ := strconv.Atoi(draft)
		if !slices.Contains(left, n) {
			return rules.Menu{}, rules.NotOnOffer()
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
			choice.Move, choice.Target = p.move(Run{n, 1}), strconv.Itoa(n)
		default:
			choice.Draft, choice.Target = strconv.Itoa(n), strconv.Itoa(n)
		}
		choices = append(choices, choice)
	}
	count := p.look.either(
		say.T("**{n, plural, one {# petal} other {# petals}}** left.", "n", len(left)),
		say.T("**{n, plural, one {# coin} other {# coins}}** left.", "n", len(left)))
	title := p.look.either(say.T("Choose a petal"), say.T("Choose a coin"))
	return rules.Menu{
		Prompt: p.lang.Say(say.Sentences(count, say.T("Pick one, or two neighbours."), p.turn.Goal(say.T("The last one wins."), say.T("The last one loses.")))),
		Groups: []rules.Group{{Title: p.lang.Say(title), Choices: choices}},
	}, nil
}

// neighboursMenu offers the moves that pick piece n. A tap on n picks it alone,
// and a tap on a neighbour picks the two.
func (p position) neighboursMenu(n int) rules.Menu {
	var choices []rules.Choice
	for _, pick := range p.picksOf(n) {
		pieces, tapped := p.pieces(pick), pick.First
		if tapped == n {
			tapped = pieces[len(pieces)-1]
		}
		label := p.lang.Say(say.And(say.Each(pieces, say.Number)...))
		choices = append(choices, rules.Choice{Label: label, Move: p.move(pick), Target: strconv.Itoa(tapped)})
	}
	scene := p.scene()
	scene.Chosen = n
	return rules.Menu{
		Prompt: p.lang.Say(p.look.either(
			say.T("Pick petal **{n}** alone, or with a neighbour?", "n", n),
			say.T("Pick coin **{n}** alone, or with a neighbour?", "n", n))),
		Groups: []rules.Group{{Choices: choices}},
		Scene:  scene,
	}
}
