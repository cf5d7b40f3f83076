package angles

import (
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
)

// A Point is a place on the page, with (0,0) at the bottom left.
type Point struct{ X, Y int }

// A Dot is one of the lettered dots.
type Dot struct {
	Point
	Name string
	Live bool // it is unused, and not cut off
}

// An Angle joins three dots, given as indexes of a scene's Dots.
type Angle struct {
	From, Vertex, To int
	Degrees          int
	Seat             rules.Seat
}

// A Scene is what there is to draw. A dot's letter names its target. While dots
// are being placed, the page is the frame "page".
type Scene struct {
	Dots   []Dot
	Angles []Angle // in the order drawn
	ByHand bool    // the players placed the dots, or are placing them

	ToPlace int
	Spots   []Point // while placing, where the next dot may go

	// A move part way chosen.
	Column *int  // of the next dot
	Picked []int // the vertex, and then one end
	Reach  []int // the dots that the vertex can see

	// A hint's marks.
	Advised *Angle
	Spot    *Point
}

func (a angle) by(seat rules.Seat) Angle {
	return Angle{From: int(a.from), Vertex: int(a.vertex), To: int(a.to), Degrees: int(a.degrees), Seat: seat}
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s, live := Scene{ByHand: p.byHand, ToPlace: p.toPlace}, p.sight.live()
	for i, at := range p.dots {
		s.Dots = append(s.Dots, Dot{Point: Point(at), Name: dot(i).String(), Live: p.placing() || live.has(dot(i))})
	}
	for i, a := range p.drawn {
		s.Angles = append(s.Angles, a.by(rules.Seat(len(p.dots)+i)%2))
	}
	if p.placing() {
		for _, at := range p.spots() {
			s.Spots = append(s.Spots, Point(at))
		}
	}
	return s
}

func (p position) sceneAdvising(a angle) Scene {
	s := p.scene()
	s.Advised = new(a.by(p.mover))
	return s
}

// Menu asks for a dot's column and row, or for an angle's vertex and two ends.
// It never shows degrees: judging those is the skill.
func (p position) Menu(draft string) (rules.Menu, error) {
	switch {
	case p.over() && draft == "":
		return rules.Menu{}, nil
	case p.placing():
		return p.dotMenu(draft)
	}
	var picked []dot
	offered := p.sight.vertices()
	for _, letter := range draft {
		d := dot(letter - 'A')
		if len(picked) == 2 || letter < 'A' || letter > 'Z' || !offered.has(d) {
			return rules.Menu{}, rules.NotOnOffer()
		}
		picked = append(picked, d)
		offered = p.sight[picked[0]] &^ (1 << d)
	}
	group := rules.Group{Title: p.lang.T("Pick a dot")}
	for d := range offered.all() {
		choice := rules.Choice{Label: d.String(), Target: d.String(), Draft: draft + d.String()}
		if len(picked) == 2 {
			choice.Draft, choice.Move = "", p.measure(picked[1], picked[0], d).move()
		}
		group.Choices = append(group.Choices, choice)
	}
	menu := rules.Menu{Prompt: p.lang.T("Draw a wide angle. First pick its **vertex**, where the two lines meet."), Groups: []rules.Group{group}}
	if len(picked) == 0 {
		return menu, nil
	}
	menu.Prompt = p.lang.T("The vertex is **{vertex}**. Pick the end of the first line.", "vertex", picked[0].text())
	if len(picked) == 2 {
		menu.Prompt = p.lang.T("One line runs from **{vertex}** to **{end}**. Pick the end of the other.", "vertex", picked[0].text(), "end", picked[1].text())
	}
	scene := p.scene()
	for _, d := range picked {
		scene.Picked = append(scene.Picked, int(d))
	}
	for d := range offered.all() {
		scene.Reach = append(scene.Reach, int(d))
	}
	menu.Scene, menu.Back = scene, draft[:len(draft)-1]
	return menu, nil
}

func (p position) dotMenu(draft string) (rules.Menu, error) {
	var columns, rows []rules.Choice
	for _, at := range p.spots() {
		column := rules.Choice{Label: strconv.Itoa(at.X), Draft: "x=" + strconv.Itoa(at.X), Detour: true}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
		if column.Draft == draft {
			rows = append(rows, rules.Choice{Label: strconv.Itoa(at.Y), Move: dotMove(at)})
		}
	}
	name := dot(len(p.dots)).text()
	dragFrom := func(start geom.Point) []rules.Placement {
		at := p.spotNear(start)
		return []rules.Placement{{Label: p.lang.T("Dot {dot}", "dot", name), Frame: "page", Points: [][2]int{{at.X, at.Y}}, Move: "dot ({x},{y})"}}
	}
	if draft == "" {
		form := &rules.Form{Title: p.lang.T("Place dot {dot}", "dot", name), Verb: "dot", Fields: []rules.Field{
			{Label: p.lang.T("Across, 0 to 20"), Example: "3"}, {Label: p.lang.T("Up, 0 to 20"), Example: "7"},
		}}
		return rules.Menu{
			Prompt:     p.lang.T("Place dot **{dot}**, so that no three are in a line. {n, plural, one {# dot} other {# dots}} to go.", "dot", name, "n", p.toPlace),
			Placements: dragFrom(geom.Pt(Extent/2, Extent/2)),
			Groups: []rules.Group{
				{Title: p.lang.T("How far across?"), Choices: columns, List: true},
				{Choices: []rules.Choice{{Label: p.lang.T("Anywhere"), Move: random}, {Label: p.lang.T("Type it"), Form: form, Detour: true}}},
			},
		}, nil
	}
	if rows == nil {
		return rules.Menu{}, rules.NotOnOffer()
	}
	x, _ := strconv.Atoi(strings.TrimPrefix(draft, "x="))
	scene := p.scene()
	scene.Column = &x
	return rules.Menu{
		Prompt:     p.lang.T("Dot **{dot}** is **{x}** across. How far up?", "dot", name, "x", x),
		Placements: dragFrom(geom.Pt(x, Extent/2)),
		Groups:     []rules.Group{{Title: p.lang.T("How far up?"), Choices: rows}},
		Scene:      scene,
	}, nil
}
