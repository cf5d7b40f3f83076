package land

import "math/bits"

// When the last move wins, each land is worth a pile in Nim: its nimber. To
// find a nimber takes a search of every option, but to ask whether it is n,
// which is whether the land beside a pile of n is lost, is often settled by
// one. So only the easier lands of a position get their nimbers. They become
// the pile, and the search is of the hardest land and that pile: a couple.

// couple turns some lands, hardest first, and a pile into a couple.
func (s *Solver) couple(lands []id, pile int) (*game, int, bool) {
	hardest := s.games[0]
	for _, i := range lands {
		land := s.games[i]
		if hardest == s.games[0] && land.nimber == unknown {
			hardest = land
			continue
		}
		if !s.findNimber(land) {
			return nil, 0, false
		}
		pile ^= int(land.nimber)
	}
	return hardest, pile, true
}

func (s *Solver) findNimber(land *game) bool {
	for land.nimber == unknown {
		if !s.search(land, land.leastOpen(), endless) {
			return false
		}
	}
	return true
}

// leastOpen is the least value that the nimber could still have.
func (g *game) leastOpen() int { return bits.TrailingZeros32(^g.ruledOut) }

// An effort is a pair of proof numbers: guesses at the work that is left to
// prove a couple won for the player to move, and to prove it lost.
type effort struct{ win, loss int64 }

const never = 1 << 50

var (
	won     = effort{0, never}
	lost    = effort{never, 0}
	endless = effort{never, never}
)

func (g *game) effort(pile int) effort {
	switch {
	case int(g.nimber) == pile:
		return lost
	case g.nimber != unknown || g.ruledOut>>pile&1 != 0:
		return won
	case pile < len(g.efforts) && g.efforts[pile].win > 0:
		return g.efforts[pile]
	}
	// A win needs one look at the moves, and a loss a look at the answers to each.
	size := int64(g.size)
	return effort{size, 1 + size*size/4*int64(1+pile)}
}

// effortAfter is the effort of an option beside a pile.
func (s *Solver) effortAfter(o option, pile int) effort {
	hardest, nimbers := s.games[0], int64(0)
	for _, i := range o {
		switch g := s.games[i]; {
		case g.nimber != unknown:
			pile ^= int(g.nimber)
		case hardest.nimber != unknown:
			hardest = g
		default:
			nimbers += g.effort(g.leastOpen()).loss
		}
	}
	if nimbers == 0 {
		return hardest.effort(pile)
	}
	e := hardest.effort(hardest.leastOpen())
	return effort{e.win + nimbers, e.loss + nimbers}
}

// A survey is one look at the moves of a couple. They are numbered with the
// game's options first, and then the smaller piles.
type survey struct {
	effort
	best     int   // the move that leaves the couple nearest to being proved lost
	bestWin  int64 // the effort of proving that couple won
	runnerUp int64 // the effort of winning by the next best move
}

func (s *Solver) survey(g *game, pile int) survey {
	v := survey{effort: lost, runnerUp: never}
	for i := range len(g.options) + pile {
		var e effort
		if i < len(g.options) {
			e = s.effortAfter(g.options[i], pile)
		} else {
			e = g.effort(i - len(g.options))
		}
		v.loss = min(v.loss+e.win, never/2)
		if e.loss < v.win {
			v.best, v.bestWin, v.win, v.runnerUp = i, e.win, e.loss, v.win
		} else {
			v.runnerUp = min(v.runnerUp, e.loss)
		}
	}
	return v
}

// search is depth-first proof-number search. It works on a couple until that
// is solved or one of its efforts reaches the limit, and reports false if the
// budget runs out first.
func (s *Solver) search(g *game, pile int, limit effort) bool {
	const movesPerNode = 32 // a survey of this many costs about what one move made does
	defer func(before int64) { g.work += uint32(s.spent - before) }(s.spent)
	for g.nimber == unknown && g.ruledOut>>pile&1 == 0 {
		if !s.open(g) || !s.spend(1+int64(len(g.options))/movesPerNode) {
			return false
		}
		switch v := s.survey(g, pile); {
		case v.win == 0:
			g.ruledOut |= 1 << pile
		case v.loss == 0:
			g.nimber = int8(pile)
		case v.win >= limit.win || v.loss >= limit.loss:
			g.efforts = append(g.efforts, make([]effort, max(0, pile+1-len(g.efforts)))...)
			g.efforts[pile] = v.effort
			return true
		default:
			// Staying until the runner-up is clearly better saves going to and fro.
			next := effort{limit.loss - v.loss + v.bestWin, min(limit.win, v.runnerUp+v.runnerUp/2+1)}
			if !s.follow(g, pile, v.best, next) {
				return false
			}
		}
	}
	return true
}

func (s *Solver) open(g *game) bool {
	if s.misere != nil {
		return s.misere.expandSum(g)
	}
	return s.expand(g)
}

func (s *Solver) follow(g *game, pile, move int, limit effort) bool {
	if smaller := move - len(g.options); smaller >= 0 {
		return s.search(g, smaller, limit)
	}
	g, pile, ok := s.couple(g.options[move][:], pile)
	return ok && s.search(g, pile, limit)
}
