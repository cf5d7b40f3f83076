package grundy

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

const (
	onePile = iota
	severalPiles
)

func (position) Charts() []rules.Chart {
	return []rules.Chart{
		onePile:      {Axes: []string{say.Mark("a single pile")}, Least: 1, Reach: reach},
		severalPiles: {Axes: []string{say.Mark("one pile"), say.Mark("another pile")}, Others: "pile", Reach: reach},
	}
}

// Plot leaves out the piles that cannot be split, unless there is no other.
func (p position) Plot() (chart int, numbers []int64) {
	for _, s := range p.splittable() {
		numbers = append(numbers, slices.Repeat([]int64{int64(s.size)}, s.count)...)
	}
	switch len(numbers) {
	case 0:
		return onePile, []int64{leastSplit - 1}
	case 1:
		return onePile, numbers
	}
	return severalPiles, numbers
}

func reach(piles []int64) ([]int64, []rules.Move) {
	if slices.Max(piles) < leastSplit {
		return []int64{leastSplit}, []rules.Move{split{leastSplit, 1}.move()}
	}
	return slices.DeleteFunc(slices.Clone(piles), func(size int64) bool { return size == 0 }), nil
}
