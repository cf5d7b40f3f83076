package subdivvy

import (
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. A factor's digits name its target.
type Scene struct {
	Number  int
	Factors []int // those that may be subtracted, in order

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Subtracted int        // by the last move; 0 before the first
	Subtracter rules.Seat // who made it

	// A hint's marks.
	Parity  bool // show whether the number is even, and which factors are odd
	Advised int  // the factor to subtract
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Number: p.number, Factors: p.factors(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum,
		Subtracted: p.subtracted, Subtracter: p.turn.LastMover(),
	}
}

// Menu offers the factors. If two lists cannot hold them, it first asks for a
// range; a draft is the smallest factor in one.
func (p position) Menu(draft string) (rules.Menu, error) {
	factors := p.factors()
	shown := factors[:countShown(factors)]
	var ranges [][]int
	if len(factors) > 2*rules.RowOptions {
		ranges = slices.Collect(slices.Chunk(factors, rules.RowOptions))
	}
	if draft != "" {
		i := slices.IndexFunc(ranges, func(r []int) bool { return strconv.Itoa(r[0]) == draft })
		if i < 0 {
			return rules.Menu{}, rules.NotOnOffer()
		}
		factors, ranges = ranges[i], nil
	}
	if len(factors) == 0 {
		return rules.Menu{}, nil
	}

	ask, group := say.T("Subtract one of its factors."), rules.Group{Title: p.lang.T("Which factor to subtract")}
	var taps []rules.Choice
	if ranges == nil {
		for _, f := range factors {
			choice := rules.Choice{Label: p.lang.Say(say.Number(f)), Move: subtract(f)}
			if slices.Contains(shown, f) {
				choice.Target = strconv.Itoa(f)
			}
			group.Choices = append(group.Choices, choice)
		}
	} else {
		ask, group.Title = say.T("Choose a range of factors."), p.lang.T("How large a factor")
		group.List = true // their labels are too long to stand side by side
		for _, f := range shown {
			taps = append(taps, rules.Choice{Label: p.lang.Say(say.Number(f)), Move: subtract(f), Target: strconv.Itoa(f)})
		}
		for _, r := range ranges {
			group.Choices = append(group.Choices, rules.Choice{Label: p.lang.Say(say.Span(r[0], r[len(r)-1])), Draft: strconv.Itoa(r[0])})
		}
	}
	return rules.Menu{
		Prompt: p.lang.Say(say.Sentences(say.T("The number is **{n}**.", "n", p.number), ask, p.goal())),
		Groups: []rules.Group{group},
		Taps:   taps,
	}, nil
}

// countShown says how many factors, from the smallest up, the picture is sure to
// have room for. The longer they are, the fewer fit.
func countShown(factors []int) int {
	mostByDigits := [...]int{1: 21, 21, 17, 13, 11, 9, 7, 7, 5}
	for i, f := range factors {
		if i >= mostByDigits[len(strconv.Itoa(f))] {
			return i
		}
	}
	return len(factors)
}
