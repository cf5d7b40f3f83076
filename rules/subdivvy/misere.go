package subdivvy

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/internal/pattern"
	"referee/rules/say"
)

// A misere is a position in which making 1 loses. The safe numbers are then 2, and
// the odd ones from 5 up: those lead only to even numbers from 4 up, which lead back.
type misere struct{ position }

func safeInMisere(n int) bool { return n == 2 || n >= 5 && !even(n) }

func (p misere) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p misere) Play(mover rules.Seat, move rules.Move) (rules.State, error) {
	next, err := p.position.Play(mover, move)
	if err != nil {
		return nil, err
	}
	return misere{next.(position)}, nil
}

func (p misere) View(rules.Seat) rules.View { return p }

func (p misere) wins() []int {
	return slices.DeleteFunc(p.factors(), func(f int) bool { return !safeInMisere(p.number - f) })
}

func (p misere) Winning() iter.Seq[rules.Move] { return subtractions(p.wins()) }

func (p misere) MovesLeft() int {
	if p.number == 4 {
		return 2
	}
	return p.position.MovesLeft()
}

func (p misere) Guess(rng *rand.Rand) rules.Move {
	factors := p.factors()
	return subtract(factors[rng.IntN(len(factors))])
}

func (p misere) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p misere) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}

func (misere) Series(int64) pattern.Series {
	terms := pattern.Formula(func(n int) int { return pattern.Outcome(safeInMisere(n)) })
	return pattern.Series{Terms: terms, Theorem: parityDecides}
}

var misereIdea = say.T("Leaving **2** is safe, since your opponent has to make 1. So are the **odd numbers from 5 up**. " +
	"An odd number has only odd factors, so your opponent must hand you an even one. From 4 you leave 2, and from any bigger even number you can subtract 1.")

func (p misere) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene, wins := p.scene(), p.wins()
	scene.Parity = true
	text := func(parts ...say.Text) string { return p.lang.Say(say.Sentences(parts...)) }
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, impartial.Standing(len(wins) > 0),
			say.T("Work up from the end. Would you like it to be your turn at 2? At 3, at 4, at 5? Look for a pattern."))
	case step == rules.Idea && len(wins) > 0:
		return rules.Hint{Text: text(misereIdea, say.T("Which of them can you reach from {n}?", "n", p.number)), Scene: scene}
	case step == rules.Idea:
		return rules.Hint{Text: text(misereIdea,
			say.T("Sadly {n} is one of them, and it has been left for you, so best play beats you from here.", "n", p.number)), Scene: scene}
	case p.number == 2:
		return rules.Hint{Text: text(say.T("No move wins: you have to make 1.")), Move: subtract(1), Scene: scene}
	case len(wins) == 0:
		move := impartial.Hardest(p)
		return rules.Hint{Text: text(say.T("No move wins against best play: every factor of {n} is odd, so you have to leave an even number, and it cannot be 2.", "n", p.number),
			say.T("Play {move}, and watch for a slip.", "move", say.Code(move))), Move: move, Scene: scene}
	}
	scene.Advised = slices.Max(wins)
	move, left := subtract(scene.Advised), p.number-scene.Advised
	why := say.T("That leaves **{n}**, which is odd. Keep leaving odd numbers from 5 up, and when you are given 4, leave 2.", "n", left)
	if left == 2 {
		why = say.T("That leaves **2**, and your opponent has to make 1.")
	}
	return rules.Hint{Text: text(say.T("Play {move}.", "move", say.Code(move)), why), Move: move, Scene: scene}
}

// Explain implements [answer.Explainer].
func (p misere) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	const shown, across, checked = 18, 6, 200
	var c claim.List
	at := func(n int) (rules.State, bool) { return misere{p.at(n)}, safeInMisere(n) }
	line := c.NumberLine(1, shown, across, at)
	text := c.Rule(misereIdea, func(yield func(rules.State, bool) bool) {
		for n := 1; n <= checked; n++ {
			if !yield(at(n)) {
				return
			}
		}
	})
	return []answer.Stage{c.Stage(say.T("The pattern"), text, answer.Diagram{Title: say.T("Small numbers"), Rows: line})}
}
