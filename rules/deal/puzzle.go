package deal

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/match"
)

// maxAnswers is the most winning moves that a puzzle has.
const maxAnswers = 3

// SuitsPuzzles reports whether a game has positions in which one player can be
// proved to have a winning move.
func SuitsPuzzles(game *rules.Game) bool {
	return Suits(game.Default()) || game.Team && game.Private == ""
}

// Puzzle deals a position in which few moves win, and returns them all. It
// returns nil if it finds none before ctx ends.
func Puzzle(ctx context.Context, game *rules.Game, grade Grade, budget rules.Budget) (*match.Match, []rules.Move) {
	return scout{grade: grade, budget: budget}.puzzle(ctx, game)
}

// PuzzleUnder is [Puzzle] under the rules of one setup. A pile game keeps its
// options and its number of piles, and any other game its whole setup.
func PuzzleUnder(ctx context.Context, setup rules.Setup, grade Grade, budget rules.Budget) (*match.Match, []rules.Move) {
	if setup.Game.CanResize() {
		setup = RulesOf(setup)
	}
	return scout{grade: grade, budget: budget, only: &setup}.puzzle(ctx, setup.Game)
}

// RulesOf returns a setup with the same rules, short enough for a button: it
// has no seed, and any piles are small.
func RulesOf(setup rules.Setup) rules.Setup {
	const smallPile = 9
	setup.Seed, setup.Seeded = 0, false
	if !setup.Game.CanResize() {
		return setup
	}
	return Resize(setup, slices.Repeat([]int64{smallPile}, len(setup.Numbers)))
}

// Answers lists every winning move of a position, and none if it is lost or
// drawn. Known is false if there is no proof, or there are too many to list.
func Answers(ctx context.Context, m *match.Match, budget rules.Budget) (answers []rules.Move, known bool) {
	const mostListed = 12
	c, proved := scout{budget: budget}.prove(ctx, m)
	if !proved || c.verdict.Result != rules.Win {
		return nil, proved
	}
	answers = c.wins(ctx, mostListed, budget)
	return answers, answers != nil
}

func (s scout) puzzle(ctx context.Context, game *rules.Game) (*match.Match, []rules.Move) {
	s.budget.Nodes = proofNodes
	best := s.seek(ctx, game, func(c *candidate) (float64, bool) {
		legal, _ := rules.CountMoves(c.State(), c.Movers()[0])
		c.answers = c.wins(ctx, min(maxAnswers, int(legal/2)), s.budget)
		// A guess should seldom do.
		return 12 * max(float64(len(c.answers))/float64(legal)-0.25, 0), c.answers != nil
	})
	return best.Match, best.answers
}

// wins lists every winning move, or none if there are more than a few, or it
// cannot prove that it has them all.
func (c candidate) wins(ctx context.Context, few int, budget rules.Budget) []rules.Move {
	if c.verdict.Result != rules.Win || !c.verdict.Complete || len(c.verdict.Best) > few {
		return nil
	}
	wins, mover := slices.Clone(c.verdict.Best), c.Movers()[0]
	if c.Outcome().Scores == nil {
		return wins
	}
	// With a score, a move can give points away and still win.
	for move := range c.State().Moves(mover) {
		if slices.Contains(c.verdict.Best, move) {
			continue
		}
		next, err := c.State().Play(mover, move)
		if err != nil {
			return nil
		}
		won, proved := winsFor(ctx, next, mover, budget)
		if won {
			wins = append(wins, move)
		}
		if !proved || len(wins) > few {
			return nil
		}
	}
	return wins
}

func winsFor(ctx context.Context, s rules.State, seat rules.Seat, budget rules.Budget) (won, proved bool) {
	if outcome := s.Outcome(); outcome.Over {
		return slices.Equal(outcome.Winners, []rules.Seat{seat}), true
	}
	mover, good := s.Movers()[0], rules.Loss
	if mover == seat {
		good = rules.Win
	}
	verdict := s.View(mover).Judge(ctx, budget)
	return verdict.Result == good, verdict.Exact
}
