package puppies

import (
	"bytes"
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// pairsShown is how many safe pairs a hint lists.
const pairsShown = 6

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	for gap := range int64(pairsShown) {
		scene.Safe = append(scene.Safe, safePair(gap+1))
	}
	switch {
	case step == rules.Nudge:
		return p.nudge()
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.Say(p.idea()), Scene: scene}
	case p.left.safe():
		move := p.hardest()
		text := say.T("No move wins against best play: {pair} is a safe pair, and no move leads from one safe pair to another. "+
			"Try {move}, and leave a safe pair yourself if they slip.", "pair", pairText(p.left), "move", say.Code(move))
		return rules.Hint{Text: p.lang.Say(say.Lines(text, shortCuts(p.left))), Move: move, Scene: scene}
	}
	pair := p.quickest()
	scene.Advised = p.left.minus(pair)
	return rules.Hint{Text: p.lang.Say(p.solution(pair)), Move: pair.leave(), Scene: scene}
}

func (p position) nudge() rules.Hint {
	standing := say.T("With {pets}, you can force a win.", "pets", p.left.inWords())
	if p.left.safe() {
		standing = say.T("With {pets}, you lose if your opponent makes no mistake.", "pets", p.left.inWords())
	}
	switch {
	case p.left.oneMove():
		return nudge.Hint(p.lang, standing, say.T("Look again at the three ways to buy: the end is very near."))
	case p.left.total() == 3:
		return nudge.Hint(p.lang, standing, say.T("There are only four moves. Try each: what could your opponent do next?"))
	}
	return nudge.Hint(p.lang, standing,
		say.T("Work back from the end. If 1 puppy and 2 kittens were left on your turn, what would happen after each move you could make?"))
}

func (p position) idea() say.Text {
	const longSieve = 50
	sieve := say.T("Some pairs of numbers are **safe** to leave, either way round. (0, 0) is safe, since it wins. " +
		"A move keeps one number the same, or the gap between them, so a new safe pair must share neither with an old one. " +
		"Take the smallest number not used yet, and make the gap one bigger than last time: " +
		"(1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15) and so on.")
	var here, tip say.Text
	switch {
	case p.left.oneMove():
		return say.Sentences(sieve, say.T("Can you reach (0, 0) at once?"))
	case p.left.safe():
		here = say.T("Sadly {pair} is one of them, and it has been left for you, so best play beats you from here.", "pair", pairText(p.left))
	default:
		here = say.T("Here you can keep the {puppies, plural, one {# puppy} other {# puppies}}, "+
			"the {kittens, plural, one {# kitten} other {# kittens}}, or the gap of {gap} between them. Find the safe pair for each. Which can you reach?",
			"puppies", p.left.Puppies, "kittens", p.left.Kittens, "gap", p.left.gap())
	}
	if p.left.smaller() > longSieve {
		tip = say.T("To skip a long sieve, divide the smaller number of each pair by its gap, and watch what the answers close in on.")
	}
	return say.Sentences(sieve, here, tip)
}

func (p position) solution(pair Pets) say.Text {
	play := say.T("Play {move}, buying {pets}.", "move", say.Code(pair.leave()), "pets", p.left.minus(pair).briefly())
	if pair.total() == 0 {
		return say.Sentences(play, say.T("That empties the shop, and wins."))
	}
	why := say.T("That leaves the safe pair {pair}. Your opponent cannot reach another safe pair, "+
		"but whatever they buy, you can reach the next, all the way down to (0, 0).", "pair", pairText(pair))
	return say.Lines(say.Sentences(play, why), shortCuts(pair))
}

// shortCuts shows two ways to check a safe pair without the sieve.
func shortCuts(pair Pets) say.Text {
	if pair.gap() <= pairsShown {
		return say.Text{} // it is in the list, which is easier to follow
	}
	whole, hundredths := timesPhi(pair.gap())
	return say.Lines(
		say.T("**The golden ratio** finds a safe pair from its gap: {gap} × 1.618… = {whole}.{decimals}…, which rounds down to the smaller number, {whole}.",
			"gap", pair.gap(), "whole", whole, "decimals", fmt.Sprintf("%02d", hundredths)),
		say.Sentences(say.T("**Fibonacci numbers** (1, 2, 3, 5, 8, 13…) find its partner."), partnerText(pair)))
}

// partnerText works out the larger number of a safe pair from the smaller.
func partnerText(pair Pets) say.Text {
	const longSum = 6
	smaller, larger := pair.smaller(), pair.larger()
	places := placesOf(smaller)
	var working say.Text
	switch {
	case len(places) == 1:
		working = say.T("{smaller} is one of them, and its partner is the next, {larger}.", "smaller", smaller, "larger", larger)
	case len(places) <= longSum:
		working = say.T("Build {smaller} from them, biggest first: {sum}. Move each up to the next one: {movedSum} = {larger}. "+
			"In base Fibonacci, that turns {digits} into {movedDigits}.",
			"smaller", smaller, "sum", sumText(places, 0), "movedSum", sumText(places, 1), "larger", larger,
			"digits", say.Code(digits(places)), "movedDigits", say.Code(digits(places)+"0"))
	default:
		working = say.T("With them as place values, {smaller} is written {digits}. Put a 0 on the end, and you have {larger}.",
			"smaller", smaller, "digits", say.Code(digits(places)), "larger", larger)
	}
	return say.Sentences(working, say.T("Moving up works only when the smallest part is 1, 3, 8, 21 and so on (every other one), as {n} is. "+
		"Otherwise move down: 7 = 5 + 2 goes with 3 + 1 = 4.", "n", fibonacci[places[len(places)-1]]))
}

// sumText writes out the sum that [shift] adds up.
func sumText(places []int, by int) say.Text {
	return say.Joined(" + ", say.Each(places, func(place int) say.Text { return say.Number(fibonacci[place+by]) })...)
}

// digits writes a number in base Fibonacci.
func digits(places []int) string {
	text := bytes.Repeat([]byte{'0'}, places[0]+1)
	for _, place := range places {
		text[places[0]-place] = '1'
	}
	return string(text)
}

func pairText(p Pets) say.Text {
	return say.T("({first}, {second})", "first", p.Puppies, "second", p.Kittens)
}
