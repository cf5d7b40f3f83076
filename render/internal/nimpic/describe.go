package nimpic

import (
	"fmt"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/nim"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s nim.Scene) say.Text {
	text := []say.Text{describePiles(s), describeGoal(s)}
	for _, p := range s.Piles {
		if p.Taken > 0 {
			text = append(text, say.T("Last move: {player} took {n} from {letter}.", "player", canvas.Player(s.Taker), "n", p.Taken, "letter", p.Letter))
		}
		if p.Chosen {
			text = append(text, say.T("Chosen: {letter}.", "letter", p.Letter))
		}
		if p.Counted > 0 {
			text = append(text, say.T("Underlined: {n} in {letter}.", "n", p.Counted, "letter", p.Letter))
		}
		if s.Valued {
			text = append(text, say.T("The nim-value of {letter} is {n}.", "letter", p.Letter, "n", p.Value))
		}
		if p.Advised > 0 {
			text = append(text, say.T("Marked to take: {n} from {letter}.", "n", p.Advised, "letter", p.Letter))
		}
	}
	if s.Binary {
		text = append(text, describeBinary(s))
	}
	return say.Sentences(text...)
}

func describePiles(s nim.Scene) say.Text {
	sizes := say.Commas(say.Each(s.Piles, func(p nim.Pile) say.Text { return say.T("{letter} has {n}", "letter", p.Letter, "n", p.Left) })...)
	switch {
	case s.Amounts != nil && s.Look == nim.Street:
		return say.Sentences(say.T("Children in the houses: {sizes}.", "sizes", sizes), art.DescribeAmounts(s.Amounts))
	case s.Amounts != nil:
		return say.Sentences(say.T("Stones in the piles: {sizes}.", "sizes", sizes), art.DescribeAmounts(s.Amounts))
	case s.Look == nim.Street:
		return say.T("Children in the houses: {sizes}. A move takes any number from one house.", "sizes", sizes)
	}
	return say.T("Stones in the piles: {sizes}. A move takes any number from one pile.", "sizes", sizes)
}

func describeGoal(s nim.Scene) say.Text {
	switch {
	case s.LastMove || s.InSum:
		return art.DescribeLastMove(s.LastWins, s.InSum)
	case s.Look == nim.Street && s.LastWins:
		return say.T("Whoever takes the last child wins.")
	case s.Look == nim.Street:
		return say.T("The last child is the ogre, and whoever takes him loses.")
	case s.LastWins:
		return say.T("Whoever takes the last stone wins.")
	}
	return say.T("Whoever takes the last stone loses.")
}

func describeBinary(s nim.Scene) say.Text {
	sum, digits := binaryOf(s)
	binary := func(n int) string { return fmt.Sprintf("%0*b", digits, n) }
	piles := say.Each(s.Piles, func(p nim.Pile) say.Text {
		return say.T("{letter} is {value}", "letter", p.Letter, "value", binary(p.Left))
	})
	return say.T("In binary, {piles}. The nim-sum is {binary}, which is {sum}.", "piles", say.Commas(piles...), "binary", binary(sum), "sum", sum)
}
