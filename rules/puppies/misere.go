package puppies

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/internal/level"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// A misere is a position in which the last pet loses. The safe pairs (0, 0) and
// (1, 2) give way to (0, 1) and (2, 2). Those use up the same numbers and the same
// gaps, so every later pair is as it was.
type misere struct{ position }

var firstMiserePairs = []Pets{{0, 1}, {1, 0}, {2, 2}}

func (p Pets) isSmall() bool { return p.larger() <= 2 }

func (p Pets) safeInMisere() bool {
	return slices.Contains(firstMiserePairs, p) || !p.isSmall() && p.safe()
}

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

// winningPairs lists the safe pairs that one move can leave, the quickest win first.
func (p misere) winningPairs() []Pets {
	pairs := slices.Concat(firstMiserePairs, p.left.winningPairs())
	pairs = slices.DeleteFunc(pairs, func(pair Pets) bool { return !pair.safeInMisere() || !p.left.minus(pair).oneMove() })
	slices.SortStableFunc(pairs, func(a, b Pets) int { return cmp.Compare(a.total(), b.total()) })
	return pairs
}

func (p misere) Winning() iter.Seq[rules.Move] { return impartial.Spell(p.winningPairs(), Pets.leave) }

func (p misere) MovesLeft() int {
	if p.left.smaller() <= 1 || p.left.gap() == 1 {
		return int(min(p.left.total(), 2))
	}
	return p.position.MovesLeft() + 2
}

func (p misere) hardest() rules.Move {
	if p.left.gap() <= smallGap {
		return impartial.Hardest(p)
	}
	return p.position.hardest()
}

func (p misere) Judge(context.Context, rules.Budget) rules.Verdict {
	if p.left.safeInMisere() {
		return rules.Verdict{Result: rules.Loss, Exact: true, Best: []rules.Move{p.hardest()}}
	}
	return impartial.Judge(p)
}

func (p misere) Choose(ctx context.Context, l rules.Level, b rules.Budget) rules.Move {
	if !level.Sees(l, p.MovesLeft(), b.Rand) {
		return p.Guess(b.Rand)
	}
	return p.Judge(ctx, b).Best[0]
}

// misereSieve gives the safe pairs.
var misereSieve = say.T("Some pairs of numbers are **safe** to leave, either way round. (0, 1) is, since your opponent must buy the last pet, and so is (2, 2). " +
	"Those use up the numbers 0, 1 and 2, and the gaps 0 and 1. For each new pair, take the smallest number not used yet, and the smallest gap: " +
	"(3, 5), (4, 7), (6, 10), (8, 13) and so on, just as when the last pet wins.")

func (p misere) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	scene, wins := p.scene(), p.winningPairs()
	scene.Safe = [][2]int64{{0, 1}, {2, 2}}
	for gap := int64(2); gap < pairsShown; gap++ {
		scene.Safe = append(scene.Safe, safePair(gap))
	}
	text := func(parts ...say.Text) string { return p.lang.Say(say.Sentences(parts...)) }
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, impartial.Standing(len(wins) > 0),
			say.T("Work back from the end. You want to leave just one pet. From which pairs can your opponent not do that?"))
	case step == rules.Idea && len(wins) > 0:
		return rules.Hint{Text: text(misereSieve, say.T("Which of them can you reach?")), Scene: scene}
	case step == rules.Idea:
		return rules.Hint{Text: text(misereSieve,
			say.T("Sadly {pair} is one of them, and it has been left for you, so best play beats you from here.", "pair", pairText(p.left))), Scene: scene}
	case len(wins) == 0:
		move := p.hardest()
		why := say.T("No move wins against best play: {pair} is a safe pair, and no move leads from one safe pair to another. "+
			"Try {move}, and leave a safe pair yourself if they slip.", "pair", pairText(p.left), "move", say.Code(move))
		if p.left.total() == 1 {
			why = say.T("No move wins: you have to buy the last pet.")
		}
		return rules.Hint{Text: text(why), Move: move, Scene: scene}
	}
	pair := wins[0]
	scene.Advised = p.left.minus(pair)
	why := say.T("That leaves the safe pair {pair}. Your opponent cannot reach another safe pair, "+
		"and whatever they buy, you can, until you leave them the last pet.", "pair", pairText(pair))
	if pair.total() == 1 {
		why = say.T("That leaves only the last pet, and your opponent has to buy it.")
	}
	play := say.T("Play {move}, buying {pets}.", "move", say.Code(pair.leave()), "pets", scene.Advised.briefly())
	return rules.Hint{Text: text(play, why), Move: pair.leave(), Scene: scene}
}

// Question implements [answer.Asker].
func (misere) Question() say.Text {
	return say.T("Now that the last pet loses, which pairs are safe to leave? How many of them have changed?")
}

// Explain implements [answer.Explainer].
func (p misere) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	const shown, checked = 11, 40
	var c claim.List
	at := func(x, y int) misere { return misere{p.with(Pets{int64(x), int64(y)})} }
	grid := claim.Grid(shown, func(x, y int) answer.Cell { return c.Cell(say.Text{}, at(x, y), at(x, y).left.safeInMisere()) })
	text := c.Rule(misereSieve, func(yield func(rules.State, bool) bool) {
		for n := range checked * checked {
			if q := at(n/checked, n%checked); !yield(q, q.left.safeInMisere()) {
				return
			}
		}
	})
	return []answer.Stage{c.Stage(say.T("The pattern"), text, answer.Diagram{Title: say.T("Puppies across, kittens up"), Rows: grid})}
}
