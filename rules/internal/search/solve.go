package search

import (
	"cmp"
	"slices"

	"referee/rules"
)

// A Result is what a search found.
type Result[M any] struct {
	Move   M    // the engine's choice
	Value  int  // a guess, unless proved
	Proved bool // Value is exact, and Move keeps it
	Depth  int  // how far the search looked; [ToEnd] if proved

	// Best holds Move. After Solve has proved a value it holds the other
	// moves that keep it too, in the game's order, and Complete says that the
	// budget lasted to find them all.
	Best     []M
	Complete bool
}

// A Valued is a move and its value, its own gain included.
type Valued[M any] struct {
	Move   M
	Value  int
	Proved bool
}

// A root is the position that a search starts from, and its progress there.
type root[P, M any] struct {
	position P
	moves    []M
	best     int // an index of moves
	value    int
	depth    int
}

func (s *Searcher[P, M]) root(p P) *root[P, M] {
	return &root[P, M]{position: p, moves: s.game.Moves(p, nil)}
}

func (r *root[P, M]) proved() bool { return r.depth == ToEnd }

func (r *root[P, M]) result() Result[M] {
	move := r.moves[r.best]
	return Result[M]{
		Move: move, Value: r.value, Proved: r.proved(), Depth: r.depth,
		Best: []M{move}, Complete: r.proved() && len(r.moves) == 1,
	}
}

// Look searches ever deeper, up to so many turns ahead. If the budget ends
// first, it returns the deepest result that it has.
func (s *Searcher[P, M]) Look(p P, depth int) Result[M] {
	r := s.root(p)
	for r.depth < depth && !s.halted {
		s.deepen(r)
	}
	return r.result()
}

// Value proves the value of any position, finished or not, with no looking
// ahead to fall back on. It reports false if the budget ends first.
func (s *Searcher[P, M]) Value(p P) (value int, proved bool) {
	value = s.pin(s.game.estimate(p), func(alpha, beta int) int { return s.search(p, ToEnd, alpha, beta) })
	if s.halted {
		return 0, false
	}
	return value, true
}

// Solve proves the value and lists the moves that keep it, or if the budget is
// too small for that, returns the best move that looking ahead can find.
func (s *Searcher[P, M]) Solve(p P) Result[M] {
	r := s.think(p)
	result := r.result()
	if result.Proved {
		result.Best, result.Complete = s.keepers(r), !s.halted
	}
	return result
}

// Looking ahead has the first nodes to itself, so that a quick win is found
// before a slow one. After that the proof gets several nodes for each of its.
const (
	headStart  = 500
	proofShare = 4
)

// think finds a position's value and a move, unless the budget's proof has them.
func (s *Searcher[P, M]) think(p P) *root[P, M] {
	proof := s.proof
	if s.proof = nil; proof == nil {
		return s.lookAndProve(p)
	}
	// The move is kept by name, since a game may shuffle the order.
	type finding struct {
		move         rules.Move
		value, depth int
	}
	found := Recall(proof, func() (finding, bool) {
		r := s.lookAndProve(p)
		return finding{s.game.Spell(r.moves[r.best]), r.value, r.depth}, r.proved()
	})
	r := s.root(p)
	r.best = slices.IndexFunc(r.moves, func(m M) bool { return s.game.Spell(m) == found.move })
	r.value, r.depth = found.value, found.depth
	return r
}

// lookAndProve takes turns at looking deeper and at a proof. The proof loses little by
// being interrupted, as what it has finished stays in the table.
func (s *Searcher[P, M]) lookAndProve(p P) *root[P, M] {
	r, hopeless := s.root(p), s.game.tooBig(p)
	var looked int64
	for !r.proved() && !s.halted {
		before := s.meter.spent
		s.deepen(r)
		cost := s.meter.spent - before
		if looked += cost; !r.proved() && !hopeless && looked > headStart*s.game.Cost {
			s.within(proofShare*max(cost, looked/2), func() { s.prove(r) })
		}
	}
	return r
}

// deepen looks one turn further than before.
func (s *Searcher[P, M]) deepen(r *root[P, M]) {
	guesses := s.guesses
	value, best := s.tryMoves(r.position, r.moves, r.best, r.depth+1, -beyond, s.ceiling(r))
	if s.halted {
		return
	}
	// When all is lost, the move that looked best until now holds out longest.
	if value > -Win {
		r.best = best
	}
	r.value = value
	r.depth++
	if s.proves(value, guesses) {
		r.depth = ToEnd
	}
}

