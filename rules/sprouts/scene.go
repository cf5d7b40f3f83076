package sprouts

import "referee/rules"

// A Scene is what there is to draw. A hollow spot's number names its target.
// Where several ways are shown, the targets are their letters instead.
type Scene struct {
	Drawing

	// Ways holds the drawing after each of the moves on offer, which are
	// lettered from A. If there is just one, it is a preview.
	Ways []Drawing

	Chosen []int // the spots picked so far for a move

	// A hint's marks.
	Advised bool // the one way is the move advised
	Marked  []int
}

// A Drawing is a position, and the curves that made it.
type Drawing struct {
	Start   int      // the number of spots at the start
	Curves  []Curve  // the seats took turns at these, and each added the next spot
	Regions []Region // those with a move left
}

// A Curve is a move. If it cuts a region in two, Left and Right name a spot of
// each live boundary that it does not touch, by which side that ends up on.
// The rest of a loop's own boundary is on its right.
type Curve struct {
	Move        rules.Move
	From, To    Corner
	Left, Right []int
}

func (w way) curve() Curve {
	c := Curve{Move: w.move()}
	if c.From, c.To = w.ends(); w.splits() {
		left, right := w.sides()
		c.Left, c.Right = left.names(), right.names()
	}
	return c
}

func (p position) Scene() any { return p.scene() }

// scene shows the position, or the moves given.
func (p position) scene(ways ...way) Scene {
	scene := Scene{Drawing: p.drawing()}
	for _, w := range ways {
		scene.Ways = append(scene.Ways, p.play(w).drawing())
	}
	return scene
}

func (p position) drawing() Drawing {
	return Drawing{Start: p.spots - len(p.curves), Curves: p.curves, Regions: p.regions}
}
