package chomp

import (
	"referee/rules"
	"referee/rules/internal/squares"
	"referee/rules/say"
)

// A Scene is what there is to draw. A square's target is its name, such as "c2".
type Scene struct {
	Rows, Columns int   // of the whole bar
	Left          []int // the length of each row that has any squares, from the bottom

	// The last move, if there was one: the rows before it, and who made it.
	Before []int
	Bite   squares.Square
	Eater  rules.Seat

	Chosen string // the letter of the column in which a bite is being chosen

	// A hint's marks.
	MarkedRow int // counted from 1
	Advised   *squares.Square
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Rows: p.rows, Columns: p.columns, Left: p.left.lengths()}
	if p.before[0] > 0 {
		s.Before, s.Bite, s.Eater = p.before.lengths(), p.before.biteTo(p.left), p.eater
	}
	return s
}

// Menu offers the squares: as buttons laid out like the bar if they fit, and
// otherwise as lists. On a large bar it asks first for the column, whose letter is the draft.
func (p position) Menu(draft string) (rules.Menu, error) {
	const mostListed = 2 * rules.RowOptions
	byColumn := p.left.size() > mostListed
	switch {
	case draft != "" && byColumn:
		return p.columnMenu(draft)
	case draft != "":
		return rules.Menu{}, rules.NotOnOffer()
	case p.over():
		return rules.Menu{}, nil
	}
	menu := rules.Menu{Prompt: p.lang.Say(p.prompt())}
	group := rules.Group{Title: p.lang.T("Which square to eat")}
	switch width, height := int(p.left[0]), p.left.height(); {
	case width <= rules.RowButtons && height <= rules.MenuRows:
		group.Columns = width
		for i := range width * height {
			group.Choices = append(group.Choices, p.choice(squares.Square{Column: i % width, Row: height - 1 - i/width}))
		}
	case byColumn:
		group.Title, menu.Taps = p.lang.T("Which column"), p.choices(0, width)
		for column := range width {
			letter := squares.Square{Column: column}.Letter()
			group.Choices = append(group.Choices, rules.Choice{Label: letter, Draft: letter, Detour: true})
		}
	default:
		group.Choices = p.choices(0, width)
	}
	menu.Groups = []rules.Group{group}
	return menu, nil
}

func (p position) prompt() say.Text {
	switch {
	case p.turn.InSum:
		return say.T("Eat a square, with all that are above it and to its right.")
	case p.cornered():
		return say.T("Only the poisoned square is left.")
	}
	return say.T("Eat a square, with all that are above it and to its right. Whoever eats `a1` loses.")
}

func (p position) columnMenu(letter string) (rules.Menu, error) {
	column := int(letter[0]) - 'a'
	if len(letter) != 1 || column < 0 || column >= int(p.left[0]) {
		return rules.Menu{}, rules.NotOnOffer()
	}
	scene := p.scene()
	scene.Chosen = letter
	return rules.Menu{
		Prompt: p.lang.T("Choose a square in **column {letter}**.", "letter", letter), Scene: scene,
		Groups: []rules.Group{{Title: p.lang.T("Which square to eat"), Choices: p.choices(column, column+1)}},
	}, nil
}

// choices lists the edible squares of some columns, by name.
func (p position) choices(from, to int) (choices []rules.Choice) {
	for column := from; column < to; column++ {
		for row := range p.rows {
			if at := (squares.Square{Column: column, Row: row}); p.edible(at) {
				choices = append(choices, p.choice(at))
			}
		}
	}
	return choices
}

func (p position) choice(at squares.Square) rules.Choice {
	if !p.edible(at) {
		return rules.Choice{Label: "·"}
	}
	choice := rules.Choice{Label: at.String(), Move: eat(at), Target: at.String()}
	for i, next := range []squares.Square{{Column: at.Column + 1, Row: at.Row}, {Column: at.Column, Row: at.Row + 1}} {
		if next.Row < p.rows && p.edible(next) {
			choice.Includes[i] = next.String()
		}
	}
	return choice
}
