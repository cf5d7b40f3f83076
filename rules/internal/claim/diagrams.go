package claim

import (
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/say"
)

// SafeNumbers claims that the positions which some numbers stand for are safe,
// and lists the numbers with commas between.
func (l *List) SafeNumbers(numbers []int, at func(int) rules.State) say.Text {
	return say.Commas(say.Each(numbers, func(n int) say.Text { return l.Safe(say.Number(n), at(n)) })...)
}

// Numbers yields the examples of a [List.Rule] about the numbers from first to last.
// At gives the position that a number stands for, and whether the rule calls it safe.
func Numbers(first, last int, at func(int) (rules.State, bool)) iter.Seq2[rules.State, bool] {
	return func(yield func(rules.State, bool) bool) {
		for n := first; n <= last; n++ {
			if !yield(at(n)) {
				return
			}
		}
	}
}

// NumberLine returns rows of the numbers from first to last, starred or crossed.
// At is as for [Numbers].
func (l *List) NumberLine(first, last, columns int, at func(int) (rules.State, bool)) [][]answer.Cell {
	var cells []answer.Cell
	for n := first; n <= last; n++ {
		s, safe := at(n)
		cells = append(cells, l.Cell(say.Number(n), s, safe))
	}
	return slices.Collect(slices.Chunk(cells, columns))
}

// Grid returns the rows of a square of cells, with (0, 0) at the bottom left and
// numbers along both edges.
func Grid(size int, cell func(x, y int) answer.Cell) [][]answer.Cell {
	var rows [][]answer.Cell
	foot := []answer.Cell{{}}
	for i := range size {
		y := size - 1 - i
		row := []answer.Cell{answer.Heading(say.Number(y))}
		for x := range size {
			row = append(row, cell(x, y))
		}
		rows, foot = append(rows, row), append(foot, answer.Heading(say.Number(i)))
	}
	return append(rows, foot)
}

// OnGrid is where (x, y) is in a [Grid] of a size.
func OnGrid(size, x, y int) answer.Place { return answer.Place{Row: size - 1 - y, Column: x + 1} }

// Table returns rows of cells under one another, wrapped into bands of so many
// columns. Each row starts with its heading, which every band repeats.
func Table(columns int, rows ...[]answer.Cell) [][]answer.Cell {
	var bands [][]answer.Cell
	for from := 1; from < len(rows[0]); from += columns {
		for _, row := range rows {
			bands = append(bands, slices.Concat(row[:1], row[from:min(from+columns, len(row))]))
		}
	}
	return bands
}
