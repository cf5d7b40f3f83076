package thirtyseven

import (
	"context"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	scene.Safe = p.safeTotals()
	standing := "You can force a win."
	if p.winning().Empty() {
		standing = "You lose if your opponent makes no mistake."
	}
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: standing + " " + p.nudge()}
	case step == rules.Idea:
		return rules.Hint{Text: p.idea() + " " + standing, Scene: scene}
	case p.winning().Empty():
		move := impartial.Hardest(p)
		scene.Advised, _ = p.read(string(move))
		return rules.Hint{Text: p.lostSolution(scene.Advised), Move: move, Scene: scene}
	}
	scene.Advised = p.plainest()
	return rules.Hint{Text: p.solution(scene.Advised), Move: moveTo(scene.Advised), Scene: scene}
}

// safe reports whether leaving a gap wins wherever the marker is.
func (p position) safe(gap int) bool { return p.fates[gap].Empty() }

// safeTotals lists the safe totals that lie ahead, the target last.
func (p position) safeTotals() []int {
	var totals []int
	for total := p.total + 1; total <= p.target; total++ {
		if p.safe(p.target - total) {
			totals = append(totals, total)
		}
	}
	return totals
}

// plainest picks a winning square, and one that makes a safe total if any does.
func (p position) plainest() int {
	for square := range p.winning().All() {
		if p.safe(p.gap() - square) {
			return square
		}
	}
	return p.winning().Max()
}

func (p position) nudge() string {
	if round := p.squares + 1; p.gap() > round {
		return fmt.Sprintf("Work back from the end. If the total were %d on your turn, what would happen after each move you could make?", p.target-round)
	}
	return fmt.Sprintf("The total is only %d short, and nobody may stay on the same square. Try each move, and ask what your opponent could do next.", p.gap())
}

func (p position) idea() string {
	const most = 6
	totals := words.Numbers(p.safeTotals())
	list := words.Or(totals)
	if len(totals) > most {
		list = strings.Join(totals[:most-1], ", ") + " and so on"
	}
	why := fmt.Sprintf("Whatever they play, you can answer so that the two moves add up to **%d**.", p.squares+1)
	if p.squares%2 == 1 {
		why = fmt.Sprintf("You can answer most moves so that the two add up to %d, but not %d, as the marker must move. So work back one total at a time.",
			p.squares+1, (p.squares+1)/2)
	}
	also := "Another total will do too, if it leaves the marker on the one square that your opponent needs."
	if p.safe(p.gap()) {
		also = fmt.Sprintf("Sadly %d is such a total too, and it has been left for you.", p.total)
	}
	return fmt.Sprintf("%s From here it is always good to make %s. %s", why, list, also)
}

func (p position) solution(square int) string {
	next := p.after(square)
	text := fmt.Sprintf("Play `%s`, to make **%d**", moveTo(square), next.total)
	switch {
	case next.gap() == 0:
		return text + " and win."
	case !p.safe(next.gap()):
		return text + fmt.Sprintf(". The only move that would win from there is %d, and the marker is already on it.", square)
	case p.squares%2 == 0:
		return text + fmt.Sprintf(". After that, answer each move so that the two add up to %d, and you will land on %d.", p.squares+1, p.target)
	}
	return text + ". Then you can meet every reply: " + next.answers() + "."
}

// answers lists, in a lost position, the move that beats each move.
func (p position) answers() string {
	var answers []string
	for square := range p.open().All() {
		if next := p.after(square); next.gap() > 0 {
			answers = append(answers, fmt.Sprintf("%d with %d", square, next.plainest()))
		}
	}
	return words.And(answers)
}

func (p position) lostSolution(square int) string {
	next := p.after(square)
	if next.gap() < 0 {
		return fmt.Sprintf("No move wins: every square that you may move to goes over %d. Play `%s`.", p.target, moveTo(square))
	}
	return fmt.Sprintf("No move wins against best play, as your opponent can meet %s. Play `%s`, and hope for a slip.", p.answers(), moveTo(square))
}
