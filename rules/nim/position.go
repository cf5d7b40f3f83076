package nim

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A position has no secrets, so it is its own view.
type position struct {
	tale
	turn  impartial.Turn
	start []int
	piles []int
	last  take // the zero value before the first move
}

// A take is a move: so many from one pile.
type take struct{ amount, pile int }

func (t take) move() rules.Move {
	return rules.Move(fmt.Sprintf("take %d from %s", t.amount, letter(t.pile)))
}

func letter(pile int) string { return string(rune('A' + pile)) }

func (t tale) things() string     { return words.Plural(2, t.thing) }
func (t tale) count(n int) string { return words.Count(n, t.thing) }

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

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.total() == 0) }

// Moves yields the smallest takes first, so that a list cut short still has
// every pile in it.
func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := range slices.Max(p.piles) {
			for pile, size := range p.piles {
				if n < size && !yield(take{n + 1, pile}.move()) {
					return
				}
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(p.total()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	t, err := p.read(text)
	if err != nil {
		return "", err
	}
	return t.move(), nil
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	t, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	return p.after(t), nil
}

func (p position) after(t take) position {
	p.turn, p.piles, p.last = p.turn.Next(), slices.Clone(p.piles), t
	p.piles[t.pile] -= t.amount
	return p
}

func (p position) Outcome() rules.Outcome {
	return p.turn.Outcome(p.total() == 0, "Whoever takes the last "+p.thing+" "+ending(p.turn.LastWins)+".")
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.piles, p.turn.LastWins) }
