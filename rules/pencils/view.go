package pencils

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// A Pencil is a centre, in centimetres from the table's, and an angle anticlockwise.
type Pencil struct{ X, Y, Degrees int }

// A Point is a place on the table.
type Point struct{ X, Y int }

// A Ghost is a pencil that a player is still moving about.
type Ghost struct {
	Pencil
	Fits    bool
	Touches []int // indexes of a scene's Pencils
}

// A Scene is what there is to draw. The table is the frame "table".
type Scene struct {
	Width, Height int
	Length        int      // of a pencil, which is 1 wide
	Pencils       []Pencil // in the order placed, the seats taking turns
	Ghost         *Ghost

	// A hint's marks.
	Centres []Point // of the placements that are free
	Pivot   bool    // the centre of the table
	Advised *Pencil
}

func (p placement) inScene() Pencil { return Pencil{p.x, p.y, p.degrees()} }

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Width: p.width, Height: p.height, Length: p.length}
	for _, pencil := range p.pencils {
		s.Pencils = append(s.Pencils, pencil.inScene())
	}
	return s
}

func (r freeSpace) centres() []Point {
	var centres []Point
	seen := map[Point]bool{}
	for p := range r.all() {
		if at := (Point{p.x, p.y}); !seen[at] {
			centres, seen[at] = append(centres, at), true
		}
	}
	return centres
}

// firstGhost starts well off the centre, which players should find for themselves.
func (r freeSpace) firstGhost() placement {
	return r.nearest(placement{x: -r.width / 8, y: -r.height / 6})
}

// elsewhere is the next free placement that is clear of p, or failing that just
// the next. Going round and round visits every gap.
func (r freeSpace) elsewhere(p placement) placement {
	all := slices.Collect(r.all())
	i := slices.Index(all, p) + 1
	all = slices.Concat(all[i:], all[:i])
	return all[max(0, slices.IndexFunc(all, func(q placement) bool { return !r.touch(p, q) }))]
}

func (p placement) ghost(label string) rules.Choice {
	return rules.Choice{Label: label, Draft: p.String(), Private: true}
}

// typeIt is the choice that asks for a placement as text.
func (p position) typeIt() rules.Choice {
	return rules.Choice{Label: p.lang.T("Type it"), Detour: true, Form: &rules.Form{Title: p.lang.T("Place a pencil"), Verb: "place", Fields: []rules.Field{
		{Label: p.lang.T("Centre: cm to the right (left is negative)"), Example: "3"},
		{Label: p.lang.T("Centre: cm up (down is negative)"), Example: "-4"},
		{Label: p.lang.T("Angle: a multiple of 15"), Example: "45"},
	}}}
}

// draggable lets a player drag and turn a pencil, starting from where the ghost lies.
func (p position) draggable(ghost placement) []rules.Placement {
	return []rules.Placement{{
		Label: p.lang.T("Your pencil"), Frame: "table", Draft: "({x},{y}) {degrees}",
		Points: [][2]int{{ghost.x, ghost.y}}, Degrees: ghost.degrees(), Turn: geom.SlantStep, Length: p.length,
	}}
}

// Menu opens a private preview, whose draft is where the ghost lies.
func (p position) Menu(draft string) (rules.Menu, error) {
	switch {
	case draft == "" && p.over():
		return rules.Menu{}, nil
	case draft == "":
		ghost := p.firstGhost()
		open := ghost.ghost(p.lang.T("Place a pencil"))
		open.Primary, open.Detour = true, true
		return rules.Menu{
			Prompt:     p.lang.T("Place a pencil that touches no other, or lose. It can fit in **{n, plural, one {# way} other {# ways}}**.", "n", p.size()),
			TapPrompt:  p.lang.T("Drag a pencil clear of the others, and turn it by its knob. It can fit in **{n, plural, one {# way} other {# ways}}**.", "n", p.size()),
			Placements: p.draggable(ghost),
			Groups:     []rules.Group{{Choices: []rules.Choice{open, p.typeIt()}}},
		}, nil
	}
	if !p.over() {
		// A pencil that is turned by hand may go past 180°, so only its centre has one spelling.
		if ghost, err := p.read(draft); err == nil && strings.HasPrefix(draft, ghost.centre()+" ") {
			return p.ghostMenu(ghost), nil
		}
	}
	return rules.Menu{}, rules.NotOnOffer()
}

func (p position) ghostMenu(ghost placement) rules.Menu {
	shift := func(label string, x, y int) rules.Choice {
		choice := rules.Choice{Label: label}
		if moved := (placement{ghost.x + x, ghost.y + y, ghost.slant}); p.hasCentre(moved) {
			choice = moved.ghost(label)
		}
		choice.Detour = true
		return choice
	}
	turn := func(label string, steps int) rules.Choice {
		return placement{ghost.x, ghost.y, (ghost.slant + steps + geom.Slants) % geom.Slants}.ghost(label)
	}
	scene := p.scene()
	scene.Ghost = &Ghost{Pencil: ghost.inScene(), Fits: p.has(ghost), Touches: p.touched(ghost)}

	centre, degrees := ghost.centre(), ghost.degrees()
	// The button that plays comes last, away from where "Place a pencil" stood.
	prompt := say.T("At **{centre}** and **{degrees}°**, your pencil fits.", "centre", centre, "degrees", degrees)
	settle := []rules.Choice{p.elsewhere(ghost).ghost(p.lang.T("Another gap")), p.typeIt(), {Label: p.lang.T("Put it here"), Move: ghost.move(), Primary: true}}
	if !scene.Ghost.Fits {
		prompt = say.T("At **{centre}** and **{degrees}°**, your pencil would stick out over the edge.", "centre", centre, "degrees", degrees)
		if len(scene.Ghost.Touches) > 0 {
			prompt = say.T("At **{centre}** and **{degrees}°**, your pencil would touch another.", "centre", centre, "degrees", degrees)
		}
		settle = []rules.Choice{p.nearest(ghost).ghost(p.lang.T("Nearest fit")), p.typeIt(), {Label: p.lang.T("Put it here")}}
		settle[0].Primary = true
	}
	return rules.Menu{
		Prompt:     p.lang.Say(prompt),
		Placements: p.draggable(ghost),
		Scene:      scene,
		Groups: []rules.Group{
			{Choices: []rules.Choice{shift("← 5", -5, 0), shift("← 1", -1, 0), shift("→ 1", 1, 0), shift("→ 5", 5, 0), turn("↺ 15°", 1)}},
			{Choices: []rules.Choice{shift("↓ 5", 0, -5), shift("↓ 1", 0, -1), shift("↑ 1", 0, 1), shift("↑ 5", 0, 5), turn("↻ 15°", -1)}},
			{Choices: settle},
		},
	}
}
