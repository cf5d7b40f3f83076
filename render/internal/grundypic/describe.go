package grundypic

import (
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/grundy"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s grundy.Scene) say.Text {
	var text []say.Text
	if s.Last.Small > 0 {
		args := append(splitArguments(s.Last), "player", canvas.Player(s.Splitter))
		text = append(text, say.T("Last move: {player} split {size} into {large} and {small}.", args...))
	}
	if s.Chosen > 0 {
		text = append(text, say.T("Chosen: a pile of {size}.", "size", strconv.Itoa(s.Chosen)))
	}
	if s.Advised.Small > 0 {
		text = append(text, say.T("Marked: split {size} into {large} and {small}.", splitArguments(s.Advised)...))
	}
	piles := say.Each(s.Piles, func(p grundy.Piles) say.Text { return describePiles(p, s.Valued) })
	return say.Sentences(append(text,
		say.T("Piles of coins: {piles}. A move splits one into two of different sizes.", "piles", say.Commas(piles...)),
		art.DescribeLastMove(!s.LastLoses, s.InSum))...)
}

func describePiles(p grundy.Piles, valued bool) say.Text {
	text := say.Plain(strconv.Itoa(p.Size))
	if p.Count > 1 {
		text = say.T("{n, plural, other {# piles}} of {size}", "n", p.Count, "size", text)
	}
	if valued {
		return say.T("{piles} (nim-value {value})", "piles", text, "value", p.Value)
	}
	return text
}
