package thirtyseven

import (
	"referee/rules"
	"referee/rules/say"
)

// Charts lays the game out by the gap, so that one notebook serves every target.
func (p position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("points to go"), say.Mark("marker's square")}, Rows: p.squares, Reach: p.reach}}
}

// Plot gives a negative gap once the total has gone over, which is on no page.
func (p position) Plot() (chart int, numbers []int64) {
	return 0, []int64{int64(p.gap()), int64(p.marker)}
}

// reach moves the marker into place. It starts on the highest square, so to end
// there it has to leave and come back.
func (p position) reach(numbers []int64) (target []int64, opening []rules.Move) {
	gap, marker := numbers[0], numbers[1]
	if marker == int64(p.squares) {
		return []int64{gap + marker + 1}, []rules.Move{moveTo(1), moveTo(p.squares)}
	}
	return []int64{max(gap+marker, 1)}, []rules.Move{moveTo(int(marker))}
}
