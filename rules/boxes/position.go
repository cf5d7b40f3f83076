package boxes

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"referee/rules"
)

// A position has no secrets, so it is its own view.
type position struct {
	*grid
	drawn   set
	mover   rules.Seat
	scores  [2]int
	played  int
	history [mostLines]line
}

func (p position) over() bool { return p.played == len(p.lines) }

// lead is how far the mover is ahead.
func (p position) lead() int { return p.scores[p.mover] - p.scores[p.mover.Other()] }

// thing is what the rules call a square that scores.
func (g *grid) thing() string {
	if g.anySize() {
		return "square"
	}
	return "box"
}

func (p position) Movers() []rules.Seat {
	if p.over() {
		return nil
	}
	return []rules.Seat{p.mover}
}

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, l := range p.inOrder {
			if !p.drawn.has(l) && !yield(p.lines[l].name) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(len(p.lines) - p.played) }

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	l, ok := p.named[move]
	switch {
	case !ok:
		return nil, p.unreadable(string(move))
	case p.drawn.has(l):
		return nil, rules.Refuse("The line `%s` is already drawn. Choose one that is not, such as `%s`.", move, p.example(l))
	}
	p.draw(l)
	return p, nil
}

// draw plays an undrawn line.
func (p *position) draw(l line) {
	scored := p.completes(p.drawn, l)
	p.scores[p.mover] += scored
	p.history[p.played] = l
	p.drawn, p.played = p.drawn.with(l), p.played+1
	if scored == 0 {
		p.mover = p.mover.Other()
	}
}

// example names the first undrawn line from this one on.
func (p position) example(from line) rules.Move {
	for i := range p.lines {
		if l := line((int(from) + i) % len(p.lines)); !p.drawn.has(l) {
			return p.lines[l].name
		}
	}
	return p.lines[from].name
}

// takeAll is shorthand for every line that scores, one after another.
const takeAll rules.Move = "take all"

// leave is shorthand for a double-deal.
func leave(fee int) rules.Move { return rules.Move(fmt.Sprintf("leave %d", fee)) }

func (p position) Expand(_ rules.Seat, move rules.Move, _ *rand.Rand) []rules.Move {
	if _, plain := p.named[move]; plain {
		return nil
	}
	if move == takeAll {
		return p.names(p.harvest(p.drawn, nil).lines)
	}
	if deal, fee := p.doubleDeal(p.drawn); move == leave(fee) {
		return p.names(deal.lines)
	}
	return nil
}

// spellOut returns the lines that a move draws, be it shorthand or not.
func (p position) spellOut(move rules.Move) []rules.Move {
	if moves := p.Expand(p.mover, move, nil); moves != nil {
		return moves
	}
	return []rules.Move{move}
}

// after plays a legal move, be it shorthand or not.
func (p position) after(move rules.Move) position {
	for _, m := range p.spellOut(move) {
		p.draw(p.named[m])
	}
	return p
}

func (g *grid) names(lines []line) []rules.Move {
	var moves []rules.Move
	for _, l := range lines {
		moves = append(moves, g.lines[l].name)
	}
	return moves
}

func (p position) Outcome() rules.Outcome {
	o := rules.Outcome{Over: p.over(), Scores: []float64{float64(p.scores[0]), float64(p.scores[1])}}
	if !o.Over {
		return o
	}
	winner := p.mover
	if p.lead() < 0 {
		winner = winner.Other()
	}
	if p.lead() == 0 {
		o.Reason = fmt.Sprintf("Every line is drawn, with %s each.", p.count(p.scores[0]))
		return o
	}
	o.Winners = []rules.Seat{winner}
	o.Reason = fmt.Sprintf("Every line is drawn, and it ends %s to %d.", p.count(p.scores[winner]), p.scores[winner.Other()])
	return o
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	return fmt.Sprintf("%dx%d %s %x %+d", p.columns, p.rows, p.thing(), p.drawn, p.lead())
}
