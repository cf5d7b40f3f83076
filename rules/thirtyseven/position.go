package thirtyseven

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	turn            impartial.Turn
	target, squares int
	wins            winTable
	lang            *say.Language

	total  int
	marker int
	from   int // where the last move took the marker from; 0 before the first
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func moveTo(square int) rules.Move { return rules.Move("move " + strconv.Itoa(square)) }

func movesTo(squares sheet.Set) iter.Seq[rules.Move] {
	var moves []rules.Move
	for square := range squares.All() {
		moves = append(moves, moveTo(square))
	}
	return slices.Values(moves)
}

// gap is how far the total is short of the target.
func (p position) gap() int { return p.target - p.total }

// open returns the squares that the marker may go to.
func (p position) open() sheet.Set { return sheet.UpTo(p.squares).Without(p.marker) }

func (p position) after(square int) position {
	p.turn, p.total, p.marker, p.from = p.turn.Next(), p.total+square, square, p.marker
	return p
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.gap() <= 0) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return movesTo(p.open()) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, moveTo)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

// read finds the square that a move goes to, and checks that it may.
func (p position) read(text string) (int, error) {
	tokens := words.Split(text).Without("move", "the", "marker", "to", "square", "add", "plus", "take", "pick")
	choices := say.Or(say.Each(p.open().List(), say.Number)...)
	switch {
	case len(tokens) != 1 || !tokens[0].IsNumber:
		return 0, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Say which square to move to, as in {move}.", "move", say.Code(moveTo(p.open().Max()))))
	case tokens[0].Number == int64(p.marker):
		return 0, rules.RefuseWith(say.T("The marker is on {n} already, and it must move to a different square: {squares}.", "n", p.marker, "squares", choices))
	case tokens[0].Number < 1 || tokens[0].Number > int64(p.squares):
		return 0, rules.RefuseWith(say.T("There is no square {n}. Move to {squares}.", "n", tokens[0].Quoted(), "squares", choices))
	}
	return int(tokens[0].Number), nil
}

func (p position) Outcome() rules.Outcome {
	switch {
	case p.gap() > 0:
		return rules.Outcome{}
	case p.gap() == 0:
		return p.turn.Outcome(true, p.lang.T("That makes exactly {target}.", "target", p.target))
	}
	p.turn.LastWins = false
	return p.turn.Outcome(true, p.lang.T("That makes {total}, and going over {target} loses.", "total", p.total, "target", p.target))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.gap(), p.marker, p.squares) }
