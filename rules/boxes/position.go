package boxes

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	*grid
	lang    *say.Language
	drawn   set
	mover   rules.Seat
	scores  [2]int
	played  int
	history [mostLines]line
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) over() bool { return p.played == len(p.lines) }

// lead is how far the mover is ahead.
func (p position) lead() int { return p.scores[p.mover] - p.scores[p.mover.Other()] }

// either picks the sentence that suits what scores: boxes, or squares of any size.
func (g *grid) either(ofBoxes, ofSquares say.Text) say.Text {
	if g.anySize() {
		return ofSquares
	}
	return ofBoxes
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
		return nil, rules.RefuseWith(say.T("The line {line} is already drawn. Choose one that is not, such as {example}.",
			"line", say.Code(move), "example", say.Code(p.example(l))))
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
		return p.names(p.captureAll(p.drawn, nil).lines)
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
		o.Reason = p.lang.Say(p.either(
			say.T("Every line is drawn, with {n, plural, one {# box} other {# boxes}} each.", "n", p.scores[0]),
			say.T("Every line is drawn, with {n, plural, one {# square} other {# squares}} each.", "n", p.scores[0])))
		return o
	}
	o.Winners = []rules.Seat{winner}
	high, low := p.scores[winner], p.scores[winner.Other()]
	o.Reason = p.lang.Say(p.either(
		say.T("Every line is drawn, and it ends {high, plural, one {# box} other {# boxes}} to {low}.", "high", high, "low", low),
		say.T("Every line is drawn, and it ends {high, plural, one {# square} other {# squares}} to {low}.", "high", high, "low", low)))
	return o
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	scoring := "box"
	if p.anySize() {
		scoring = "square"
	}
	return fmt.Sprintf("%dx%d %s %x %+d", p.columns, p.rows, scoring, p.drawn, p.lead())
}
