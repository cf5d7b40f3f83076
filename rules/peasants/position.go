package peasants

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	sheet    sheet.Sheet
	spot     int // claimed by the mover of this turn, or of the last
	replying bool
}

func (p position) In(lang *say.Language) rules.State {
	p.sheet.Language = lang
	return p
}

func (p position) board() board {
	if p.replying {
		return board{p.sheet.Free(), p.spot}
	}
	return board{free: p.sheet.Free()}
}

func (p position) Movers() []rules.Seat { return p.sheet.Turn(p.board().over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	if !p.replying {
		return sheet.Claims(p.sheet.Free().Minus(castle))
	}
	var moves []rules.Move
	for _, pair := range p.board().claims(nil) {
		moves = append(moves, pair.Move())
	}
	return slices.Values(moves)
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	claim, err := p.read(text)
	if err != nil {
		return "", err
	}
	return claim.Move(), nil
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	claim, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	next := position{sheet: p.sheet.Claim(claim), spot: claim.Max(), replying: p.board().after(claim).spot != 0}
	if p.replying {
		next.sheet.Mover, next.spot = p.sheet.Mover, p.spot
	}
	return next, nil
}

// read finds what a move claims, and checks that it may.
func (p position) read(text string) (sheet.Set, error) {
	if p.replying {
		return p.readReply(text)
	}
	n, err := p.sheet.ReadOne(text)
	if err == nil && castle.Has(n) {
		err = rules.RefuseWith(say.T("{n} is inside the walls, so it can be claimed only in a reply. Claim a spot outside them.", "n", n))
	}
	return sheet.Of(n), err
}

func (p position) readReply(text string) (sheet.Set, error) {
	usage := say.T("You must claim two spots that add up to {spot}: {pairs}.", "spot", p.spot, "pairs", anyPair(p.board().claims(nil)))
	pair, err := p.sheet.Read(text, usage)
	switch near := pair.And(adjacent[p.spot]); {
	case err != nil:
		return pair, err
	case pair.Len() != 2:
		return pair, rules.RefuseWith(say.T("A reply is two spots, not {n}.", "n", pair.Len()), usage)
	case pair.Sum() != p.spot:
		return pair, rules.RefuseWith(say.T("{pair} = {sum}, not {spot}.", "pair", pair.Addition(), "sum", pair.Sum(), "spot", p.spot), usage)
	case !near.Empty():
		return pair, rules.RefuseWith(say.T("{n} is adjacent to {spot}, so it cannot be in the reply.", "n", near.Max(), "spot", p.spot), usage)
	}
	return pair, nil
}

// anyPair lists pairs as alternatives: "1 + 8 or 2 + 7".
func anyPair(pairs []sheet.Set) say.Text {
	return say.Or(say.Each(pairs, func(pair sheet.Set) say.Text { return say.Plain(pair.Addition()) })...)
}

func (p position) Outcome() rules.Outcome {
	return p.sheet.BySum(p.board().over(), func(high, low int) say.Text {
		return say.T("Every spot outside the walls is full, and the score is {high} to {low}.", "high", high, "low", low)
	})
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.board().key()) }
