package kaylespic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/kayles"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s kayles.Scene) say.Text {
	left := say.T("Coins left: {numbers}.", "numbers", spans(s.Left))
	if s.Look == kayles.Flower {
		left = say.T("Petals left: {numbers}.", "numbers", spans(s.Left))
	}
	shape := say.T("They began as a row of {n}.", "n", s.Size)
	if s.Ring {
		shape = say.T("They began as a ring of {n}, with {n} next to 1.", "n", s.Size)
	}
	text := []say.Text{left, shape, say.T("A move picks one, or two neighbours."), art.DescribeLastMove(!s.LastLoses, s.InSum)}
	if len(s.Picked) > 0 {
		text = append(text, say.T("Last move: {player} picked {numbers}.", "player", canvas.Player(s.Picker), "numbers", say.And(say.Each(s.Picked, say.Number)...)))
	}
	if s.Chosen > 0 {
		text = append(text, say.T("Chosen so far: {n}.", "n", s.Chosen))
	}
	if len(s.Advised) > 0 {
		text = append(text, say.T("Marked to pick: {numbers}.", "numbers", say.And(say.Each(s.Advised, say.Number)...)))
	}
	if s.Mirror > 0 {
		text = append(text, say.T("A dashed line is the mirror: numbers that add up to {n} are each other's images.", "n", s.Mirror))
	}
	return say.Sentences(append(text, describeMarks(s))...)
}

func describeMarks(s kayles.Scene) say.Text {
	numbers := say.Commas(say.Each(s.Marks, func(m kayles.Mark) say.Text { return say.Number(m.Number) })...)
	switch {
	case len(s.Marks) == 0:
		return say.Text{}
	case s.Values:
		return say.T("The runs are marked with their nim-values: {numbers}.", "numbers", numbers)
	}
	return say.T("The runs are marked with their lengths: {numbers}.", "numbers", numbers)
}

// spans writes numbers that are in order as "1 to 4, 7".
func spans(numbers []int) say.Text {
	if len(numbers) == 0 {
		return say.T("none")
	}
	var texts []say.Text
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		span := say.Number(numbers[0])
		if length > 1 {
			span = say.T("{low} to {high}|#a run of numbers, as one item of a list", "low", numbers[0], "high", numbers[length-1])
		}
		texts, numbers = append(texts, span), numbers[length:]
	}
	return say.Commas(texts...)
}
