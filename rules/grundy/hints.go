package grundy

import (
	"context"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	if step == rules.Nudge {
		return nudge.Hint(p.lang, impartial.Standing(p.total() != 0), p.question())
	}
	scene := p.scene()
	scene.Valued, scene.Total = !p.forced(), p.total()
	for i, piles := range scene.Piles {
		scene.Piles[i].Value = value(piles.Size)
	}
	if step == rules.Idea {
		return rules.Hint{Text: p.lang.Say(p.idea()), Scene: scene}
	}
	wins := p.wins()
	for s := range p.splits {
		if wins(s) {
			scene.Advised = Split{s.large(), s.small}
			return rules.Hint{Text: p.lang.Say(p.solution(s)), Move: s.move(), Scene: scene}
		}
	}
	move := impartial.Hardest(p)
	return rules.Hint{Text: p.lang.Say(p.lostSolution(move)), Move: move, Scene: scene}
}

// forced reports whether every pile has just one way to be split, so that the
// length of the game is already fixed.
func (p position) forced() bool { return splitCount(p.sizes[0].size) == 1 }

func (p position) question() say.Text {
	if p.forced() {
		return say.T("The end is in reach: count the splits that are left, and ask who gets the last.")
	}
	return say.T("Piles of 1 and 2 are finished, so work up from there towards your {size}. "+
		"With only a pile of 3, would you rather move first or second? With only a 4? With two equal piles?", "size", numeral(p.sizes[0].size))
}

func (p position) idea() say.Text {
	const mostListed = 20
	if p.forced() {
		return say.T("A 3 lasts for one split and a 4 for two, however they are played. So exactly {n, plural, one {# split is} other {# splits are}} left. "+
			"You get the last if that number is odd.", "n", p.MovesLeft())
	}
	var values []say.Text
	for size := 1; size <= min(p.sizes[0].size, mostListed); size++ {
		values = append(values, say.Number(value(size)))
	}
	closing := say.T("Which split would leave a total of 0?")
	if p.total() == 0 {
		closing = say.T("That is what a player wants to leave, and sadly it has been left for you, so best play beats you from here.")
	}
	method := say.T("Each pile has a **nim-value**: the smallest number, from 0 up, that none of its splits is worth. "+
		"Piles of 1 and 2 have no splits, so they are worth 0. A 3 splits into 2 + 1, which is worth 0, so it is worth 1. "+
		"A 4 splits only into 3 + 1, which is worth 1, so it is worth 0. Going on like that, piles of 1 to {n} are worth {values}. "+
		"Values add up as in Nim, where equal ones cancel: break each into 1s, 2s, 4s and so on, and cross out pairs.", "n", len(values), "values", say.And(values...))
	return say.Sentences(method, p.valuesHere(), closing)
}

// valuesHere gives the values of the piles that can be split, or of the largest.
func (p position) valuesHere() say.Text {
	const most = 10
	var values []say.Text
	more := 0
	for _, s := range p.splittable() {
		shown := min(s.count, most-len(values))
		for range shown {
			values = append(values, say.T("{size} is worth {value}", "size", numeral(s.size), "value", value(s.size)))
		}
		more += s.count - shown
	}
	if more > 0 {
		return say.T("Here {values} and {n} more, for a total of **{total}**.", "values", say.Commas(values...), "n", more, "total", p.total())
	}
	return say.T("Here {values}, for a total of **{total}**.", "values", say.And(values...), "total", p.total())
}

func (p position) solution(s split) say.Text {
	play, next := say.T("Play {move}.", "move", say.Code(s.move())), p.after(s)
	switch {
	case next.over():
		return say.Sentences(play, say.T("That is the last split, and wins."))
	case next.forced():
		return say.Sentences(play, say.T("A 3 lasts for one split and a 4 for two, so that leaves exactly **{n}** more. "+
			"That is an even number, so the last one is yours.", "n", next.MovesLeft()))
	}
	args := []any{"large", s.large(), "largeValue", value(s.large()), "small", s.small, "smallValue", value(s.small)}
	why := say.T("A pile of {large} is worth {largeValue} and a pile of {small} is worth {smallValue}, so they cancel: you leave a total of **0**.", args...)
	if others := p.total() ^ value(s.size); others > 0 {
		why = say.T("A pile of {large} is worth {largeValue} and a pile of {small} is worth {smallValue}, "+
			"and the other piles total {others}, so everything cancels: you leave a total of **0**.", append(args, "others", others)...)
	}
	return say.Sentences(play, why, say.T("Every split changes the total, and you can always bring it back to 0, until nothing is left to split."))
}

func (p position) lostSolution(move rules.Move) say.Text {
	if p.forced() {
		return say.T("No move wins: a 3 lasts for one split and a 4 for two, so exactly {n} are left, and your opponent gets the last. "+
			"There is nothing better than {move}.", "n", p.MovesLeft(), "move", say.Code(move))
	}
	return say.T("No move wins against best play: the total is 0, every split changes it, and your opponent can bring it back to 0. "+
		"Play {move}, and watch for a slip.", "move", say.Code(move))
}
