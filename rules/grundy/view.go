package grundy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Scene is what there is to draw. A pile's size names its target. A coin's
// target lifts it off, with those above it: "13-4" splits 4 coins from a pile of 13.
type Scene struct {
	Piles  []Piles // largest first
	Chosen int     // the size of the pile that the move being drafted splits, or 0

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Last     Split      // the zero value before the first move
	Splitter rules.Seat // who made it

	// A hint's marks.
	Valued  bool // each Value is filled in, and so is Total
	Total   int  // the nim-value of all the piles together
	Advised Split
}

// Piles is all the piles of one size.
type Piles struct {
	Size, Count int
	Value       int // the nim-value of each
}

// A Split is the two parts that a pile is split into.
type Split struct{ Large, Small int }

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	scene := Scene{Last: Split{p.last.large(), p.last.small}, Splitter: p.turn.LastMover(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum}
	for _, s := range p.sizes {
		scene.Piles = append(scene.Piles, Piles{Size: s.size, Count: s.count})
	}
	return scene
}

// Menu asks for the pile, unless only one size can be split, and then for the
// parts. A draft is a pile's size.
func (p position) Menu(draft string) (rules.Menu, error) {
	splittable := p.splittable()
	if draft != "" {
		i := slices.IndexFunc(splittable, func(s sameSize) bool { return strconv.Itoa(s.size) == draft })
		if i < 0 {
			return rules.Menu{}, rules.RefuseWith(say.T("That pile is not on offer here."))
		}
		menu, scene := p.partsMenu(splittable[i].size), p.scene()
		scene.Chosen = splittable[i].size
		menu.Scene = scene
		return menu, nil
	}
	switch len(splittable) {
	case 0:
		return rules.Menu{}, nil
	case 1:
		return p.partsMenu(splittable[0].size), nil
	}
	prompt := say.T("Choose a pile to split.")
	if len(splittable) <= 4 {
		sizes := say.Each(splittable, func(s sameSize) say.Text { return say.Bold(numeral(s.size)) })
		prompt = say.T("Split a pile of {sizes}.", "sizes", say.Or(sizes...))
	}
	return rules.Menu{Prompt: p.prompt(prompt), Groups: p.pileGroups()}, nil
}

// The picture is sure to show this much, so only this much has targets.
const (
	sizesShown    = 27 // the largest sizes
	sizesAsTowers = 7  // with more sizes than this, piles may be drawn as numerals
	coinsShown    = 10 // the top coins of a tower
)

// pileGroups offers the largest sizes, and a form if there are more.
func (p position) pileGroups() []rules.Group {
	const listed = (rules.MenuRows - 1) * rules.RowOptions
	splittable := p.splittable()
	groups := []rules.Group{{Title: p.lang.T("Which pile to split")}}
	for i, s := range splittable[:min(len(splittable), listed)] {
		size := strconv.Itoa(s.size)
		choice := rules.Choice{Label: size, Draft: size}
		if i < sizesShown {
			choice.Target = size
		}
		groups[0].Choices = append(groups[0].Choices, choice)
	}
	if len(splittable) > listed {
		form := rules.Form{Title: p.lang.T("Split a pile"), Verb: "split", Fields: []rules.Field{
			{Label: p.lang.T("The pile's size"), Example: "6"}, {Label: p.lang.T("Its two parts"), Example: "4 2"},
		}}
		groups = append(groups, rules.Group{Choices: []rules.Choice{{Label: p.lang.T("Another pile…"), Form: &form}}})
	}
	return groups
}

func (p position) partsMenu(size int) rules.Menu {
	form := rules.Form{
		Title: p.lang.T("Split {size}", "size", numeral(size)), Verb: fmt.Sprintf("split %d into", size),
		Fields: []rules.Field{{Label: p.lang.T("The smaller part: {span}", "span", say.Span(1, splitCount(size))), Example: "12"}},
	}
	groups := impartial.AmountMenu{
		Title: say.T("split {size} into…", "size", numeral(size)), Most: int64(splitCount(size)), Counted: true, Form: form,
		Move:   func(small int64) rules.Move { return split{size, int(small)}.move() },
		Target: func(small int64) string { return p.target(split{size, int(small)}) },
	}.Groups(p.lang)
	groups[0].Columns = 3 // more of these labels would wrap on a phone
	for _, group := range groups {
		for i, choice := range group.Choices {
			if parts, ok := strings.CutPrefix(string(choice.Move), form.Verb+" "); ok {
				group.Choices[i].Label = strings.Replace(parts, " ", " + ", 1)
			}
		}
	}
	return rules.Menu{Prompt: p.prompt(say.T("Split **{size}** into two different sizes.", "size", numeral(size))), Groups: groups}
}

func (p position) prompt(ask say.Text) string {
	return p.lang.Say(say.Sentences(ask, p.turn.Goal(say.T("The last split wins."), say.T("The last split loses."))))
}

// target names the lowest coin that a split would lift off, if that is in the picture.
func (p position) target(s split) string {
	if len(p.sizes) > sizesAsTowers || s.small > coinsShown {
		return ""
	}
	return fmt.Sprintf("%d-%d", s.size, s.small)
}
