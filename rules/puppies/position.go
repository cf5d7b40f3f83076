package puppies

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang   *say.Language
	turn   impartial.Turn
	start  Pets
	left   Pets
	bought Pets // by the last move
}

func start(s rules.Setup) position {
	pets := Pets{s.Numbers[0], s.Numbers[1]}
	return position{turn: impartial.FirstTurn(s), start: pets, left: pets}
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) over() bool { return p.left.total() == 0 }

// buy is the move that buys n times over in one of the ways.
func (p position) buy(way Pets, n int64) rules.Move { return p.left.minus(way.times(n)).leave() }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

// Moves yields the smallest purchases first.
func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := range p.left.larger() {
			for _, way := range ways {
				if n < p.left.most(way) && !yield(p.buy(way, n+1)) {
					return
				}
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return p.left.total() + p.left.smaller() }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, Pets.leave)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	left, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	p.turn, p.left, p.bought = p.turn.Next(), left, p.left.minus(left)
	return p, nil
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return p.turn.Outcome(true, p.lang.Say(p.turn.Goal(say.T("Whoever buys the last pet wins."), say.T("Whoever buys the last pet loses."))))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.left) }
