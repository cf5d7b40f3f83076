package land

import (
	"slices"
	"strconv"

	"referee/rules"
)

// A Solver proves who wins positions of one game. It keeps what it has proved,
// so a search that was cut short picks up where it left off. It is for one
// goroutine.
type Solver struct {
	atlas
	misere *misere // nil when the last move wins
}

// NewSolver returns a solver that knows only the embedded table. It asks
// afford before each piece of work, and stops for good once what it has learnt
// fills so many bytes.
func NewSolver(lastWins bool, bytes int64, afford func(nodes int64) bool) *Solver {
	return newSolver(lastWins, bytes, afford, embedded())
}

func newSolver(lastWins bool, bytes int64, afford func(nodes int64) bool, known table) *Solver {
	s := &Solver{atlas: atlas{ids: map[string]id{}, table: known, afford: afford, room: bytes}}
	s.games = []*game{{key: pileKey(0), options: []option{}}}
	if !lastWins {
		s.misere = newMisere(&s.atlas)
	}
	return s
}

// A Position is a position as one [Solver] knows it.
type Position struct{ lands []id }

// Lands counts the independent parts in which a move is left.
func (p Position) Lands() int { return len(p.lands) }

// Equal reports whether two positions have the same lands.
func (p Position) Equal(q Position) bool { return slices.Equal(p.lands, q.lands) }

// Position looks a sketch up.
func (s *Solver) Position(sketch *Sketch) Position { return Position{s.landsOf(sketch, nil)} }

// Solve says how a position ends for the player to move: in a win, a loss, or
// [rules.Unknown] if the budget ran out.
func (s *Solver) Solve(p Position) rules.Result {
	couple := s.couple
	if s.misere != nil {
		couple = s.misere.couple
	}
	g, pile, ok := couple(p.lands, 0)
	switch {
	case !ok || !s.search(g, pile, endless):
		return rules.Unknown
	case int(g.nimber) == pile:
		return rules.Loss
	}
	return rules.Win
}

// Pick searches some positions together, for one that is lost for the player
// to move. If it proves none to be, it returns the likeliest and false.
func (s *Solver) Pick(positions []Position) (index int, proved bool) {
	choice := &game{nimber: unknown}
	for _, p := range positions {
		o, ok := s.asOption(p)
		if !ok {
			return 0, false
		}
		choice.options = append(choice.options, o)
	}
	s.search(choice, 0, endless)
	v := s.survey(choice, 0)
	return v.best, v.win == 0
}

// asOption folds all but the two hardest lands of a position into a pile.
func (s *Solver) asOption(p Position) (option, bool) {
	if s.misere != nil {
		sum, ok := s.misere.sum(slices.Clone(p.lands))
		return option{sum}, ok
	}
	var o option
	pile, ok := s.Nimber(Position{p.lands[copy(o[:2], p.lands):]})
	o[2], _ = s.intern([]byte(pileKey(pile)), pile)
	s.games[o[2]].nimber = int8(pile)
	return o, ok
}

func pileKey(size int) string { return "*" + strconv.Itoa(size) }

// Nimber returns the pile in Nim that a position is worth. It reports false if
// the budget ran out, or if the last move loses, since then there is none.
func (s *Solver) Nimber(p Position) (int, bool) {
	if s.misere != nil {
		return 0, false
	}
	g, pile, ok := s.couple(p.lands, 0)
	if !ok || !s.findNimber(g) {
		return 0, false
	}
	return pile ^ int(g.nimber), true
}

// Options lists the positions that one move can leave, unless the budget runs out.
func (s *Solver) Options(p Position) ([]Position, bool) {
	var options []Position
	for i, land := range p.lands {
		if i > 0 && land == p.lands[i-1] {
			continue
		}
		if !s.expand(s.games[land]) {
			return nil, false
		}
		for _, o := range s.games[land].options {
			lands := replace(p.lands, i, o)
			slices.SortFunc(lands, s.harder)
			options = append(options, Position{lands})
		}
	}
	return options, true
}

// replace returns some games after a move in one of them.
func replace(games []id, i int, o option) []id {
	return slices.DeleteFunc(slices.Concat(games[:i], games[i+1:], o[:]), func(g id) bool { return g == 0 })
}
