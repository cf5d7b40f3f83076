package kayles

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// An analysis is what a hint needs to know about a position.
type analysis struct {
	position
	all   []Run // the runs
	lost  bool
	pick  Run  // the winning move to advise
	twins bool // pairs of equal runs explain the result, with no need of nim-values
}

// teachesMirror reports whether hints explain by copying moves, wherever that is
// enough. Those of daisy do, and those of kayles teach nim-values.
func (p position) teachesMirror() bool { return p.look == Flower }

func (p position) analyse() analysis {
	a := analysis{position: p, all: p.runs()}
	wins := slices.Collect(p.winning())
	if len(wins) == 0 {
		a.lost, a.twins = true, p.unbrokenRing() || p.teachesMirror() && len(unmatched(a.all)) == 0
		return a
	}
	// Prefer the move that leaves least to explain.
	a.pick = slices.MinFunc(wins, func(x, y Run) int {
		return len(unmatched(p.without(x).runs())) - len(unmatched(p.without(y).runs()))
	})
	a.twins = p.teachesMirror() && len(unmatched(p.without(a.pick).runs())) == 0
	return a
}

// unmatched lists, in order, the lengths that are left once twins pair off.
func unmatched(runs []Run) []int {
	var lengths []int
	for _, run := range runs {
		if i, twin := slices.BinarySearch(lengths, run.Length); twin {
			lengths = slices.Delete(lengths, i, i+1)
		} else {
			lengths = slices.Insert(lengths, i, run.Length)
		}
	}
	return lengths
}

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	a := p.analyse()
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, impartial.Standing(!a.lost), a.question())
	case step == rules.Idea && a.twins:
		return rules.Hint{Text: p.lang.Say(a.mirrorIdea()), Scene: a.marked(a.all)}
	case step == rules.Idea:
		return rules.Hint{Text: p.lang.Say(a.valueIdea()), Scene: a.marked(a.all)}
	case a.lost:
		move := impartial.Hardest(p)
		return rules.Hint{Text: p.lang.Say(a.lostSolution(move)), Move: move, Scene: a.marked(a.all)}
	}
	after := p.without(a.pick).runs()
	scene := a.marked(after)
	scene.Advised = p.pieces(a.pick)
	text := say.Sentences(say.T("Play {move}.", "move", p.quote(a.pick)), a.whyWins(after))
	return rules.Hint{Text: p.lang.Say(text), Move: p.move(a.pick), Scene: scene}
}

// marked is the scene with a length or a nim-value beside each of some runs.
func (a analysis) marked(runs []Run) Scene {
	scene := a.scene()
	scene.Values = !a.twins
	for _, run := range runs {
		mark := Mark{Run: run, Number: run.Length}
		if scene.Values {
			mark.Number = nimValues[run.Length]
		}
		scene.Marks = append(scene.Marks, mark)
	}
	return scene
}

func (a analysis) question() say.Text {
	switch {
	case a.unbrokenRing():
		return say.T("Whatever you pick, the ring of {n} opens into one run of neighbours. What could your opponent do to that?", "n", a.size)
	case len(a.all) == 1 && a.all[0].Length <= 2:
		return a.look.either(
			say.T("The end is very near: how many petals may one move pick?"),
			say.T("The end is very near: how many coins may one move pick?"))
	case len(a.left()) == len(a.all):
		return a.look.either(
			say.T("The {n, plural, other {# petals}} all stand alone, so they go one at a time. Who gets the last?", "n", len(a.all)),
			say.T("The {n, plural, other {# coins}} all stand alone, so they go one at a time. Who gets the last?", "n", len(a.all)))
	}
	return say.T("Look at the runs of neighbours: you have {runs, plural, =1 {one run} other {runs}} of {lengths}. Try a tiny game first. "+
		"If two runs of 2 were left, would you want it to be your turn?", "runs", len(a.all), "lengths", lengthsText(a.all))
}

func (a analysis) mirrorIdea() say.Text {
	return say.Sentences(say.T("Two runs of the same length are **twins**. Leave nothing but twins, and you can be a mirror: "+
		"whatever your opponent does to one, you do to the other, so the last move is yours."), a.mirrorHere())
}

