package sum

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// Charts sets one pile of each part against the other, in a sum of two pile games.
func (p position) Charts() []rules.Chart {
	if len(p.parts) != 2 {
		return nil
	}
	var lines [2]rules.Chart
	for i, part := range p.parts {
		charted, chart := part.chartOfOnePile()
		if chart < 0 {
			return nil
		}
		lines[i] = charted.Charts()[chart]
	}
	reach := func(sizes []int64) (setup []int64, opening []rules.Move) {
		for i, line := range lines {
			numbers, moves := line.Reach(sizes[i : i+1 : i+1])
			setup, opening = append(setup, numbers[0]), append(opening, spellAll(i, moves)...)
		}
		return setup, opening
	}
	return []rules.Chart{{Axes: []string{say.Mark("part 1"), say.Mark("part 2")}, Least: max(lines[0].Least, lines[1].Least), Reach: reach}}
}

// Plot gives a position no cell while either part has several piles. It then gives
// each part's chart and its number of piles, before their sizes.
func (p position) Plot() (chart int, numbers []int64) {
	var cell []int64
	for _, part := range p.parts {
		charted, line := part.chartOfOnePile()
		if line < 0 {
			return 0, []int64{-1}
		}
		chart, piles := charted.Plot()
		if numbers = append(append(numbers, int64(chart), int64(len(piles))), piles...); chart == line && len(piles) <= 1 {
			cell = append(cell, append(piles, 0)[0])
		}
	}
	if len(cell) == len(p.parts) {
		return 0, cell
	}
	return 0, numbers
}

// chartOfOnePile finds the part's chart of a single pile, or else one that can have
// any number of piles. It returns −1 if there is neither.
func (p part) chartOfOnePile() (rules.Charted, int) {
	charted, ok := p.state.(rules.Charted)
	if !ok || p.setup.Game.Numbers.Fewest != 1 {
		return nil, -1
	}
	charts := charted.Charts()
	line := slices.IndexFunc(charts, func(c rules.Chart) bool { return len(c.Axes) == 1 && c.Rows == 0 && (c.Least <= 1 || len(charts) == 1) })
	if line < 0 {
		line = slices.IndexFunc(charts, func(c rules.Chart) bool { return c.Others != "" })
	}
	return charted, line
}
