// Package question deals a pupil their positions, and poses and marks the
// questions that a lesson asks about them. It asks only what an engine has proved.
package question

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/store"
)

// An Order says what is wanted for one attempt.
type Order struct {
	plan.Step
	Set   *match.Match // the position that the step sets
	Dealt bool         // another is wanted, in its place

	Streak int // of the pupil's successes; positions grow with it

	// These count the attempts that have started from each position, by [evidence.Name].
	Own, Class map[string]int
}

// InARow is how many successes in a row it takes to have done a step. A guess
// does too well where there are few options.
func InARow(step plan.Step) int {
	if _, isDrill := step.Drill(); isDrill || step.Kind == plan.WhoWins {
		return 3
	}
	return 1
}

// Position deals a proved position that the pupil has not had and, where there
// are enough, that no classmate has. It returns nil if it finds none.
func (o Order) Position(ctx context.Context, budget rules.Budget) *match.Match {
	results := []rules.Result{rules.Win, rules.Loss}
	switch {
	case o.Setup.Game.Team && o.Kind == plan.Play:
		results = results[:1]
	case o.startsDrawn(ctx, budget):
		results = append(results, rules.Draw)
	}
	return o.deal(ctx, budget, results[budget.Rand.IntN(len(results))], func(m *match.Match, verdict rules.Verdict) float64 {
		legal, _ := rules.CountMoves(m.State(), m.Movers()[0])
		switch {
		case o.Kind != plan.Play:
		case o.Setup.Game.Team && verdict.Result != rules.Win:
			return math.Inf(1)
		case verdict.Result != rules.Loss && int64(len(verdict.Best)) == legal:
			return 8 // the first move cannot go wrong, and perhaps none can
		}
		return 0
	})
}

func (o Order) deal(ctx context.Context, budget rules.Budget, result rules.Result, flaw func(*match.Match, rules.Verdict) float64) *match.Match {
	// A game gets longer with its piles, and a question does not.
	const firstGrade, largestGame, largestQuestion = 2, 5, 16
	grade := min(firstGrade+o.Streak+budget.Rand.IntN(2), largestQuestion)
	if o.Kind == plan.Play {
		grade = min(grade, largestGame)
	}
	if !o.Setup.Game.CanResize() {
		grade += 2 // an ending must be long enough to go wrong in
	}
	return deal.ProvedUnder(ctx, o.Setup, deal.Order{Grade: deal.Grade(grade), Result: result}, budget, func(m *match.Match, verdict rules.Verdict) float64 {
		name := evidence.Name(m.State())
		return flaw(m, verdict) + 6*float64(min(o.Own[name], 1)) + 0.5*float64(min(o.Class[name], 3))
	})
}

func judge(ctx context.Context, m *match.Match, budget rules.Budget) rules.Verdict {
	budget.Nodes = evidence.ProofNodes
	return m.View(m.Movers()[0]).Judge(ctx, budget)
}

// startsDrawn reports whether best play draws the step's game from its first move.
func (o Order) startsDrawn(ctx context.Context, budget rules.Budget) bool {
	start, err := match.Start(o.Set.Setup(), 0)
	if err != nil || o.Setup.Game.CanResize() {
		return false
	}
	verdict := judge(ctx, start, budget)
	return verdict.Exact && verdict.Result == rules.Draw
}

// Pose returns an open attempt at the step's question. It has no question if
// none could be proved.
func (o Order) Pose(ctx context.Context, budget rules.Budget) store.Attempt {
	budget.Nodes = evidence.ProofNodes
	var a store.Attempt
	var chance float64
	book, charted := notebook.Open(o.Setup)
	switch drill, isDrill := o.Drill(); {
	case isDrill:
		a, chance = exercise(drill, budget.Rand.Uint64())
		o.Dealt = true
	case o.Kind == plan.WhoWins:
		a, chance = o.whoWins(ctx, budget)
	case o.Kind == plan.WinningMoves:
		a, chance = o.winningMoves(ctx, budget)
	case o.Kind == plan.Safe && charted:
		// On some pages, such as a ring's, all the positions are alike.
		if a, chance = o.safeSpots(ctx, book, budget); o.Dealt && chance > 1.0/(1<<pictures) {
			a, chance = o.safePictures(ctx, budget)
		}
	case o.Kind == plan.Safe:
		a, chance = o.safePictures(ctx, budget)
	}
	if a.Dealt = o.Dealt; a.Dealt {
		a.Decisions = []store.Decision{{Position: a.Position, Chance: chance}}
	}
	return a
}

