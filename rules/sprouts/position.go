package sprouts

import (
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	*board
	lang   *say.Language
	turn   impartial.Turn
	curves []Curve
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) over() bool { return len(p.regions) == 0 }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for w := range p.ways {
			if !yield(w.move()) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 {
	var n int64
	for _, pair := range p.pairs() {
		for _, r := range p.routes(pair) {
			n += 1 << r.islands().size()
		}
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, way.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.play)
}

func (p position) play(w way) position {
	p.board, p.turn, p.curves = p.after(w), p.turn.Next(), append(slices.Clip(p.curves), w.curve())
	return p
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	reason := say.Sentences(say.T("No two hollow spots can be joined without crossing a line."), p.ending())
	return p.turn.Outcome(true, p.lang.Say(reason))
}

func (p position) ending() say.Text {
	if p.turn.LastWins {
		return say.T("The last move wins.")
	}
	return say.T("The last move loses.")
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return p.sketch().Key() }
