package picking

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
)

// A race is a position as the player to move sees it.
type race struct {
	free         sheet.Set
	mine, theirs int // what each still needs; equal if shared
	shared       bool
}

// hopeless is what a player needs whose own total can no longer hit the target.
const hopeless = -1

// picks returns how many numbers each player would get, if all were claimed.
func (r race) picks() (mine, theirs int) { return (r.free.Len() + 1) / 2, r.free.Len() / 2 }

// markHopeless sets to hopeless the need of a player who can no longer meet it.
func (r race) markHopeless() race {
	if r.shared {
		return r
	}
	mine, theirs := r.picks()
	if _, ok := way(r.free, r.mine, mine); !ok {
		r.mine = hopeless
	}
	if _, ok := way(r.free, r.theirs, theirs); !ok {
		r.theirs = hopeless
	}
	return r
}

// way finds some of the numbers that add up to need, using at most picks of them.
func way(numbers sheet.Set, need, picks int) (sheet.Set, bool) {
	// No picks make more than a run of numbers down from the largest.
	for n := numbers.Max(); need > 0 && n > 0; n = numbers.Max() {
		if run := min(picks, n); need > run*n-run*(run-1)/2 {
			break
		}
		numbers = numbers.Without(n)
		if rest, ok := way(numbers, need-n, picks-1); ok {
			return rest.With(n), true
		}
	}
	return sheet.Set{}, need == 0
}

// open returns the numbers that may be claimed: none once the game is over.
func (r race) open() sheet.Set {
	if r.theirs == 0 || r.theirs < 0 && r.mine < 0 {
		return sheet.Set{}
	}
	return r.free
}

func (r race) after(n int) race {
	r.free, r.mine, r.theirs = r.free.Without(n), r.theirs, r.mine-n
	if r.shared {
		r.mine = r.theirs
	}
	return r.markHopeless()
}

func (r race) final() int {
	switch {
	case r.theirs == 0:
		return -search.Win
	case r.shared && r.theirs < 0:
		return search.Win
	}
	return 0
}

func (r race) key() search.Key {
	return search.Key{r.free.Key()[0], uint64(uint32(r.mine))<<32 | uint64(uint32(r.theirs))}
}

// candidates is the move that wins now, or else the one that blocks, or else all.
func (r race) candidates(moves []int) []int {
	switch open := r.open(); {
	case open.Has(r.mine):
		return append(moves, r.mine)
	case open.Has(r.theirs):
		return append(moves, r.theirs)
	default:
		return r.moves(moves)
	}
}

func (r race) moves(moves []int) []int { return r.open().AppendTo(moves) }

// bounds says that a player who cannot hit the target cannot win.
func (r race) bounds() (least, most int) {
	least, most = -search.Win, search.Win
	if !r.shared && r.theirs == hopeless {
		least = 0
	}
	if !r.shared && r.mine == hopeless {
		most = 0
	}
	return least, most
}

func searcher(ctx context.Context, budget rules.Budget) *search.Searcher[race, int] {
	return search.New(ctx, search.Game[race, int]{
		Moves: race.moves, Candidates: race.candidates, Key: race.key, Final: race.final, Bounds: race.bounds,
		Play:  func(r race, n int) (race, int, bool) { return r.after(n), 0, false },
		Spell: sheet.Claim,
	}, budget)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	s := searcher(ctx, budget)
	defer s.Release()
	return s.Judge(p.race(), 0)
}

func (p position) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	s := searcher(ctx, budget)
	defer s.Release()
	if level == rules.Expert {
		return sheet.Claim(p.race().advise(s).Move)
	}
	return s.Choose(p.race(), level)
}

// advise finds expert's move, which in a drawn game keeps the target in reach
// if it can.
func (r race) advise(s *search.Searcher[race, int]) search.Result[int] {
	advice := s.Advise(r)
	hopeful := slices.DeleteFunc(slices.Clone(advice.Best), func(n int) bool { return r.after(n).theirs < 0 })
	if advice.Value == 0 && len(hopeful) > 0 && !slices.Contains(hopeful, advice.Move) {
		advice.Move = slices.Max(hopeful)
	}
	return advice
}
