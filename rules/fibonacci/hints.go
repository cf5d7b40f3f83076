package fibonacci

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	advice := impartial.Advice{
		Question: say.T("Whatever you take, your opponent may take twice as many. How many can you take, without letting them finish? Try small heaps first."),
		Idea:     say.Sentences(p.rule(), p.sum()),
		Why:      say.T("No move wins: you have to take the last acorn."),
		Scene: func(advised rules.Move) any {
			n, _ := p.read(string(advised))
			return p.marked(n)
		},
	}
	switch parts := partsOf(p.wanted()); {
	case len(parts) == 0:
	case p.lost():
		advice.Why = say.T("No move wins against best play: the smallest part is {part}, and you may take at most {most}.", "part", slices.Min(parts), "most", p.most())
	case p.wanted() <= p.most():
		advice.Move = take(p.wanted())
		advice.Why = p.turn.Goal(say.T("That takes the last acorn, and wins."), say.T("That leaves only the last acorn, and your opponent has to take it."))
	default:
		smallest, next := parts[len(parts)-1], parts[len(parts)-2]
		advice.Move = take(smallest)
		advice.Why = say.Sentences(p.sum(), say.T("You take the smallest part. Your opponent may then take at most {most}, which is less than the next part, {next}. "+
			"After their move, build the heap again, and you can take its smallest part again.", "most", 2*smallest, "next", next))
	}
	return advice.Hint(p, p.lang, step)
}

func (p position) marked(advised int) Scene {
	scene := p.scene()
	scene.Parts, scene.Advised = partsOf(p.wanted()), advised
	return scene
}

// rule says what is safe to leave.
func (p position) rule() say.Text {
	return say.Sentences(
		p.turn.Goal(say.Text{}, say.T("The last acorn loses, so put it aside, and race for the rest.")),
		say.T("Build the heap from **Fibonacci numbers** (1, 2, 3, 5, 8, 13, 21…), always using the biggest that fits. "+
			"A heap is **safe** to leave if your opponent is not allowed to take the whole of its smallest part."))
}

// sum shows the parts of this heap.
func (p position) sum() say.Text {
	switch parts := partsOf(p.wanted()); len(parts) {
	case 0:
		return say.Text{}
	case 1:
		return say.T("Here {n} is a Fibonacci number, so it is the only part.", "n", p.wanted())
	default:
		return say.T("Here {n} = {sum}.", "n", p.wanted(), "sum", say.Joined(" + ", say.Each(parts, say.Number)...))
	}
}

// with is the position with so many left after a move that took so many, and seat 0 to move.
func (p position) with(left, taken int) position {
	return position{lang: p.lang, turn: p.turn.Restarted(), start: left + taken, left: left, taken: taken}
}

// Question implements [answer.Asker].
func (p position) Question() say.Text {
	return p.turn.Goal(say.Text{}, say.T("Now that the last acorn loses, what is the best first move? What if the first player misses it?"))
}

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	const shown, across, checked = 25, 6, 60
	var c claim.List
	start := func(n int) (rules.State, bool) { return p.with(n, 0), p.turn.LastWins && slices.Contains(fibonacci, n) }
	line := c.NumberLine(2, shown, across, start)
	starts := c.Rule(p.turn.Goal(
		say.T("Whoever takes a third of the heap or more lets the other player finish. Work up from small heaps, and the ones that lose for whoever starts "+
			"turn out to be 2, 3, 5, 8, 13, 21 and so on. Each is the sum of the two before: they are the **Fibonacci numbers**."),
		say.T("Whoever starts can win at once, from any heap: take all but the last acorn. The game only gets hard if they miss that.")),
		func(yield func(rules.State, bool) bool) {
			for n := 2; n <= maxPile; n++ {
				if !yield(start(n)) {
					return
				}
			}
		})
	first := c.Stage(say.T("Who should start?"), starts, answer.Diagram{Title: say.T("Heaps at the start"), Rows: line})

	rule := c.Rule(p.rule(), func(yield func(rules.State, bool) bool) {
		for n := range checked * checked {
			if q := p.with(n/checked+2, n%checked+1); !yield(q, slices.Min(partsOf(q.wanted())) > 2*q.taken) {
				return
			}
		}
	})
	why := say.T("Each part is more than twice the next smaller one. So if you take the smallest part, your opponent cannot take the next, and you have left a safe heap.")
	return []answer.Stage{first, c.Stage(say.T("Take the smallest part"), say.Sentences(rule, why, p.sum()), p.marked(0))}
}
