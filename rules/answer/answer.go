// Package answer tells the secret of a game, for the setup that was played.
//
// An answer is a few stages, each a text with a picture. A stage also carries
// its claims in a form that a test can put to the solver, so that no number,
// position or move in it goes unchecked. A game builds its stages with package
// claim, and this package adds the last: who wins the setup itself.
package answer

import (
	"context"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// A Stage is one step of an answer.
type Stage struct {
	Title  say.Text
	Text   say.Text
	Scene  any // the game's own, or a [Diagram]
	Claims []Claim
}

// A Claim is something that a stage states.
type Claim struct {
	// Said is the part of the text that states it, or zero if the picture does.
	Said say.Text

	// Check says why the claim is false, if it is. It may be slow, and is for tests.
	Check func(context.Context, rules.Budget) error
}

// An Explainer is a [rules.State] that can tell the secret of its game.
type Explainer interface {
	// Explain is called on the position that a match of the setup starts from.
	// It returns nil if the manual's answer says all that there is to say.
	Explain(ctx context.Context, setup rules.Setup, budget rules.Budget) []Stage
}

// An Asker is a [rules.State] for whose setup the manual's question may not be
// the right one.
type Asker interface {
	// Question returns zero if the manual's will do. It needs no search.
	Question() say.Text
}

// Question is what a match leaves its players to think about. [Of] answers it.
func Question(m *match.Match) say.Text {
	if asker, ok := m.Rewind().State().(Asker); ok {
		if question := asker.Question(); !question.IsZero() {
			return question
		}
	}
	return say.Marked(m.Setup().Game.Manual.Question)
}

// searchNodes bounds each search for an answer, so that it is the same every time.
const searchNodes = 400_000

// Of returns the answer for a match's setup, and the position that it started from.
func Of(ctx context.Context, m *match.Match, budget rules.Budget) []Stage {
	stages := explain(ctx, m, budget)
	if budget.Nodes, budget.Proof = searchNodes, nil; hasVerdict(m) {
		stages = append(stages, thisGame(ctx, m.Rewind(), budget))
	}
	return stages
}

// At returns one stage of the answer, or its last if there are too few, and how many
// it has. Only the last stage needs a long search, and it gets the whole budget.
func At(ctx context.Context, m *match.Match, n int, budget rules.Budget) (stage Stage, count int) {
	stages := explain(ctx, m, budget)
	switch count = len(stages); {
	case !hasVerdict(m):
		return stages[min(n, count-1)], count
	case n < count:
		return stages[n], count + 1
	}
	return thisGame(ctx, m.Rewind(), budget), count + 1
}

// hasVerdict reports whether a match's start has a winner to find. A game of finding out has none.
func hasVerdict(m *match.Match) bool {
	_, sleuthing := m.View(0).(rules.Sleuth)
	return !sleuthing && !m.Rewind().Over()
}

// explain returns the game's own stages, which are at least one.
func explain(ctx context.Context, m *match.Match, budget rules.Budget) []Stage {
	m, budget.Nodes, budget.Proof = m.Rewind(), searchNodes, nil
	var stages []Stage
	if explainer, ok := m.State().(Explainer); ok {
		stages = explainer.Explain(ctx, m.Setup(), budget)
	}
	if stages == nil {
		text := say.Marked(m.Setup().Game.Manual.Answer)
		stages = []Stage{{Title: say.T("The idea"), Text: text, Scene: m.View(rules.Spectator).Scene()}}
	}
	return stages
}
