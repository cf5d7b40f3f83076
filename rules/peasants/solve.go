package peasants

import (
	"context"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
)

func searcher(ctx context.Context, budget rules.Budget) *search.Searcher[board, sheet.Set] {
	return search.New(ctx, search.Game[board, sheet.Set]{
		Moves: board.bestFirst,
		Play: func(b board, claim sheet.Set) (board, int, bool) {
			return b.after(claim), claim.Sum(), b.spot != 0
		},
		Key:      board.key,
		Spell:    sheet.Set.Move,
		Estimate: board.estimate,
		Unit:     1,
		Blur:     12,
	}, budget)
}

func (b board) key() search.Key { return search.Key{b.free.Key()[0], uint64(b.spot)} }

// bestFirst is [board.claims] with the largest unanswerable spot first.
func (b board) bestFirst(claims []sheet.Set) []sheet.Set {
	claims = b.claims(claims)
	for i := 0; i < len(claims) && b.spot == 0; i++ {
		if !b.answerable(claims[i].Max()) {
			claims[0], claims[i] = claims[i], claims[0]
			break
		}
	}
	return claims
}

// estimate counts the reply that is due, and supposes that the players then take
// turns to claim the spots that are already unanswerable.
func (b board) estimate() int {
	value := 0
	for n := range b.unanswerable().All() {
		value = n - value
	}
	return b.spot + value
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	s := searcher(ctx, budget)
	defer s.Release()
	return s.Judge(p.board(), p.sheet.Lead())
}

// Choose plays mostly at random at the easy level. Even a shallow search finds the
// spots with no reply, which would leave a young player no sums to do, and no hope.
func (p position) Choose(ctx context.Context, lv rules.Level, budget rules.Budget) rules.Move {
	b := p.board()
	if lv == rules.Easy && !level.Sees(lv, b.free.Minus(castle).Len(), budget.Rand) {
		claims := b.claims(nil)
		return claims[budget.Rand.IntN(len(claims))].Move()
	}
	s := searcher(ctx, budget)
	defer s.Release()
	return s.Choose(b, lv)
}
