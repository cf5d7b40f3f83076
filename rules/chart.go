package rules

// A Charted is a [State] that comes down to a few numbers, so that a notebook
// can lay its game out and show the pattern. Both seats have the same moves,
// and Judge is exact on all but the largest boards.
type Charted interface {
	// Charts lists the ways to lay the game out. It is the same for every
	// position of a setup, and empty if that setup has no notebook.
	Charts() []Chart

	// Plot says which chart the position belongs to, and gives its numbers. On
	// a chart with Others they come largest first, with no zeros. On any other, a
	// position that has no cell gives more numbers than there are axes.
	Plot() (chart int, numbers []int64)
}

// A Chart is a line or a grid of positions.
type Chart struct {
	Axes  []string // what each of its one or two numbers counts: "puppies"
	Least int64    // the smallest number that makes a position

	// Rows, if set, is the most that a grid's second number can be. The two numbers
	// are then not piles, and their order matters.
	Rows int

	// Others is set if a position may have any number of parts, in no order.
	// It says what a part is: "pile", "run" or "row". Any other kind is called a part.
	Others string

	// Reach returns the numbers of a setup, and the moves from its start, that
	// lead to the position with the given numbers.
	Reach func(numbers []int64) (setup []int64, opening []Move)
}
