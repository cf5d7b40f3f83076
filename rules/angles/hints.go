package angles

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.placing() {
		return p.dotHint(ctx, step, budget)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	best := s.Advise(p.sight)
	standing := words.Prospect(best.Proved, p.lead()+best.Value)
	switch step {
	case rules.Nudge:
		live := p.sight.live().size()
		return rules.Hint{Text: standing + fmt.Sprintf("There are %d dots still in play, enough for %s at most. Look for three that are nearly in a line.",
			live, words.Count(live/3, "more angle"))}
	case rules.Idea:
		greedy := p.widestAngle()
		return rules.Hint{Text: standing + p.idea(greedy, best), Scene: p.advising(greedy)}
	default:
		return rules.Hint{Text: p.solution(best), Move: best.Move.move(), Scene: p.advising(best.Move)}
	}
}

func ending(margin int) string {
	return words.Ending(margin, fmt.Sprintf("%d°", max(margin, -margin)))
}

func (p position) widestAngle() angle {
	return slices.MaxFunc(slices.Collect(p.angles()), func(a, b angle) int { return int(a.degrees) - int(b.degrees) })
}

// leaves says what an angle leaves for the opponent.
func (p position) leaves(a angle) string {
	next := p.drawing(a)
	if next.over() {
		return "leaves no angle to draw, which ends the game"
	}
	text := fmt.Sprintf("leaves your opponent %d° at most", next.widestAngle().degrees)
	if cutOff := p.sight.live() &^ a.dots() &^ next.sight.live(); cutOff != 0 {
		text = fmt.Sprintf("cuts off %s, and %s", names(cutOff), text)
	}
	return text
}

func (p position) idea(greedy angle, best search.Result[angle]) string {
	text := fmt.Sprintf("The widest angle is the %d° marked at %s. It %s. ", greedy.degrees, greedy.vertex, p.leaves(greedy))
	switch {
	case p.sight.live().size() < 6:
		return text + "There are too few dots for two more angles, so only the width matters."
	case slices.Contains(best.Best, greedy):
		text += "I see nothing better this time, but always check. "
	default:
		text += fmt.Sprintf("I prefer one with its vertex at **%s**. ", best.Move.vertex)
	}
	return text + "Every line is also a **wall**: dots that it cuts off are lost, and that can decide who draws the last angle."
}

func (p position) solution(best search.Result[angle]) string {
	text := fmt.Sprintf("Play `%s`, for %d°. It %s. ", best.Move.move(), best.Move.degrees, p.leaves(best.Move))
	if !best.Proved {
		return text + "It is the best that I found by looking ahead, but I have not proved it."
	}
	return text + ending(p.lead()+best.Value)
}

func (p position) dotHint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	drawsFirst := p.toPlace%2 == 0
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: fmt.Sprintf("The picture has a speck on each of the %d spots where a dot may go. Think about who will get to use yours.", len(p.spots()))}
	case step == rules.Idea && drawsFirst:
		return rules.Hint{Text: "The dots belong to nobody, and **you** draw first. Three dots nearly in a line make a wide angle, " +
			"so it helps you if there is one such angle and no second."}
	case step == rules.Idea:
		return rules.Hint{Text: "The dots belong to nobody, and **your opponent** draws first. Three dots nearly in a line make a wide angle, " +
			"so see that for each one of those there is another, well away from it, for you."}
	}
	best := p.bestDot(ctx, budget)
	text := fmt.Sprintf("Play `%s`. ", dotMove(best.Move))
	if best.Proved {
		text += "I solved the game after every spot for this last dot. " + ending(best.Value)
	} else {
		text += "That is a reasonable spot, but only a guess: there are too many ways to go on for me to prove any best."
	}
	scene := p.scene()
	scene.Spot = new(Point(best.Move))
	return rules.Hint{Text: text, Move: dotMove(best.Move), Scene: scene}
}
