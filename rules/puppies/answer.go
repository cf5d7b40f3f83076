package puppies

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	return []answer.Stage{p.explainFirstPair(), p.explainSieve(), p.explainProof(), p.explainShortCuts()}
}

// with is the position with other pets left, and seat 0 to move.
func (p position) with(left Pets) position {
	p.left, p.turn.Mover = left, 0
	return p
}

func pairOf(gap int64) Pets {
	pair := safePair(gap)
	return Pets{pair[0], pair[1]}
}

func (p position) explainFirstPair() answer.Stage {
	const size = 7
	var c claim.List
	grid := claim.Grid(size, func(x, y int) answer.Cell {
		at := Pets{int64(x), int64(y)}
		if at.total() == 0 || at.oneMove() {
			return c.Cell(say.Text{}, p.with(at), at.total() == 0)
		}
		return answer.Cell{Mark: answer.Boxed, Lit: at.total() == 3}
	})
	corner := claim.OnGrid(size, 0, 0)
	return c.Stage(say.T("Start from the end"), say.Lines(
		say.T("Call a pair of numbers **safe** if you can be sure of winning once you have left it. Draw every pair as a square. "+
			"A move goes left, down, or down and left at once, like a queen in chess."),
		c.Safe(say.T("(0, 0) is safe: you have bought the last pet. Cross out every square that can move to it. "+
			"The nearest squares that remain are (1, 2) and (2, 1). From those, every move lands on a cross, so they are safe too."),
			p.with(Pets{}), p.with(Pets{1, 2}), p.with(Pets{2, 1}))),
		answer.Diagram{Title: say.T("Puppies across, kittens up"), Rows: grid, Arrows: []answer.Arrow{
			{From: claim.OnGrid(size, size-1, 0), To: corner}, {From: claim.OnGrid(size, 0, size-1), To: corner}, {From: claim.OnGrid(size, size-1, size-1), To: corner},
		}})
}

func (p position) explainSieve() answer.Stage {
	const size = 11
	var c claim.List
	var pairs []say.Text
	for gap := range int64(pairsShown) {
		pairs = append(pairs, c.Safe(pairText(pairOf(gap+1)), p.with(pairOf(gap+1))))
	}
	grid := claim.Grid(size, func(x, y int) answer.Cell {
		at := Pets{int64(x), int64(y)}
		return c.Cell(say.Text{}, p.with(at), at.safe())
	})
	return c.Stage(say.T("Keep crossing out"), say.Lines(
		say.T("Each safe pair crosses out the rest of its row, its column and its diagonal. Squares on a diagonal have the same **gap** between their two numbers. "+
			"So the next safe pair cannot use a number again, or a gap again."),
		c.Rule(say.T("That gives a rule: take the **smallest number not used yet**, and make the **gap one bigger** than last time."), p.bySieve),
		say.T("You get {pairs} and so on, either way round.", "pairs", say.Commas(pairs...))),
		answer.Diagram{Title: say.T("Puppies across, kittens up"), Rows: grid})
}

// bySieve yields small positions, each with whether the rule of the sieve finds it.
func (p position) bySieve(yield func(rules.State, bool) bool) {
	const size = 40
	partners := map[int64]int64{}
	for n, gap := int64(0), int64(0); n < size; n++ {
		if _, used := partners[n]; !used {
			partners[n], partners[n+gap] = n+gap, n
			gap++
		}
		for other := range int64(size) {
			if !yield(p.with(Pets{n, other}), partners[n] == other) {
				return
			}
		}
	}
}

func (p position) explainProof() answer.Stage {
	var c claim.List
	rows := [][]answer.Cell{{answer.Heading(say.T("gap"))}, {answer.Heading(say.T("smaller"))}, {answer.Heading(say.T("larger"))}}
	for gap := int64(1); gap <= 8; gap++ {
		pair := pairOf(gap)
		c.Safe(say.Text{}, p.with(pair))
		rows[0], rows[1], rows[2] = append(rows[0], answer.Heading(say.Number(gap))), append(rows[1], answer.Box(pair.Puppies)), append(rows[2], answer.Box(pair.Kittens))
	}
	return c.Stage(say.T("Why the rule wins"), say.Lines(
		say.T("**Your opponent cannot get from one safe pair to another.** A move keeps one of the numbers the same, or else the gap, and no two safe pairs share either."),
		say.T("**From any other pair, you can get to a safe one.** Look up the partner of your smaller number. If your other number is bigger than that, buy it down to the partner. "+
			"If it is less, then the safe pair with your gap comes earlier in the list. Buy some of both to reach it."),
		p.workedExample(&c)), answer.Diagram{Title: say.T("The safe pairs"), Rows: rows})
}

