// Package worksheet chooses what goes on a game's worksheet: positions to think
// about, a chart to fill in, and the answers.
//
// A setup always gives the same sheet, so a key that is made later fits it. Its
// seed= picks another.
package worksheet

import (
	"context"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/notebook"
)

// A Sheet is a worksheet with its answers.
type Sheet struct {
	Start    *match.Match
	Problems []Problem

	// Chart is a page of the game's notebook with nothing marked, and Solved is
	// that page with everything marked. They have no cells if there is no notebook.
	Chart, Solved notebook.Sheet

	Answer []answer.Stage
}

// A Problem asks whether the player to move can be sure of winning, and how.
type Problem struct {
	*match.Match
	Wins []rules.Move // every winning move; this is proved, even where there is none
}

// New returns a sheet with only its first position. [Steps] add the rest.
func New(setup rules.Setup) (Sheet, error) {
	start, err := match.Start(setup, 1)
	return Sheet{Start: start}, err
}

// A Step returns a sheet with one more part. It needs no more than one search's
// time, and leaves the part out if ctx ends first.
type Step func(context.Context, rules.Budget, Sheet) Sheet

// Steps lists what makes a sheet, in order.
func Steps() []Step {
	steps := []Step{addChart, addAnswer}
	for n := range tries {
		steps = append(steps, func(ctx context.Context, b rules.Budget, s Sheet) Sheet { return s.addProblem(ctx, b, n) })
	}
	return steps
}

const (
	problems = 6
	tries    = 10 // a small game may deal the same position again
)

func (s Sheet) seeded(budget rules.Budget, stream int) rules.Budget {
	budget.Rand = rand.New(rand.NewPCG(s.Start.Setup().Seed, uint64(stream)))
	return budget
}

func (s Sheet) addProblem(ctx context.Context, budget rules.Budget, try int) Sheet {
	setup, place := s.Start.Setup(), len(s.Problems)
	if place == problems || !deal.Suits(setup) && (!setup.Game.Team || setup.Game.Private != "") {
		return s
	}
	setup.Seed, setup.Seeded = 0, false
	grade := deal.Easiest + deal.Grade(try/2)
	// Some problems have no winning move, in places that cannot be guessed.
	lost := s.seeded(budget, tries).Rand.Perm(problems)[:problems/3]

	budget = s.seeded(budget, try)
	var p Problem
	if deal.Suits(setup) && slices.Contains(lost, place) {
		p.Match = deal.ProvedUnder(ctx, setup, deal.Order{Grade: grade, Result: rules.Loss}, budget, func(*match.Match, rules.Verdict) float64 { return 0 })
	}
	if !p.isLost(ctx, budget) {
		p.Match, p.Wins = deal.PuzzleUnder(ctx, setup, grade, budget)
	}
	if p.Match != nil && !slices.ContainsFunc(s.Problems, func(q Problem) bool { return q.State().Key() == p.State().Key() }) {
		s.Problems = append(slices.Clone(s.Problems), p)
	}
	return s
}

// isLost checks a problem that was dealt to be lost, since a dealer may settle for less.
func (p Problem) isLost(ctx context.Context, budget rules.Budget) bool {
	if p.Match == nil {
		return false
	}
	wins, known := deal.Answers(ctx, p.Match, budget)
	return known && len(wins) == 0
}

// addChart leaves the chart out unless all of it can be proved.
func addChart(ctx context.Context, budget rules.Budget, s Sheet) Sheet {
	book, ok := notebook.Open(s.Start.Setup())
	if !ok {
		return s
	}
	const nodesForEach = 20_000
	budget = s.seeded(budget, 0)
	budget.Nodes = nodesForEach
	page := book.Pages(nil)[0]
	blank := page.Fill(ctx, nil, budget)
	var all []notebook.Entry
	for _, cell := range blank.Cells {
		all = append(all, notebook.EntryOf(cell.State()))
	}
	if solved := page.Fill(ctx, all, budget); len(solved.Marked(notebook.Blank)) == 0 {
		s.Chart, s.Solved = blank, solved
	}
	return s
}

func addAnswer(ctx context.Context, budget rules.Budget, s Sheet) Sheet {
	s.Answer = answer.Of(ctx, s.Start, s.seeded(budget, 0))
	return s
}
