package puppiespic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/puppies"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s puppies.Scene) say.Text {
	text := []say.Text{
		say.T("The shop has {pets}.", "pets", say.And(count(s.Left.Puppies, false), count(s.Left.Kittens, true))),
		say.T("A move buys puppies, kittens, or the same number of both."),
		art.DescribeLastMove(!s.LastLoses, s.InSum),
	}
	if s.Bought != (puppies.Pets{}) {
		text = append(text, say.T("Last move: {player} bought {pets}.", "player", canvas.Player(s.Buyer), "pets", purchase(s.Bought)))
	}
	if s.Advised != (puppies.Pets{}) {
		text = append(text, say.T("Marked to buy: {pets}.", "pets", purchase(s.Advised)))
	}
	if len(s.Safe) > 0 {
		pairs := say.Each(s.Safe, func(pair [2]int64) say.Text { return say.T("({first}, {second})", "first", pair[0], "second", pair[1]) })
		text = append(text, say.T("Listed as safe to leave: {pairs}.", "pairs", say.Joined(" ", pairs...)))
	}
	return say.Sentences(text...)
}

func purchase(p puppies.Pets) say.Text {
	switch {
	case p.Kittens == 0:
		return count(p.Puppies, false)
	case p.Puppies == 0:
		return count(p.Kittens, true)
	}
	return say.T("{n} of each", "n", p.Puppies)
}

func count(n int64, kittens bool) say.Text {
	if kittens {
		return say.T("{n, plural, one {# kitten} other {# kittens}}", "n", n)
	}
	return say.T("{n, plural, one {# puppy} other {# puppies}}", "n", n)
}
