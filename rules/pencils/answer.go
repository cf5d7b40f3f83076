package pencils

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Question implements [answer.Asker]. The manual's speaks of thousands of ways to start.
func (p position) Question() say.Text {
	if p.size() >= 2000 {
		return say.Text{}
	}
	return say.T("Could one simple plan be enough to win every time, on any table?")
}

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	p = position{freeSpace: newFreeSpace(p.table)}
	var centre placement
	for !p.has(centre) {
		centre.slant++
	}
	begun := p.with(centre)
	scene := begun.scene()
	opening := say.T("Go first, and put your pencil on the very **centre** of the table: {move}.", "move", c.Line(p, centre.move()))
	if begun.over() {
		return []answer.Stage{c.Stage(say.T("Take the centre"), say.Sentences(opening, say.T("On this table that leaves no room for another, so you win at once.")), scene)}
	}
	scene.Pivot = true
	first := c.Stage(say.T("Take the centre"), say.Sentences(opening,
		say.T("Now imagine giving the whole table a **half turn** about its centre. It would look just the same.")), scene)

	theirs := begun.nth(begun.size() / 3)
	asked := begun.with(theirs)
	scene = asked.scene()
	scene.Pivot, scene.Advised = true, new(theirs.image().inScene())
	second := c.Stage(say.T("Answer with a half turn"), say.T(
		"Wherever your opponent puts a pencil, put yours where a half turn would take it: at the same angle, on the opposite side of the centre. "+
			"Just change the sign of both coordinates. If they play {theirs}, you play {yours}.",
		"theirs", c.Line(begun, theirs.move()), "yours", c.Line(asked, theirs.image().move())), scene)

	const rounds = 3
	later := begun
	for i := 0; i < rounds && !later.over(); i++ {
		next := later.nth(later.size() / 3)
		later = later.with(next).with(next.image())
	}
	scene = later.scene()
	scene.Pivot = true
	return []answer.Stage{first, second, c.Stage(say.T("You always have room"), c.Strategy(
		say.T("After each of your turns the table looks the same upside down. So if there is room for their pencil, there is room for yours on the other side. "+
			"Their own pencil cannot be in your way: to reach its own image it would have to cover the centre, and you have taken that. "+
			"You never run out of moves, so they must."), begun, 0,
		func(s rules.State, _ rules.Move) rules.Move {
			pencils := s.(position).pencils
			return pencils[len(pencils)-1].image().move()
		}), scene)}
}
