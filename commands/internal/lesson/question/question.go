// Package question deals a pupil their positions, and poses and marks the
// questions that a lesson asks about them. It asks only what an engine has proved.
package question

import (
	"context"
	"fmt"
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
	return o.position(ctx, budget).Match
}

// A proved position comes with what was proved of it, since dealing may leave no
// time to prove that again.
type proved struct {
	*match.Match
	verdict rules.Verdict
	answers []rules.Move // every winning move, where those are asked for
}

// position is the one that is set, unless another is to be dealt.
func (o Order) position(ctx context.Context, budget rules.Budget) proved {
	if !o.Dealt {
		return proved{Match: o.Set, verdict: judge(ctx, o.Set, budget)}
	}
	results := []rules.Result{rules.Win, rules.Loss}
	switch {
	case o.Setup.Game.Team && o.Kind == plan.Play:
		results = results[:1]
	case o.startsDrawn(ctx, budget):
		results = append(results, rules.Draw)
	}
	return o.deal(ctx, budget, results[budget.Rand.IntN(len(results))], func(p *proved) float64 {
		legal, _ := rules.CountMoves(p.State(), p.Movers()[0])
		switch {
		case o.Kind != plan.Play:
		case o.Setup.Game.Team && p.verdict.Result != rules.Win:
			return math.Inf(1)
		case p.verdict.Result != rules.Loss && int64(len(p.verdict.Best)) == legal:
			return 8 // the first move cannot go wrong, and perhaps none can
		}
		return 0
	})
}

func (o Order) deal(ctx context.Context, budget rules.Budget, result rules.Result, flaw func(*proved) float64) proved {
	setup, grade := o.size(budget.Rand)
	weighed := map[string]proved{}
	best := deal.ProvedUnder(ctx, setup, deal.Order{Grade: grade, Result: result}, budget, func(m *match.Match, verdict rules.Verdict) float64 {
		p, name := proved{Match: m, verdict: verdict}, evidence.Name(m.State())
		total := flaw(&p) + 6*float64(min(o.Own[name], 1)) + 2*float64(min(o.Class[name], 1)) + 0.5*float64(min(o.Class[name], 3))
		if !math.IsInf(total, 1) {
			weighed[fmt.Sprint(m.Record())] = p
		}
		return total
	})
	if best == nil {
		return proved{}
	}
	return weighed[fmt.Sprint(best.Record())]
}

// enlargedFrom is the streak from which a game that cannot be resized gets a larger setup.
const enlargedFrom = 2

// size says how large a position to deal, and under which setup.
func (o Order) size(rng *rand.Rand) (rules.Setup, deal.Grade) {
	// A game gets longer with its piles, and a question does not.
	const firstGrade, largestGame, largestQuestion = 2, 5, 16
	setup, grade := o.Setup, min(firstGrade+o.Streak+rng.IntN(2), largestQuestion)
	if o.Kind == plan.Play {
		grade = min(grade, largestGame)
	}
	if setup.Game.CanResize() {
		return setup, deal.Grade(grade)
	}
	if o.Streak >= enlargedFrom {
		setup = enlarged(setup)
	}
	return setup, deal.Grade(grade + 2)
}

// enlarged moves a pupil who keeps succeeding off a small board, which may have too
// little to go wrong in. It gives the game's usual numbers if those are larger or,
// where a board is spelled out, the longest in the game's course.
func enlarged(setup rules.Setup) rules.Setup {
	game, larger := setup.Game, setup
	if usual := game.Default().Numbers; len(usual) == len(setup.Numbers) && slices.Compare(usual, setup.Numbers) > 0 {
		larger = deal.Resize(setup, usual)
	}
	for _, text := range game.Course {
		other, err := rules.Catalogue{game}.ParseSetup(text)
		if err == nil && len(setup.Numbers) == 0 && other.Game.SameRules(game) && len(other.String()) > len(larger.String()) {
			larger = other
		}
	}
	larger.Seats = setup.Seats
	return larger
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
	drawn := o.startsDrawn(ctx, budget)
	p := o.position(ctx, budget)
	m, verdict := p.Match, p.verdict
	if !verdict.Exact {
		return store.Attempt{}, 1
	}
	options := []string{string(rules.Win), string(rules.Loss)}
	if verdict.Result == rules.Draw || !o.Setup.Game.Team && m.Outcome().Scores != nil || drawn {
		options = append(options, string(rules.Draw))
	}
	// A draw may be seldom dealt, so offering it is not taken to make a guess harder.
	return about(m, store.Question{Options: options, Right: []string{string(verdict.Result)}}), 0.5
}

func (o Order) winningMoves(ctx context.Context, budget rules.Budget) (store.Attempt, float64) {
	const mostToFind = 4
	movesIn := func(p *proved) int64 {
		legal, _ := rules.CountMoves(p.State(), p.Movers()[0])
		return legal
	}
	flaw := func(p *proved) float64 {
		if p.verdict.Result == rules.Win && p.verdict.Complete {
			p.answers, _ = deal.Answers(ctx, p.Match, budget)
		}
		if len(p.answers) == 0 {
			return math.Inf(1)
		}
		legal := movesIn(p)
		if int64(len(p.answers)) == legal {
			return math.Inf(1) // where every move wins, there is nothing to find
		}
		return 4*oneWayOf(legal, len(p.answers)) + float64(max(len(p.answers)-mostToFind, 0))
	}
	p := proved{Match: o.Set}
	var known bool
	if o.Dealt {
		p = o.deal(ctx, budget, rules.Win, flaw)
		if p.Match != nil && o.Own[evidence.Name(p.State())] > 0 && o.Streak < enlargedFrom {
			o.Streak = enlargedFrom // the setup has run out of questions
			p = o.deal(ctx, budget, rules.Win, flaw)
		}
		known = p.Match != nil
	} else {
		p.answers, known = deal.Answers(ctx, p.Match, budget)
	}
	if !known {
		return store.Attempt{}, 1
	}
	return about(p.Match, store.Question{Right: chat.Each(p.answers, func(m rules.Move) string { return string(m) })}), oneWayOf(movesIn(&p), len(p.answers))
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
