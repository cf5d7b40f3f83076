package fibonacci

import (
	"fmt"
	"iter"
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang        *say.Language
	turn        impartial.Turn
	start, left int
	taken       int // by the last move; 0 before the first
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func take[N int | int64](n N) rules.Move { return rules.Move("take " + strconv.Itoa(int(n))) }

// most is the largest move that can be made now.
func (p position) most() int {
	if p.taken == 0 {
		return max(p.left-1, 0)
	}
	return min(2*p.taken, p.left)
}

func (p position) after(n int) position {
	p.turn, p.left, p.taken = p.turn.Next(), p.left-n, n
	return p
}

// takes yields the moves that pass a test.
func (p position) takes(keep func(next position) bool) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := 1; n <= p.most(); n++ {
			if keep(p.after(n)) && !yield(take(n)) {
				return
			}
		}
	}
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.most() == 0) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return p.takes(func(position) bool { return true })
}

func (p position) CountMoves(rules.Seat) int64 { return int64(p.most()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, take)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

// read finds how many a move takes, and checks that it may.
func (p position) read(text string) (int, error) {
	tokens := words.Split(text).Without("take", "remove", "pick", "acorn", "acorns")
	if len(tokens) != 1 || !tokens[0].IsNumber {
		return 0, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Say how many acorns to take, as in `take 1`."))
	}
	n := tokens[0].Number
	if n >= 1 && n <= int64(p.most()) {
		return int(n), nil
	}
	var why say.Text
	switch {
	case n < 1 || n > int64(p.left):
	case p.taken == 0:
		why = say.T("The first move may not take them all.")
	default:
		why = say.T("The last move took {n}, and you may take at most twice that.", "n", p.taken)
	}
	return 0, rules.RefuseWith(why, say.T("Take {span}, not {amount}.", "span", say.Span(1, p.most()), "amount", tokens[0].Quoted()))
}

func (p position) Outcome() rules.Outcome {
	reason := p.turn.Goal(say.T("Whoever takes the last acorn wins."), say.T("Whoever takes the last acorn loses."))
	return p.turn.Outcome(p.most() == 0, p.lang.Say(reason))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.left, p.most()) }

const (
	atTheStart = iota
	afterAMove
)

func (position) Charts() []rules.Chart {
	start := func(heap []int64) ([]int64, []rules.Move) { return heap, nil }
	return []rules.Chart{
		atTheStart: {Axes: []string{say.Mark("acorns at the start")}, Least: 2, Reach: start},
		afterAMove: {Axes: []string{say.Mark("acorns left"), say.Mark("acorns just taken")}, Reach: reach},
	}
}

func (p position) Plot() (chart int, numbers []int64) {
	if p.taken == 0 {
		return atTheStart, []int64{int64(p.left)}
	}
	return afterAMove, []int64{int64(p.left), int64(p.taken)}
}

// reach needs two moves to empty the heap, since the first may not take it all.
func reach(numbers []int64) ([]int64, []rules.Move) {
	left, taken := numbers[0], numbers[1]
	if taken == 0 {
		return []int64{2}, []rules.Move{take(0)} // no move takes 0, so there is no such position
	}
	if left == 0 {
		return []int64{2 * taken}, []rules.Move{take(taken), take(taken)}
	}
	return []int64{left + taken}, []rules.Move{take(taken)}
}
