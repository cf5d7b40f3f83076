package coach

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// onlyItsRules is the number of a [verbPuzzle] control whose setup gives the
// rules of the next puzzle, and not its position.
const onlyItsRules = 1

// A puzzleRequest is what a user has asked for.
type puzzleRequest struct {
	setup    rules.Setup
	anyRules bool // they named no more than the game
	position bool // they named the piles, so the start of the setup is the puzzle
}

// pressPuzzle deals a puzzle: the position asked for, or one at the user's grade.
func (s *service) pressPuzzle(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if strings.EqualFold(strings.TrimSpace(c.Text), dailyWord) {
		return s.pressDaily(ctx, r, chat.Control{})
	}
	order, err := s.readPuzzleRequest(ctx, r.User, c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	var puzzle *store.Puzzle
	var whyNot say.Text
	if order.position && c.N != onlyItsRules {
		puzzle, whyNot, err = s.posePosition(ctx, r, order.setup)
	}
	if err == nil && puzzle == nil {
		puzzle, err = s.dealAtGrade(ctx, r, order)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if puzzle.ID = chat.IDFrom(r.ID); !order.anyRules {
		puzzle.Rules = deal.RulesOf(order.setup).Short()
	}
	progress, err := s.reviseProgress(ctx, r, func(p *store.Progress) error {
		p.Own = puzzle
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPuzzle(ctx, r, progress, puzzle, whyNot)
}

func (s *service) readPuzzleRequest(ctx context.Context, user, text string) (puzzleRequest, error) {
	if strings.TrimSpace(text) == "" {
		game, err := s.familiarGame(ctx, user)
		if err != nil {
			return puzzleRequest{}, err
		}
		return puzzleRequest{setup: game.Default(), anyRules: true}, nil
	}
	if game, err := s.Games.Find(text); err == nil && !deal.SuitsPuzzles(game) {
		return puzzleRequest{}, rules.RefuseWith(say.T("{game} has no puzzles, since what is hidden leaves too little to prove. `/puzzle` alone picks a game that has.", "game", chat.Title(game)))
	}
	setup, err := s.Games.ParseSetup(text)
	if err != nil {
		return puzzleRequest{}, err
	}
	game := setup.Game
	if !game.Team && !deal.Suits(setup) {
		return puzzleRequest{}, rules.RefuseWith(say.T("A puzzle needs a setup for two players, and `{setup}` can have more.", "setup", setup.Short()))
	}
	numbers, options := core.SpelledOut(game, text)
	// An option or a seed can stand for the piles.
	piles := numbers || setup.Seeded || !slices.Equal(setup.Numbers, game.Default().Numbers)
	return puzzleRequest{setup: setup, anyRules: !numbers && !options, position: piles && game.CanResize()}, nil
}

// familiarGame picks a game with puzzles that a user has been playing, or else
// one of the first few.
func (s *service) familiarGame(ctx context.Context, user string) (*rules.Game, error) {
	const lookBack, starters = 20, 5
	history, err := s.Store.History(ctx, user, lookBack)
	games := core.GamesThat(s.Games, deal.SuitsPuzzles)
	if len(games) == 0 || err != nil {
		return nil, cmp.Or(err, errNoPuzzles)
	}
	played := core.GamesThat(games, func(g *rules.Game) bool {
		return slices.ContainsFunc(history, func(m *store.Match) bool { return m.Terms.Game == g.Name })
	})
	if len(played) == 0 {
		played = games[:min(len(games), starters)]
	}
	return played[core.NewRand().IntN(len(played))], nil
}

// posePosition makes a puzzle of the start of a setup, or says why it is none.
// Either tells who wins it, so this is advice.
func (s *service) posePosition(ctx context.Context, r chat.Request, setup rules.Setup) (puzzle *store.Puzzle, whyNot say.Text, err error) {
	start, err := match.Start(setup, deal.Seed(core.NewRand()))
	if err != nil {
		return nil, say.Text{}, err
	}
	if start.Over() {
		return nil, say.T("That position has no moves, so here is another under the same rules."), nil
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: setup.Game, Positions: []rules.State{start.State()}}); err != nil {
		return nil, say.Text{}, err
	}
	type finding struct {
		answers []rules.Move
		known   bool
	}
	found, err := core.Think(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) (f finding) {
		f.answers, f.known = deal.Answers(ctx, start, b)
		return f
	})
	switch asked := chat.Clip(setup.Short(), 60); {
	case err != nil:
		return nil, say.Text{}, err
	case !found.known:
		return nil, say.T("I cannot list every winning move of `{setup}`, so here is another position under the same rules.", "setup", asked), nil
	case len(found.answers) == 0:
		return nil, say.T("No move wins `{setup}` against best play, so here is another position under the same rules.", "setup", asked), nil
	}
	return &store.Puzzle{From: start.Record(), Answers: found.answers}, say.Text{}, nil
}

func (s *service) dealAtGrade(ctx context.Context, r chat.Request, order puzzleRequest) (*store.Puzzle, error) {
	progress, err := s.Store.Progress(ctx, r.Guild, r.User)
	if err != nil {
		return nil, err
	}
	return s.dealPuzzle(ctx, order, max(deal.Grade(progress.Grades[order.setup.Game.Name]), deal.Easiest))
}

func (s *service) dealPuzzle(ctx context.Context, order puzzleRequest, grade deal.Grade) (*store.Puzzle, error) {
	game := order.setup.Game
	puzzle, err := core.Think(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) *store.Puzzle {
		var position *match.Match
		var answers []rules.Move
		if order.anyRules {
			position, answers = deal.Puzzle(ctx, game, grade, b)
		} else {
			position, answers = deal.PuzzleUnder(ctx, order.setup, grade, b)
		}
		if position == nil {
			return nil
		}
		return &store.Puzzle{Grade: int(grade), From: position.Record(), Answers: answers}
	})
	switch {
	case err != nil || puzzle != nil:
		return puzzle, err
	case order.anyRules:
		return nil, errNoProof(game)
	}
	return nil, rules.RefuseWith(say.T("I found no puzzle under the rules of `{setup}`. One needs a position in which I can prove that a few moves win and the rest do not. `/puzzle {game}` uses other rules.",
		"setup", chat.Clip(order.setup.Short(), 60), "game", game.Name))
}
