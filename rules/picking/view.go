package picking

import (
	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. Each number names its own tap target.
type Scene struct {
	Size, Target int
	Shared       bool
	Held         [2][]int // by seat, in order
	Last         int      // claimed by the last move; 0 before the first

	// A hint's marks.
	Marked  []int
	Advised int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Size: p.sheet.Size, Target: p.target, Shared: p.shared, Held: p.sheet.Lists(), Last: max(p.sheet.Last.Max(), 0)}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	return p.sheet.Menu(draft, p.sheet.Language.Say(p.prompt()), p.race().open())
}

func (p position) prompt() say.Text {
	args := []any{"total", p.total(p.sheet.Mover), "target", p.target}
	switch {
	case p.shared:
		return say.T("The total is **{total}**. Add a number. Exactly **{target}** wins, and going over loses.", args...)
	case p.race().mine == hopeless:
		return say.T("With **{total}**, you can no longer hit **{target}**. Stop your opponent, and it is a draw.", args...)
	}
	return say.T("Your total is **{total}**. Add a number to it. Exactly **{target}** wins.", args...)
}