// mirrorHere applies the idea of the mirror to this position.
func (a analysis) mirrorHere() say.Text {
	odd := unmatched(a.all)
	switch {
	case a.unbrokenRing() && a.size <= 4:
		return say.T("Sadly, whatever you pick from this small ring, your opponent can finish it or leave you twins.")
	case a.unbrokenRing():
		return say.T("Sadly, whatever you pick from a whole ring, your opponent can make twins by picking from the far side.")
	case a.lost:
		return say.T("Sadly you have been left runs of {lengths}, all twins, so your opponent can be the mirror.", "lengths", lengthsText(a.all))
	case len(a.all) == 1 && a.all[0].Length <= 2:
		return say.T("But you need no twins now: can you leave nothing at all?")
	case len(odd) == 1:
		return say.T("One run of {n} has no twin. Can you split it into twins, or get rid of it?", "n", odd[0])
	}
	return say.T("The runs with no twin have lengths {lengths}. Which move leaves every run with a twin?", "lengths", say.And(say.Each(odd, say.Number)...))
}

func (a analysis) valueIdea() say.Text {
	var intro say.Text
	if a.teachesMirror() {
		intro = say.T("The mirror needs every run to have a twin of the same length, and that is not enough here.")
	}
	longest := slices.MaxFunc(a.all, func(x, y Run) int { return x.Length - y.Length }).Length
	shown := min(max(longest, 6), 20)
	method := say.T("Each run has a **nim-value**. For lengths 1 to {n} they are {values}. "+
		"Split the values into 8s, 4s, 2s and 1s, and cross out equal pairs: a position is safe to leave when everything pairs off.",
		"n", shown, "values", say.Commas(say.Each(nimValues[1:shown+1], say.Number)...))
	here := say.T("You have {runs, plural, =1 {one run} other {runs}} of {lengths}, worth {values}.",
		"runs", len(a.all), "lengths", lengthsText(a.all), "values", valuesText(a.all))
	closing := say.T("Which move makes everything pair off?")
	if a.lost {
		closing = say.T("That has been left for you, so best play beats you from here.")
	}
	return say.Lines(say.Sentences(intro, method), say.Sentences(here, leftOver(a.all), closing))
}

// whyWins explains the advised move, by the runs that it leaves.
func (a analysis) whyWins(after []Run) say.Text {
	switch {
	case len(after) == 0:
		return a.look.either(say.T("That picks the last petal, and wins."), say.T("That picks the last coin, and wins."))
	case a.twins:
		return say.T("That leaves runs of {lengths}, so every run has a twin. "+
			"From then on, copy each of your opponent's moves in the twin run. You always have an answer, so the last petal is yours.",
			"lengths", lengthsText(after))
	}
	// No run is worth 0, so a winning move never leaves just one.
	return say.Sentences(
		say.T("That leaves runs of {lengths}, worth {values}.", "lengths", lengthsText(after), "values", valuesText(after)),
		leftOver(after),
		a.look.either(
			say.T("Any move by your opponent spoils that, and you can always put it right, down to the last petal."),
			say.T("Any move by your opponent spoils that, and you can always put it right, down to the last coin.")))
}

func (a analysis) lostSolution(move rules.Move) say.Text {
	makeTwins := say.T("Try {move}, and if they slip, look for a way to make twins yourself.", "move", say.Code(move))
	switch {
	case a.unbrokenRing():
		return say.Sentences(say.T("No move wins against best play: any move leaves one run, and your opponent can finish it or split it into twins."), makeTwins)
	case a.twins:
		return say.Sentences(say.T("No move wins against best play: every run has a twin, so your opponent can copy whatever you do."), makeTwins)
	}
	return say.T("No move wins against best play: the nim-values pair off now, so any move spoils that, and your opponent can put it right. "+
		"Try {move}, and if they slip, look for a way to pair them off yourself.", "move", say.Code(move))
}

// lengthsText lists the lengths of some runs: "2, 2 and 5".
func lengthsText(runs []Run) say.Text {
	return say.And(say.Each(runs, func(run Run) say.Text { return say.Number(run.Length) })...)
}

// valuesText lists the nim-values of some runs, split into powers of two: "2 and 3 (2 + 1)".
func valuesText(runs []Run) say.Text {
	return say.And(say.Each(runs, func(run Run) say.Text {
		value := nimValues[run.Length]
		if len(impartial.Powers(value)) == 1 {
			return say.Number(value)
		}
		return say.T("{value} ({sum})", "value", value, "sum", impartial.SumOfPowers(value))
	})...)
}

// leftOver says what remains of some runs' nim-values, once pairs are crossed out.
func leftOver(runs []Run) say.Text {
	if sum := nimSum(runs); sum > 0 {
		return say.T("Left over: **{sum}**.", "sum", impartial.SumOfPowers(sum))
	}
	return say.T("Everything pairs off.")
}
