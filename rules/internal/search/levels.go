package search

import (
	"math"

	"referee/rules"
	"referee/rules/internal/level"
)

// A temper is how a level below expert differs from it, beyond its horizon.
type temper struct {
	effort int64 // the most nodes that it spends
	focus  int   // what it divides the game's blur by
}

var tempers = map[rules.Level]temper{
	rules.Easy:   {effort: 20_000, focus: 1},
	rules.Medium: {effort: 80_000, focus: 2},
	rules.Hard:   {effort: 300_000, focus: 4},
}

// spareNodes is what may go on choosing between moves that are equally good.
const spareNodes = 100_000

// Choose is [Searcher.Pick], spelled.
func (s *Searcher[P, M]) Choose(p P, lv rules.Level) rules.Move { return s.game.Spell(s.Pick(p, lv)) }

// Pick plays at a level. Expert uses the whole budget unless it finds a proof
// first. The others cap their effort, and mostly look only as far as their
// horizon, through the game's Blur. What the table already holds would sharpen
// them, so give them a new searcher.
func (s *Searcher[P, M]) Pick(p P, lv rules.Level) M {
	if moves := s.game.Moves(p, nil); len(moves) == 1 {
		return moves[0]
	}
	t, limited := tempers[lv]
	if !limited {
		return s.Advise(p).Move
	}
	var move M
	s.within(t.effort, func() {
		if level.Sees(lv, math.MaxInt, s.rand) {
			move = s.Advise(p).Move
		} else {
			move = s.glance(p, level.Horizon(lv), s.game.Blur/t.focus)
		}
	})
	return move
}

// Advise finds expert's move. Unlike Solve, it spends little on finding the
// other best moves, and its Move is the [Searcher.Hardest] of those it finds.
func (s *Searcher[P, M]) Advise(p P) Result[M] {
	r := s.think(p)
	result := r.result()
	if result.Proved && result.Value != Win {
		s.within(spareNodes, func() { result.Best, result.Complete = s.keepers(r), !s.halted })
		result.Move = s.Hardest(p, result)
	}
	return result
}

// glance picks the move that looks best, when each that is not proved is
// misjudged by up to blur. Ties are broken by lot.
func (s *Searcher[P, M]) glance(p P, depth, blur int) M {
	ranked := s.Rank(p, depth)
	s.rand.Shuffle(len(ranked), func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] })
	var best M
	bestValue := math.MinInt
	for _, v := range ranked {
		if !v.Proved {
			v.Value += s.rand.IntN(2*blur+1) - blur
		} else if v.Value == -Win && s.ends(p, v.Move) {
			v.Value-- // even in a lost game, do not be the one to end it
		}
		if v.Value > bestValue {
			best, bestValue = v.Move, v.Value
		}
	}
	return best
}

// ends reports whether a move finishes the game.
func (s *Searcher[P, M]) ends(p P, move M) bool {
	next, _, _ := s.game.Play(p, move)
	return len(s.candidates(next)) == 0
}

// Hardest picks, from the best moves of a result, the one that leaves the
// opponent the largest share of replies that are mistakes. Ties are broken by
// lot. If it can afford to weigh none, it returns the result's own Move.
func (s *Searcher[P, M]) Hardest(p P, result Result[M]) M {
	hardest, most := result.Move, math.Inf(-1)
	if !result.Proved || len(result.Best) == 1 {
		return hardest
	}
	s.within(spareNodes, func() {
		for _, i := range s.rand.Perm(len(result.Best)) {
			d := s.difficulty(p, result.Best[i], result.Value)
			if s.halted {
				return
			}
			if d > most {
				hardest, most = result.Best[i], d
			}
		}
	})
	return hardest
}

// Nobody misses a win in one, and to lose on the spot is no test at all.
const (
	obvious     = -1
	surrendered = -2
)

// difficulty is the share of replies that are mistakes, after a move of this value.
func (s *Searcher[P, M]) difficulty(p P, move M, value int) float64 {
	next, gain, again := s.game.Play(p, move)
	replies := s.game.Moves(next, nil)
	switch {
	case len(replies) == 0 && value == -Win:
		return surrendered
	case len(replies) == 0 || again:
		return 0
	}
	mistakes := 0
	for _, reply := range replies {
		if !s.reaches(next, reply, gain-value) {
			mistakes++
		} else if value == -Win && s.ends(next, reply) {
			return obvious
		}
	}
	return float64(mistakes) / float64(len(replies))
}
