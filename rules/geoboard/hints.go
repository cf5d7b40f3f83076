package geoboard

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.obstructing() {
		return p.obstacleHint(ctx, step, budget)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	best := s.Advise(p.board)
	standing := words.Prospect(best.Proved, int(p.lead())+best.Value)
	switch {
	case step == rules.Solution:
		return rules.Hint{Text: p.solution(best), Move: best.Move.move(), Scene: p.advising(best.Move)}
	case p.cornering() && step == rules.Nudge:
		return rules.Hint{Text: standing + "Every corner's triangle has the same area. Look at how much room each has to grow."}
	case p.cornering():
		return rules.Hint{Text: standing + "Obstacles are walls that you did not have to build. " +
			"Pick a corner from which a few stretches would fence off a large field, and from which you cannot be shut in yourself."}
	case step == rules.Nudge:
		return rules.Hint{Text: standing + fmt.Sprintf("You can reach %s, ringed in the picture. Ask of each: which ground would it keep from your opponent?",
			words.Count(reach(p.legal).size(), "peg"))}
	}
	scene := p.scene()
	scene.Pockets, scene.Offered = p.pocketsShown(), nil
	return rules.Hint{Text: standing + p.idea(), Scene: scene}
}

func (p position) idea() string {
	t := &p.lands[p.mover]
	on := t.band.size()
	text := fmt.Sprintf("**Pick's theorem** gives an area from pegs alone: those inside, plus half of those on the band, minus 1. "+
		"Yours is %d + %d ÷ 2 − 1 = %s. So a new peg adds ½ however far away it is, and each peg that ends up inside adds ½ more.\n",
		t.held.size()-on, on, t.area())
	safe, contested := newSurvey(p).prospects(&p.board)
	mine, theirs := safe[p.mover], safe[p.mover.Other()]
	switch {
	case contested == 0:
		return text + fmt.Sprintf("No open ground borders both bands now, so the result is settled: %s more for you, and %s for your opponent.", mine, theirs)
	case mine+theirs == 0:
		return text + fmt.Sprintf("Walls win more than that. Both bands border the %s still open, but any of it that you cut off from your opponent is sure to be yours.", contested)
	}
	return text + fmt.Sprintf("Open ground that only one band borders is safe already: %s for you, and %s for your opponent. Spend your turns on the %s that both border.",
		mine, theirs, contested)
}

func (p position) solution(best search.Result[play]) string {
	m := best.Move
	text := fmt.Sprintf("Play `%s`. ", m.move())
	if !m.isCorner() {
		text += p.gainOf(m)
	}
	if !best.Proved {
		return text + "It is the best that I found by looking ahead, but I have not proved it."
	}
	margin := p.lead() + Area(best.Value)
	return text + words.Ending(int(margin), max(margin, -margin).String())
}

// gainOf says what a stretch adds, and what it walls off.
func (p position) gainOf(m play) string {
	next, s := p.board, newSurvey(p)
	next.apply(m)
	text := "It gains ½ for the new peg"
	if inside := p.lands[p.mover].band &^ next.lands[p.mover].band; inside != 0 {
		text = fmt.Sprintf("By Pick's theorem it gains %s: ½ for the new peg, and ½ for each that ends up inside (%s)", m.gain(), inside.few())
	}
	before, _ := s.prospects(&p.board)
	if after, _ := s.prospects(&next); after[p.mover] > before[p.mover] {
		text += fmt.Sprintf(", and it walls off another %s for you", after[p.mover]-before[p.mover])
	}
	return text + ". "
}

func (p position) obstacleHint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: fmt.Sprintf("Your obstacle may have an area of up to %s. Nobody can own it, so think about which corner it helps, and who picks a corner first.", p.obstacleLimit())}
	case step == rules.Idea && p.mover == 0:
		return rules.Hint{Text: "You pick a corner first, so a lopsided board suits you. An obstacle is a ready-made wall: put it where one corner could use it to fence off a large field."}
	case step == rules.Idea:
		return rules.Hint{Text: "Your opponent picks a corner first, so an even board suits you. Find the corner with the most room, and put your obstacle in its way."}
	}
	shape := p.goodObstacle(ctx, budget)
	scene := p.scene()
	scene.Advised = shapeOf(shape)
	return rules.Hint{
		Text: fmt.Sprintf("Play `%s`. It looked the best of a few that I tried, but that is only a guess: it is too early to prove anything.", obstacleMove(shape)),
		Move: obstacleMove(shape), Scene: scene,
	}
}
