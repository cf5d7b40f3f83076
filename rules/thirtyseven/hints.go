package thirtyseven

import (
	"context"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene := p.scene()
	scene.Safe = p.safeTotals()
	standing := say.T("You can force a win.")
	if p.winning().Empty() {
		standing = say.T("You lose if your opponent makes no mistake.")
	}
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, standing, p.nudge())
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.Say(say.Sentences(p.idea(), standing)), Scene: scene}
	case p.winning().Empty():
		move := impartial.Hardest(p)
		scene.Advised, _ = p.read(string(move))
		return rules.Hint{Text: p.lang.Say(p.lostSolution(scene.Advised)), Move: move, Scene: scene}
	}
	scene.Advised = p.simplestWin()
	return rules.Hint{Text: p.lang.Say(p.solution(scene.Advised)), Move: moveTo(scene.Advised), Scene: scene}
}

// safe reports whether leaving a gap wins wherever the marker is.
func (p position) safe(gap int) bool { return p.wins[gap].Empty() }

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

// simplestWin picks a winning square, and one that makes a safe total if any does.
func (p position) simplestWin() int {
	for square := range p.winning().All() {
		if p.safe(p.gap() - square) {
			return square
		}
	}
	return p.winning().Max()
}

func (p position) nudge() say.Text {
	if round := p.squares + 1; p.gap() > round {
		return say.T("Work back from the end. If the total were {total} on your turn, what would happen after each move you could make?", "total", p.target-round)
	}
	return say.T("The total is only {n} short, and nobody may stay on the same square. Try each move, and ask what your opponent could do next.", "n", p.gap())
}

func (p position) idea() say.Text {
	const mostListed = 6
	why := say.T("Whatever they play, you can answer so that the two moves add up to **{sum}**.", "sum", p.squares+1)
	if p.squares%2 == 1 {
		why = say.T("You can answer most moves so that the two add up to {sum}, but not {half}, as the marker must move. So work back one total at a time.",
			"sum", p.squares+1, "half", (p.squares+1)/2)
	}
	totals := say.Each(p.safeTotals(), say.Number)
	aim := say.T("From here it is always good to make {totals}.", "totals", say.Or(totals...))
	if len(totals) > mostListed {
		aim = say.T("From here it is always good to make {totals} and so on.", "totals", say.Commas(totals[:mostListed-1]...))
	}
	also := say.T("Another total will do too, if it leaves the marker on the one square that your opponent needs.")
	if p.safe(p.gap()) {
		also = say.T("Sadly {total} is such a total too, and it has been left for you.", "total", p.total)
	}
	return say.Sentences(why, aim, also)
}

func (p position) solution(square int) say.Text {
	next, move := p.after(square), say.Code(moveTo(square))
	var plan say.Text
	switch {
	case next.gap() == 0:
		return say.T("Play {move}, to make **{total}** and win.", "move", move, "total", next.total)
	case !p.safe(next.gap()):
		plan = say.T("The only move that would win from there is {square}, and the marker is already on it.", "square", square)
	case p.squares%2 == 0:
		plan = say.T("After that, answer each move so that the two add up to {sum}, and you will land on {target}.", "sum", p.squares+1, "target", p.target)
	default:
		plan = say.T("Then you can meet every reply: {answers}.", "answers", next.answers())
	}
	return say.Sentences(say.T("Play {move}, to make **{total}**.", "move", move, "total", next.total), plan)
}

// answers lists, in a lost position, the move that beats each move.
func (p position) answers() say.Text {
	var answers []say.Text
	for square := range p.open().All() {
		if next := p.after(square); next.gap() > 0 {
			answers = append(answers, say.T("{move} with {answer} (making {total})", "move", square, "answer", next.simplestWin(), "total", next.total+next.simplestWin()))
		}
	}
	return say.And(answers...)
}

func (p position) lostSolution(square int) say.Text {
	move := say.Code(moveTo(square))
	if square > p.gap() {
		return say.T("No move wins: every square that you may move to goes over {target}. Play {move}.", "target", p.target, "move", move)
	}
	return say.T("No move wins against best play, as your opponent can meet {answers}. Play {move}, and hope for a slip.", "answers", p.answers(), "move", move)
}
