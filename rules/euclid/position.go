package euclid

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
	lang  *say.Language
	turn  impartial.Turn
	sides [2]int // in the order of the setup

	taken, from int // the last move took so much from that number
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) smaller() int { return min(p.sides[0], p.sides[1]) }
func (p position) larger() int  { return max(p.sides[0], p.sides[1]) }
func (p position) over() bool   { return p.smaller() == 0 }

// squares is how many times the smaller number goes into the larger.
func (p position) squares() int {
	if p.over() {
		return 0
	}
	return p.larger() / p.smaller()
}

// take is the move that cuts off so many squares.
func (p position) take(squares int) rules.Move {
	return rules.Move("take " + strconv.Itoa(squares*p.smaller()))
}

func (p position) after(squares int) position {
	side := 0
	if p.sides[1] > p.sides[0] {
		side = 1
	}
	p.turn, p.taken, p.from = p.turn.Next(), squares*p.smaller(), p.larger()
	p.sides[side] -= p.taken
	return p
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := 1; n <= p.squares(); n++ {
			if !yield(p.take(n)) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(p.squares()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, p.take)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

// read returns how many squares a move cuts off. It takes "14", "14 from 25" and "2 squares".
func (p position) read(text string) (int, error) {
	all := words.Split(text)
	tokens := all.Without("take", "subtract", "remove", "cut", "off", "away", "square", "squares")
	if len(tokens) == 3 && tokens[1].Text == "from" && tokens[2].Number == int64(p.larger()) {
		tokens = tokens[:1]
	}
	if len(tokens) != 1 || !tokens[0].IsNumber {
		return 0, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Say how much to take from {n}, as in {move}.", "n", p.larger(), "move", say.Code(p.take(1))))
	}
	amount, side, most := tokens[0].Number, int64(p.smaller()), int64(p.squares())
	switch {
	case all.Has("square", "squares") && amount >= 1 && amount <= most:
		return int(amount), nil
	case all.Has("square", "squares"):
		return 0, rules.RefuseWith(say.T("The number of squares to cut off can be {span}, not {amount}.", "span", say.Span(1, most), "amount", tokens[0].Quoted()))
	case amount < side || amount > most*side || amount%side != 0:
		return 0, rules.RefuseWith(say.T("Take a multiple of {smaller} that is no more than {larger}, such as {move}, not {amount}.",
			"smaller", side, "larger", p.larger(), "move", say.Code(p.take(1)), "amount", tokens[0].Quoted()))
	}
	return int(amount / side), nil
}

func (p position) goal() say.Text {
	return p.turn.Goal(say.T("Whoever makes 0 wins."), say.T("Whoever makes 0 loses."))
}

func (p position) Outcome() rules.Outcome { return p.turn.Outcome(p.over(), p.lang.Say(p.goal())) }

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.smaller(), p.larger()) }

func (position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("the first number"), say.Mark("the second number")}, Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) {
	return 0, []int64{int64(p.sides[0]), int64(p.sides[1])}
}

// reach makes a 0 by taking the whole of a number. No move makes two.
func reach(numbers []int64) ([]int64, []rules.Move) {
	other := max(numbers[0], numbers[1])
	for i, n := range numbers {
		if n == 0 {
			setup := []int64{max(other, 1), max(other, 1)}
			setup[i] *= 2
			return setup, []rules.Move{rules.Move(fmt.Sprint("take ", 2*other))}
		}
	}
	return numbers, nil
}
