package fifteen

import (
	"context"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
)

// hands is a position as the player to move sees it.
type hands struct{ mine, theirs sheet.Set }

func (h hands) free() sheet.Set { return sheet.UpTo(cards).Minus(h.mine).Minus(h.theirs) }

func (h hands) lost() bool { return !tripleIn(h.theirs).Empty() }

// open returns the numbers that may be claimed: none once the game is over.
func (h hands) open() sheet.Set {
	if h.lost() {
		return sheet.Set{}
	}
	return h.free()
}

func (h hands) after(n int) hands { return hands{mine: h.theirs, theirs: h.mine.With(n)} }

func (h hands) key() search.Key { return search.Key{h.mine.Key()[0], h.theirs.Key()[0]} }

// completing returns the open numbers that would give a hand 15.
func (h hands) completing(hand sheet.Set) sheet.Set {
	var wanted sheet.Set
	for _, triple := range triples {
		if missing := triple.Minus(hand); missing.Len() == 1 {
			wanted = wanted.Or(missing)
		}
	}
	return wanted.And(h.open())
}

// sensible returns the moves that win now, or else those that block, or else all.
func (h hands) sensible() sheet.Set {
	for _, hand := range [...]sheet.Set{h.mine, h.theirs} {
		if urgent := h.completing(hand); !urgent.Empty() {
			return urgent
		}
	}
	return h.open()
}

func searcher(ctx context.Context, budget rules.Budget) *search.Searcher[hands, int] {
	return search.New(ctx, search.Game[hands, int]{
		Moves:      func(h hands, moves []int) []int { return h.open().AppendTo(moves) },
		Candidates: func(h hands, moves []int) []int { return h.sensible().AppendTo(moves) },
		Play:       func(h hands, n int) (hands, int, bool) { return h.after(n), 0, false },
		Key:        hands.key,
		Spell:      sheet.Claim,
		Final: func(h hands) int {
			if h.lost() {
				return -search.Win
			}
			return 0
		},
	}, budget)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	s := searcher(ctx, budget)
	defer s.Release()
	return s.Judge(p.hands(), 0)
}

// Choose does not use the search's own levels: the game is so short that hard
// would see to the end of it.
func (p position) Choose(ctx context.Context, lv rules.Level, budget rules.Budget) rules.Move {
	h := p.hands()
	if level.Sees(lv, h.free().Len(), budget.Rand) {
		return sheet.Claim(h.advise(ctx, budget).Move)
	}
	moves := h.sensible().List()
	return sheet.Claim(moves[budget.Rand.IntN(len(moves))])
}

// advise finds expert's move, which wins or blocks even when all is decided.
func (h hands) advise(ctx context.Context, budget rules.Budget) search.Result[int] {
	s := searcher(ctx, budget)
	defer s.Release()
	advice := s.Advise(h)
	if sensible := h.sensible(); !sensible.Has(advice.Move) {
		advice.Move = sensible.Max()
	}
	return advice
}
