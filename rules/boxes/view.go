package boxes

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. Each line is a target, named as it is in a
// move: "a1-a2".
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
// dots. On larger boards the draft is a column's letter, which a tap on the
// picture does not need.
func (p position) Menu(draft string) (rules.Menu, error) {
	byColumn := make([][]line, p.columns)
	for _, l := range p.undrawn(p.drawn) {
		x := p.lines[l].From.X
		byColumn[x] = append(byColumn[x], l)
	}
	if draft != "" {
		x := int(draft[0]) - 'a'
		if len(draft) > 1 || x < 0 || x >= p.columns || len(byColumn[x]) == 0 {
			return rules.Menu{}, rules.NotOnOffer()
		}
		scene := p.scene()
		scene.Chosen = p.places(byColumn[x])
		return rules.Menu{
			Prompt: p.lang.T("Choose a line that goes up or right from **column {letter}**.", "letter", draft),
			Groups: []rules.Group{p.group(say.T("Draw a line"), byColumn[x])},
			Scene:  scene,
		}, nil
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	menu := rules.Menu{Prompt: p.lang.Say(p.prompt()), Groups: p.captureGroups()}
	if lists := p.lists(byColumn); len(menu.Groups)+len(lists) <= rules.MenuRows {
		menu.Groups = append(menu.Groups, lists...)
	} else {
		menu.TapPrompt, menu.Prompt = menu.Prompt, p.lang.T("Draw a line. First choose the column of its left or lower dot.")
		menu.Groups = append(menu.Groups, p.columnGroup(byColumn))
		menu.Taps = p.choices(slices.Concat(byColumn...))
	}
	return menu, nil
}

func (p position) prompt() say.Text {
	task := p.either(say.T("Draw a line. Close a box to go again."), say.T("Draw a line. Squares of any size score."))
	if taken := p.captureAll(p.drawn, nil).taken; taken > 0 {
		task = say.T("You can take **{n}**, or draw any line.", "n", taken)
	} else if p.again() {
		task = p.either(
			say.T("You completed a box, so **draw another line**."),
			say.T("You completed a square, so **draw another line**."))
	}
	left := p.node().left
	return say.Sentences(p.either(
		say.T("**{n, plural, one {# box} other {# boxes}}** to play for.", "n", left),
		say.T("**{n, plural, one {# square} other {# squares}}** to play for.", "n", left)), task)
}

// captureGroups offers both ways of taking a chain, and favours neither.
func (p position) captureGroups() []rules.Group {
	all := p.captureAll(p.drawn, nil)
	if all.taken == 0 {
		return nil
	}
	label := p.either(
		say.T("Take {n, plural, one {# box} other {# boxes}}", "n", all.taken),
		say.T("Take {n, plural, one {# square} other {# squares}}", "n", all.taken))
	choices := []rules.Choice{{Label: p.lang.Say(label), Move: takeAll}}
	if deal, fee := p.doubleDeal(p.drawn); deal.taken > 0 {
		choices = append(choices, rules.Choice{Label: p.lang.T("Take {taken}, leave {left}", "taken", deal.taken, "left", fee), Move: leave(fee)})
	} else if fee > 0 {
		label = p.either(
			say.T("Leave {n, plural, one {# box} other {# boxes}}", "n", fee),
			say.T("Leave {n, plural, one {# square} other {# squares}}", "n", fee))
		choices = append(choices, rules.Choice{Label: p.lang.Say(label), Move: leave(fee)})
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
		return []rules.Group{p.group(say.T("Draw a line"), parts[0])}
	}
	lists := make([]rules.Group, len(parts))
	for i, lines := range parts {
		first, last := p.lines[lines[0]].From.X, p.lines[lines[len(lines)-1]].From.X
		var title say.Text
		switch args := []any{"first", letter(first), "last", letter(last)}; last {
		case first:
			title = say.T("Draw a line from column {letter}", "letter", letter(first))
		case first + 1:
			title = say.T("Draw a line from column {first} or {last}", args...)
		default:
			title = say.T("Draw a line from column {first} to {last}", args...)
		}
		lists[i] = p.group(title, lines)
		lists[i].List = true
	}
	return lists
}

func (p position) columnGroup(byColumn [][]line) rules.Group {
	group := rules.Group{Title: p.lang.T("Choose a column")}
	for x, lines := range byColumn {
		choice := rules.Choice{Label: letter(x), Detour: true}
		if len(lines) > 0 {
			choice.Draft = letter(x)
		}
		group.Choices = append(group.Choices, choice)
	}
	return group
}

func letter(column int) string { return string(rune('a' + column)) }

// group offers some lines. More than two short rows of buttons would push the
// picture off a phone's screen.
func (p position) group(title say.Text, lines []line) rules.Group {
	const across = 3
	return rules.Group{Title: p.lang.Say(title), Choices: p.choices(lines), Columns: across, List: len(lines) > 2*across}
}

// choices labels each line with its name, and the way that it runs.
func (g *grid) choices(lines []line) []rules.Choice {
	choices := make([]rules.Choice, len(lines))
	for i, l := range lines {
		e, arrow := g.lines[l], " →"
		if e.From.X == e.To.X {
			arrow = " ↑"
		}
		choices[i] = rules.Choice{Label: string(e.name) + arrow, Move: e.name, Target: string(e.name)}
	}
	return choices
}
