package toads

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// What a square can hold.
const (
	Toad = 'T' // seat 0's, which goes right
	Frog = 'F' // seat 1's, which goes left
	Free = '.'
)

// A position has no secrets, so it is its own view.
type position struct {
	lang *say.Language
	turn impartial.Turn
	row  string
	last Hop // the zero value before the first move
}

// A Hop is a step or a jump, between squares that are numbered from 1.
type Hop struct{ From, To int }

func (h Hop) move() rules.Move { return rules.Move(fmt.Sprintf("move %d to %d", h.From, h.To)) }

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func animalOf(seat rules.Seat) byte { return [...]byte{Toad, Frog}[seat] }

// at returns what is on a square, or 0 off the row.
func (p position) at(square int) byte {
	if square < 1 || square > len(p.row) {
		return 0
	}
	return p.row[square-1]
}

// hopFrom returns the move of the mover's animal on a square, if it has one.
func (p position) hopFrom(square int) (Hop, bool) {
	way := 1 - 2*int(p.turn.Mover)
	hop := Hop{square, square + way}
	if p.at(hop.To) == animalOf(p.turn.Mover.Other()) {
		hop.To += way
	}
	return hop, p.at(square) == animalOf(p.turn.Mover) && p.at(hop.To) == Free
}

func (p position) hops() (hops []Hop) {
	for square := 1; square <= len(p.row); square++ {
		if hop, ok := p.hopFrom(square); ok {
			hops = append(hops, hop)
		}
	}
	return hops
}

func (p position) over() bool { return p.hops() == nil }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	var moves []rules.Move
	for _, hop := range p.hops() {
		moves = append(moves, hop.move())
	}
	return slices.Values(moves)
}

// read finds the legal move that text stands for: the square that an animal leaves,
// and perhaps that on which it lands.
func (p position) read(text string) (Hop, error) {
	tokens := words.Split(text).Without("move", "hop", "step", "jump", "slide", "toad", "frog", "from", "on", "to", "the", "square", "pad")
	numbers, ok := tokens.Numbers()
	if !ok || len(numbers) == 0 || len(numbers) > 2 {
		return Hop{}, p.refuse(say.T("I cannot read {text} as a move. Give the number of your animal's square.", "text", rules.Quoted(text)))
	}
	for _, token := range tokens {
		if token.Number < 1 || token.Number > int64(len(p.row)) {
			return Hop{}, p.refuse(say.T("There is no square {square}. They run from 1 to {last}.", "square", token.Quoted(), "last", len(p.row)))
		}
	}
	hop, legal := p.hopFrom(int(numbers[0]))
	switch mine := p.at(hop.From) == animalOf(p.turn.Mover); {
	case !mine && p.turn.Mover == 0:
		return Hop{}, p.refuse(say.T("You move the toads, and there is none on square {square}.", "square", hop.From))
	case !mine:
		return Hop{}, p.refuse(say.T("You move the frogs, and there is none on square {square}.", "square", hop.From))
	case !legal:
		return Hop{}, p.refuse(say.T("The animal on square {square} is stuck. It needs a free square next, or one rival and then a free square.", "square", hop.From))
	case len(numbers) == 2 && numbers[1] != int64(hop.To):
		return Hop{}, rules.RefuseWith(say.T("An animal goes forwards, by one step or by a jump over one rival. From square {from}, that takes it to {to}.", "from", hop.From, "to", hop.To))
	}
	return hop, nil
}

func (p position) refuse(reason say.Text) error {
	return lastmove.Refuse(reason, p.Moves(p.turn.Mover))
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, Hop.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(hop Hop) position {
	row := []byte(p.row)
	row[hop.From-1], row[hop.To-1] = Free, row[hop.From-1]
	p.row, p.turn, p.last = string(row), p.turn.Next(), hop
	return p
}

func (p position) Outcome() rules.Outcome { return lastmove.Outcome(p.turn, p.over(), p.lang) }

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprintf("%s %t %d", p.row, p.turn.LastWins, p.turn.Mover) }
