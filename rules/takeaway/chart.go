package takeaway

import (
	"referee/rules"
	"referee/rules/say"
)

func (p position) Charts() []rules.Chart {
	axis := say.Mark("coins left")
	if p.look == House {
		axis = say.Mark("children left")
	}
	return []rules.Chart{{Axes: []string{axis}, Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) { return 0, []int64{int64(p.left)} }

func reach(pile []int64) ([]int64, []rules.Move) {
	if pile[0] == 0 {
		return []int64{1}, []rules.Move{take(1)}
	}
	return pile, nil
}
