package heaps

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/internal/pattern"
	"referee/rules/say"
)

// A method is a way to explain a position: the simplest that decides it.
type method int

const (
	bySafePiles method = iota // there is one pile, and no move breaks it
	byValues
	byLookingAhead
)

func (g coached) method() method {
	switch {
	case len(g.inPlay()) == 1 && !g.solver.rule.splits():
		return bySafePiles
	case g.solver.addsUp():
		return byValues
	}
	return byLookingAhead
}

func (g coached) Hint(ctx context.Context, step rules.HintStep, b rules.Budget) rules.Hint {
	f := g.examine(ctx, b)
	standing := impartial.Standing(len(f.wins) > 0)
	if !f.proved() {
		standing = say.T("This position is too big for me to see to the end, so I have **not proved** who is winning.")
	}
	if step == rules.Nudge {
		return nudge.Hint(g.lang, standing, g.question())
	}
	marks := g.marks()
	if step == rules.Idea {
		return rules.Hint{Text: g.lang.Say(say.Lines(g.idea(), g.closing(f, standing))), Scene: g.Marked(marks)}
	}
	var text say.Text
	if len(f.wins) > 0 {
		// The win that leaves least is the easiest to see through.
		length := func(c Cut) int {
			return g.solver.movesLeft([]int{c.Small, c.Large}) - g.solver.movesLeft([]int{c.Size})
		}
		win := slices.MinFunc(f.wins, func(a, b Cut) int { return length(a) - length(b) })
		marks.Advised = g.MovesOf(win)[0]
		text = say.Sentences(say.T("Play {move}.", "move", say.Code(marks.Advised)), g.whyWins(win))
		return rules.Hint{Text: g.lang.Say(text), Move: marks.Advised, Scene: g.Marked(marks)}
	}
	move := g.verdict(f).Best[0]
	text = say.Sentences(standing, say.T("My best guess is {move}.", "move", say.Code(move)))
	if f.complete {
		text = say.Sentences(g.whyLost(), say.T("Play {move}, and watch for a slip.", "move", say.Code(move)))
	}
	return rules.Hint{Text: g.lang.Say(text), Move: move, Scene: g.Marked(marks)}
}

func (g coached) marks() (m Marks) {
	switch method := g.method(); {
	case method == byValues:
		m.Value = g.solver.value
	case method == bySafePiles && g.solver.addsUp():
		for size := range g.inPlay()[0] + 1 {
			if g.solver.tally(size).lost(g.solver.lastWins) {
				m.Safe = append(m.Safe, size)
			}
		}
	}
	return m
}

// runsArePiles lets the rest of a text speak of piles.
func (g coached) runsArePiles() say.Text {
	if _, ok := g.Board.(Runs); !ok {
		return say.Text{}
	}
	return say.T("Think of each run of neighbours as a pile.")
}

func (g coached) question() say.Text {
	switch {
	case g.MovesLeft() <= 2:
		return say.T("The end is in reach: try each move, and ask who would make the last one.")
	case g.method() == bySafePiles:
		return say.Sentences(g.runsArePiles(), say.T("Work up from the end. Would you like it to be your turn with a pile of 1? Of 2, of 3, of 4? "+
			"Write down the piles that you would hate to be given, and look for a pattern."))
	}
	return say.Sentences(g.runsArePiles(), say.T("Try smaller games first. Which single piles would you hate to be given? "+
		"What happens with two piles of the same size?"))
}

func (g coached) idea() say.Text {
	p := g.solver.pattern()
	switch method := g.method(); {
	case method == bySafePiles:
		return say.Sentences(g.runsArePiles(), say.T("A pile is **safe** to leave if every move from it lets you win."), p.Text())
	case method == byValues:
		return say.Lines(say.Sentences(g.runsArePiles(), g.valuesIdea(slices.Max(g.inPlay()))), g.valuesOf(g.inPlay()))
	case g.wholeRing():
		return ringText()
	}
	return say.Lines(say.Sentences(g.runsArePiles(), g.lookAheadIdea()), say.Sentences(say.T("First take one pile by itself."), p.Text()))
}

// valuesIdea explains nim-values, and lists those of piles up to about some size.
func (g coached) valuesIdea(size int) say.Text {
	const fewestListed, mostListed = 8, 20
	var values []say.Text
	for n := range min(max(size, fewestListed), mostListed) {
		values = append(values, say.Number(g.solver.value(n+1)))
	}
	aim := say.T("You want to leave a total of **0**.")
	if !g.solver.lastWins {
		aim = say.T("You want to leave a total of **0**, with a twist: if no pile will be worth more than 1, leave a total of **1** instead.")
	}
	return say.Sentences(
		say.T("Each pile has a **nim-value**: the smallest number, from 0 up, that no move from it leaves. Piles of 1 to {n} are worth {values}.",
			"n", len(values), "values", say.Commas(values...)),
		g.solver.pattern().ValuesText(),
		say.T("To add values, break each into 1s, 2s, 4s and so on, and cross out equal pairs."), aim)
}

