package sprouts

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, b rules.Budget) rules.Hint {
	a := p.analyse(ctx, b, nil)
	if step == rules.Solution {
		result, best := a.advise()
		scene := p.scene(best)
		scene.Advised = true
		return rules.Hint{Text: p.lang.Say(a.solution(result, best)), Move: best.move(), Scene: scene}
	}
	result, _ := a.solve()
	if step == rules.Nudge {
		return nudge.Hint(p.lang, standings[result], p.nudge())
	}
	hint := rules.Hint{Text: p.lang.Say(a.idea(result))}
	if scene := p.scene(); len(p.stranded()) > 0 {
		scene.Marked = p.stranded()
		hint.Scene = scene
	}
	return hint
}

var standings = map[rules.Result]say.Text{
	rules.Win:     say.T("You can force a win from here."),
	rules.Loss:    say.T("From here you lose if your opponent makes no mistake."),
	rules.Unknown: say.T("I could not work out in time who wins from here."),
}

// livesLeft counts the line ends that all the spots can still take.
func (b *board) livesLeft() int { return b.livesOf(b.playable()) + len(b.stranded()) }

func (p position) nudge() say.Text {
	switch longest := p.longest(); {
	case longest == 1:
		return say.T("The end is very near. Which hollow spots can still be joined?")
	case longest <= 3:
		return say.T("The game can last at most {n, plural, other {# more moves}}, so try each of yours in your head. "+
			"Which hollow spots could still reach each other?", "n", longest)
	}
	return say.T("Count the leaves: there are {n}. How does a move change that number? "+
		"And which spots could you fence off, so that their leaves are never used?", "n", p.livesLeft())
}

func (a *analysis) idea(result rules.Result) say.Text {
	total, stranded := a.livesLeft(), a.stranded()
	// The mover makes the last move if an odd number of moves are left.
	aim := say.T("Call those spots survivors. The number of moves to come is {n} minus the number of survivors, so you want an **odd** number of survivors.", "n", total)
	if (total%2 == 1) == a.turn.LastWins {
		aim = say.T("Call those spots survivors. The number of moves to come is {n} minus the number of survivors, so you want an **even** number of survivors.", "n", total)
	}
	text := []say.Text{say.T("Each leaf is a **life**, and a move uses two and adds one. "+
		"There are {n, plural, other {# lives}} now, and each spot that is still hollow at the end keeps one.", "n", total), aim}
	if len(stranded) > 0 {
		text = append(text, say.T("Already cut off, and sure to survive: {n, plural, =1 {spot} other {spots}} {spots} (marked).",
			"n", len(stranded), "spots", listSpots(stranded)))
	}
	if lands := a.lands(); len(lands) == 1 {
		text = append(text, say.T("The spots still in play will leave at least one survivor, and each group that is fenced off from the rest leaves one more."))
	} else {
		text = append(text, say.T("The spots still in play are in {n, plural, other {# separate groups}}, and each will leave at least one survivor.", "n", len(lands)))
		if values := a.values(a.board); !values.IsZero() {
			text = append(text, say.T("Each group plays like a pile in Nim: {values}. A winning move leaves piles that cancel out.", "values", values))
		}
	}
	if result == rules.Loss {
		text = append(text, say.T("Sadly, with best play your opponent can always make the count come out their way."))
	}
	return say.Sentences(text...)
}

// values says what each land of a board is worth, or nothing if that is not known.
func (a *analysis) values(b *board) say.Text {
	a.allowance = trapNodes
	var values []say.Text
	for _, l := range b.lands() {
		nimber, ok := a.solver.Nimber(a.solver.Position(l.sketch()))
		if !ok {
			return say.Text{}
		}
		values = append(values, say.T("the one with spot {spot} is worth {n}", "spot", l.playable()[0], "n", nimber))
	}
	return say.And(values...)
}

func (a *analysis) solution(result rules.Result, w way) say.Text {
	move, next := say.Code(w.move()), a.after(w)
	play := say.T("Play {move}, the curve in the picture.", "move", move)
	switch {
	case result == rules.Unknown:
		return say.T("I could not prove a win in time, so this is only my best guess: {move}, the curve in the picture.", "move", move)
	case result == rules.Loss && a.longest() <= 2:
		return say.T("No move wins: the count of moves left comes out against you whatever you draw. "+
			"There is nothing better than {move}, the curve in the picture.", "move", move)
	case result == rules.Loss:
		return say.T("No move wins against best play. Try {move}, the curve in the picture, and watch for a slip.", "move", move)
	case len(next.regions) == 0:
		return say.Sentences(play, say.T("After it nothing can be joined, so it is the last move, and wins."))
	}
	var effect say.Text
	before := a.stranded()
	if cut := slices.DeleteFunc(next.stranded(), func(spot int) bool { return slices.Contains(before, spot) }); len(cut) > 0 {
		effect = say.T("It cuts {n, plural, =1 {spot} other {spots}} {spots} off for good.", "n", len(cut), "spots", listSpots(cut))
	}
	return say.Sentences(play, effect, a.reason(next))
}

// reason says why the opponent has lost a board.
func (a *analysis) reason(b *board) say.Text {
	lands := len(b.lands())
	if b.longest() == lands {
		if a.turn.LastWins {
			return say.T("That leaves exactly {n, plural, one {# move} other {# moves}}, whatever anyone draws, so you get the last.", "n", lands)
		}
		return say.T("That leaves exactly {n, plural, one {# move} other {# moves}}, whatever anyone draws, so your opponent has to make the last.", "n", lands)
	}
	if values := a.values(b); lands > 1 && !values.IsZero() {
		return say.T("That leaves {n, plural, other {# separate groups}}, each like a pile in Nim: {values}. "+
			"They cancel out, so whatever your opponent does, you can restore the balance.", "n", lands, "values", values)
	}
	if (b.livesLeft()%2 == 1) == a.turn.LastWins {
		return say.T("That leaves {n, plural, other {# lives}}, and I have checked that you can answer every reply "+
			"so that the number of survivors ends up odd, which wins for you.", "n", b.livesLeft())
	}
	return say.T("That leaves {n, plural, other {# lives}}, and I have checked that you can answer every reply "+
		"so that the number of survivors ends up even, which wins for you.", "n", b.livesLeft())
}
