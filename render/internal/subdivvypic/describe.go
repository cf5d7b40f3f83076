package subdivvypic

import (
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/subdivvy"
)

// Describe is the text of [Draw].
func Describe(s subdivvy.Scene) say.Text {
	text := []say.Text{say.T("The number is {n}. A move subtracts a smaller factor, until it is 1.", "n", digits(s.Number)), art.DescribeLastMove(!s.LastLoses, s.InSum)}
	if s.Subtracted > 0 {
		text = append(text, say.T("Last move: {player} subtracted {factor} from {n}.",
			"player", canvas.Player(s.Subtracter), "factor", digits(s.Subtracted), "n", digits(s.Number+s.Subtracted)))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Marked to subtract: {factor}.", "factor", digits(s.Advised)))
	}
	if s.Parity {
		parity := say.T("The number is odd.")
		if s.Number%2 == 0 {
			parity = say.T("The number is even.")
		}
		odd := slices.DeleteFunc(slices.Clone(s.Factors), func(f int) bool { return f%2 == 0 })
		text = append(text, parity, say.T("Its odd factors are marked: {factors}.", "factors", list(odd)))
	}
	if len(s.Factors) > 0 {
		text = append(text, say.T("Factors to subtract: {factors}.", "factors", list(s.Factors)))
	}
	return say.Sentences(text...)
}

// digits writes a number ungrouped, so that commas only ever separate factors.
func digits(n int) say.Text { return say.Plain(strconv.Itoa(n)) }

func list(factors []int) say.Text {
	const most = 40
	listed := say.Commas(say.Each(factors[:min(len(factors), most)], digits)...)
	if len(factors) > most {
		return say.T("{numbers}, and {n} more", "numbers", listed, "n", len(factors)-most)
	}
	return listed
}
