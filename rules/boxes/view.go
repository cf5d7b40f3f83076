package boxes

import (
	"fmt"
	"slices"

	"referee/rules"
)

// A Scene is what there is to draw.
type Scene struct {
	Columns, Rows int  // of dots
	AnySize       bool // larger squares score too

	Strokes []Stroke // in the order drawn
	Claims  []Claim
	Again   bool   // the last line scored
	Open    []Line // not yet drawn
	Scoring []Line // those of them that would complete a square

	Chosen []Line // what a draft has narrowed the choice to

	// A hint's marks.
	Safe    []Line
	Chains  []Chain
	Advised []Line // in the order to draw them
}

// A Stroke is a line that has been drawn.
type Stroke struct {
	Line
	Seat  rules.Seat
	Fresh bool // part of the latest turn
}

// A Claim is a square that has been won.
type Claim struct {
	Corner Dot
	Size   int
	Seat   rules.Seat
	Fresh  bool
}

// A Chain is a run of boxes that would all fall together.
type Chain struct {
	Lines []Line // the undrawn lines that it passes through, in order
	Boxes int
	Loop  bool
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Columns: p.columns, Rows: p.rows, AnySize: p.anySize(), Again: p.again()}
	s.Open, s.Scoring = p.places(p.undrawn(p.drawn)), p.places(slices.Collect(p.threats(p.drawn).scoring.all))
	var strokes, claims int // from before the latest turn
	replay := position{grid: p.grid}
	for i, l := range p.history[:p.played] {
		seat := replay.mover
		if i > 0 && seat != s.Strokes[i-1].Seat {
			strokes, claims = i, len(s.Claims)
		}
		replay.draw(l)
		s.Strokes = append(s.Strokes, Stroke{Line: p.lines[l].Line, Seat: seat})
		for _, square := range p.lines[l].squares {
			if p.gaps(replay.drawn, square).empty() {
				s.Claims = append(s.Claims, Claim{Corner: p.squares[square].corner, Size: p.squares[square].size, Seat: seat})
			}
		}
	}
	for i := strokes; i < len(s.Strokes); i++ {
		s.Strokes[i].Fresh = true
	}
	for i := claims; i < len(s.Claims); i++ {
		s.Claims[i].Fresh = true
	}
	return s
}

// again reports whether the last line scored.
func (p position) again() bool {
	return p.played > 0 && p.lacking(p.drawn, p.history[p.played-1], 0) > 0
}

func (g *grid) places(lines []line) []Line {
	places := make([]Line, len(lines))
	for i, l := range lines {
		places[i] = g.lines[l].Line
	}
	return places
}

// Menu offers every line at once where they fit, as they always do on 6 by 6
// dots. On larger boards the draft is a column's letter.
func (p position) Menu(draft string) (rules.Menu, error) {
	byColumn := make([][]line, p.columns)
	for _, l := range p.undrawn(p.drawn) {
		x := p.lines[l].From.X
		byColumn[x] = append(byColumn[x], l)
	}
	if draft != "" {
		x := int(draft[0]) - 'a'
		if len(draft) > 1 || x < 0 || x >= p.columns || len(byColumn[x]) == 0 {
			return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
		}
		scene := p.scene()
		scene.Chosen = p.places(byColumn[x])
		return rules.Menu{
			Prompt: fmt.Sprintf("Choose a line that goes up or right from **column %s**.", draft),
			Groups: []rules.Group{p.group("Draw a line", byColumn[x])},
			Scene:  scene,
		}, nil
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	menu := rules.Menu{Prompt: p.prompt(), Groups: p.hauls()}
	if lists := p.lists(byColumn); len(menu.Groups)+len(lists) <= rules.MenuRows {
		menu.Groups = append(menu.Groups, lists...)
	} else {
		menu.Prompt = "Draw a line. First choose the column of its left or lower dot."
		menu.Groups = append(menu.Groups, columnGroup(byColumn))
	}
	return menu, nil
}

func (p position) prompt() string {
	left := fmt.Sprintf("**%s** to play for.", p.count(p.sheet().left))
	switch taken := p.harvest(p.drawn, nil).taken; {
	case taken > 0:
		return fmt.Sprintf("%s You can take **%d**, or draw any line.", left, taken)
	case p.again():
		return fmt.Sprintf("%s You completed a %s, so **draw another line**.", left, p.thing())
	case p.anySize():
		return left + " Draw a line. Squares of any size score."
	}
	return left + " Draw a line. Close a box to go again."
}

// hauls offers both ways of taking a chain, and favours neither.
func (p position) hauls() []rules.Group {
	all := p.harvest(p.drawn, nil)
	if all.taken == 0 {
		return nil
	}
	choices := []rules.Choice{{Label: "Take " + p.count(all.taken), Move: takeAll}}
	if deal, fee := p.doubleDeal(p.drawn); deal.taken > 0 {
		choices = append(choices, rules.Choice{Label: fmt.Sprintf("Take %d, leave %d", deal.taken, fee), Move: leave(fee)})
	} else if fee > 0 {
		choices = append(choices, rules.Choice{Label: "Leave " + p.count(fee), Move: leave(fee)})
	}
	return []rules.Group{{Choices: choices}}
}

// lists shares the lines out among lists, in whole columns.
func (p position) lists(byColumn [][]line) []rules.Group {
	var parts [][]line
	for _, column := range byColumn {
		if n := len(parts) - 1; n >= 0 && len(parts[n])+len(column) <= rules.RowOptions {
			parts[n] = append(parts[n], column...)
		} else if len(column) > 0 {
			parts = append(parts, slices.Clone(column))
		}
	}
	if len(parts) == 1 {
		return []rules.Group{p.group("Draw a line", parts[0])}
	}
	lists := make([]rules.Group, len(parts))
	for i, lines := range parts {
		first, last := p.lines[lines[0]].From.X, p.lines[lines[len(lines)-1]].From.X
		span := letter(first)
		if last == first+1 {
			span += " or " + letter(last)
		} else if last > first {
			span += " to " + letter(last)
		}
		lists[i] = p.group("Draw a line from column "+span, lines)
		lists[i].List = true
	}
	return lists
}

func columnGroup(byColumn [][]line) rules.Group {
	group := rules.Group{Title: "Choose a column"}
	for x, lines := range byColumn {
		choice := rules.Choice{Label: letter(x)}
		if len(lines) > 0 {
			choice.Draft = letter(x)
		}
		group.Choices = append(group.Choices, choice)
	}
	return group
}

func letter(column int) string { return string(rune('a' + column)) }

// group labels each line with its name, and the way that it runs. More than two
// short rows of buttons would push the picture off a phone's screen.
func (g *grid) group(title string, lines []line) rules.Group {
	const across = 3
	choices := make([]rules.Choice, len(lines))
	for i, l := range lines {
		e, way := g.lines[l], " →"
		if e.From.X == e.To.X {
			way = " ↑"
		}
		choices[i] = rules.Choice{Label: string(e.name) + way, Move: e.name}
	}
	return rules.Group{Title: title, Choices: choices, Columns: across, List: len(lines) > 2*across}
}
