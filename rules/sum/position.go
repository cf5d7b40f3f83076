package sum

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang  *say.Language
	turn  impartial.Turn
	parts []part
	last  play // its move is "" before the first
}

// A part is one game of a sum. Whose turn it is there means nothing: see [position.part].
type part struct {
	setup *rules.Setup
	state summand.Part
}

// finished reports whether neither seat can move in the part.
func (p part) finished() bool { return !summand.HasMove(p.state, 0) && !summand.HasMove(p.state, 1) }

// A play is a move of one part, which is counted from 0.
type play struct {
	part int
	move rules.Move
}

func (p play) spell() rules.Move { return rules.Move(fmt.Sprintf("part %d: %s", p.part+1, p.move)) }

func spellAll(part int, moves []rules.Move) []rules.Move {
	spelled := make([]rules.Move, len(moves))
	for i, move := range moves {
		spelled[i] = play{part, move}.spell()
	}
	return spelled
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// part returns a part as the mover finds it.
func (p position) part(i int) rules.State { return p.parts[i].state.InSum(p.turn.Mover) }

// open lists the parts in which the mover can move.
func (p position) open() (parts []int) {
	for i, part := range p.parts {
		if summand.HasMove(part.state, p.turn.Mover) {
			parts = append(parts, i)
		}
	}
	return parts
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.open() == nil) }

// Moves takes the parts in turn, but puts off all beyond a few hundred of each, so
// that a list cut short still has every part in it.
func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	const share = rules.MaxListed / maxParts
	return func(yield func(rules.Move) bool) {
		var longer []int
		for _, i := range p.open() {
			first, complete := rules.FirstMoves(p.part(i).Moves(p.turn.Mover), share)
			for _, move := range first {
				if !yield(play{i, move}.spell()) {
					return
				}
			}
			if !complete {
				longer = append(longer, i)
			}
		}
		for _, i := range longer {
			n := 0
			for move := range p.part(i).Moves(p.turn.Mover) {
				if n++; n > share && !yield(play{i, move}.spell()) {
					return
				}
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) (total int64) {
	for _, i := range p.open() {
		n, _ := rules.CountMoves(p.part(i), p.turn.Mover)
		total += n
	}
	return total
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, play.spell)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	read, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	next, err := p.after(read)
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (p position) after(made play) (position, error) {
	next, err := p.part(made.part).Play(p.turn.Mover, made.move)
	if err != nil {
		return p, err
	}
	p.parts, p.turn, p.last = slices.Clone(p.parts), p.turn.Next(), made
	p.parts[made.part].state = next.(summand.Part)
	return p, nil
}

func (p position) Outcome() rules.Outcome { return lastmove.Outcome(p.turn, p.open() == nil, p.lang) }

func (p position) View(rules.Seat) rules.View { return p }

// Key is blind to the order of the parts, and to those that are finished.
func (p position) Key() string {
	var keys []string
	for i, part := range p.parts {
		if game := part.setup.Game; !part.finished() {
			keys = append(keys, fmt.Sprintf("%s %s %s", cmp.Or(game.RuleSet, game.Name), part.rule(), p.part(i).Key()))
		}
	}
	slices.Sort(keys)
	return strings.Join(keys, " + ")
}

// rule spells the options that say what a move is, and not what the board is.
func (p part) rule() string {
	var rule []string
	for _, o := range p.setup.Game.Options {
		if value := p.setup.Options[o.Name]; value != "" && !slices.Contains([]string{"board", "row", "challenge"}, o.Name) {
			rule = append(rule, o.Name+"="+value)
		}
	}
	return strings.Join(rule, " ")
}
