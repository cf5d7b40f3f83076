package train

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
)

// A position has no secrets, so it is its own view.
type position struct {
	differ int
	dealt  []block // the first hand, as it is laid out
	train  []block // from the starting block on
	hand   set

	team  []rules.Seat // those still playing, in turn, the mover first
	adder rules.Seat   // who made the last move
}

func (p position) graph() *graph { return &graphs[p.differ] }
func (p position) first() block  { return p.train[0] }
func (p position) last() block   { return p.train[len(p.train)-1] }

// fitting is the blocks that may be added now.
func (p position) fitting() set { return p.graph()[p.last()] & p.hand }

// closers is the blocks in hand that lead back to the first.
func (p position) closers() set { return p.graph()[p.first()] & p.hand }

func (p position) closed() bool { return p.hand == 0 && p.graph()[p.last()].has(p.first()) }
func (p position) over() bool   { return p.fitting() == 0 || len(p.team) == 0 }

// with is the position with a block added, and the turn not yet passed on.
func (p position) with(b block) position {
	p.train, p.hand = append(slices.Clip(p.train), b), p.hand&^only(b)
	return p
}

func (p position) Movers() []rules.Seat {
	if p.over() {
		return nil
	}
	return []rules.Seat{p.team[0]}
}

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return p.fitting().moves() }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	b, err := p.read(text)
	if err != nil {
		return "", err
	}
	return b.add(), nil
}

func (p position) Play(mover rules.Seat, move rules.Move) (rules.State, error) {
	b, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	if err := p.check(b); err != nil {
		return nil, err
	}
	p = p.with(b)
	p.team, p.adder = slices.Concat(p.team[1:], p.team[:1]), mover
	return p, nil
}

func (p position) check(b block) error {
	switch {
	case slices.Contains(p.train, b):
		return rules.Refuse("The %s is already on the train. Add a block from the hand.", b)
	case !p.hand.has(b):
		return rules.Refuse("The %s is not in this deal. Add a block from the hand.", b)
	case !p.fitting().has(b):
		return rules.Refuse("The %s differs from the %s in %s. The next block must differ in exactly %s.",
			b, p.last(), changesText(p.last(), b), attributeCount(p.differ))
	}
	return nil
}

// Leave lets the rest of the team play on.
func (p position) Leave(seat rules.Seat) rules.State {
	p.team = slices.DeleteFunc(slices.Clone(p.team), func(s rules.Seat) bool { return s == seat })
	return p
}

func (p position) Outcome() rules.Outcome {
	lost := func(format string, args ...any) rules.Outcome {
		return rules.Outcome{Over: true, Reason: fmt.Sprintf(format, args...)}
	}
	switch {
	case !p.over():
		return rules.Outcome{}
	case p.closed():
		return rules.Outcome{
			Over: true, Winners: slices.Sorted(slices.Values(p.team)),
			Reason: fmt.Sprintf("All %d blocks are on the train, and the loop is closed.", len(p.train)),
		}
	case len(p.team) == 0:
		return lost("Nobody is left to finish the train.")
	case p.hand == 0:
		return lost("Every block is used, but the loop does not close: the last differs from the first in %s.", changesText(p.last(), p.first()))
	}
	return lost("The train is stuck with %s to go: nothing in the hand differs from the %s in exactly %s.",
		blockCount(p.hand), p.last(), attributeCount(p.differ))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	return fmt.Sprintf("%d %d %d %x", p.differ, p.first(), p.last(), p.hand)
}
