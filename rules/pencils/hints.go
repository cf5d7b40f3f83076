package pencils

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
)

var standings = map[rules.Result]string{
	rules.Win:     "You can win from here. ",
	rules.Loss:    "Against perfect play you lose from here, but your opponent may slip. ",
	rules.Unknown: "I cannot see to the end from here. ",
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	o := p.think(ctx, budget, false)
	scene := p.scene()
	switch step {
	case rules.Nudge:
		if len(p.pencils) == 0 {
			return rules.Hint{Text: standings[o.result] + "You cannot count the pencils to come, so look for a plan. Is any spot on the table unlike all the others?"}
		}
		scene.Centres = p.centres()
		return rules.Hint{Scene: scene, Text: standings[o.result] + fmt.Sprintf("There is room for a pencil in %s, and the picture marks where its centre could go. Look at the table as a whole.",
			words.Count(p.size(), "way"))}
	case rules.Idea:
		if scene.Pivot = p.explainsByMirror(o); !scene.Pivot {
			scene.Centres = p.centres()
		}
		return rules.Hint{Text: standings[o.result] + p.idea(o), Scene: scene}
	default:
		scene.Advised = new(o.best[0].plain())
		return rules.Hint{Text: p.solution(o), Move: o.best[0].move(), Scene: scene}
	}
}

// explainsByMirror is false for a last pencil, which needs no theory.
func (p position) explainsByMirror(o opinion) bool {
	return o.byMirror && p.after(o.best[0]).size() > 0
}

func (p position) idea(o opinion) string {
	const halfTurn = "Imagine the table given a **half turn** about its centre: each spot swaps with the one opposite. "
	switch {
	case p.explainsByMirror(o) && o.result == rules.Loss:
		return halfTurn + "Every free spot has a free partner, so your opponent can copy whatever you do. Watch for them to stop copying."
	case p.explainsByMirror(o) && o.best[0] == o.best[0].image():
		return halfTurn + "If every free spot had a partner, you could copy each of your opponent's moves. Which spot is its own partner?"
	case p.explainsByMirror(o):
		return halfTurn + "With one pencil you can make the free space look the same both ways up. Then you could copy each of your opponent's moves."
	case p.size() > provable:
		return halfTurn + "Whoever makes the free space look the same both ways up, with the centre blocked, can copy from then on. " +
			"Nobody can do that with one pencil now, so do not give your opponent the chance."
	}
	count := "The free space is all one gap. Count how many more pencils would fit in it"
	if gaps := p.gaps(); gaps > 1 {
		count = fmt.Sprintf("The free space is in %d separate gaps. Count how many more pencils would fit in each", gaps)
	}
	return count + ": you want an **even** number left after yours. A pencil laid aslant can fill a gap, while one along its side may leave room for another."
}

func (p position) solution(o opinion) string {
	pencil := o.best[0]
	play := fmt.Sprintf("Play `%s`. ", pencil.move())
	const copying = "From then on, answer each pencil with its half-turn image: change the signs of both coordinates, and keep the angle. If theirs fits, so does yours."
	switch partner := slices.Index(p.pencils, pencil.image()); {
	case o.result == rules.Unknown:
		return standings[o.result] + play + "I found nothing wrong with it, but that is only a guess."
	case o.result == rules.Loss:
		return standings[o.result] + play + "No move wins by force, so this one only gives them a chance to go wrong."
	case p.after(pencil).size() == 0:
		return play + "It leaves no room for another pencil, so you win."
	case !o.byMirror:
		return play + fmt.Sprintf("It leaves %s to place the next, and a full search shows that you have an answer to every one.", words.Count(p.after(pencil).size(), "way"))
	case pencil == pencil.image():
		return play + "It takes the centre, the one spot with no partner. " + copying
	case partner >= 0:
		return play + fmt.Sprintf("It is the half-turn image of pencil %d. ", partner+1) + copying
	}
	return play + "It leaves the free space the same both ways up. " + copying
}
