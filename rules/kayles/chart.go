package kayles

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/say"
)

const (
	ofRuns = iota
	ofRings
)

func (p position) Charts() []rules.Chart {
	run, ring := say.Mark("one run of coins"), say.Mark("coins in a whole ring")
	if p.look == Flower {
		run, ring = say.Mark("one run of petals"), say.Mark("petals in a whole ring")
	}
	charts := []rules.Chart{ofRuns: {Axes: []string{run, say.Mark("another run")}, Others: "run", Reach: reachRuns}}
	if !p.ring {
		return charts
	}
	whole := func(size []int64) ([]int64, []rules.Move) { return size, nil }
	return append(charts, rules.Chart{Axes: []string{ring}, Least: minRing, Reach: whole})
}

func (p position) Plot() (chart int, numbers []int64) {
	if p.unbrokenRing() {
		return ofRings, []int64{int64(p.size)}
	}
	for _, run := range p.runs() {
		numbers = append(numbers, int64(run.Length))
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return ofRuns, numbers
}

// reachRuns lays the runs end to end, and picks a piece after each.
func reachRuns(lengths []int64) (setup []int64, opening []rules.Move) {
	var size int64
	for i := 0; i < len(lengths) || size < minRing; i++ {
		if size++; i < len(lengths) {
			size += lengths[i]
		}
		opening = append(opening, rules.Move(fmt.Sprint("pick ", size)))
	}
	return []int64{size}, opening
}
