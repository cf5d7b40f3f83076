package kayles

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
	*board
	turn   impartial.Turn
	picked Run // by the last move
}

func start(t tale, s rules.Setup) position {
	return position{tale: t, board: &board{size: int(s.Numbers[0]), ring: isRing(s)}, turn: impartial.FirstTurn(s)}
}

func (p position) over() bool { return !slices.Contains(p.gone[1:p.size+1], false) }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return p.moves(p.picks()) }

func (p position) CountMoves(rules.Seat) int64 {
	var n int64
	for range p.picks() {
		n++
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	pick, err := p.read(text)
	if err != nil {
		return "", err
	}
	return p.move(pick), nil
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	pick, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	p.board, p.turn, p.picked = p.without(pick), p.turn.Next(), pick
	return p, nil
}

// read returns what a move picks, and checks that it may.
func (p position) read(text string) (Run, error) {
	tokens := words.Split(text).Without("pick", "pluck", "take", "remove", "and", "to", "number", "numbers", p.thing, p.thing+"s")
	numbers, ok := tokens.Numbers()
	switch {
	case !ok || len(numbers) == 0:
		return Run{}, rules.Refuse("I cannot read %s as a move. Give the number of one %s, or of two neighbours, as in %s.",
			rules.Quote(text), p.thing, p.example())
	case len(numbers) > 2:
		return Run{}, rules.Refuse("Pick one %s or two, not %d. Try %s.", p.thing, len(numbers), p.example())
	}
	for i, n := range numbers {
		if n < 1 || n > int64(p.size) {
			return Run{}, rules.Refuse("There is no %s %s: choose from %s.", p.thing, tokens[i], words.Span(1, p.size))
		}
		if p.gone[n] {
			return Run{}, rules.Refuse("That %s, number %d, has been picked already. Still there: %s.", p.thing, n, p.leftText())
		}
	}
	n, m := int(numbers[0]), int(numbers[len(numbers)-1])
	switch {
	case len(numbers) == 1:
		return Run{n, 1}, nil
	case n == m:
		return Run{}, rules.Refuse("That names %s %d twice. To pick it alone, type `pick %[2]d`.", p.thing, n)
	case p.follows(n, m):
		return Run{n, 2}, nil
	case p.follows(m, n):
		return Run{m, 2}, nil
	}
	return Run{}, rules.Refuse("Two %ss must have been neighbours from the start, and %d and %d were not. Try %s.",
		p.thing, n, m, words.Or(words.Code(slices.Collect(p.moves(slices.Values(p.picksOf(n)))))))
}

// picksOf lists the moves that pick piece n, which is still there.
func (b *board) picksOf(n int) []Run {
	picks := []Run{{n, 1}}
	if before := b.step(n, -1); b.joined(before) {
		picks = append(picks, Run{before, 2})
	}
	if b.joined(n) {
		picks = append(picks, Run{n, 2})
	}
	return picks
}

// example quotes a legal move, and a second of the other sort if there is one.
func (p position) example() string {
	var moves []rules.Move
	for pick := range p.picks() {
		if pick.Length == len(moves)+1 {
			moves = append(moves, p.move(pick))
		}
	}
	return words.Or(words.Code(moves))
}

// leftText lists the pieces that are left: "1–4, 7 and 9–13".
func (p position) leftText() string {
	straight := *p.board
	straight.ring = false
	var spans []string
	for _, run := range straight.runs() {
		spans = append(spans, p.span(run))
	}
	return words.And(spans)
}

func (b *board) span(r Run) string {
	if r.Length == 1 {
		return fmt.Sprint(r.First)
	}
	return fmt.Sprintf("%d–%d", r.First, b.step(r.First, r.Length-1))
}

func (p position) Outcome() rules.Outcome {
	return p.turn.Outcome(p.over(), "Whoever picks the last "+p.thing+" wins.")
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.unbrokenRing(), p.runs()) }
