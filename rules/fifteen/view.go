package fifteen

import "referee/rules"

// A Scene is what there is to draw. A card's number names its target.
type Scene struct {
	Held   [2][]int // by seat, in order
	Last   int      // claimed by the last move; 0 before the first
	Triple []int    // the three that have won

	// A hint's marks.
	Marked  []int // the numbers that it speaks of
	Advised int
	Magic   bool // lay the numbers out as the magic square

	// A player's own arrangement.
	Layout []int // the cards in a square, in reading order
	Lifted int   // the one that is about to be swapped
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Held: p.sheet.Lists(), Last: max(p.sheet.Last.Max(), 0), Triple: tripleIn(p.hands().theirs).List()}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	return p.sheet.Menu(draft, p.sheet.Language.T("Claim a number. The first to hold three that add up to **15** wins."), p.hands().open())
}
