package render

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/fogleman/gg"

	"referee/render/internal/art"
	"referee/rules"
	"referee/rules/match"
)

// TestTargets goes through the menus of some positions of each example, and
// checks them against their pictures.
func TestTargets(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		for _, setup := range append([]string{game.Name}, game.Examples...) {
			history := playAtRandom(t, setup)
			last := len(history) - 2
			for _, i := range slices.Compact([]int{0, min(1, last/2), last / 2, last}) {
				m := history[i]
				name, mover := fmt.Sprintf("%s move %03d", setup, i), m.Movers()[0]
				steps := explore(t, m.View(mover))
				checkReach(t, name, m, steps, setup == game.Name)
				for _, step := range sample(steps) {
					checkMenu(t, name, m, mover, step)
				}
				if game.Private != "" {
					for _, step := range sample(explore(t, m.View(rules.Spectator))) {
						checkMenu(t, name+" watched", m, rules.Spectator, step)
					}
				}
			}
		}
	})
}

// A step is a menu, and the draft that gives it.
type step struct {
	draft string
	rules.Menu
}

const mostSteps = 200

// explore lists up to mostSteps of a view's menus, those nearest the top first.
func explore(t *testing.T, view rules.View) []step {
	steps, seen := []step{{}}, map[string]bool{"": true}
	for i := 0; i < len(steps); i++ {
		var err error
		if steps[i].Menu, err = view.Menu(steps[i].draft); err != nil {
			t.Fatalf("draft %q: %v", steps[i].draft, err)
		}
		for _, c := range choicesOf(steps[i].Menu) {
			if !seen[c.Draft] && len(steps) < mostSteps {
				steps, seen[c.Draft] = append(steps, step{draft: c.Draft}), true
			}
		}
	}
	return steps
}

// sample picks the top menu and a few others, since each has to be drawn.
func sample(steps []step) []step {
	drafts := slices.Clone(steps[1:])
	budget().Rand.Shuffle(len(drafts), reflect.Swapper(drafts))
	return append(drafts[:min(len(drafts), 4)], steps[0])
}

// choicesOf lists a menu's choices. That of a placement has its frame as its target.
func choicesOf(menu rules.Menu) []rules.Choice {
	choices := slices.Clone(menu.Taps)
	for _, group := range menu.Groups {
		choices = append(choices, group.Choices...)
	}
	for _, p := range menu.Placements {
		c := p.At(p.Points, p.Degrees)
		c.Target = p.Frame
		choices = append(choices, c)
	}
	return choices
}

// checkReach checks that the moves on offer can be made by touching the picture,
// though buttons may lead up to that or confirm it. It asks this of every move
// where the picture is meant to show them all, and otherwise of some. A move of
// one word, such as "pass", has no place in a picture, and shorthand counts as the
// first move that it stands for.
func checkReach(t *testing.T, name string, m *match.Match, steps []step, all bool) {
	touched := map[string]bool{} // the moves and drafts that a touch can lead to
	for before := -1; before < len(touched); {
		before = len(touched)
		for _, s := range steps {
			for _, c := range choicesOf(s.Menu) {
				if c.Target != "" || s.draft != "" && touched["draft "+s.draft] {
					touched["move "+string(c.Move)], touched["draft "+c.Draft] = true, true
				}
			}
		}
	}
	var reached, missed []rules.Move
	for _, s := range steps {
		for _, c := range choicesOf(s.Menu) {
			switch {
			case strings.TrimFunc(string(c.Move), unicode.IsLetter) == "":
			case touched["move "+string(c.Move)], touched["move "+string(firstMoveOf(m, c.Move))]:
				reached = append(reached, c.Move)
			default:
				missed = append(missed, c.Move)
			}
		}
	}
	if all = all && len(steps) < mostSteps; missed != nil && (all || reached == nil) {
		t.Errorf("%s of %s: no touch of the picture leads to %q", name, m.Setup(), missed[:min(len(missed), 8)])
	}
}

func firstMoveOf(m *match.Match, shorthand rules.Move) rules.Move {
	if expander, ok := m.State().(rules.Expander); ok {
		if moves := expander.Expand(m.Movers()[0], shorthand, budget().Rand); moves != nil {
			return moves[0]
		}
	}
	return shorthand
}

