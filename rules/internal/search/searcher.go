package search

import (
	"context"
	"math"
	"math/rand/v2"

	"referee/rules"
)

// ToEnd is the depth of a search that never stops short.
const ToEnd = math.MaxUint8

// beyond is larger than any value.
const beyond = Win + 1

// A Searcher is one piece of thinking: all its calls draw on one budget, and
// share one table. It is not safe to share between goroutines.
//
// Methods that return moves must be given a position that has some.
type Searcher[P, M any] struct {
	game  Game[P, M]
	meter *Meter
	rand  *rand.Rand
	table table
	proof *rules.Proof // of the first position that is solved or advised on

	buffers [][]M // of moves, one for each ply
	ply     int

	guesses int64 // estimates relied on; a search that adds none is a proof
	pauseAt int64 // the reading of the meter at which this stage must end
	halted  bool  // the stage or the budget has ended, so values mean nothing
}

// New starts a piece of thinking. It is cheap. Call [Searcher.Release] at the end.
func New[P, M any](ctx context.Context, game Game[P, M], budget rules.Budget) *Searcher[P, M] {
	game.Cost = max(game.Cost, 1)
	if game.Candidates == nil {
		game.Candidates = game.Moves
	}
	return &Searcher[P, M]{
		game: game, meter: NewMeter(ctx, budget), rand: budget.Rand,
		table: newTable(budget), proof: budget.Proof, pauseAt: math.MaxInt64,
	}
}

// Release empties the table, and hands its memory on to the next search.
func (s *Searcher[P, M]) Release() { s.table.release() }

// Meter returns the meter that the searcher draws on.
func (s *Searcher[P, M]) Meter() *Meter { return s.meter }

// Spend charges for work that a game's Bounds does, and reports whether it may go on.
func (s *Searcher[P, M]) Spend(nodes int64) bool {
	if !s.meter.Spend(nodes) || s.meter.spent > s.pauseAt {
		s.halted = true
	}
	return !s.halted
}

// within runs a stage that may use only so many more nodes.
func (s *Searcher[P, M]) within(nodes int64, stage func()) {
	outer := s.pauseAt
	s.pauseAt = min(outer, s.meter.spent+nodes)
	stage()
	s.pauseAt = outer
	s.halted = s.meter.stopped || s.meter.spent > outer
}

// search is fail-soft alpha-beta: a result of alpha or less is an upper limit
// on the value, one of beta or more is a lower limit, and any other is exact.
func (s *Searcher[P, M]) search(p P, depth, alpha, beta int) int {
	if !s.meter.Spend(s.game.Cost) || s.meter.spent > s.pauseAt {
		s.halted = true
		return 0
	}
	least, most := s.game.bounds(p)
	if value, ok := settled(least, most, alpha, beta); ok {
		return value
	}
	e := entry{key: s.game.Key(p)}
	if known := s.table.find(e.key); known != nil {
		e = *known
		least, most = max(least, int(e.least)), min(most, int(e.most))
		if value, ok := settled(least, most, alpha, beta); ok {
			return value
		}
		if int(e.depth) >= depth && e.answers(alpha, beta) {
			s.guesses++
			return min(max(int(e.guess), least), most)
		}
	}
	moves := s.candidates(p)
	switch {
	case len(moves) == 0:
		return s.game.final(p)
	case depth == 0:
		s.guesses++
		return min(max(s.game.estimate(p), least), most)
	}

	alpha, beta = max(alpha, least), min(beta, most)
	spent, guesses := s.meter.spent, s.guesses
	s.ply++
	value, best := s.tryMoves(p, moves, int(e.move), depth, alpha, beta)
	s.ply--
	if s.halted {
		return 0
	}
	value = min(max(value, least), most)
	e.least, e.most, e.move = int32(least), int32(most), uint16(best)
	e.learn(value, depth, alpha, beta, s.proves(value, guesses))
	e.weigh(s.meter.spent - spent)
	s.table.put(e)
	return value
}

// proves reports whether a result is proved, given the count of guesses when
// its search began.
func (s *Searcher[P, M]) proves(value int, guesses int64) bool {
	return s.guesses == guesses || !s.game.scored() && (value == Win || value == -Win)
}

// settled returns the result of a search, if proved limits decide it.
func settled(least, most, alpha, beta int) (int, bool) {
	if least >= beta {
		return least, true
	}
	return most, most <= alpha || least == most
}

// answers reports whether the entry's guess is a result for this window.
func (e *entry) answers(alpha, beta int) bool {
	return (e.flags&atLeast != 0 || int(e.guess) <= alpha) && (e.flags&atMost != 0 || int(e.guess) >= beta) &&
		e.flags&sides != 0
}

// learn records the result of a search.
func (e *entry) learn(value, depth, alpha, beta int, proved bool) {
	if proved {
		if value > alpha {
			e.least = int32(value)
		}
		if value < beta {
			e.most = int32(value)
		}
		return
	}
	e.guess, e.depth, e.flags = int32(value), uint8(depth), e.flags&^sides
	if value > alpha {
		e.flags |= atLeast
	}
	if value < beta {
		e.flags |= atMost
	}
}

func (s *Searcher[P, M]) candidates(p P) []M {
	if s.ply == len(s.buffers) {
		s.buffers = append(s.buffers, nil)
	}
	s.buffers[s.ply] = s.game.Candidates(p, s.buffers[s.ply][:0])
	return s.buffers[s.ply]
}

// tryMoves searches the move at index first and then the others, and returns
// the best value and the index of the move to try first next time.
func (s *Searcher[P, M]) tryMoves(p P, moves []M, first, depth, alpha, beta int) (value, best int) {
	if first >= len(moves) {
		first = 0
	}
	value, best = s.after(p, moves[first], depth, alpha, beta), first
	for i := 0; i < len(moves) && value < beta && !s.halted; i++ {
		if i == first {
			continue
		}
		alpha = max(alpha, value)
		// Most moves are no better, which the narrowest window shows fastest.
		v := s.after(p, moves[i], depth, alpha, alpha+1)
		if v > alpha && v < beta {
			v = s.after(p, moves[i], depth, alpha, beta)
		}
		if v > alpha {
			best = i
		}
		value = max(value, v)
	}
	return value, best
}

// after is the result of searching a move, for the player who makes it.
func (s *Searcher[P, M]) after(p P, move M, depth, alpha, beta int) int {
	next, gain, again := s.game.Play(p, move)
	if again {
		return gain + s.search(next, depth, alpha-gain, beta-gain)
	}
	if depth != ToEnd {
		depth--
	}
	return gain - s.search(next, depth, gain-beta, gain-alpha)
}

// pin finds an exact value by yes-or-no questions, which cut off far more than
// a wide window does. They start at a guess, and stride out until they have
// been on both sides of the value.
func (s *Searcher[P, M]) pin(guess int, ask func(alpha, beta int) int) int {
	least, most := -Win, Win
	stride := 1
	if !s.game.scored() {
		guess, stride = 1, 0
	}
	for turn := 0; least < most && !s.halted; turn++ {
		target := min(max(guess, least+1), most)
		if value := ask(target-1, target); value >= target {
			least, guess = value, value+stride
		} else {
			most, guess = value, value+1-stride
		}
		switch {
		case least > -Win && most < Win:
			guess = least + (most-least+1)/2
		case turn > 0:
			stride *= 2
		}
	}
	return least
}
