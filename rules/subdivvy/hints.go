package subdivvy

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	scene.Parity = true
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: p.nudge()}
	case step == rules.Idea:
		return rules.Hint{Text: p.idea(), Scene: scene}
	case !even(p.number):
		move := impartial.Hardest(p)
		return rules.Hint{Text: p.lostSolution(move), Move: move, Scene: scene}
	}
	// The largest winning factor ends the game soonest, as a rule.
	scene.Advised = slices.Max(p.wins())
	return rules.Hint{Text: p.solution(scene.Advised), Move: subtract(scene.Advised), Scene: scene}
}

func (p position) nudge() string {
	standing := fmt.Sprintf("From %s, you can force a win.", words.Number(p.number))
	if !even(p.number) {
		standing = fmt.Sprintf("From %s, you lose if your opponent makes no mistake.", words.Number(p.number))
	}
	if p.number <= 6 {
		return standing + " The end is in reach: try each move, and ask who would make 1."
	}
	return standing + " Work up from the end. Would you like it to be your turn at 2? At 3, at 4, at 5? Look for a pattern."
}

func (p position) idea() string {
	standing := "%s is even. Which of its factors would leave an odd number?"
	if !even(p.number) {
		standing = "Sadly %s is odd, and it has been left for you, so best play beats you from here."
	}
	return "Think about **even and odd**. An odd number has only odd factors, and odd minus odd is even. " +
		"So whoever is given an odd number has to leave an even one, and can never make 1. " + fmt.Sprintf(standing, words.Number(p.number))
}

func (p position) solution(factor int) string {
	if p.number-factor == 1 {
		return fmt.Sprintf("Play `%s`. That makes 1, and wins.", subtract(factor))
	}
	return fmt.Sprintf("Play `%s`, to leave **%s**, which is odd. Your opponent will have to give you an even number again. "+
		"Keep subtracting an odd factor (1 always works), and you will be the one to make 1.", subtract(factor), words.Number(p.number-factor))
}

func (p position) lostSolution(move rules.Move) string {
	if p.number == 3 {
		return fmt.Sprintf("No move wins: `%s` is all that you can play, and your opponent makes 1 from 2. Next time, aim to leave them odd numbers.", move)
	}
	return fmt.Sprintf("No move wins against best play: every factor of %s is odd, so you have to leave an even number. "+
		"Play `%s`. If your opponent ever subtracts an even factor, you will have an even number, and can win.", words.Number(p.number), move)
}
