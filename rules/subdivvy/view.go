package subdivvy

import (
	"fmt"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
)

// A Scene is what there is to draw.
type Scene struct {
	Number  int
	Factors []int // those that may be subtracted, in order

	Subtracted int        // by the last move; 0 before the first
	Subtracter rules.Seat // who made it

	// A hint's marks.
	Parity  bool // show whether the number is even, and which factors are odd
	Advised int  // the factor to subtract
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Number: p.number, Factors: p.factors(),
		Subtracted: p.subtracted, Subtracter: p.turn.Mover.Other(),
	}
}

// Menu offers the factors. If two lists cannot hold them, it first asks for a
// range; a draft is the smallest factor in one.
func (p position) Menu(draft string) (rules.Menu, error) {
	factors := p.factors()
	var ranges [][]int
	if len(factors) > 2*rules.RowOptions {
		ranges = slices.Collect(slices.Chunk(factors, rules.RowOptions))
	}
	if draft != "" {
		i := slices.IndexFunc(ranges, func(r []int) bool { return strconv.Itoa(r[0]) == draft })
		if i < 0 {
			return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
		}
		factors, ranges = ranges[i], nil
	}
	if len(factors) == 0 {
		return rules.Menu{}, nil
	}

	ask, group := "Subtract one of its factors.", rules.Group{Title: "Which factor to subtract"}
	if ranges == nil {
		for _, f := range factors {
			group.Choices = append(group.Choices, rules.Choice{Label: words.Number(f), Move: subtract(f)})
		}
	} else {
		ask, group.Title = "Choose a range of factors.", "How large a factor"
		group.List = true // their labels are too long to stand side by side
		for _, r := range ranges {
			group.Choices = append(group.Choices, rules.Choice{Label: words.Span(r[0], r[len(r)-1]), Draft: strconv.Itoa(r[0])})
		}
	}
	return rules.Menu{
		Prompt: fmt.Sprintf("The number is **%s**. %s Whoever makes 1 wins.", words.Number(p.number), ask),
		Groups: []rules.Group{group},
	}, nil
}
