package geoboard

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/scored"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	board
	obstacles []geom.Polygon // anticlockwise
	legal     []action       // in the order of their names; none while placing obstacles

	gained  geom.Polygon // the ground that the last move took
	gainer  rules.Seat
	last    action // that move, unless it was an obstacle
	skipped bool   // the other seat has no move

	lang *say.Language
}

// In implements [rules.Translatable].
func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// say puts some sentences into the position's language.
func (p position) say(sentences ...say.Text) string { return p.lang.Say(say.Sentences(sentences...)) }

func start(s rules.Setup, _ string) (rules.State, error) {
	return position{board: newBoard(int(s.Numbers[0]))}, nil
}

func (p position) placingObstacles() bool { return len(p.obstacles) < 2 }
func (p position) claimingCorner() bool {
	return !p.placingObstacles() && p.territories[p.mover].band == 0
}
func (p position) over() bool { return !p.placingObstacles() && len(p.legal) == 0 }

func (p position) lead() Area {
	return p.territories[p.mover].area() - p.territories[p.mover.Other()].area()
}

// withObstacle is the position after an obstacle.
func (p position) withObstacle(shape geom.Polygon) position {
	shape = shape.Corners()
	p.addObstacle(shape)
	p.obstacles, p.gained, p.mover = append(slices.Clip(p.obstacles), shape), shape, p.mover.Other()
	if !p.placingObstacles() {
		p.legal = p.actions(p.mover, nil)
	}
	return p
}

// ground is what a corner or a stretch would take.
func (p position) ground(m action) geom.Polygon {
	if m.isCorner() {
		return cornerTriangle(m.peg)
	}
	return append(p.territories[p.mover].run(nil, m.from, m.to), m.peg.at())
}

// after is the position after a corner or a stretch.
func (p position) after(m action) position {
	p.last, p.gained, p.gainer = m, p.ground(m), p.mover
	p.apply(m)
	p.legal = p.actions(p.mover, nil)
	if p.skipped = len(p.legal) == 0; p.skipped {
		p.apply(pass)
		p.legal = p.actions(p.mover, nil)
	}
	slices.SortFunc(p.legal, func(a, b action) int {
		return cmp.Or(cmp.Compare(a.peg, b.peg), cmp.Compare(min(a.from, a.to), min(b.from, b.to)), cmp.Compare(max(a.from, a.to), max(b.from, b.to)))
	})
	return p
}

// pockets is the unclaimed ground. The territories are pieces 0 and 1.
func (p position) pockets() []geom.Pocket { return newEngine(p).pockets(&p.board) }

// shares is what each seat would get if the pockets were shared out now.
func (p position) shares() (shares [2]Area) {
	for _, pocket := range p.pockets() {
		for seat, quarters := range pocket.Share() {
			shares[seat] += Area(quarters)
		}
	}
	return shares
}

func (p position) Movers() []rules.Seat { return scored.Movers(p.mover, p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	if p.placingObstacles() {
		return nil
	}
	return func(yield func(rules.Move) bool) {
		for _, m := range p.legal {
			if !yield(m.move()) {
				return
			}
		}
	}
}

const random = "random"

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	switch {
	case isFinish(text) && p.mayFinish():
		return finish, nil
	case isFinish(text):
		return "", rules.RefuseWith(say.T("I can finish for you only once the other band cannot stretch any more."))
	case !p.placingObstacles():
		m, err := p.readAction(text)
		return m.move(), err
	case words.SaysOnly(text, random, "obstacle", "a", "at"):
		return random, nil
	}
	shape, err := p.readObstacle(text)
	return obstacleMove(shape), err
}

// Expand draws a random obstacle, or finishes the game.
func (p position) Expand(_ rules.Seat, move rules.Move, rng *rand.Rand) []rules.Move {
	switch {
	case move == random && p.placingObstacles():
		return []rules.Move{obstacleMove(p.randomObstacle(rng))}
	case move == finish && p.mayFinish():
		return p.finishingMoves()
	}
	return nil
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	if !p.placingObstacles() {
		m, err := p.readAction(string(move))
		if err != nil {
			return nil, err
		}
		return p.after(m), nil
	}
	shape, err := p.readObstacle(string(move))
	if err != nil {
		return nil, err
	}
	if problem := p.obstacleProblem(shape); !problem.IsZero() {
		return nil, rules.RefuseWith(problem)
	}
	return p.withObstacle(shape), nil
}

func (p position) Outcome() rules.Outcome {
	first, second := p.territories[0].area(), p.territories[1].area()
	if !p.over() {
		return scored.Running(first.squares(), second.squares())
	}
	shares := p.shares()
	reason := say.T("Neither band can stretch any further.")
	if shared := shares[0] + shares[1]; shared > 0 {
		reason = say.T("Neither band can stretch any further, and the pockets beside them ({area} in all) are shared out.", "area", shared.text())
	}
	return scored.Final((first + shares[0]).squares(), (second + shares[1]).squares(), p.lang.Say(reason))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	return fmt.Sprint(p.size, p.obstacles, p.territories[p.mover].outline(nil), p.territories[p.mover.Other()].outline(nil))
}
