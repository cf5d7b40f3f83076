package takeaway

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
	scene.Safe = p.safeNumbers()
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, p.standing(), p.question())
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.Say(p.idea()), Scene: scene}
	case p.excess() == 0:
		move := impartial.Hardest(p)
		return rules.Hint{Text: p.lang.Say(p.lostSolution(move)), Move: move, Scene: scene}
	}
	scene.Advised = p.excess()
	return rules.Hint{Text: p.lang.Say(p.solution()), Move: take(p.excess()), Scene: scene}
}

// safeNumbers lists the numbers, up to the pile's size, that win when left.
func (p position) safeNumbers() []int {
	var safe []int
	for n := p.goal(); n <= p.left; n += p.round() {
		safe = append(safe, n)
	}
	return safe
}

func (p position) question() say.Text {
	switch {
	case p.left == p.goal():
		return p.either(say.T("Only the last child is left, and you have to take it."), say.T("Only the last coin is left, and you have to take it."))
	case p.left <= p.goal()+p.round():
		return p.either(
			say.T("The end is in reach: try each move, and ask who would take the last child."),
			say.T("The end is in reach: try each move, and ask who would take the last coin."))
	}
	return say.T("Work back from the end. If only {n} were left on your turn, what would happen after each move you could make?", "n", p.goal()+p.round())
}

func (p position) standing() say.Text {
	if p.excess() == 0 {
		return p.either(
			say.T("With {n, plural, one {# child} other {# children}} left, you lose if your opponent makes no mistake.", "n", p.left),
			say.T("With {n, plural, one {# coin} other {# coins}} left, you lose if your opponent makes no mistake.", "n", p.left))
	}
	return p.either(
		say.T("With {n, plural, one {# child} other {# children}} left, you can force a win.", "n", p.left),
		say.T("With {n, plural, one {# coin} other {# coins}} left, you can force a win.", "n", p.left))
}

func (p position) idea() say.Text {
	aim := say.T("You want to leave exactly 1, for your opponent to take.")
	if p.turn.LastWins {
		aim = p.either(say.T("You want to take the last child, which leaves 0."), say.T("You want to take the last coin, which leaves 0."))
	}
	standing := say.T("Which of them can you reach from {n}?", "n", p.left)
	if p.excess() == 0 {
		standing = say.T("Sadly {n} is one of them, and it has been left for you, so best play beats you from here.", "n", p.left)
	}
	g, r := p.goal(), p.round()
	pattern := say.T("Whatever they take, you can answer so that the two moves add up to **{sum}**. "+
		"So the good numbers to leave are {sum} apart: {first}, {second}, {third} and so on.",
		"sum", r, "first", g, "second", g+r, "third", g+2*r)
	return say.Sentences(aim, pattern, standing)
}

func (p position) solution() say.Text {
	move, leaves := say.Code(take(p.excess())), p.left-p.excess()
	switch leaves {
	case 0:
		return p.either(
			say.T("Play {move}. That takes the last child, and wins.", "move", move),
			say.T("Play {move}. That takes the last coin, and wins.", "move", move))
	case p.goal():
		return p.either(
			say.T("Play {move}. That leaves only the last child, and your opponent has to take it.", "move", move),
			say.T("Play {move}. That leaves only the last coin, and your opponent has to take it.", "move", move))
	}
	plan := say.T("Play {move}, to leave **{n}**. After that, answer each move so that the two add up to {sum}: if they take 1, you take {most}.",
		"move", move, "n", leaves, "sum", p.round(), "most", p.take)
	later := p.safeNumbers()
	later = later[:len(later)-1]
	slices.Reverse(later)
	if len(later) > 4 {
		return say.Sentences(plan, say.T("You will leave {first}, {second} and so on down to {last}, whatever they do.",
			"first", later[0], "second", later[1], "last", p.goal()))
	}
	return say.Sentences(plan, say.T("Later you will leave {numbers}, whatever they do.", "numbers", say.And(say.Each(later, say.Number)...)))
}

func (p position) lostSolution(move rules.Move) say.Text {
	if p.left == p.goal() {
		return say.T("No move wins: {move} is all that you can play. Next time, aim to leave your opponent {n}.",
			"move", say.Code(move), "n", p.goal()+p.round())
	}
	return say.T("No move wins against best play: whatever you take, your opponent can make it up to {sum} and leave you {n}. "+
		"Play {move} to keep the game long. If they ever slip, leave one of the good numbers yourself.",
		"sum", p.round(), "n", p.left-p.round(), "move", say.Code(move))
}
