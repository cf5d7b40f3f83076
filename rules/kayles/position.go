package kayles

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	*board
	look   Look
	lang   *say.Language
	turn   impartial.Turn
	picked Run // by the last move
}

func start(look Look, s rules.Setup) position {
	return position{look: look, board: &board{size: int(s.Numbers[0]), ring: isRing(s)}, turn: impartial.FirstTurn(s)}
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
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
	return impartial.Parse(text, p.read, p.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	pick, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	p.board, p.turn, p.picked = p.without(pick), p.turn.Next(), pick
	return p, nil
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	reason := p.look.either(say.T("Whoever picks the last petal wins."), say.T("Whoever picks the last coin wins."))
	if !p.turn.LastWins {
		reason = p.look.either(say.T("Whoever picks the last petal loses."), say.T("Whoever picks the last coin loses."))
	}
	return p.turn.Outcome(true, p.lang.Say(reason))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.unbrokenRing(), p.runs()) }
