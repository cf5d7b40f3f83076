package thirtyseven

import (
	"strconv"

	"referee/rules"
)

// A Scene is what there is to draw. A square's number names its target.
type Scene struct {
	Target, Squares int
	Total, Marker   int

	From  int        // where the last move took the marker from; 0 before the first
	Adder rules.Seat // who made it

	// A hint's marks.
	Safe    []int // the totals ahead that win when left, wherever the marker is
	Advised int   // the square to move to
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Target: p.target, Squares: p.squares, Total: p.total, Marker: p.marker, From: p.from, Adder: p.turn.Mover.Other()}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.gap() <= 0 {
		return rules.Menu{}, nil
	}
	rows := (p.squares + rules.RowButtons - 1) / rules.RowButtons
	group := rules.Group{Title: p.lang.T("Move the marker"), Columns: (p.squares + rows - 1) / rows}
	for square := 1; square <= p.squares; square++ {
		choice := rules.Choice{Label: strconv.Itoa(square)}
		if square != p.marker {
			choice.Move, choice.Target = moveTo(square), strconv.Itoa(square)
		}
		group.Choices = append(group.Choices, choice)
	}
	return rules.Menu{
		Prompt: p.lang.T("The total is **{total}**. Add a new square. Exactly **{target}** wins, and going over loses.", "total", p.total, "target", p.target),
		Groups: []rules.Group{group},
	}, nil
}
