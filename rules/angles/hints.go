package angles

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/scored"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.placing() {
		return p.dotHint(ctx, step, budget)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	best := s.Advise(p.sight)
	outlook := words.Outlook(best.Proved, p.lead()+best.Value)
	switch step {
	case rules.Nudge:
		live := p.sight.live().size()
		return nudge.Hint(p.lang, outlook, say.T("There are {dots} dots still in play, "+
			"enough for {angles, plural, one {# more angle} other {# more angles}} at most. Look for three that are nearly in a line.",
			"dots", live, "angles", live/3))
	case rules.Idea:
		greedy := p.widestAngle()
		return rules.Hint{Text: p.say(outlook, p.idea(greedy, best)), Scene: p.sceneAdvising(greedy)}
	default:
		return rules.Hint{Text: p.lang.Say(p.solution(best)), Move: best.Move.move(), Scene: p.sceneAdvising(best.Move)}
	}
}

func inDegrees(n int) say.Text { return say.T("{n}°", "n", n) }

func (p position) widestAngle() angle {
	return slices.MaxFunc(slices.Collect(p.angles()), func(a, b angle) int { return int(a.degrees) - int(b.degrees) })
}

// effectOf says what an angle leaves for the opponent.
func (p position) effectOf(a angle) say.Text {
	next := p.withAngle(a)
	if next.over() {
		return say.T("It leaves no angle to draw, which ends the game.")
	}
	reply := int(next.widestAngle().degrees)
	if cutOff := p.sight.live() &^ a.dots() &^ next.sight.live(); cutOff != 0 {
		return say.T("It cuts off {dots}, and leaves your opponent {degrees}° at most.", "dots", cutOff.list(), "degrees", reply)
	}
	return say.T("It leaves your opponent {degrees}° at most.", "degrees", reply)
}

func (p position) idea(greedy angle, best search.Result[angle]) say.Text {
	opening := say.Sentences(
		say.T("The widest angle is the {degrees}° marked at {vertex}.", "degrees", int(greedy.degrees), "vertex", greedy.vertex.text()),
		p.effectOf(greedy))
	if p.sight.live().size() < 6 {
		return say.Sentences(opening, say.T("There are too few dots for two more angles, so only the width matters."))
	}
	advice := say.T("I prefer one with its vertex at **{vertex}**.", "vertex", best.Move.vertex.text())
	if slices.Contains(best.Best, greedy) {
		advice = say.T("I see nothing better this time, but always check.")
	}
	return say.Sentences(opening, advice,
		say.T("Every line is also a **wall**: dots that it cuts off are lost, and that can decide who draws the last angle."))
}

func (p position) solution(best search.Result[angle]) say.Text {
	return say.Sentences(
		say.T("Play {move}, for {degrees}°.", "move", say.Code(best.Move.move()), "degrees", int(best.Move.degrees)),
		p.effectOf(best.Move),
		scored.Conclusion(best.Proved, p.lead()+best.Value, inDegrees))
}

func (p position) dotHint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	drawsFirst := p.toPlace%2 == 0
	switch {
	case step == rules.Nudge:
		return nudge.Pointing(p.lang, say.Text{}, say.T("The picture has a speck on each of the {n} spots where a dot may go. Think about who will get to use yours.", "n", len(p.spots())), p.scene())
	case step == rules.Idea && drawsFirst:
		return rules.Hint{Text: p.lang.T("The dots belong to nobody, and **you** draw first. Three dots nearly in a line make a wide angle, " +
			"so it helps you if there is one such angle and no second.")}
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.T("The dots belong to nobody, and **your opponent** draws first. Three dots nearly in a line make a wide angle, " +
			"so see that for each one of those there is another, well away from it, for you.")}
	}
	best := p.bestDot(ctx, budget)
	reason := say.T("That is a reasonable spot, but only a guess: there are too many ways to go on for me to prove any best.")
	if best.Proved {
		reason = say.Sentences(say.T("I solved the game after every spot for this last dot."), scored.Conclusion(true, best.Value, inDegrees))
	}
	move, scene := dotMove(best.Move), p.scene()
	scene.Spot = new(Point(best.Move))
	return rules.Hint{Text: p.say(say.T("Play {move}.", "move", say.Code(move)), reason), Move: move, Scene: scene}
}
