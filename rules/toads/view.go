package toads

import (
	"strconv"

	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. A square's target is its number.
type Scene struct {
	Row       string // a [Toad], a [Frog] or [Free] for each square
	Last      Hop    // the zero value before the first move
	LastLoses bool

	// A hint's marks.
	Advised Hop
	Marked  []int // the squares of animals that have moves in hand
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene { return Scene{Row: p.row, Last: p.last, LastLoses: !p.turn.LastWins} }

// Menu offers each animal that can move.
func (p position) Menu(draft string) (rules.Menu, error) {
	switch {
	case draft != "":
		return rules.Menu{}, rules.NotOnOffer()
	case p.over():
		return rules.Menu{}, nil
	}
	group := rules.Group{Title: p.lang.T("Which animal to move"), Columns: 3}
	for _, hop := range p.hops() {
		from := strconv.Itoa(hop.From)
		group.Choices = append(group.Choices, rules.Choice{Label: from + " → " + strconv.Itoa(hop.To), Move: hop.move(), Target: from})
	}
	task := say.T("Move a **toad** to the right.")
	if p.turn.Mover == 1 {
		task = say.T("Move a **frog** to the left.")
	}
	return rules.Menu{Prompt: p.lang.Say(say.Sentences(task, p.turn.LastMoveGoal())), Groups: []rules.Group{group}}, nil
}
