package kayles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A lesson is a hint's reading of a position.
type lesson struct {
	position
	all   []Run
	lost  bool
	pick  Run  // the winning move to advise
	twins bool // twins explain it, with no need of nim-values
}

func (p position) lesson() lesson {
	l := lesson{position: p, all: p.runs()}
	wins := slices.Collect(p.winning())
	if len(wins) == 0 {
		l.lost, l.twins = true, p.unbrokenRing() || p.mirror && len(unmatched(l.all)) == 0
		return l
	}
	// Prefer the move that leaves least to explain.
	l.pick = slices.MinFunc(wins, func(a, b Run) int {
		return len(unmatched(p.without(a).runs())) - len(unmatched(p.without(b).runs()))
	})
	l.twins = p.mirror && len(unmatched(p.without(l.pick).runs())) == 0
	return l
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
	l := p.lesson()
	switch {
	case step == rules.Nudge:
		return rules.Hint{Text: l.nudge()}
	case step == rules.Idea && l.twins:
		return rules.Hint{Text: l.mirrorIdea(), Scene: l.marked(l.all)}
	case step == rules.Idea:
		return rules.Hint{Text: l.valueIdea(), Scene: l.marked(l.all)}
	case l.lost:
		move := impartial.Hardest(p)
		return rules.Hint{Text: l.lostSolution(move), Move: move, Scene: l.marked(l.all)}
	}
	after := p.without(l.pick).runs()
	scene := l.marked(after)
	scene.Advised = p.pieces(l.pick)
	return rules.Hint{Text: l.solution(after), Move: p.move(l.pick), Scene: scene}
}

// marked is the scene with a length or a nim-value beside each of some runs.
func (l lesson) marked(runs []Run) Scene {
	scene := l.scene()
	scene.Values = !l.twins
	for _, run := range runs {
		mark := Mark{Run: run, Number: run.Length}
		if scene.Values {
			mark.Number = nimValues[run.Length]
		}
		scene.Marks = append(scene.Marks, mark)
	}
	return scene
}

func (l lesson) nudge() string {
	standing := "You can force a win from here. "
	if l.lost {
		standing = "From here you lose if your opponent makes no mistake. "
	}
	switch {
	case l.unbrokenRing():
		return standing + fmt.Sprintf("Whatever you pick, the ring of %d opens into one run of neighbours. What could your opponent do to that?", l.size)
	case len(l.all) == 1 && l.all[0].Length <= 2:
		return standing + "The end is very near: how many " + l.thing + "s may one move pick?"
	case len(l.left()) == len(l.all):
		return standing + fmt.Sprintf("The %d %ss all stand alone, so they go one at a time. Who gets the last?", len(l.all), l.thing)
	}
	return standing + fmt.Sprintf("Look at the runs of neighbours: you have %s. Try a tiny game first. "+
		"If two runs of 2 were left, would you want it to be your turn?", runsText(l.all))
}

func (l lesson) mirrorIdea() string {
	const mirror = "Two runs of the same length are **twins**. Leave nothing but twins, and you can be a mirror: " +
		"whatever your opponent does to one, you do to the other, so the last move is yours. "
	odd := unmatched(l.all)
	switch {
	case l.unbrokenRing() && l.size <= 4:
		return mirror + "Sadly, whatever you pick from this small ring, your opponent can finish it or leave you twins."
	case l.unbrokenRing():
		return mirror + "Sadly, whatever you pick from a whole ring, your opponent can make twins by picking from the far side."
	case l.lost:
		return mirror + "Sadly you have been left " + runsText(l.all) + ", all twins, so your opponent can be the mirror."
	case len(l.all) == 1 && l.all[0].Length <= 2:
		return mirror + "But you need no twins now: can you leave nothing at all?"
	case len(odd) == 1:
		return mirror + fmt.Sprintf("One run of %d has no twin. Can you split it into twins, or get rid of it?", odd[0])
	}
	return mirror + "The runs with no twin have lengths " + words.And(words.Numbers(odd)) + ". Which move leaves every run with a twin?"
}

func (l lesson) valueIdea() string {
	var intro string
	if l.mirror {
		intro = "The mirror needs every run to have a twin of the same length, and that is not enough here. "
	}
	longest := slices.MaxFunc(l.all, func(a, b Run) int { return a.Length - b.Length }).Length
	shown := min(max(longest, 6), 20)
	intro += fmt.Sprintf("Each run has a **nim-value**. For lengths 1 to %d they are %s. "+
		"Split the values into 8s, 4s, 2s and 1s, and cross out equal pairs: a position is safe to leave when everything pairs off.\nYou have %s",
		shown, strings.Join(words.Numbers(nimValues[1:shown+1]), ", "), working(l.all))
	if l.lost {
		return intro + " That has been left for you, so best play beats you from here."
	}
	return intro + " Which move makes everything pair off?"
}

func (l lesson) solution(after []Run) string {
	play := fmt.Sprintf("Play `%s`. ", l.move(l.pick))
	switch {
	case len(after) == 0:
		return play + "That picks the last " + l.thing + ", and wins."
	case l.twins:
		return play + "That leaves " + runsText(after) + ", so every run has a twin. " +
			"From then on, copy each of your opponent's moves in the twin run. You always have an answer, so the last " + l.thing + " is yours."
	}
	return play + "That leaves " + working(after) + " Any move by your opponent spoils that, and you can always put it right, down to the last " + l.thing + "."
}

func (l lesson) lostSolution(move rules.Move) string {
	why, aim := "the nim-values pair off now, so any move spoils that, and your opponent can put it right", "pair them off"
	switch {
	case l.unbrokenRing():
		why, aim = "any move leaves one run, and your opponent can finish it or split it into twins", "make twins"
	case l.twins:
		why, aim = "every run has a twin, so your opponent can copy whatever you do", "make twins"
	}
	return fmt.Sprintf("No move wins against best play: %s. Try `%s`, and if they slip, look for a way to %s yourself.", why, move, aim)
}

// runsText is "one run of 5" or "runs of 2, 2 and 5".
func runsText(runs []Run) string {
	if len(runs) == 1 {
		return fmt.Sprintf("one run of %d", runs[0].Length)
	}
	lengths := make([]int, len(runs))
	for i, run := range runs {
		lengths[i] = run.Length
	}
	return "runs of " + words.And(words.Numbers(lengths))
}

// working names some runs, and adds up their nim-values.
func working(runs []Run) string {
	values := make([]string, len(runs))
	for i, run := range runs {
		values[i] = fmt.Sprint(nimValues[run.Length])
		if parts := powersText(nimValues[run.Length]); parts != values[i] {
			values[i] += " (" + parts + ")"
		}
	}
	over := "Everything pairs off."
	if sum := nimSum(runs); sum > 0 {
		over = "Left over: **" + powersText(sum) + "**."
	}
	return runsText(runs) + ", worth " + words.And(values) + ". " + over
}

// powersText splits a value into powers of two: "4 + 2".
func powersText(value int) string {
	var parts []int
	for power := 8; power > 0; power /= 2 {
		if value&power != 0 {
			parts = append(parts, power)
		}
	}
	return strings.Join(words.Numbers(parts), " + ")
}
