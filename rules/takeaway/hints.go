package takeaway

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
	scene.Safe = p.safeNumbers()
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: p.nudge()}
	case step == rules.Idea:
		return rules.Hint{Text: p.idea(), Scene: scene}
	case p.excess() == 0:
		move := impartial.Hardest(p)
		return rules.Hint{Text: p.lostSolution(move), Move: move, Scene: scene}
	}
	scene.Advised = p.excess()
	return rules.Hint{Text: p.solution(), Move: take(p.excess()), Scene: scene}
}

// safeNumbers lists the numbers, up to the pile's size, that win when left.
func (p position) safeNumbers() []int {
	var safe []int
	for n := p.goal(); n <= p.left; n += p.round() {
		safe = append(safe, n)
	}
	return safe
}

func (p position) nudge() string {
	standing := fmt.Sprintf("With %s left, you can force a win.", p.count(p.left))
	if p.excess() == 0 {
		standing = fmt.Sprintf("With %s left, you lose if your opponent makes no mistake.", p.count(p.left))
	}
	switch {
	case p.left == p.goal():
		return "Only the last " + p.thing + " is left, and you have to take it. This game is lost."
	case p.left < p.goal()+p.round():
		return standing + " The end is in reach: try each move, and ask who would take the last " + p.thing + "."
	}
	return fmt.Sprintf("%s Work back from the end. If only %d were left on your turn, what would happen after each move you could make?",
		standing, p.goal()+p.round())
}

func (p position) idea() string {
	end := "You want to take the last " + p.thing + ", which leaves 0."
	if !p.turn.LastWins {
		end = "You want to leave exactly 1, for your opponent to take."
	}
	standing := fmt.Sprintf("Which of them can you reach from %d?", p.left)
	if p.excess() == 0 {
		standing = fmt.Sprintf("Sadly %d is one of them, and it has been left for you, so best play beats you from here.", p.left)
	}
	g, r := p.goal(), p.round()
	return fmt.Sprintf("%s Whatever they take, you can answer so that the two moves add up to **%d**. "+
		"So the good numbers to leave are %d apart: %d, %d, %d and so on. %s", end, r, r, g, g+r, g+2*r, standing)
}

func (p position) solution() string {
	n := p.excess()
	leaves := p.left - n
	switch {
	case leaves == 0:
		return fmt.Sprintf("Play `%s`. That takes the last %s, and wins.", take(n), p.thing)
	case leaves == p.goal():
		return fmt.Sprintf("Play `%s`. That leaves only the last %s, and your opponent has to take it.", take(n), p.thing)
	}
	path := words.Numbers(p.safeNumbers())
	path = path[:len(path)-1]
	slices.Reverse(path)
	route := words.And(path)
	if len(path) > 4 {
		route = fmt.Sprintf("%s, %s and so on down to %d", path[0], path[1], p.goal())
	}
	return fmt.Sprintf("Play `%s`, to leave **%d**. After that, answer each move so that the two add up to %d: if they take 1, you take %d. "+
		"You will leave %s, whatever they do.", take(n), leaves, p.round(), p.take, route)
}

func (p position) lostSolution(move rules.Move) string {
	if p.left == p.goal() {
		return fmt.Sprintf("No move wins: `%s` is all that you can play. Next time, aim to leave your opponent %d.", move, p.goal()+p.round())
	}
	return fmt.Sprintf("No move wins against best play: whatever you take, your opponent can make it up to %d and leave you %d. "+
		"Play `%s` to keep the game long. If they ever slip, leave one of the good numbers yourself.", p.round(), p.left-p.round(), move)
}
