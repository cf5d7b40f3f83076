package dominoes

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	board
	lang      *say.Language
	turn      impartial.Turn
	eitherWay bool
	free      uint64
	laid      []Laid
}

// What a position can do beyond being played depends on its game.
type (
	domineering struct{ position }
	cram        struct{ position }
)

func (k kind) start(s rules.Setup) position {
	b := boardOf(s)
	return position{board: b, turn: impartial.FirstTurn(s), eitherWay: k.eitherWay, free: b.squares()}
}

func (p position) state() rules.State {
	if p.eitherWay {
		return cram{p}
	}
	return domineering{p}
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p.state()
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p.state()
}

// wayOf is how a seat lays its dominoes in Domineering.
func wayOf(seat rules.Seat) tiling.Way { return [...]tiling.Way{tiling.Upright, tiling.Flat}[seat] }

// dominoes lists those that the mover can lay, by column and then by row.
func (p position) dominoes() (all []uint64) {
	for _, way := range []tiling.Way{tiling.Upright, tiling.Flat} {
		if p.eitherWay || way == wayOf(p.turn.Mover) {
			all = slices.AppendSeq(all, way.Dominoes(p.free))
		}
	}
	slices.SortStableFunc(all, func(a, b uint64) int { return cmp.Compare(tiling.Transpose(a&-a), tiling.Transpose(b&-b)) })
	return all
}

// over reports whether the mover has no move.
func (p position) over() bool {
	way := wayOf(p.turn.Mover)
	return way.Room(p.free) == 0 && (!p.eitherWay || way.Across().Room(p.free) == 0)
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, domino := range p.dominoes() {
			if !yield(spell(domino)) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(len(p.dominoes())) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, spell)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	domino, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	return p.after(domino).state(), nil
}

func (p position) after(domino uint64) position {
	p.laid = append(slices.Clip(p.laid), Laid{dominoOn(domino), p.turn.Mover})
	p.free, p.turn = p.free&^domino, p.turn.Next()
	return p
}

func (p position) Outcome() rules.Outcome { return lastmove.Outcome(p.turn, p.over(), p.lang) }

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	if p.eitherWay {
		return fmt.Sprintf("%x %t", p.free, p.turn.LastWins)
	}
	return fmt.Sprintf("%x %t %d", p.free, p.turn.LastWins, p.turn.Mover)
}
