package nim

import (
	"slices"

	"referee/rules"
)

func (p position) Charts() []rules.Chart {
	if p.tale == ofHouses {
		return []rules.Chart{{Axes: []string{"house A", "house B"}, Reach: reach}}
	}
	return []rules.Chart{{Axes: []string{"one pile", "another pile"}, Others: p.pile, Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) {
	for _, size := range p.piles {
		if size > 0 || p.tale == ofHouses {
			numbers = append(numbers, int64(size))
		}
	}
	if p.tale != ofHouses {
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
