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
	return []rules.Chart{{Axes: []string{axis}, Reach: p.reach}}
}

func (p position) Plot() (chart int, numbers []int64) { return 0, []int64{int64(p.left)} }

// reach makes a pile that has no move by making the last one.
func (p position) reach(pile []int64) ([]int64, []rules.Move) {
	if least := int64(p.least); pile[0] < least {
		return []int64{pile[0] + least}, []rules.Move{take(least)}
	}
	return pile, nil
}