func (g coached) lookAheadIdea() say.Text {
	if g.solver.rule == Kayles {
		return say.T("Nearly every position has the same winner as when the last move wins, so nim-values are still a good guide. " +
			"The exceptions have only runs of 1, 4, 5, 9, 12, 17, 20 and 25. With nothing but 1s, leave an **odd** number of them.")
	}
	return say.T("When the last move loses, adding up nim-values no longer tells who wins this game. Work back from the end, where you want to leave your opponent just one move.")
}

// valuesOf gives the values of some piles, or of the largest, and their total.
func (g coached) valuesOf(piles []int) say.Text {
	const most = 10
	total := g.solver.tally(piles...).total
	piles = slices.Sorted(slices.Values(piles))
	slices.Reverse(piles)
	values := say.Each(piles[:min(len(piles), most)], func(size int) say.Text {
		return say.T("{size} is worth {value}", "size", size, "value", g.solver.value(size))
	})
	if len(piles) > most {
		return say.T("Here {values} and {n} more, for a total of **{total}**.", "values", say.Commas(values...), "n", len(piles)-most, "total", total)
	}
	return say.T("Here {values}, for a total of **{total}**.", "values", say.And(values...), "total", total)
}

// closing applies the idea to this position.
func (g coached) closing(f finding, standing say.Text) say.Text {
	switch {
	case !f.proved():
		return standing
	case len(f.wins) == 0:
		return say.T("Sadly what has been left for you is safe, so best play beats you from here.")
	case g.method() == bySafePiles:
		return say.T("Which safe pile can you reach from {n}?", "n", g.inPlay()[0])
	case g.method() == byValues:
		return say.T("Which move leaves the total that you want?")
	}
	return say.T("Some move wins from here. For each that you try, what is your opponent's best answer?")
}

func (g coached) whyWins(win Cut) say.Text {
	left := slices.DeleteFunc(win.from(g.Piles()), func(size int) bool { return !g.solver.InPlay(size) })
	switch {
	case len(left) == 0:
		return say.T("That is the last move, and wins.")
	case !g.solver.lastWins && g.solver.movesLeft(left) == 1:
		return say.T("Whatever your opponent does then is the last move, and loses.")
	case g.method() == bySafePiles:
		return say.Sentences(say.T("That leaves **{n}**, a safe pile.", "n", win.Large), g.answers(win.Large))
	case g.method() == byLookingAhead:
		return say.T("Whatever your opponent does then, you have an answer that leaves them the last move in the end. That is proved.")
	}
	plan := say.T("Any move by your opponent spoils that, and you can always put it right.")
	if !g.solver.lastWins {
		plan = say.T("Keep leaving a total of 0 while some pile is worth more than 1, and after that a total of 1.")
	}
	return say.Sentences(say.T("Look at what that leaves."), g.valuesOf(left), plan)
}

// answers gives the answer to each move from a safe pile that no move breaks.
func (g coached) answers(pile int) say.Text {
	const most = 8
	s, theirs := g.solver, slices.Collect(g.solver.Cuts(pile))
	var answers []say.Text
	for _, c := range theirs {
		for reply := range s.Cuts(c.Large) {
			if s.tally(reply.Large).lost(s.lastWins) {
				answers = append(answers, pattern.Answer(c.Taken(), reply.Taken()))
				break
			}
		}
	}
	if len(answers) == 0 || len(theirs) > most || !s.addsUp() {
		return say.T("No move leads from one safe pile to another, and whatever your opponent leaves, you can make it safe again.")
	}
	return say.T("Here is how to make it safe again: {answers}.", "answers", say.Joined("; ", answers...))
}

func (g coached) whyLost() say.Text {
	switch g.method() {
	case bySafePiles:
		return say.T("No move wins against best play: {n} is a safe pile, and no move leads from one safe pile to another.", "n", g.inPlay()[0])
	case byValues:
		return say.T("No move wins against best play: the total is {total}, as your opponent wants. Any move spoils that, and they can put it right.",
			"total", g.solver.tally(g.Piles()...).total)
	default:
		return say.T("No move wins against best play: whatever you do, your opponent can leave you the last move in the end.")
	}
}
