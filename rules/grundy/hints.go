package grundy

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	if step == rules.Nudge {
		return rules.Hint{Text: p.nudge()}
	}
	scene := p.scene()
	scene.Valued, scene.Total = true, p.total()
	for i, piles := range scene.Piles {
		scene.Piles[i].Value = value(piles.Size)
	}
	if step == rules.Idea {
		return rules.Hint{Text: p.idea(), Scene: scene}
	}
	wins := p.wins()
	for s := range p.splits {
		if wins(s) {
			scene.Advised = Split{s.large(), s.small}
			return rules.Hint{Text: p.solution(s), Move: s.move(), Scene: scene}
		}
	}
	move := impartial.Hardest(p)
	return rules.Hint{Text: p.lostSolution(move), Move: move, Scene: scene}
}

// forced reports whether every pile has just one way to be split, so that the
// length of the game is already fixed.
func (p position) forced() bool { return ways(p.sets[0].size) == 1 }

func (p position) nudge() string {
	standing := "You can force a win from here."
	if p.total() == 0 {
		standing = "From here you lose if your opponent makes no mistake."
	}
	if p.forced() {
		return standing + " The end is in reach: count the splits that are left, and ask who gets the last."
	}
	return fmt.Sprintf("%s Piles of 1 and 2 are finished, so work up from there towards your %d. "+
		"With only a pile of 3, would you rather move first or second? With only a 4? With two equal piles?", standing, p.sets[0].size)
}

func (p position) idea() string {
	const tabled = 20
	var values []int
	for size := 1; size <= min(p.sets[0].size, tabled); size++ {
		values = append(values, value(size))
	}
	standing := "Which split would leave a total of 0?"
	if p.total() == 0 {
		standing = "That is what a player wants to leave, and sadly it has been left for you, so best play beats you from here."
	}
	return fmt.Sprintf("Each pile has a **nim-value**: the smallest number, from 0 up, that none of its splits is worth. "+
		"Piles of 1 to %d are worth %s. Values add up as in Nim, where equal ones cancel: break each into 1s, 2s, 4s and so on, "+
		"and cross out pairs. Here %s, for a total of **%d**. %s",
		len(values), words.And(words.Numbers(values)),
		p.listLive(func(size int) string { return fmt.Sprintf("%d is worth %d", size, value(size)) }), p.total(), standing)
}

func (p position) solution(s split) string {
	next := p.after(s)
	switch {
	case next.over():
		return fmt.Sprintf("Play `%s`. That is the last split, and wins.", s.move())
	case next.forced():
		return fmt.Sprintf("Play `%s`. A 3 lasts for one split and a 4 for two, so that leaves exactly **%d** more. "+
			"That is an even number, so the last one is yours.", s.move(), next.MovesLeft())
	}
	rest := "so they cancel"
	if others := p.total() ^ value(s.size); others > 0 {
		rest = fmt.Sprintf("and the other piles total %d, so everything cancels", others)
	}
	return fmt.Sprintf("Play `%s`. A pile of %d is worth %d and a pile of %d is worth %d, %s: you leave a total of **0**. "+
		"Every split changes the total, and you can always bring it back to 0, until nothing is left to split.",
		s.move(), s.large(), value(s.large()), s.small, value(s.small), rest)
}

func (p position) lostSolution(move rules.Move) string {
	if p.forced() {
		return fmt.Sprintf("No move wins: a 3 lasts for one split and a 4 for two, so exactly %d are left, and your opponent gets the last. "+
			"There is nothing better than `%s`.", p.MovesLeft(), move)
	}
	return fmt.Sprintf("No move wins against best play: the total is 0, every split changes it, and your opponent can bring it back to 0. "+
		"Play `%s`, and watch for a slip.", move)
}
