package subdivvy

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	scene.Parity = true
	switch {
	case step == rules.Nudge:
		return p.nudge()
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.Say(p.idea()), Scene: scene}
	case !even(p.number):
		move := impartial.Hardest(p)
		return rules.Hint{Text: p.lang.Say(p.lostSolution(move)), Move: move, Scene: scene}
	}
	// The largest winning factor ends the game soonest, as a rule.
	scene.Advised = slices.Max(p.wins())
	return rules.Hint{Text: p.lang.Say(p.solution(scene.Advised)), Move: subtract(scene.Advised), Scene: scene}
}

func (p position) nudge() rules.Hint {
	standing := say.T("From {n}, you can force a win.", "n", p.number)
	if !even(p.number) {
		standing = say.T("From {n}, you lose if your opponent makes no mistake.", "n", p.number)
	}
	if p.number <= 6 {
		return nudge.Hint(p.lang, standing, say.T("The end is in reach: try each move, and ask who would make 1."))
	}
	return nudge.Hint(p.lang, standing, say.T("Work up from the end. Would you like it to be your turn at 2? At 3, at 4, at 5? Look for a pattern."))
}

func (p position) idea() say.Text {
	here := say.T("{n} is even. Which of its factors would leave an odd number?", "n", p.number)
	if !even(p.number) {
		here = say.T("Sadly {n} is odd, and it has been left for you, so best play beats you from here.", "n", p.number)
	}
	return say.Sentences(say.T("Think about **even and odd**. An odd number has only odd factors, and odd minus odd is even. "+
		"So whoever is given an odd number has to leave an even one, and can never make 1."), here)
}

func (p position) solution(factor int) say.Text {
	move := say.Code(subtract(factor))
	if p.number-factor == 1 {
		return say.T("Play {move}. That makes 1, and wins.", "move", move)
	}
	return say.T("Play {move}, to leave **{n}**, which is odd. Your opponent will have to give you an even number again. "+
		"Keep subtracting an odd factor (1 always works), and you will be the one to make 1.", "move", move, "n", p.number-factor)
}

func (p position) lostSolution(move rules.Move) say.Text {
	if p.number == 3 {
		return say.T("No move wins: {move} is all that you can play, and your opponent makes 1 from 2. Next time, aim to leave them odd numbers.",
			"move", say.Code(move))
	}
	return say.T("No move wins against best play: every factor of {n} is odd, so you have to leave an even number. "+
		"Play {move}. If your opponent ever subtracts an even factor, you will have an even number, and can win.", "n", p.number, "move", say.Code(move))
}
