package chomp

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/squares"
	"referee/rules/say"
)

// Charts lays a shape out by the lengths of its rows. They need no order, since the
// longest is always at the bottom.
func (p position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("one row"), say.Mark("another row")}, Others: "row", Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) {
	for _, length := range p.left.lengths() {
		numbers = append(numbers, int64(length))
	}
	return 0, numbers
}

// reach takes a bite from each row that is shorter than the one below.
func reach(lengths []int64) (setup []int64, opening []rules.Move) {
	rows := slices.DeleteFunc(slices.Sorted(slices.Values(lengths)), func(n int64) bool { return n == 0 })
	if len(rows) == 0 {
		return []int64{1, 1}, []rules.Move{eat(poison)}
	}
	slices.Reverse(rows)
	for row := 1; row < len(rows); row++ {
		if rows[row] < rows[row-1] {
			opening = append(opening, eat(squares.Square{Column: int(rows[row]), Row: row}))
		}
	}
	return []int64{int64(len(rows)), rows[0]}, opening
}
