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
	budget.Nodes = proofNodes
	best := scout{grade: grade, budget: budget}.seek(ctx, game, func(c *candidate) (float64, bool) {
		legal, _ := rules.CountMoves(c.State(), c.Movers()[0])
		c.answers = c.wins(ctx, min(maxAnswers, int(legal/2)), budget)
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
