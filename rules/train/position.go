package train

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang   *say.Language
	differ int
	dealt  []block // the first hand, as it is laid out
	train  []block // from the starting block on
	hand   set

	team  []rules.Seat // those still playing, in turn, the mover first
	adder rules.Seat   // who made the last move
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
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
		return rules.RefuseWith(say.T("The {block} is already on the train. Add a block from the hand.", "block", b.name()))
	case !p.hand.has(b):
		return rules.RefuseWith(say.T("The {block} is not in this deal. Add a block from the hand.", "block", b.name()))
	case !p.fitting().has(b):
		return rules.RefuseWith(
			say.T("The {block} differs from the {last} in {n, plural, one {# attribute} other {# attributes}}: {changes}.",
				"block", b.name(), "last", p.last().name(), "n", len(differences(p.last(), b)), "changes", changes(p.last(), b)),
			say.T("The next block must differ in exactly {n, plural, one {# attribute} other {# attributes}}.", "n", p.differ))
	}
	return nil
}

// Leave lets the rest of the team play on.
func (p position) Leave(seat rules.Seat) rules.State {
	p.team = slices.DeleteFunc(slices.Clone(p.team), func(s rules.Seat) bool { return s == seat })
	return p
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	outcome := rules.Outcome{Over: true, Reason: p.lang.Say(p.whyOver())}
	if p.closed() {
		outcome.Winners = slices.Sorted(slices.Values(p.team))
	}
	return outcome
}

func (p position) whyOver() say.Text {
	switch {
	case p.closed():
		return say.T("All {n, plural, other {# blocks}} are on the train, and the loop is closed.", "n", len(p.train))
	case len(p.team) == 0:
		return say.T("Nobody is left to finish the train.")
	case p.hand == 0:
		return say.T("Every block is used, but the loop does not close: "+
			"the last differs from the first in {n, plural, one {# attribute} other {# attributes}}: {changes}.",
			"n", len(differences(p.last(), p.first())), "changes", changes(p.last(), p.first()))
	}
	return say.T("The train is stuck with {left, plural, one {# block} other {# blocks}} to go: "+
		"nothing in the hand differs from the {last} in exactly {n, plural, one {# attribute} other {# attributes}}.",
		"left", p.hand.size(), "last", p.last().name(), "n", p.differ)
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	return fmt.Sprintf("%d %d %d %x", p.differ, p.first(), p.last(), p.hand)
}
