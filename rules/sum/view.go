package sum

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. Parts are numbered from 1, and 0 is none. The
// target of part 2 is "part2".
type Scene struct {
	Parts []Part

	// Shown is a part to be drawn alone, as its own game is, with its own targets.
	Shown int

	Last    Play       // the last move
	Mover   rules.Seat // who made it
	Advised Play       // a hint's mark
}

// A Part is one game of a [Scene].
type Part struct {
	Title    string // the game's, in English that say.Marked translates
	Scene    any    // the game's own
	Finished bool

	Value *int64 // a hint's mark: the Nim pile that the part is worth
}

// A Play is a move in one part of a [Scene].
type Play struct {
	Part int
	Move rules.Move
}

// String is the move of the sum.
func (p Play) String() string { return string(play{p.Part - 1, p.Move}.spell()) }

func (p play) shown() Play {
	if p.move == "" {
		return Play{}
	}
	return Play{p.part + 1, p.move}
}

func (p position) Scene() any {
	s := p.overview()
	if i, alone := p.solePart(); alone {
		s.Shown = i + 1
	}
	return s
}

func (p position) overview() Scene {
	s := Scene{Last: p.last.shown(), Mover: p.turn.Mover.Other()}
	for i, part := range p.parts {
		s.Parts = append(s.Parts, Part{
			Title: part.setup.Game.Title, Scene: p.part(i).View(rules.Spectator).Scene(), Finished: part.finished(),
		})
	}
	return s
}

// solePart returns the part in which the last move was made, if play goes on there and nowhere else.
func (p position) solePart() (int, bool) {
	for i, part := range p.parts {
		if part.finished() == (i == p.last.part) {
			return 0, false
		}
	}
	return p.last.part, p.last.move != "" && p.open() != nil
}

// Menu asks for the part, unless only one is left, and then is that part's menu. A
// draft is the part's number, with a colon and the part's own draft if it has one.
func (p position) Menu(draft string) (rules.Menu, error) {
	sole, alone := p.solePart()
	switch {
	case draft == "" && alone:
		return p.partMenu(sole, "", "")
	case draft == "":
		return p.topMenu(), nil
	}
	number, own, deeper := strings.Cut(draft, ":")
	open := p.open()
	i := slices.IndexFunc(open, func(i int) bool { return number == strconv.Itoa(i+1) })
	if i < 0 || deeper && own == "" || !deeper && alone {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if alone || !deeper {
		number = ""
	}
	return p.partMenu(open[i], own, number)
}

func (p position) topMenu() rules.Menu {
	open := p.open()
	if open == nil {
		return rules.Menu{}
	}
	group := rules.Group{Title: p.lang.T("Which part")}
	for i := range p.parts {
		choice := rules.Choice{Label: p.lang.T("Part {n}", "n", i+1)}
		if slices.Contains(open, i) {
			choice.Draft, choice.Target = strconv.Itoa(i+1), "part"+strconv.Itoa(i+1)
		}
		group.Choices = append(group.Choices, choice)
	}
	return rules.Menu{Prompt: p.lang.Say(say.T("Choose a part to move in. Whoever has no move in any part loses.")), Groups: []rules.Group{group}}
}

// partMenu puts a part's menu in the terms of the sum. Top is where the part's own top menu is found.
func (p position) partMenu(i int, draft, top string) (rules.Menu, error) {
	menu, err := rules.In(p.part(i), p.lang).View(p.turn.Mover).Menu(draft)
	if err != nil {
		return rules.Menu{}, err
	}
	scene := p.overview()
	if scene.Shown = i + 1; menu.Scene != nil {
		scene.Parts[i].Scene = menu.Scene
	}
	menu.Scene, menu.Back = scene, cmp.Or(draftIn(i, menu.Back), top)
	menu.Taps, menu.Groups = choicesIn(i, menu.Taps), slices.Clone(menu.Groups)
	for g := range menu.Groups {
		menu.Groups[g].Choices = choicesIn(i, menu.Groups[g].Choices)
	}
	return menu, nil
}

func draftIn(part int, draft string) string {
	if draft == "" {
		return ""
	}
	return strconv.Itoa(part+1) + ":" + draft
}

func choicesIn(part int, own []rules.Choice) []rules.Choice {
	choices := slices.Clone(own)
	for i := range choices {
		c := &choices[i]
		if c.Draft = draftIn(part, c.Draft); c.Move != "" {
			c.Move = play{part, c.Move}.spell()
		}
		if c.Form != nil {
			c.Form = new(*c.Form)
			c.Form.Verb = strings.TrimSpace(string(play{part, rules.Move(c.Form.Verb)}.spell()))
		}
	}
	return choices
}