// ceiling is a value that no move can beat.
func (s *Searcher[P, M]) ceiling(r *root[P, M]) int {
	_, most := s.game.bounds(r.position)
	return most
}

func (s *Searcher[P, M]) prove(r *root[P, M]) {
	best := r.best
	value := s.pin(r.value, func(alpha, beta int) int {
		v, i := s.tryMoves(r.position, r.moves, best, ToEnd, alpha, beta)
		best = i
		return v
	})
	if !s.halted {
		r.best, r.value, r.depth = best, value, ToEnd
	}
}

// reaches reports whether a move is proved to be worth at least so much.
func (s *Searcher[P, M]) reaches(p P, move M, value int) bool {
	return value == -Win || !s.halted && s.after(p, move, ToEnd, value-1, value) >= value && !s.halted
}

// keepers lists the moves that keep a proved value, as far as the budget lasts.
func (s *Searcher[P, M]) keepers(r *root[P, M]) []M {
	var moves []M
	for i, move := range r.moves {
		if i == r.best || s.reaches(r.position, move, r.value) {
			moves = append(moves, move)
		}
	}
	return moves
}

// Rank values every move, best first, looking up to so many turns ahead, or
// [ToEnd]. If the budget ends first, it returns the deepest values that it has
// for all of them: at worst, each move's gain.
func (s *Searcher[P, M]) Rank(p P, depth int) []Valued[M] {
	var ranked []Valued[M]
	for _, move := range s.game.Moves(p, nil) {
		_, gain, _ := s.game.Play(p, move)
		ranked = append(ranked, Valued[M]{Move: move, Value: gain})
	}
	open := func(v Valued[M]) bool { return !v.Proved }
	for d := 1; d <= depth && !s.halted && slices.ContainsFunc(ranked, open); d++ {
		before := s.meter.spent
		deeper := slices.Clone(ranked)
		if s.revalue(p, deeper, d); !s.halted {
			ranked = deeper
		}
		if depth == ToEnd && !s.game.tooBig(p) {
			s.within(proofShare*(s.meter.spent-before), func() { s.revalue(p, ranked, ToEnd) })
		}
	}
	slices.SortStableFunc(ranked, func(a, b Valued[M]) int { return cmp.Compare(b.Value, a.Value) })
	return ranked
}

// revalue searches the moves that are not yet proved, until it is halted.
func (s *Searcher[P, M]) revalue(p P, moves []Valued[M], depth int) {
	for i, v := range moves {
		if v.Proved {
			continue
		}
		guesses := s.guesses
		ask := func(alpha, beta int) int { return s.after(p, v.Move, depth, alpha, beta) }
		if depth == ToEnd {
			v.Value = s.pin(v.Value, ask)
		} else {
			v.Value = ask(-beyond, beyond)
		}
		if s.halted {
			return
		}
		v.Proved = s.proves(v.Value, guesses)
		moves[i] = v
	}
}

// Judge solves a position, in which the mover leads by so much already.
func (s *Searcher[P, M]) Judge(p P, lead int) rules.Verdict {
	result := s.Solve(p)
	if result.Proved && result.Value == -Win {
		result.Best, result.Complete = []M{s.Hardest(p, result)}, false
	}
	return s.Verdict(result, lead)
}

// Verdict puts a result in the terms of the rules. Lead is in the game's units.
func (s *Searcher[P, M]) Verdict(result Result[M], lead int) rules.Verdict {
	v := rules.Verdict{Result: rules.Unknown}
	for _, move := range result.Best[:min(len(result.Best), rules.MaxListed)] {
		v.Best = append(v.Best, s.game.Spell(move))
	}
	if !result.Proved {
		return v
	}
	v.Exact, v.Complete = true, result.Complete && len(v.Best) == len(result.Best)
	margin := lead + result.Value
	v.Result = [...]rules.Result{rules.Loss, rules.Draw, rules.Win}[1+cmp.Compare(margin, 0)]
	if s.game.scored() {
		v.Margin = float64(margin) * s.game.Unit
	}
	return v
}
