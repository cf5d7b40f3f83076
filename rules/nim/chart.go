package nim

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

func (p position) Charts() []rules.Chart {
	if p.look == Street {
		return []rules.Chart{{Axes: []string{say.Mark("house A"), say.Mark("house B")}, Reach: p.reach}}
	}
	several := rules.Chart{Axes: []string{say.Mark("one pile"), say.Mark("another pile")}, Others: "pile", Reach: p.reach}
	if p.isVariant() {
		// With a limit on moves, one pile has a pattern of its own.
		return []rules.Chart{several, {Axes: []string{say.Mark("a single pile")}, Reach: p.reach}}
	}
	return []rules.Chart{several}
}

func (p position) Plot() (chart int, numbers []int64) {
	if p.isVariant() && p.look != Street && len(p.holding(1)) <= 1 {
		return 1, []int64{int64(p.total())}
	}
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

// reach makes a pile that has no move by making its last one.
func (p position) reach(piles []int64) (setup []int64, opening []rules.Move) {
	for i, size := range piles {
		if size < int64(p.least) {
			size, opening = size+int64(p.least), append(opening, take{p.least, i}.move())
		}
		setup = append(setup, size)
	}
	return setup, opening
}
