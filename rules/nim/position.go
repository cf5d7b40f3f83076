package nim

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	look  Look
	lang  *say.Language
	turn  impartial.Turn
	start []int
	piles []int
	last  take // the zero value before the first move

	amounts heaps.Amounts
	least   int // of those; a smaller pile is out of play
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// A take is a move: an amount to take from one pile.
type take struct{ amount, pile int }

func (t take) move() rules.Move {
	return rules.Move(fmt.Sprintf("take %d from %s", t.amount, letter(t.pile)))
}

func letter(pile int) string { return string(rune('A' + pile)) }

// holding lists the piles with at least n in them.
func (p position) holding(n int) []int {
	var piles []int
	for i, size := range p.piles {
		if size >= n {
			piles = append(piles, i)
		}
	}
	return piles
}

func (p position) total() int {
	total := 0
	for _, size := range p.piles {
		total += size
	}
	return total
}

func (p position) over() bool { return slices.Max(p.piles) < p.least }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

// Moves yields the smallest takes first, so that a list cut short still has
// every pile in it.
func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, n := range p.amounts.Within(slices.Max(p.piles)) {
			for pile, size := range p.piles {
				if n <= size && !yield(take{n, pile}.move()) {
					return
				}
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) (n int64) {
	if !p.isVariant() {
		return int64(p.total())
	}
	for _, size := range p.piles {
		n += int64(len(p.amounts.Within(size)))
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, take.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(t take) position {
	p.turn, p.piles, p.last = p.turn.Next(), slices.Clone(p.piles), t
	p.piles[t.pile] -= t.amount
	return p
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return p.turn.Outcome(true, p.lang.Say(p.ending()))
}

// ending says who wins.
func (p position) ending() say.Text {
	switch {
	case p.least > 1:
		return p.turn.LastMoveRule()
	case p.turn.LastWins:
		return p.look.either(say.T("Whoever takes the last child wins."), say.T("Whoever takes the last stone wins."))
	}
	return p.look.either(say.T("Whoever takes the last child loses."), say.T("Whoever takes the last stone loses."))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.piles, p.turn.LastWins) }
