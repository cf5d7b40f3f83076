package puppies

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// sieved is how many safe pairs a hint lists.
const sieved = 6

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	for gap := range int64(sieved) {
		scene.Safe = append(scene.Safe, safePair(gap+1))
	}
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: p.nudge()}
	case step == rules.Idea:
		return rules.Hint{Text: p.idea(), Scene: scene}
	case p.left.safe():
		move := p.hardest()
		text := fmt.Sprintf("No move wins against best play: %s is a safe pair, and no move leads from one safe pair to another. "+
			"Try `%s`, and leave a safe pair yourself if they slip.", pairText(p.left), move)
		return rules.Hint{Text: text + shortCuts(p.left), Move: move, Scene: scene}
	}
	target := p.quickest()
	scene.Advised = p.left.minus(target)
	return rules.Hint{Text: p.solution(target), Move: target.leave(), Scene: scene}
}

func (p position) nudge() string {
	standing := "With " + p.left.inWords() + ", you can force a win."
	if p.left.safe() {
		standing = "With " + p.left.inWords() + ", you lose if your opponent makes no mistake."
	}
	switch {
	case p.left.oneMove():
		return standing + " Look again at the three ways to buy: the end is very near."
	case p.left.total() == 3:
		return standing + " There are only four moves. Try each: what could your opponent do next?"
	}
	return standing + " Work back from the end. If 1 puppy and 2 kittens were left on your turn, what would happen after each move you could make?"
}

func (p position) idea() string {
	const sieve = "Some pairs of numbers are **safe** to leave, either way round, and a sieve finds them. Start with (0, 0), which wins. " +
		"For each new pair, take the smallest number not used yet, and make the gap one bigger than last time: " +
		"(1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15) and so on. "
	const longSieve = 50
	var standing string
	switch {
	case p.left.oneMove():
		return sieve + "Can you reach (0, 0) at once?"
	case p.left.safe():
		standing = fmt.Sprintf("Sadly %s is one of them, and it has been left for you, so best play beats you from here.", pairText(p.left))
	default:
		standing = fmt.Sprintf("One move keeps one thing the same: the %s, the %s, or the gap of %s between them. "+
			"Find the safe pair for each. Which can you reach?",
			words.Count(p.left.Puppies, "puppy"), words.Count(p.left.Kittens, "kitten"), words.Number(p.left.gap()))
	}
	if p.left.smaller() > longSieve {
		standing += " To skip a long sieve, divide the smaller number of each pair by its gap, and watch what the answers close in on."
	}
	return sieve + standing
}

func (p position) solution(target Pets) string {
	play := fmt.Sprintf("Play `%s`, buying %s. ", target.leave(), p.left.minus(target).briefly())
	if target.total() == 0 {
		return play + "That empties the shop, and wins."
	}
	return play + fmt.Sprintf("That leaves the safe pair %s. Your opponent cannot reach another safe pair, "+
		"and whatever they buy, you can, all the way down to (0, 0).", pairText(target)) + shortCuts(target)
}

// shortCuts shows two ways to check a safe pair without the sieve.
func shortCuts(pair Pets) string {
	if pair.gap() < 3 {
		return "" // the sieve is quicker
	}
	whole, hundredths := timesPhi(pair.gap())
	return fmt.Sprintf("\n**The golden ratio** finds a safe pair from its gap: %s × 1.618… = %s.%02d…, which rounds down to the smaller number, %[2]s."+
		"\n**Fibonacci numbers** (1, 2, 3, 5, 8, 13…) find its partner. %[4]s",
		words.Number(pair.gap()), words.Number(whole), hundredths, shiftText(pair))
}

func shiftText(pair Pets) string {
	const longSum = 6
	places := placesOf(pair.smaller())
	smaller, larger := words.Number(pair.smaller()), words.Number(pair.larger())
	switch {
	case len(places) == 1:
		return fmt.Sprintf("%s is one of them, so its partner is the next, %s. Any other number is split into Fibonacci numbers first, and each moves up one.", smaller, larger)
	case len(places) <= longSum:
		return fmt.Sprintf("Build %s from them, biggest first: %s. Move each up to the next one: %s = %s. In base Fibonacci, that turns `%s` into `%[5]s0`.",
			smaller, sumText(places, 0), sumText(places, 1), larger, digits(places))
	}
	return fmt.Sprintf("With them as place values, %s is written `%s`. Put a 0 on the end, and you have %s.", smaller, digits(places), larger)
}

func sumText(places []int, by int) string {
	terms := make([]string, len(places))
	for i, place := range places {
		terms[i] = words.Number(fibonacci[place+by])
	}
	return strings.Join(terms, " + ")
}

// digits writes a number in base Fibonacci.
func digits(places []int) string {
	text := bytes.Repeat([]byte{'0'}, places[0]+1)
	for _, place := range places {
		text[places[0]-place] = '1'
	}
	return string(text)
}

func pairText(p Pets) string {
	return "(" + words.Number(p.Puppies) + ", " + words.Number(p.Kittens) + ")"
}
