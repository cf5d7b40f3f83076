package dominoes

import (
	"cmp"
	"slices"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/squares"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var directions = map[string]squares.Square{
	"up": {Row: 1}, "down": {Row: -1}, "right": {Column: 1}, "left": {Column: -1},
	"upright": {Row: 1}, "vertical": {Row: 1}, "flat": {Column: 1}, "across": {Column: 1}, "horizontal": {Column: 1},
}

// read finds the legal domino that text stands for: two squares, a square and a
// direction, or a square that only one domino could cover.
func (p position) read(text string) (uint64, error) {
	tokens := words.Split(text).Without("lay", "place", "put", "play", "cover", "domino", "on", "at", "from", "to", "and", "the")
	if len(tokens) < 2 || len(tokens) > 4 || !squares.Named(tokens[:2]) {
		return 0, p.unreadable(text)
	}
	from, err := squares.Read(tokens[:2], p.rows, p.columns)
	if err != nil {
		return 0, err
	}
	switch rest := tokens[2:]; {
	case len(rest) == 0:
		return p.onlyDominoOn(from)
	case len(rest) == 2 && squares.Named(rest):
		to, err := squares.Read(rest, p.rows, p.columns)
		if err != nil {
			return 0, err
		}
		return p.dominoBetween(from, to)
	case len(rest) == 1 && directions[rest[0].Text] != squares.Square{}:
		step := directions[rest[0].Text]
		to := squares.Square{Column: from.Column + step.Column, Row: from.Row + step.Row}
		if min(to.Column, to.Row) < 0 || to.Column >= p.columns || to.Row >= p.rows {
			return 0, p.refuse(say.T("That domino would hang over the edge of the board."))
		}
		return p.dominoBetween(from, to)
	}
	return 0, p.unreadable(text)
}

func (p position) unreadable(text string) error {
	return p.refuse(say.T("I cannot read {text} as a domino. Name the two squares that it covers.", "text", rules.Quoted(text)))
}

func (p position) refuse(reason say.Text) error {
	return lastmove.Refuse(reason, p.Moves(p.turn.Mover))
}

func (p position) checkFree(at squares.Square) error {
	switch {
	case p.holes&bit(at) != 0:
		return p.refuse(say.T("{square} is a hole.", "square", at.Text()))
	case p.free&bit(at) == 0:
		return p.refuse(say.T("{square} is covered already.", "square", at.Text()))
	}
	return nil
}

func (p position) dominoBetween(from, to squares.Square) (uint64, error) {
	across, up := to.Column-from.Column, to.Row-from.Row
	switch {
	case across*across+up*up != 1:
		return 0, p.refuse(say.T("A domino covers two squares that share a side, and {one} and {other} do not.", "one", from.Text(), "other", to.Text()))
	case !p.eitherWay && p.turn.Mover == 0 && up == 0:
		return 0, p.refuse(say.T("Your dominoes stand upright, so their squares have the same letter."))
	case !p.eitherWay && p.turn.Mover == 1 && across == 0:
		return 0, p.refuse(say.T("Your dominoes lie flat, so their squares have the same number."))
	}
	return bit(from) | bit(to), cmp.Or(p.checkFree(from), p.checkFree(to))
}

// covering picks out the dominoes that cover a square.
func covering(dominoes []uint64, at squares.Square) []uint64 {
	return slices.DeleteFunc(slices.Clone(dominoes), func(domino uint64) bool { return domino&bit(at) == 0 })
}

func (p position) onlyDominoOn(at squares.Square) (uint64, error) {
	if err := p.checkFree(at); err != nil {
		return 0, err
	}
	switch fitting := covering(p.dominoes(), at); len(fitting) {
	case 0:
		return 0, p.refuse(say.T("There is no room for a domino of yours on {square}.", "square", at.Text()))
	case 1:
		return fitting[0], nil
	default:
		moves := say.Each(fitting, func(domino uint64) say.Text { return say.Code(spell(domino)) })
		return 0, rules.RefuseWith(say.T("That could mean {moves}. Type the one that you mean.", "moves", say.Or(moves...)))
	}
}