// Exercise makes a drill's exercise again from its seed.
func Exercise(drill rules.Drill, seed uint64) rules.Exercise {
	return drill.Ask(rand.New(rand.NewPCG(seed, 0)))
}

func exercise(drill rules.Drill, seed uint64) (store.Attempt, float64) {
	e := Exercise(drill, seed)
	q := &store.Question{Seed: seed, Options: chat.Each(e.Options, func(o rules.ExerciseOption) string { return o.Name })}
	q.Right = []string{q.Options[e.Right]}
	return store.Attempt{Question: q, Position: digest(seed)}, 1 / float64(len(q.Options))
}

func about(m *match.Match, q store.Question) store.Attempt {
	q.Positions = []match.Record{m.Record()}
	return store.Attempt{Question: &q, Position: evidence.Name(m.State())}
}

func (o Order) whoWins(ctx context.Context, budget rules.Budget) (store.Attempt, float64) {
	m := o.Set
	if o.Dealt {
		if m = o.Position(ctx, budget); m == nil {
			return store.Attempt{}, 1
		}
	}
	verdict := judge(ctx, m, budget)
	if !verdict.Exact {
		return store.Attempt{}, 1
	}
	options := []string{string(rules.Win), string(rules.Loss)}
	if verdict.Result == rules.Draw || !o.Setup.Game.Team && m.Outcome().Scores != nil || o.startsDrawn(ctx, budget) {
		options = append(options, string(rules.Draw))
	}
	// A draw may be seldom dealt, so offering it is not taken to make a guess harder.
	return about(m, store.Question{Options: options, Right: []string{string(verdict.Result)}}), 0.5
}

func (o Order) winningMoves(ctx context.Context, budget rules.Budget) (store.Attempt, float64) {
	const mostToFind = 4
	chanceIn := func(m *match.Match, answers []rules.Move) float64 {
		legal, _ := rules.CountMoves(m.State(), m.Movers()[0])
		return oneWayOf(legal, len(answers))
	}
	m := o.Set
	if o.Dealt {
		m = o.deal(ctx, budget, rules.Win, func(m *match.Match, verdict rules.Verdict) float64 {
			var answers []rules.Move
			if verdict.Result == rules.Win {
				answers, _ = deal.Answers(ctx, m, budget)
			}
			if len(answers) == 0 {
				return math.Inf(1)
			}
			return 4*chanceIn(m, answers) + float64(max(len(answers)-mostToFind, 0))
		})
	}
	if m == nil {
		return store.Attempt{}, 1
	}
	answers, known := deal.Answers(ctx, m, budget)
	if !known {
		return store.Attempt{}, 1
	}
	return about(m, store.Question{Right: chat.Each(answers, func(m rules.Move) string { return string(m) })}), chanceIn(m, answers)
}

// oneWayOf is the chance of picking the right k things among n, even knowing k.
func oneWayOf(n int64, k int) float64 {
	chance := 1.0
	for i := range k {
		chance *= float64(i+1) / float64(max(n-int64(i), 1))
	}
	return min(chance, 1)
}

// Mark marks what a pupil has picked, and closes their attempt.
func Mark(a *store.Attempt, setup string, now time.Time) {
	q := a.Question
	a.Marked, a.Succeeded = now, len(Wrong(q)) == 0 && len(Missed(q)) == 0
	if a.Failed = !a.Succeeded; a.Failed {
		a.Decisions = nil
		a.Slip = &store.Slip{Kind: store.WrongAnswer, Setup: setup, Move: rules.Move(strings.Join(q.Picked, "; ")), Better: rules.Move(strings.Join(q.Right, "; "))}
	}
}

// Wrong lists what was picked and is not right.
func Wrong(q *store.Question) []string { return without(q.Picked, q.Right) }

// Missed lists what is right and was not picked.
func Missed(q *store.Question) []string { return without(q.Right, q.Picked) }

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}
