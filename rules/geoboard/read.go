package geoboard

import (
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
)

func isRandom(text string) bool {
	tokens := words.Split(text).Without("obstacle", "a", "at")
	return len(tokens) == 1 && tokens.Has(random)
}

// readPegs reads nothing but pegs. It returns none if there is anything else.
func (p position) readPegs(tokens words.Tokens) (geom.Polygon, error) {
	var pegs geom.Polygon
	for pair := range slices.Chunk(tokens, 2) {
		if len(pair) < 2 || len(pair[0].Text) != 1 || pair[0].Text < "a" || !pair[1].IsNumber {
			return nil, nil
		}
		column, row := int(pair[0].Text[0]-'a'), pair[1].Number
		if column >= p.size || row < 1 || row > int64(p.size) {
			return nil, rules.Refuse("There is no peg %s. The pegs run from a1 to %s.", rules.Quote(pair[0].Text+pair[1].Text), Peg{p.size - 1, p.size - 1})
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
		err = rules.Refuse("The obstacles come first. Name three or more pegs in order round yours, as in `%s`, or say `random`.", p.exampleObstacle())
	}
	return shape, err
}

func (p position) exampleObstacle() rules.Move {
	if shape := (geom.Polygon{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 2, Y: 2}}); p.allows(shape) {
		return obstacleMove(shape)
	}
	return obstacleMove(p.randomObstacle(rand.New(rand.NewPCG(1, 1))))
}

// readPlay reads a corner or a stretch. It judges it too, since which stretch
// the words mean depends on which are legal.
func (p position) readPlay(text string) (play, error) {
	if p.cornering() {
		return p.readCorner(text)
	}
	tokens := words.Split(text).Without("peg", "stretch", "over", "between", "to", "and")
	pegs, err := p.readPegs(tokens.Without("from"))
	switch {
	case err != nil:
		return play{}, err
	case len(pegs) == 1:
		return p.largestOver(pegAt(pegs[0]))
	case len(pegs) == 3 && tokens[0].Text != "from":
		return p.stretch(pegAt(pegs[0]), pegAt(pegs[1]), pegAt(pegs[2]))
	}
	return play{}, rules.Refuse("Name the new peg and then the two ends of the stretch, as in `%s`, or just the new peg. You can reach %s.",
		p.legal[0].move(), reach(p.legal).few())
}

func (p position) readCorner(text string) (play, error) {
	pegs, err := p.readPegs(words.Split(text).Without("corner", "claim", "take"))
	if err != nil {
		return play{}, err
	}
	if len(pegs) == 1 && reach(p.legal).has(pegAt(pegs[0])) {
		return cornerPlay(pegAt(pegs[0])), nil
	}
	return play{}, rules.Refuse("Claim a corner that is still free: %s.", words.Or(words.Code(spell(p.legal))))
}

func (p position) largestOver(to peg) (play, error) {
	ways := over(to, p.legal)
	if len(ways) == 0 {
		return play{}, p.refusePeg(to)
	}
	largest := ways[0]
	if ways = slices.DeleteFunc(ways, func(m play) bool { return m.halves < largest.halves }); len(ways) > 1 {
		return play{}, rules.Refuse("That could mean %s, which each gain %s. Type the one that you mean.", words.Or(words.Code(spell(ways))), largest.gain())
	}
	return largest, nil
}

func spell(plays []play) []rules.Move {
	moves := make([]rules.Move, len(plays))
	for i, m := range plays {
		moves[i] = m.move()
	}
	return moves
}

// Suggest offers obstacles, which are too many to list, and otherwise the
// moves whose pegs include all those typed.
func (p position) Suggest(typed string) []rules.Move {
	var moves []rules.Move
	if _, err := p.Play(p.mover, rules.Move(typed)); err == nil {
		move, _ := p.Parse(p.mover, typed)
		moves = append(moves, move)
	}
	if p.obstructing() {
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
