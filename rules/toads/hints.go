package toads

import (
	"context"
	"strings"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	question := say.T("For each animal that can move, ask what it would block, and who could then jump over it.")
	return lastmove.Coach{Question: question, Idea: p.idea, Reason: p.reason}.Hint(p.lang, step, p.engine().Advise(ctx, budget))
}

// marked returns the scene, with the animals that have passed every rival and can still go on.
func (p position) marked() Scene {
	scene := p.scene()
	for i, holds := range p.row {
		ahead, rival := p.row[i:], Frog
		if holds == Frog {
			ahead, rival = p.row[:i], Toad
		}
		if holds != Free && strings.ContainsRune(ahead, Free) && !strings.ContainsRune(ahead, rival) {
			scene.Marked = append(scene.Marked, i+1)
		}
	}
	return scene
}

func (p position) idea(lastmove.Advice) (say.Text, any) {
	s := p.sides()
	count := say.T("An animal that has passed all its rivals has moves **in hand**, which nobody can block. You have {mine}, and your opponent has {theirs}.",
		"mine", s.inHand(), "theirs", s.passed().inHand())
	if !p.turn.LastWins {
		return say.Sentences(count, say.T("Here you want to be stuck, so let your opponent past, and get your own animals blocked.")), p.marked()
	}
	return say.Sentences(count, say.T("Save yours for last. Two animals side by side cannot be jumped, so they shut off whatever is behind them.")), p.marked()
}

func (p position) reason(a lastmove.Advice) (say.Text, any) {
	hop, _ := p.read(string(a.Move))
	next, scene := p.after(hop), p.scene()
	scene.Advised = hop
	if next.over() {
		return say.T("Your opponent then has no move."), scene
	}
	theirs := next.sides()
	return say.T("After it your opponent has {n, plural, one {just # move} other {# moves}} to choose from. You then have {mine} in hand, and they have {theirs}.",
		"n", len(next.hops()), "mine", theirs.passed().inHand(), "theirs", theirs.inHand()), scene
}
