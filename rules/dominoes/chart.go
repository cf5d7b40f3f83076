package dominoes

import (
	"math"

	"referee/rules"
	"referee/rules/say"
)

// Charts lays out the empty boards, by their size. A drawn board is none of them.
func (c cram) Charts() []rules.Chart {
	if c.drawn {
		return nil
	}
	whole := func(size []int64) ([]int64, []rules.Move) { return size, nil }
	return []rules.Chart{{Axes: []string{say.Mark("rows of an empty board"), say.Mark("its columns")}, Least: 1, Reach: whole}}
}

func (c cram) Plot() (chart int, numbers []int64) {
	numbers = []int64{int64(c.rows), int64(c.columns)}
	if len(c.laid) > 0 {
		numbers = append(numbers, int64(c.free>>32), int64(c.free&math.MaxUint32))
	}
	return 0, numbers
}
