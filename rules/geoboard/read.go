package geoboard

import (
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// readPegs reads nothing but pegs. It returns none if there is anything else.
func (p position) readPegs(tokens words.Tokens) (geom.Polygon, error) {
	var pegs geom.Polygon
	for pair := range slices.Chunk(tokens, 2) {
		if len(pair) < 2 || len(pair[0].Text) != 1 || pair[0].Text < "a" || !pair[1].IsNumber {
			return nil, nil
		}
		column, row := int(pair[0].Text[0]-'a'), pair[1].Number
		if column >= p.size || row < 1 || row > int64(p.size) {
			return nil, rules.RefuseWith(say.T("There is no peg {peg}. The pegs run from {first} to {last}.",
				"peg", rules.Quoted(pair[0].Text+pair[1].Text), "first", Peg{}.String(), "last", Peg{p.size - 1, p.size - 1}.String()))
		}
		pegs = append(pegs, geom.Pt(column, int(row)-1))
	}
	return pegs, nil
}

func (p position) readObstacle(text string) (geom.Polygon, error) {
	shape, err := p.readPegs(words.Split(text).Without("obstacle", "to", "and"))
	if n := len(shape) - 1; n >= 3 && shape[0] == shape[n] {
		shape = shape[:n]
	}
	if err == nil && len(shape) < 3 {
		err = rules.RefuseWith(say.T("The obstacles come first. Name three or more pegs in order round yours, as in {move}, or say `random`.",
			"move", say.Code(p.exampleObstacle())))
	}
	return shape, err
}

func (p position) exampleObstacle() rules.Move {
	if shape := (geom.Polygon{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 2, Y: 2}}); p.allows(shape) {
		return obstacleMove(shape)
	}
	return obstacleMove(p.randomObstacle(rand.New(rand.NewPCG(1, 1))))
}

// readAction reads a corner or a stretch. It judges it too, since which stretch
// the words mean depends on which are legal.
func (p position) readAction(text string) (action, error) {
	if p.claimingCorner() {
		return p.readCorner(text)
	}
	tokens := words.Split(text).Without("peg", "stretch", "over", "between", "to", "and")
	pegs, err := p.readPegs(tokens.Without("from"))
	switch {
	case err != nil:
		return action{}, err
	case len(pegs) == 1:
		return p.largestOver(pegAt(pegs[0]))
	case len(pegs) == 3 && tokens[0].Text != "from":
		return p.stretch(pegAt(pegs[0]), pegAt(pegs[1]), pegAt(pegs[2]))
	}
	return action{}, rules.RefuseWith(say.T("Name the new peg and then the two ends of the stretch, as in {move}, or just the new peg. You can reach {pegs}.",
		"move", p.legal[0].code(), "pegs", newPegs(p.legal).shortList()))
}

func (p position) readCorner(text string) (action, error) {
	pegs, err := p.readPegs(words.Split(text).Without("corner", "claim", "take"))
	if err != nil {
		return action{}, err
	}
	if len(pegs) == 1 && newPegs(p.legal).has(pegAt(pegs[0])) {
		return cornerAction(pegAt(pegs[0])), nil
	}
	return action{}, rules.RefuseWith(say.T("Claim a corner that is still free: {moves}.", "moves", eitherOf(p.legal)))
}

func (p position) largestOver(to peg) (action, error) {
	ways := stretchesTo(to, p.legal)
	if len(ways) == 0 {
		return action{}, p.refusePeg(to)
	}
	largest := ways[0]
	if ways = slices.DeleteFunc(ways, func(m action) bool { return m.halves < largest.halves }); len(ways) > 1 {
		return action{}, rules.RefuseWith(say.T("That could mean {moves}, which each gain {area}. Type the one that you mean.",
			"moves", eitherOf(ways), "area", largest.gain().text()))
	}
	return largest, nil
}

// eitherOf lists some actions as alternatives.
func eitherOf(actions []action) say.Text { return say.Or(say.Each(actions, action.code)...) }

// Suggest offers obstacles, which are too many to list, and otherwise the
// moves whose pegs include all those typed.
func (p position) Suggest(typed string) []rules.Move {
	var moves []rules.Move
	if _, err := p.Play(p.mover, rules.Move(typed)); err == nil {
		move, _ := p.Parse(p.mover, typed)
		moves = append(moves, move)
	}
	if p.placingObstacles() {
		return append(moves, random, p.exampleObstacle())
	}
	if p.mayFinish() && strings.HasPrefix(finish, words.Clean(typed)) {
		moves = append(moves, finish)
	}
	named, _ := p.readPegs(words.Split(typed).Legible().Without("peg", "corner", "from", "to"))
	for _, m := range p.legal {
		elsewhere := func(at geom.Point) bool { return !(m.peg.set() | m.from.set() | m.to.set()).has(pegAt(at)) }
		if len(named) == 0 || named[0] == m.peg.at() && !slices.ContainsFunc(named, elsewhere) {
			moves = append(moves, m.move())
		}
	}
	return moves
}