func checkMenu(t *testing.T, name string, m *match.Match, viewer rules.Seat, s step) {
	name = strings.TrimSpace(name + " " + s.draft)
	board := BoardOf(m, s.Scene)
	if s.Scene == nil {
		board.Scene = m.View(viewer).Scene()
	}
	drawn := drawSketch(t, board)
	picture, whole := drawn.Picture, drawn.bounds
	checkMadeUp(t, name, board, picture)

	var names []string
	for _, c := range choicesOf(rules.Menu{Groups: s.Groups, Taps: s.Taps}) {
		if c.Target == "" {
			continue
		}
		if slices.Contains(names, c.Target) || c.Move == "" && c.Draft == "" && c.Form == nil {
			t.Errorf("%s: the choice %+v is disabled, or another has its target", name, c)
		}
		names = append(names, c.Target)
		for _, included := range c.Includes {
			if included != "" && !slices.ContainsFunc(picture.Targets, func(t Target) bool { return t.Name == included }) {
				t.Errorf("%s: the choice %+v includes what is not in the picture", name, c)
			}
		}
	}
	named := slices.DeleteFunc(slices.Clone(picture.Targets), func(t Target) bool { return !slices.Contains(names, t.Name) })
	for _, target := range names {
		if !canBeTapped(named, target) {
			t.Errorf("%s: the target %q is missing, tiny or mostly hidden", name, target)
		}
	}
	for _, target := range named {
		if !boundsOf(target).In(whole) {
			t.Errorf("%s: %+v runs off the picture", name, target)
		}
	}
	for _, p := range s.Placements {
		checkPlacement(t, name, m, viewer, p, picture.Frames, whole)
	}
	if *gallery != "" {
		save(t, *gallery, name+" targets", outline(t, picture, named))
	}
}

func checkPlacement(t *testing.T, name string, m *match.Match, viewer rules.Seat, p rules.Placement, frames []Frame, whole image.Rectangle) {
	i := slices.IndexFunc(frames, func(f Frame) bool { return f.Name == p.Frame })
	if i < 0 || p.Label == "" || len(p.Points) == 0 {
		t.Errorf("%s: %+v lacks a label, a point or a frame", name, p)
		return
	}
	f := frames[i]
	if !pixelOf(f, f.Min).In(whole) || !pixelOf(f, f.Max).In(whole) || f.Step[0] == 0 || f.Step[1] == 0 {
		t.Errorf("%s: %+v is not a part of the picture", name, f)
	}
	for _, at := range p.Points {
		if at[0] < f.Min[0] || at[0] > f.Max[0] || at[1] < f.Min[1] || at[1] > f.Max[1] {
			t.Errorf("%s: %+v lies outside %+v", name, p, f)
		}
	}
	c := p.At(p.Points, p.Degrees)
	_, err := m.View(viewer).Menu(c.Draft)
	if c.Move != "" {
		_, err = rules.ReadMove(m.State(), m.Movers()[0], string(c.Move))
	}
	if err != nil || (c.Move == "") == (c.Draft == "") {
		t.Errorf("%s: %+v spells %+v: %v", name, p, c, err)
	}
}

func pixelOf(f Frame, at [2]int) image.Point {
	return image.Pt(int(f.Origin[0]+float64(at[0])*f.Step[0]), int(f.Origin[1]+float64(at[1])*f.Step[1]))
}

// canBeTapped reports whether a shape of some name is on top for a third of its area.
func canBeTapped(targets []Target, name string) bool {
	const samples, smallest = 16, 6 // along each side; in pixels
	for i, target := range targets {
		box := boundsOf(target)
		if target.Name != name || min(box.Dx(), box.Dy()) < smallest {
			continue
		}
		above := slices.DeleteFunc(slices.Clone(targets[i+1:]), func(over Target) bool {
			return over.Name == name || !boundsOf(over).Inset(-1).Overlaps(box)
		})
		var inside, onTop int
		for k := range samples * samples {
			z := complex(float64(box.Min.X)+float64(box.Dx()*(2*(k%samples)+1))/(2*samples), float64(box.Min.Y)+float64(box.Dy()*(2*(k/samples)+1))/(2*samples))
			if !holds(target, z) {
				continue
			}
			inside++
			if !slices.ContainsFunc(above, func(over Target) bool { return holds(over, z) }) {
				onTop++
			}
		}
		if onTop > 0 && 3*onTop >= inside {
			return true
		}
	}
	return false
}

