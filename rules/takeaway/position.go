package takeaway

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A position has no secrets, so it is its own view.
type position struct {
	tale
	turn  impartial.Turn
	start int
	left  int
	take  int // the most that the rules let one move take
	taken int // by the last move
}

func (t tale) things() string     { return words.Plural(2, t.thing) }
func (t tale) count(n int) string { return words.Count(n, t.thing) }

func take[N int | int64](n N) rules.Move { return rules.Move(fmt.Sprintf("take %d", n)) }

// most is the largest move that can be made now.
func (p position) most() int { return min(p.take, p.left) }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.left == 0) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := range p.most() {
			if !yield(take(n + 1)) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(p.most()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	n, err := p.amount(text)
	if err != nil {
		return "", err
	}
	return take(n), nil
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	n, err := p.amount(string(move))
	if err != nil {
		return nil, err
	}
	p.turn, p.left, p.taken = p.turn.Next(), p.left-n, n
	return p, nil
}

// amount reads how many a move takes, and checks that it may.
func (p position) amount(text string) (int, error) {
	tokens := words.Split(text).Without("take", "rescue", "remove", "pick", p.thing, p.things())
	if len(tokens) != 1 || !tokens[0].IsNumber {
		return 0, rules.Refuse("I cannot read %s as a move. Say how many %s to take, as in `%s`.",
			rules.Quote(text), p.things(), take(min(2, p.most())))
	}
	switch n := tokens[0].Number; {
	case n >= 1 && n <= int64(p.most()):
		return int(n), nil
	case p.left < p.take:
		return 0, rules.Refuse("With only %s left, take %s, not %s.", p.count(p.left), words.Span(1, p.left), tokens[0])
	default:
		return 0, rules.Refuse("Take %s %s, not %s.", words.Span(1, p.take), words.Plural(p.take, p.thing), tokens[0])
	}
}

func (p position) Outcome() rules.Outcome {
	reason := "Whoever takes the last " + p.thing + " loses."
	if p.turn.LastWins {
		reason = "Whoever takes the last " + p.thing + " wins."
	}
	return p.turn.Outcome(p.left == 0, reason)
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.left, p.most(), p.turn.LastWins) }
