package nim

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

func (p position) Charts() []rules.Chart {
	if p.look == Street {
		return []rules.Chart{{Axes: []string{say.Mark("house A"), say.Mark("house B")}, Reach: reach}}
	}
	return []rules.Chart{{Axes: []string{say.Mark("one pile"), say.Mark("another pile")}, Others: "pile", Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) {
	for _, size := range p.piles {
		if size > 0 || p.look == Street {
			numbers = append(numbers, int64(size))
		}
	}
	if p.look != Street {
		slices.Sort(numbers)
		slices.Reverse(numbers)
	}
	return 0, numbers
}

// reach makes an empty pile by taking its only piece.
func reach(piles []int64) (setup []int64, opening []rules.Move) {
	for i, size := range piles {
		if setup = append(setup, max(size, 1)); size == 0 {
			opening = append(opening, take{1, i}.move())
		}
	}
	return setup, opening
}