func boundsOf(t Target) image.Rectangle {
	low := image.Pt(t.Points[0][0], t.Points[0][1])
	high := low
	for _, p := range t.Points {
		low, high = image.Pt(min(low.X, p[0]), min(low.Y, p[1])), image.Pt(max(high.X, p[0]), max(high.Y, p[1]))
	}
	return image.Rectangle{low, high}.Inset(-t.Radius)
}

// holds reports whether a place, as a complex number, is in a target.
func holds(t Target, z complex128) bool {
	corner := func(i int) complex128 {
		p := t.Points[i%len(t.Points)]
		return complex(float64(p[0]), float64(p[1]))
	}
	inside := false
	for i := range t.Points {
		a, b := corner(i), corner(i+1)
		if art.Distance(z, a, b) <= float64(t.Radius) {
			return true
		}
		if (imag(a) > imag(z)) != (imag(b) > imag(z)) && real(z) < real(a)+real(b-a)*imag(z-a)/imag(b-a) {
			inside = !inside
		}
	}
	return inside
}

// outline marks targets and the points of frames on a picture, for the gallery.
func outline(t *testing.T, picture Picture, targets []Target) Picture {
	c := gg.NewContextForImage(decode(t, picture.PNG))
	for _, target := range targets {
		box := boundsOf(target)
		c.SetRGB(1, 0, 0)
		for y := box.Min.Y; y <= box.Max.Y; y++ {
			for x := box.Min.X; x <= box.Max.X; x++ {
				z := complex(float64(x), float64(y))
				if holds(target, z) && (!holds(target, z+2) || !holds(target, z-2) || !holds(target, z+2i) || !holds(target, z-2i)) {
					c.SetPixel(x, y)
				}
			}
		}
		c.DrawString(target.Name, float64(box.Min.X+box.Dx()/4), float64(box.Min.Y+box.Dy()/4+6))
	}
	for _, f := range picture.Frames {
		c.SetRGB(0, 0, 1)
		for y := f.Min[1]; y <= f.Max[1]; y++ {
			for x := f.Min[0]; x <= f.Max[0]; x++ {
				at := pixelOf(f, [2]int{x, y})
				c.DrawCircle(float64(at.X), float64(at.Y), 2)
			}
		}
		c.Fill()
	}
	var file bytes.Buffer
	if err := c.EncodePNG(&file); err != nil {
		t.Fatal(err)
	}
	return Picture{PNG: file.Bytes(), Text: picture.Text}
}

// TestTargetsKeepSecrets plays two matches that differ only in the first seat's
// secret moves, until all are ready, and compares what the others can touch.
func TestTargetsKeepSecrets(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		if game.Private == "" {
			return
		}
		a, b := start(t, game.Name), start(t, game.Name)
		for len(a.Movers()) > 1 || a.Moves(a.Movers()[0]) == 0 {
			mover := a.Movers()[0]
			move := a.View(mover).Choose(t.Context(), rules.Easy, budget())
			play := func(m *match.Match, seed uint64) *match.Match {
				if mover != 0 {
					seed = 0
				}
				next, err := m.Play(mover, string(move), time.Time{}, rand.New(rand.NewPCG(seed, 0)))
				if err != nil {
					t.Fatalf("%q: %v", move, err)
				}
				return next
			}
			a, b = play(a, 1), play(b, 2)
			for _, viewer := range []rules.Seat{rules.Spectator, 1} {
				if !reflect.DeepEqual(touchable(t, a, viewer), touchable(t, b, viewer)) {
					t.Fatalf("after %q, what viewer %d can touch depends on a secret", move, viewer.Number())
				}
			}
		}
		if reflect.DeepEqual(a.View(0).Scene(), b.View(0).Scene()) {
			t.Error("the two matches have the same secrets, so this shows nothing")
		}
	})
}

// touchable lists a viewer's choices, and the targets and frames of some of their menus.
func touchable(t *testing.T, m *match.Match, viewer rules.Seat) []any {
	steps := explore(t, m.View(viewer))
	all := []any{steps}
	for _, s := range sample(steps) {
		if s.Scene == nil {
			s.Scene = m.View(viewer).Scene()
		}
		picture := drawSketch(t, BoardOf(m, s.Scene))
		all = append(all, picture.Targets, picture.Frames)
	}
	return all
}
