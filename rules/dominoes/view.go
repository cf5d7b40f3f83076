package dominoes

import (
	"slices"

	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/squares"
	"referee/rules/say"
)

// A Scene is what there is to draw. A square's target is its name, such as "c2".
type Scene struct {
	Rows, Columns int
	Holes         []squares.Square
	Laid          []Laid // the latest last
	EitherWay     bool   // or else seat 0 lays dominoes upright, and seat 1 flat
	LastLoses     bool

	// Chosen is one end of the domino that is being laid, and Ends are where its other may go.
	Chosen *squares.Square
	Ends   []squares.Square

	// A hint's marks.
	Advised  *Domino
	Reserved []Laid   // places that only one seat can use
	Regions  []Region // parts of the board, with their nim-values
	Pivot    bool     // show the point about which the board is turned
}

// Laid is a domino, and whose it is.
type Laid struct {
	Domino
	Seat rules.Seat
}

// A Region is a part of the board that no domino joins to the rest.
type Region struct {
	Squares []squares.Square
	Value   int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Rows: p.rows, Columns: p.columns, Holes: squaresIn(p.holes), Laid: p.laid, EitherWay: p.eitherWay, LastLoses: !p.turn.LastWins}
}

// dominoesInARow is how many of their buttons fit across a phone.
const dominoesInARow = 4

// Menu lists the dominoes, or where they are many, the squares. In the picture a
// domino is laid by tapping its two squares, or just one that no other could cover.
// A draft is the name of the first square.
func (p position) Menu(draft string) (rules.Menu, error) {
	const mostListed = 2 * rules.RowOptions
	taps := p.taps()
	if draft != "" {
		i := slices.IndexFunc(taps, func(c rules.Choice) bool { return c.Draft == draft })
		if i < 0 {
			return rules.Menu{}, rules.NotOnOffer()
		}
		return p.secondSquareMenu(p.usableSquares()[i]), nil
	}
	menu := rules.Menu{Prompt: p.lang.Say(say.Sentences(p.task(), p.turn.LastMoveGoal()))}
	switch dominoes := p.dominoes(); {
	case len(dominoes) == 0:
		return rules.Menu{}, nil
	case len(dominoes) > mostListed:
		menu.Groups = []rules.Group{{Title: p.lang.T("One square of the domino"), Choices: taps}}
	default:
		group := rules.Group{Title: p.lang.T("Where to lay a domino"), Columns: dominoesInARow}
		for _, domino := range dominoes {
			group.Choices = append(group.Choices, rules.Choice{Label: string(spell(domino)), Move: spell(domino), Detour: true})
		}
		menu.Groups, menu.Taps = []rules.Group{group}, taps
	}
	return menu, nil
}

func (p position) task() say.Text {
	switch {
	case p.eitherWay:
		return say.T("Lay a domino, either way round.")
	case p.turn.Mover == 0:
		return say.T("Lay a domino **upright**.")
	}
	return say.T("Lay a domino **flat**.")
}

// usableSquares lists those that a legal domino covers, by column and then by row.
func (p position) usableSquares() []squares.Square {
	var usable uint64
	for _, domino := range p.dominoes() {
		usable |= domino
	}
	all := squaresIn(tiling.Transpose(usable))
	for i, at := range all {
		all[i] = squares.Square{Column: at.Row, Row: at.Column}
	}
	return all
}

// taps has a choice for each usable square.
func (p position) taps() (taps []rules.Choice) {
	dominoes := p.dominoes()
	for _, at := range p.usableSquares() {
		choice := rules.Choice{Label: at.String(), Target: at.String(), Draft: at.String()}
		if fitting := covering(dominoes, at); len(fitting) == 1 {
			choice.Draft, choice.Move = "", spell(fitting[0])
		}
		taps = append(taps, choice)
	}
	return taps
}

func (p position) secondSquareMenu(first squares.Square) rules.Menu {
	scene, group := p.scene(), rules.Group{Title: p.lang.T("Where to lay a domino"), Columns: dominoesInARow}
	scene.Chosen = &first
	for _, domino := range covering(p.dominoes(), first) {
		end := squaresIn(domino &^ bit(first))[0]
		scene.Ends = append(scene.Ends, end)
		group.Choices = append(group.Choices, rules.Choice{Label: string(spell(domino)), Move: spell(domino), Target: end.String()})
	}
	return rules.Menu{
		Prompt: p.lang.T("The domino covers **{square}**. Choose its other square.", "square", first.Text()),
		Groups: []rules.Group{group}, Scene: scene,
	}
}
