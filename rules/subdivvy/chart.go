package subdivvy

import (
	"referee/rules"
	"referee/rules/say"
)

func (position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("the number left")}, Least: 1, Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) { return 0, []int64{int64(p.number)} }

func reach(number []int64) ([]int64, []rules.Move) {
	if number[0] == 1 {
		return []int64{2}, []rules.Move{subtract(1)}
	}
	return number, nil
}
