package pencils

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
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

// A Scene is what there is to draw.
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

func (p placement) plain() Pencil { return Pencil{p.x, p.y, p.degrees()} }

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Width: p.width, Height: p.height, Length: p.length}
	for _, pencil := range p.pencils {
		s.Pencils = append(s.Pencils, pencil.plain())
	}
	return s
}

func (r room) centres() []Point {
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
func (r room) firstGhost() placement { return r.nearest(placement{x: -r.width / 8, y: -r.height / 6}) }

// elsewhere is the next free placement that is clear of p, or failing that just
// the next. Going round and round visits every gap.
func (r room) elsewhere(p placement) placement {
	all := slices.Collect(r.all())
	i := slices.Index(all, p) + 1
	all = slices.Concat(all[i:], all[:i])
	return all[max(0, slices.IndexFunc(all, func(q placement) bool { return !r.touch(p, q) }))]
}

func (p placement) ghost(label string) rules.Choice {
	return rules.Choice{Label: label, Draft: p.String(), Private: true}
}

var typing = rules.Choice{Label: "Type it", Form: &rules.Form{Title: "Place a pencil", Verb: "place", Fields: []rules.Field{
	{Label: "Centre: cm to the right (left is negative)", Example: "3"},
	{Label: "Centre: cm up (down is negative)", Example: "-4"},
	{Label: "Angle: a multiple of 15", Example: "45"},
}}}

// Menu opens a private preview, whose draft is where the ghost lies.
func (p position) Menu(draft string) (rules.Menu, error) {
	switch {
	case draft == "" && p.over():
		return rules.Menu{}, nil
	case draft == "":
		open := p.firstGhost().ghost("Place a pencil")
		open.Primary = true
		return rules.Menu{
			Prompt: fmt.Sprintf("Place a pencil that touches no other, or lose. It can fit in **%s**.", words.Count(p.size(), "way")),
			Groups: []rules.Group{{Choices: []rules.Choice{open, typing}}},
		}, nil
	}
	if !p.over() {
		if ghost, err := p.read(draft); err == nil && ghost.String() == draft {
			return p.ghostMenu(ghost), nil
		}
	}
	return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
}

func (p position) ghostMenu(ghost placement) rules.Menu {
	shift := func(label string, x, y int) rules.Choice {
		if moved := (placement{ghost.x + x, ghost.y + y, ghost.slant}); p.spans(moved) {
			return moved.ghost(label)
		}
		return rules.Choice{Label: label}
	}
	turn := func(label string, steps int) rules.Choice {
		return placement{ghost.x, ghost.y, (ghost.slant + steps + geom.Slants) % geom.Slants}.ghost(label)
	}
	scene := p.scene()
	scene.Ghost = &Ghost{Pencil: ghost.plain(), Fits: p.has(ghost), Touches: p.touched(ghost)}

	// The button that plays comes last, away from where "Place a pencil" stood.
	prompt := "At **(%d,%d)** and **%d°**, your pencil fits."
	settle := []rules.Choice{p.elsewhere(ghost).ghost("Another gap"), typing, {Label: "Put it here", Move: ghost.move(), Primary: true}}
	if !scene.Ghost.Fits {
		prompt = "At **(%d,%d)** and **%d°**, your pencil would stick out over the edge."
		if len(scene.Ghost.Touches) > 0 {
			prompt = "At **(%d,%d)** and **%d°**, your pencil would touch another."
		}
		settle = []rules.Choice{p.nearest(ghost).ghost("Nearest fit"), typing, {Label: "Put it here"}}
		settle[0].Primary = true
	}
	return rules.Menu{
		Prompt: fmt.Sprintf(prompt, ghost.x, ghost.y, ghost.degrees()),
		Scene:  scene,
		Groups: []rules.Group{
			{Choices: []rules.Choice{shift("← 5", -5, 0), shift("← 1", -1, 0), shift("→ 1", 1, 0), shift("→ 5", 5, 0), turn("↺ 15°", 1)}},
			{Choices: []rules.Choice{shift("↓ 5", 0, -5), shift("↓ 1", 0, -1), shift("↑ 1", 0, 1), shift("↑ 5", 0, 5), turn("↻ 15°", -1)}},
			{Choices: settle},
		},
	}
}
