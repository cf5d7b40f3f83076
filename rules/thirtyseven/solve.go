package thirtyseven

import (
	"context"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/sheet"
)

// A winTable lists, for each gap to the target, the squares that it wins to move to.
type winTable []sheet.Set

func solve(target, squares int) winTable {
	wins := make(winTable, target+1)
	for gap := range wins {
		for square := 1; square <= min(squares, gap); square++ {
			if wins.winning(gap-square, square).Empty() {
				wins[gap] = wins[gap].With(square)
			}
		}
	}
	return wins
}

// winning returns the moves that win, given the marker's square.
func (wins winTable) winning(gap, marker int) sheet.Set { return wins[gap].Without(marker) }

func (p position) winning() sheet.Set { return p.wins.winning(p.gap(), p.marker) }

func (p position) Winning() iter.Seq[rules.Move] { return movesTo(p.winning()) }

// MovesLeft is an estimate, which supposes that each move and its answer add up
// to one more than the highest square.
func (p position) MovesLeft() int {
	if p.open().Has(p.gap()) {
		return 1
	}
	return 2 * ((p.gap() + p.squares) / (p.squares + 1))
}

// Guess plays at random. Like any learner, it avoids going over the target, and
// avoids letting the opponent reach it with the next move.
func (p position) Guess(rng *rand.Rand) rules.Move {
	var safe []int
	for square := range p.open().All() {
		if next := p.after(square); next.gap() >= 0 && !next.open().Has(next.gap()) {
			safe = append(safe, square)
		}
	}
	if safe == nil {
		return impartial.Hardest(p)
	}
	return moveTo(safe[rng.IntN(len(safe))])
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
