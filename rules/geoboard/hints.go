package geoboard

import (
	"context"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/scored"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.placingObstacles() {
		return p.obstacleHint(ctx, step, budget)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	best := s.Advise(p.board)
	outlook := words.Outlook(best.Proved, int(p.lead())+best.Value)
	switch {
	case step == rules.Solution:
		return rules.Hint{Text: p.lang.Say(p.solution(best)), Move: best.Move.move(), Scene: p.sceneAdvising(best.Move)}
	case p.claimingCorner() && step == rules.Nudge:
		return nudge.Hint(p.lang, outlook, say.T("Every corner's triangle has the same area. Look at how much room each has to grow."))
	case p.claimingCorner():
		return rules.Hint{Text: p.say(outlook, say.T("Obstacles are walls that you did not have to build. "+
			"Pick a corner from which a few stretches would fence off a large field, and from which you cannot be shut in yourself."))}
	case step == rules.Nudge:
		return nudge.Pointing(p.lang, outlook, say.T("You can reach {n, plural, one {# peg} other {# pegs}}, ringed in the picture. "+
			"Ask of each: which ground would it keep from your opponent?", "n", newPegs(p.legal).size()), p.scene())
	}
	scene := p.scene()
	scene.Pockets, scene.Offered = p.pocketsShown(), nil
	return rules.Hint{Text: p.say(outlook, say.Lines(p.picksTheorem(), p.openGround())), Scene: scene}
}

// picksTheorem works out the mover's area from its pegs.
func (p position) picksTheorem() say.Text {
	t := &p.territories[p.mover]
	return say.T("**Pick's theorem** gives an area from pegs alone: those inside, plus half of those on the band, minus 1. "+
		"Yours is {inside} + {on} ÷ 2 − 1 = {area}. So a new peg adds ½ however far away it is, and each peg that ends up inside adds ½ more.",
		"inside", t.held.size()-t.band.size(), "on", t.band.size(), "area", t.area().text())
}

// openGround says how much of the unclaimed ground is safe, and how much is contested.
func (p position) openGround() say.Text {
	safe, contested := newEngine(p).safeAndContested(&p.board)
	mine, theirs := safe[p.mover], safe[p.mover.Other()]
	switch {
	case contested == 0:
		return say.T("No open ground borders both bands now, so the result is settled: {mine} more for you, and {theirs} for your opponent.",
			"mine", mine.text(), "theirs", theirs.text())
	case mine+theirs == 0:
		return say.T("Walls win more than that. Both bands border the {area} still open, but any of it that you cut off from your opponent is sure to be yours.",
			"area", contested.text())
	}
	return say.T("Open ground that only one band borders is safe already: {mine} for you, and {theirs} for your opponent. Spend your turns on the {area} that both border.",
		"mine", mine.text(), "theirs", theirs.text(), "area", contested.text())
}

func (p position) solution(best search.Result[action]) say.Text {
	var gain say.Text
	if !best.Move.isCorner() {
		gain = p.gainOf(best.Move)
	}
	return say.Sentences(say.T("Play {move}.", "move", best.Move.code()), gain, scored.Conclusion(best.Proved, p.lead()+Area(best.Value), Area.text))
}

// gainOf says what a stretch adds, and what it walls off.
func (p position) gainOf(m action) say.Text {
	next, s := p.board, newEngine(p)
	next.apply(m)
	before, _ := s.safeAndContested(&p.board)
	after, _ := s.safeAndContested(&next)
	inside, walledOff := p.territories[p.mover].band&^next.territories[p.mover].band, after[p.mover]-before[p.mover]
	switch {
	case inside == 0 && walledOff <= 0:
		return say.T("It gains ½ for the new peg.")
	case inside == 0:
		return say.T("It gains ½ for the new peg, and it walls off another {area} for you.", "area", walledOff.text())
	case walledOff <= 0:
		return say.T("By Pick's theorem it gains {gain}: ½ for the new peg, and ½ for each that ends up inside ({pegs}).",
			"gain", m.gain().text(), "pegs", inside.shortList())
	}
	return say.T("By Pick's theorem it gains {gain}: ½ for the new peg, and ½ for each that ends up inside ({pegs}), and it walls off another {area} for you.",
		"gain", m.gain().text(), "pegs", inside.shortList(), "area", walledOff.text())
}

func (p position) obstacleHint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, say.Text{}, say.T("Your obstacle may have an area of up to {area}. Nobody can own it, so think about which corner it helps, and who picks a corner first.",
			"area", p.obstacleLimit().text()))
	case step == rules.Idea && p.mover == 0:
		return rules.Hint{Text: p.lang.T("You pick a corner first, so a lopsided board suits you. An obstacle is a ready-made wall: put it where one corner could use it to fence off a large field.")}
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.T("Your opponent picks a corner first, so an even board suits you. Find the corner with the most room, and put your obstacle in its way.")}
	}
	shape := p.goodObstacle(ctx, budget)
	scene := p.scene()
	scene.Advised = shapeOf(shape)
	return rules.Hint{
		Text: p.lang.T("Play {move}. It looked the best of a few that I tried, but that is only a guess: it is too early to prove anything.",
			"move", say.Code(obstacleMove(shape))),
		Move: obstacleMove(shape), Scene: scene,
	}
}
