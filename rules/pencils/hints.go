package pencils

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// outlook says who wins, as far as is known.
func (a analysis) outlook() say.Text {
	if a.result == rules.Win {
		return words.Outlook(true, 1)
	}
	return words.Outlook(a.result == rules.Loss, -1)
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	a := p.analyse(ctx, budget, false)
	scene := p.scene()
	switch step {
	case rules.Nudge:
		hint := nudge.Hint(p.lang, a.outlook(), p.nudge())
		if len(p.pencils) > 0 {
			scene.Centres = p.centres()
			hint.Scene = scene
		}
		return hint
	case rules.Idea:
		if scene.Pivot = p.explainsByMirror(a); !scene.Pivot {
			scene.Centres = p.centres()
		}
		return rules.Hint{Text: p.lang.Say(say.Sentences(a.outlook(), p.idea(a))), Scene: scene}
	default:
		scene.Advised = new(a.best[0].inScene())
		return rules.Hint{Text: p.lang.Say(p.solution(a)), Move: a.best[0].move(), Scene: scene}
	}
}

func (p position) nudge() say.Text {
	if len(p.pencils) == 0 {
		return say.T("You cannot count the pencils to come, so look for a plan. Is any spot on the table unlike all the others?")
	}
	return say.T("There is room for a pencil in {n, plural, one {# way} other {# ways}}, and the picture marks where its centre could go. "+
		"Look at the table as a whole.", "n", p.size())
}

// explainsByMirror reports whether a hint should teach the mirror strategy. It
// does not for the last pencil, which needs no theory.
func (p position) explainsByMirror(a analysis) bool {
	return a.byMirror && p.after(a.best[0]).size() > 0
}

func (p position) idea(a analysis) say.Text {
	halfTurn := say.T("Imagine the table given a **half turn** about its centre: each spot swaps with the one opposite.")
	switch {
	case p.explainsByMirror(a) && a.result == rules.Loss:
		return say.Sentences(halfTurn, say.T("Every free spot has a free partner, so your opponent can copy whatever you do. Watch for them to stop copying."))
	case p.explainsByMirror(a) && a.best[0] == a.best[0].image():
		return say.Sentences(halfTurn, say.T("If every free spot had a partner, you could copy each of your opponent's moves. Which spot is its own partner?"))
	case p.explainsByMirror(a):
		return say.Sentences(halfTurn, say.T("With one pencil you can make the free space look the same both ways up. Then you could copy each of your opponent's moves."))
	case p.size() > provable:
		return say.Sentences(halfTurn, say.T("Whoever makes the free space look the same both ways up, with the centre blocked, can copy from then on. "+
			"Nobody can do that with one pencil now, so do not give your opponent the chance."))
	}
	count := say.T("The free space is all one gap. Count how many more pencils would fit in it: you want an **even** number left after yours.")
	if gaps := p.gaps(); gaps > 1 {
		count = say.T("The free space is in {n} separate gaps. Count how many more pencils would fit in each: you want an **even** number left after yours.", "n", gaps)
	}
	return say.Sentences(count, say.T("A pencil laid aslant can fill a gap, while one along its side may leave room for another."))
}

func (p position) solution(a analysis) say.Text {
	pencil := a.best[0]
	play := say.T("Play {move}.", "move", say.Code(pencil.move()))
	copying := say.T("From then on, answer each pencil with its half-turn image: change the signs of both coordinates, and keep the angle. If theirs fits, so does yours.")
	switch partner := slices.Index(p.pencils, pencil.image()); {
	case a.result == rules.Unknown:
		return say.Sentences(a.outlook(), play, say.T("I found nothing wrong with it, but that is only a guess."))
	case a.result == rules.Loss:
		return say.Sentences(a.outlook(), play, say.T("No move wins by force, so this one only gives them a chance to go wrong."))
	case p.after(pencil).size() == 0:
		return say.Sentences(play, say.T("It leaves no room for another pencil, so you win."))
	case !a.byMirror:
		return say.Sentences(play, say.T("It leaves {n, plural, one {# way} other {# ways}} to place the next, "+
			"and a full search shows that you have an answer to every one.", "n", p.after(pencil).size()))
	case pencil == pencil.image():
		return say.Sentences(play, say.T("It takes the centre, the one spot with no partner."), copying)
	case partner >= 0:
		return say.Sentences(play, say.T("It is the half-turn image of pencil {n}.", "n", partner+1), copying)
	}
	return say.Sentences(play, say.T("It leaves the free space the same both ways up."), copying)
}
