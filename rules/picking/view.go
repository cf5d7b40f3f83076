package picking

import (
	"fmt"

	"referee/rules"
)

// A Scene is what there is to draw.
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
	prompt := "Your total is **%d**. Add a number to it. Exactly **%d** wins."
	switch {
	case p.shared:
		prompt = "The total is **%d**. Add a number. Exactly **%d** wins, and going over loses."
	case p.race().mine == hopeless:
		prompt = "With **%d**, you can no longer hit **%d**. Stop your opponent, and it is a draw."
	}
	return p.sheet.Menu(draft, fmt.Sprintf(prompt, p.total(p.sheet.Mover), p.target), p.race().open())
}
