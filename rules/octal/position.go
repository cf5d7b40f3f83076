package octal

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A run is some neighbouring beads: a string, or those that a move picks. A cut picks
// none, and comes just before its first.
type run struct{ first, length int }

func (r run) last() int { return r.first + r.length - 1 }

func (r run) move() rules.Move {
	switch r.length {
	case 0:
		return rules.Move(fmt.Sprint("cut ", r.last()))
	case 1:
		return rules.Move(fmt.Sprint("pick ", r.first))
	}
	return rules.Move(fmt.Sprintf("pick %d to %d", r.first, r.last()))
}

// A position is a [heaps.Board].
type position struct {
	lang    *say.Language
	turn    impartial.Turn
	code    code
	solver  *heaps.Solver
	size    int   // the number of beads at the start
	strings []run // in order
	picked  run   // by the last move; the zero value before the first
}

var _ heaps.Runs = position{}

func start(s rules.Setup) rules.State {
	lengths := make([]int, len(s.Numbers))
	for i, n := range s.Numbers {
		lengths[i] = int(n)
	}
	p := position{turn: impartial.FirstTurn(s), code: digitsOf(codeOf(s))}
	p.solver = heaps.NewSolver(heaps.Octal(codeOf(s)), p.turn.LastWins, slices.Max(lengths))
	return heaps.Coach(p.With(lengths...), p.solver)
}

func (p position) With(lengths ...int) heaps.Board {
	p.turn, p.size, p.strings, p.picked = p.turn.Restarted(), 0, nil, run{}
	for _, length := range lengths {
		if length > 0 {
			p.strings, p.size = append(p.strings, run{p.size + 1, length}), p.size+length
		}
	}
	return p
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

// stringOf returns the index of the string that a bead is on, if it is still there.
func (p position) stringOf(bead int) (int, bool) {
	i, _ := slices.BinarySearchFunc(p.strings, bead, func(s run, bead int) int { return s.last() - bead })
	return i, i < len(p.strings) && p.strings[i].first <= bead
}

func (p position) allows(s, pick run) bool {
	return p.code.allows(pick.first-s.first, pick.length, s.last()-pick.last())
}

func (p position) inPlay(s run) bool { return p.code.moves(s.length) > 0 }

func (p position) over() bool { return !slices.ContainsFunc(p.strings, p.inPlay) }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

// Moves yields them in order of their first bead.
func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, s := range p.strings {
			for i := range s.length * len(p.code) {
				if pick := (run{s.first + i/len(p.code), i % len(p.code)}); p.allows(s, pick) && !yield(pick.move()) {
					return
				}
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) (n int64) {
	for _, s := range p.strings {
		n += int64(p.code.moves(s.length))
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, run.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(pick run) position {
	i, _ := p.stringOf(pick.first)
	s := p.strings[i]
	parts := []run{{s.first, pick.first - s.first}, {pick.last() + 1, s.last() - pick.last()}}
	parts = slices.DeleteFunc(parts, func(part run) bool { return part.length == 0 })
	p.turn, p.strings, p.picked = p.turn.Next(), slices.Concat(p.strings[:i], parts, p.strings[i+1:]), pick
	return p
}

func (p position) Outcome() rules.Outcome {
	return p.turn.Outcome(p.over(), p.lang.Say(p.turn.LastMoveRule()))
}

func (p position) View(viewer rules.Seat) rules.View { return heaps.Coach(p, p.solver).View(viewer) }

func (p position) Key() string { return fmt.Sprint(p.strings) }

func (position) WholeRing() bool { return false }

// Piles leaves out the strings that have no move.
func (p position) Piles() (lengths []int) {
	for _, s := range p.strings {
		if p.inPlay(s) {
			lengths = append(lengths, s.length)
		}
	}
	return lengths
}

func (p position) MovesOf(c heaps.Cut) (moves []rules.Move) {
	for _, s := range p.strings {
		if s.length != c.Size {
			continue
		}
		for _, before := range slices.Compact([]int{c.Small, c.Large}) {
			moves = append(moves, run{s.first + before, c.Taken()}.move())
		}
	}
	return moves
}

const (
	oneString = iota
	severalStrings
)

func (p position) Charts() []rules.Chart {
	return []rules.Chart{
		oneString:      {Axes: []string{say.Mark("beads on a single string")}, Reach: p.reach},
		severalStrings: {Axes: []string{say.Mark("one run of beads"), say.Mark("another run")}, Others: "run", Reach: p.reach},
	}
}

func (p position) Plot() (chart int, numbers []int64) {
	for _, length := range slices.Backward(slices.Sorted(slices.Values(p.Piles()))) {
		numbers = append(numbers, int64(length))
	}
	switch len(numbers) {
	case 0:
		return oneString, []int64{0}
	case 1:
		return oneString, numbers
	}
	return severalStrings, numbers
}

// reach gets to a position with no move by playing out the shortest string that has one.
func (p position) reach(lengths []int64) ([]int64, []rules.Move) {
	lengths = slices.DeleteFunc(slices.Clone(lengths), func(length int64) bool { return p.code.moves(int(length)) == 0 })
	for length := 1; len(lengths) == 0; length++ {
		for move := range p.With(length).Moves(0) {
			return []int64{int64(length)}, []rules.Move{move}
		}
	}
	return lengths, nil
}
