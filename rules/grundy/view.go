package grundy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A Scene is what there is to draw.
type Scene struct {
	Piles  []Piles // largest first
	Chosen int     // the size of the pile that the move being drafted splits, or 0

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
	scene := Scene{Last: Split{p.last.large(), p.last.small}, Splitter: p.turn.Mover.Other()}
	for _, s := range p.sets {
		scene.Piles = append(scene.Piles, Piles{Size: s.size, Count: s.count})
	}
	return scene
}

// Menu asks for the pile, unless only one size can be split, and then for the
// parts. A draft is a pile's size.
func (p position) Menu(draft string) (rules.Menu, error) {
	live := p.live()
	if draft != "" {
		i := slices.IndexFunc(live, func(s set) bool { return strconv.Itoa(s.size) == draft })
		if i < 0 {
			return rules.Menu{}, rules.Refuse("That pile is not on offer here.")
		}
		menu, scene := p.partsMenu(live[i].size), p.scene()
		scene.Chosen = live[i].size
		menu.Scene = scene
		return menu, nil
	}
	switch len(live) {
	case 0:
		return rules.Menu{}, nil
	case 1:
		return p.partsMenu(live[0].size), nil
	}
	prompt := "Choose a pile to split. The last split wins."
	if len(live) <= 4 {
		sizes := make([]string, len(live))
		for i, s := range live {
			sizes[i] = fmt.Sprintf("**%d**", s.size)
		}
		prompt = fmt.Sprintf("Split a pile of %s. The last split wins.", words.Or(sizes))
	}
	return rules.Menu{Prompt: prompt, Groups: pileGroups(live)}, nil
}

// pileGroups offers the largest sizes, and a form if there are more.
func pileGroups(live []set) []rules.Group {
	const listed = (rules.MenuRows - 1) * rules.RowOptions
	groups := []rules.Group{{Title: "Which pile to split"}}
	for _, s := range live[:min(len(live), listed)] {
		size := strconv.Itoa(s.size)
		groups[0].Choices = append(groups[0].Choices, rules.Choice{Label: size, Draft: size})
	}
	if len(live) > listed {
		form := rules.Form{Title: "Split a pile", Verb: "split", Fields: []rules.Field{
			{Label: "The pile's size", Example: "6"}, {Label: "Its two parts", Example: "4 2"},
		}}
		groups = append(groups, rules.Group{Choices: []rules.Choice{{Label: "Another pile…", Form: &form}}})
	}
	return groups
}

func (p position) partsMenu(size int) rules.Menu {
	form := rules.Form{
		Title: fmt.Sprintf("Split %d", size), Verb: fmt.Sprintf("split %d into", size),
		Fields: []rules.Field{{Label: "The smaller part: " + words.Span(1, ways(size)), Example: "12"}},
	}
	move := func(small int64) rules.Move { return split{size, int(small)}.move() }
	groups := impartial.Amounts(form.Verb+"…", int64(ways(size)), move, form)
	groups[0].Columns = 3 // more of these labels would wrap on a phone
	for _, group := range groups {
		for i, choice := range group.Choices {
			if parts, ok := strings.CutPrefix(string(choice.Move), form.Verb+" "); ok {
				group.Choices[i].Label = strings.Replace(parts, " ", " + ", 1)
			}
		}
	}
	return rules.Menu{Prompt: fmt.Sprintf("Split **%d** into two different sizes. The last split wins.", size), Groups: groups}
}

// listLive lists the piles that can be split, or the largest of them.
func (p position) listLive(say func(size int) string) string {
	const most = 10
	var list []string
	more := 0
	for _, s := range p.live() {
		shown := min(s.count, most-len(list))
		for range shown {
			list = append(list, say(s.size))
		}
		more += s.count - shown
	}
	if more > 0 {
		list = append(list, fmt.Sprintf("%d more", more))
	}
	return words.And(list)
}