// workedExample applies the proof to the position, or if that is safe, to one move on.
func (p position) workedExample(c *claim.List) say.Text {
	from := p.left
	if from.safe() {
		from = from.minus(puppy)
	}
	small, other := from.smaller(), partner(from.smaller())
	args := []any{"pair", pairText(from), "small", small, "partner", c.Safe(say.Number(other), p.with(Pets{small, other})), "large", from.larger(), "gap", from.gap()}
	if from.larger() < other {
		to := from.minus(both.times(small - safePair(from.gap())[0]))
		return say.T("Try {pair}. The partner of {small} is {partner}, and {large} is less than that. So keep the gap of {gap}, and play {move}.",
			append(args, "move", c.Best(p.with(from), to.leave()))...)
	}
	to := Pets{small, other}
	if from.Puppies != small {
		to = Pets{other, small}
	}
	return say.T("Try {pair}. The partner of {small} is {partner}, and {large} is bigger than that. So play {move}.", append(args, "move", c.Best(p.with(from), to.leave()))...)
}

func (p position) explainShortCuts() answer.Stage {
	var c claim.List
	sum := func(n int64, by int) []answer.Cell {
		places := placesOf(n)
		return []answer.Cell{answer.Box(fibonacci[places[0]+by]), answer.Heading(say.Plain("+")), answer.Box(fibonacci[places[1]+by]), answer.Heading(say.Plain("=")), answer.Heading(say.Number(shift(places, by)))}
	}
	gap := []answer.Cell{{}}
	diagram := answer.Diagram{Title: say.T("6 moves up, and 7 moves down"), Rows: [][]answer.Cell{slices.Concat(sum(6, 0), gap, sum(7, 0)), {}, slices.Concat(sum(6, 1), gap, sum(7, -1))}}
	for _, column := range []int{0, 2, 6, 8} {
		diagram.Arrows = append(diagram.Arrows, answer.Arrow{From: answer.Place{Column: column}, To: answer.Place{Row: 2, Column: column}})
	}
	return c.Stage(say.T("Short cuts for big numbers"), say.Lines(
		say.T("These two are harder to prove, but you can test them on your list."),
		c.Rule(say.T("**From a gap:** multiply it by the golden ratio, 1.618…, and round down. That is the smaller number of its pair."), p.byGoldenRatio),
		say.Sentences(
			say.T("**From one number:** build it from the Fibonacci numbers 1, 2, 3, 5, 8, 13…, always taking the biggest that fits."),
			c.Rule(say.T("Look at the smallest one that you used. If it is 1, 3, 8, 21 and so on (every other one), move each **up** to the next. "+
				"If it is 2, 5, 13, 34 and so on, move each **down**."), p.byFibonacci),
			c.Safe(say.T("The new sum is its partner. So 6 = 5 + 1 goes with 8 + 2 = 10, and 7 = 5 + 2 goes with 3 + 1 = 4."), p.with(Pets{6, 10}), p.with(Pets{7, 4})))),
		diagram)
}

// shortCutsTried is how many numbers a test tries each short cut on.
const shortCutsTried = 300

func (p position) byGoldenRatio(yield func(rules.State, bool) bool) {
	for gap := range int64(shortCutsTried) {
		if smaller, _ := timesPhi(gap); !yield(p.with(Pets{smaller, smaller + gap}), true) {
			return
		}
	}
}

func (p position) byFibonacci(yield func(rules.State, bool) bool) {
	for n := int64(1); n <= shortCutsTried; n++ {
		places, by := placesOf(n), -1
		if slices.Contains([]int64{1, 3, 8, 21, 55, 144}, fibonacci[slices.Min(places)]) {
			by = 1
		}
		if !yield(p.with(Pets{n, shift(places, by)}), true) {
			return
		}
	}
}
