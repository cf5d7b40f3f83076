package angles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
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

// A Scene is what there is to draw.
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

func (p position) advising(a angle) Scene {
	s := p.scene()
	s.Advised = new(a.by(p.mover))
	return s
}

var errDraft = rules.Refuse("That choice is not on offer here.")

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
			return rules.Menu{}, errDraft
		}
		picked = append(picked, d)
		offered = p.sight[picked[0]] &^ (1 << d)
	}
	group := rules.Group{Title: "Pick a dot"}
	for d := range offered.all() {
		choice := rules.Choice{Label: d.String(), Draft: draft + d.String()}
		if len(picked) == 2 {
			choice = rules.Choice{Label: d.String(), Move: p.measure(picked[1], picked[0], d).move()}
		}
		group.Choices = append(group.Choices, choice)
	}
	menu := rules.Menu{Prompt: "Draw a wide angle. First pick its **vertex**, where the two lines meet.", Groups: []rules.Group{group}}
	if len(picked) == 0 {
		return menu, nil
	}
	menu.Prompt = fmt.Sprintf("The vertex is **%s**. Pick the end of the first line.", picked[0])
	if len(picked) == 2 {
		menu.Prompt = fmt.Sprintf("One line runs from **%s** to **%s**. Pick the end of the other.", picked[0], picked[1])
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
		column := rules.Choice{Label: strconv.Itoa(at.X), Draft: "x=" + strconv.Itoa(at.X)}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
		if column.Draft == draft {
			rows = append(rows, rules.Choice{Label: strconv.Itoa(at.Y), Move: dotMove(at)})
		}
	}
	name := dot(len(p.dots))
	if draft == "" {
		form := &rules.Form{Title: "Place dot " + name.String(), Verb: "dot", Fields: []rules.Field{
			{Label: "Across, 0 to 20", Example: "3"}, {Label: "Up, 0 to 20", Example: "7"},
		}}
		return rules.Menu{
			Prompt: fmt.Sprintf("Place dot **%s**, so that no three are in a line. %s to go.", name, words.Count(p.toPlace, "dot")),
			Groups: []rules.Group{
				{Title: "How far across?", Choices: columns, List: true},
				{Choices: []rules.Choice{{Label: "Anywhere", Move: random}, {Label: "Type it", Form: form}}},
			},
		}, nil
	}
	if rows == nil {
		return rules.Menu{}, errDraft
	}
	x, _ := strconv.Atoi(strings.TrimPrefix(draft, "x="))
	scene := p.scene()
	scene.Column = &x
	return rules.Menu{
		Prompt: fmt.Sprintf("Dot **%s** is **%d** across. How far up?", name, x),
		Groups: []rules.Group{{Title: "How far up?", Choices: rows}},
		Scene:  scene,
	}, nil
}
