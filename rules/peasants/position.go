package peasants

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	sheet    sheet.Sheet
	spot     int // claimed by the mover of this turn, or of the last
	replying bool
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
		err = rules.Refuse("%d is inside the walls, so it can be claimed only in a reply. Claim a spot outside them.", n)
	}
	return sheet.Of(n), err
}

func (p position) readReply(text string) (sheet.Set, error) {
	usage := fmt.Sprintf("You must claim two spots that add up to %d: %s.", p.spot, words.Or(additions(p.board().claims(nil))))
	pair, err := p.sheet.Read(text, say.Plain(usage))
	switch near := pair.And(adjacent[p.spot]); {
	case err != nil:
		return pair, err
	case pair.Len() != 2:
		return pair, rules.Refuse("A reply is two spots, not %d. %s", pair.Len(), usage)
	case pair.Sum() != p.spot:
		return pair, rules.Refuse("%s = %d, not %d. %s", pair.Addition(), pair.Sum(), p.spot, usage)
	case !near.Empty():
		return pair, rules.Refuse("%d is adjacent to %d, so it cannot be in the reply. %s", near.Max(), p.spot, usage)
	}
	return pair, nil
}

func additions(pairs []sheet.Set) []string {
	texts := make([]string, len(pairs))
	for i, pair := range pairs {
		texts[i] = pair.Addition()
	}
	return texts
}

func (p position) Outcome() rules.Outcome {
	return p.sheet.BySum(p.board().over(), func(high, low int) say.Text {
		return say.T("Every spot outside the walls is full, and the score is {high} to {low}.", "high", high, "low", low)
	})
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.board().key()) }
