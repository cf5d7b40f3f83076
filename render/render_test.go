package render

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

var gallery = flag.String("gallery", "", "a folder to write every picture drawn into, to look at")

func TestASceneWithNoLookIsDrawnAsItsGameIs(t *testing.T) {
	for _, name := range []string{"poison", "coins", "houses", "nim", "daisy", "kayles"} {
		m := playOut(t, name)[0]
		scene := m.View(rules.Spectator).Scene()
		plain := reflect.New(reflect.TypeOf(scene)).Elem()
		plain.Set(reflect.ValueOf(scene))
		plain.FieldByName("Look").SetZero()
		if !reflect.DeepEqual(draw(t, BoardOf(m, plain.Interface())), draw(t, BoardOf(m, scene))) {
			t.Errorf("%s is drawn differently when its scene has no look", name)
		}
	}
}

func TestAForeignSceneIsAnError(t *testing.T) {
	if _, err := Draw(Board{Game: catalogue.Games()[0], Scene: 7}); err == nil {
		t.Error("Draw accepted a scene of another type")
	}
}

func TestScore(t *testing.T) {
	for points, want := range map[float64]string{0: "0", 7: "7", 7.5: "7½", 0.25: "¼", -2: "-2"} {
		if got := Score(points); got != want {
			t.Errorf("Score(%v) = %q; want %q", points, got, want)
		}
	}
}

// TestPictures draws the start, middle and end of each example, with its
// hints, previews and figures.
func TestPictures(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			for i, figure := range game.Manual.Figures {
				check(t, fmt.Sprintf("%s figure %d", game.Name, i), Board{Game: game, Scene: figure.Scene})
			}
			for _, setup := range append([]string{game.Name}, game.Examples...) {
				history := playOut(t, setup)
				var seen []Picture
				for _, i := range slices.Compact([]int{0, len(history) / 2, len(history) - 1}) {
					picture := checkPosition(t, fmt.Sprintf("%s move %03d", setup, i), history[i])
					seen = append(seen, picture)
				}
				if first, last := seen[0], seen[len(seen)-1]; first.Text == last.Text || bytes.Equal(first.PNG, last.PNG) {
					t.Errorf("%s looks the same at its start and its end", setup)
				}
			}
		})
	}
}

// The sprites, Sprouts' layouts and its solver's table are shared, and filled as they are needed.
func TestManyGoroutinesDrawTheSameBoards(t *testing.T) {
	for _, setup := range []string{"poison 7", "sprouts 2 last=loses"} {
		drawn := make([][]byte, 4)
		var drawing sync.WaitGroup
		for i := range drawn {
			drawing.Go(func() {
				for _, m := range playOut(t, setup) {
					picture, err := Draw(BoardOf(m, m.View(rules.Spectator).Scene()))
					if err != nil {
						t.Error(err)
					}
					drawn[i] = append(drawn[i], picture.PNG...)
				}
			})
		}
		if drawing.Wait(); len(slices.CompactFunc(drawn, bytes.Equal)) != 1 {
			t.Errorf("%s was drawn in different ways", setup)
		}
	}
}

func budget() rules.Budget {
	return rules.Budget{Nodes: 2000, Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
}

func playOut(tb testing.TB, text string) []*match.Match {
	var err error
	m := start(tb, text)
	history, b := []*match.Match{m}, budget()
	for err == nil && !m.Over() {
		mover := m.Movers()[0]
		m, err = m.Play(mover, string(m.View(mover).Choose(tb.Context(), rules.Medium, b)), time.Time{}, b.Rand)
		history = append(history, m)
	}
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return history
}

func checkPosition(t *testing.T, name string, m *match.Match) Picture {
	if !m.Over() {
		view := m.View(m.Movers()[0])
		scenes := map[string]any{
			"idea":     view.Hint(t.Context(), rules.Idea, budget()).Scene,
			"solution": view.Hint(t.Context(), rules.Solution, budget()).Scene,
			"preview":  firstPreview(view),
		}
		if m.Setup().Game.Private != "" {
			scenes["private"] = view.Scene()
		}
		for kind, scene := range scenes {
			if scene != nil {
				check(t, name+" "+kind, BoardOf(m, scene))
			}
		}
	}
	return check(t, name, BoardOf(m, m.View(rules.Spectator).Scene()))
}

func firstPreview(view rules.View) any {
	menu, _ := view.Menu("")
	for _, group := range menu.Groups {
		for _, choice := range group.Choices {
			if choice.Draft != "" {
				preview, _ := view.Menu(choice.Draft)
				return preview.Scene
			}
		}
	}
	return nil
}

func check(t *testing.T, name string, b Board) Picture {
	picture, err := Draw(b)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if size := sketchOf(t, picture).bounds.Size(); size.Y > size.X || 4*size.Y < 3*size.X {
		t.Errorf("%s is %d by %d; want between square and 4:3", name, size.X, size.Y)
	}
	if text := picture.Text; len(text) < len(b.Game.Title)+20 || strings.Contains(text, "%!") {
		t.Errorf("%s has the text %q", name, text)
	}
	if *gallery != "" {
		save(t, *gallery, name, picture)
	}
	checkMadeUp(t, name, b, picture)
	return picture
}

func draw(t *testing.T, b Board) Picture {
	t.Helper()
	picture, err := Draw(b)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// A sketch is a picture that need not have its PNG.
type sketch struct {
	Picture
	bounds image.Rectangle
}

// drawSketch is draw, for checks that look at no pixel. It leaves out the encoding,
// which is most of the work, unless there is a gallery.
func drawSketch(t *testing.T, b Board) sketch {
	t.Helper()
	if *gallery != "" {
		return sketchOf(t, draw(t, b))
	}
	c, text, err := paint(b)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Release()
	return sketch{Picture{Text: text, Targets: c.Targets, Frames: c.Frames, written: c.Texts}, c.Image().Bounds()}
}

func sketchOf(t *testing.T, picture Picture) sketch {
	t.Helper()
	size, err := png.DecodeConfig(bytes.NewReader(picture.PNG))
	if err != nil {
		t.Fatal(err)
	}
	return sketch{picture, image.Rect(0, 0, size.Width, size.Height)}
}

// save writes a picture and its text into a folder, and returns the picture's path.
func save(t *testing.T, folder, name string, picture Picture) string {
	path := filepath.Join(folder, strings.NewReplacer(" ", "_", "/", "-").Replace(name))
	for suffix, data := range map[string][]byte{".png": picture.PNG, ".txt": []byte(picture.Text + "\n")} {
		if err := os.WriteFile(path+suffix, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return path + ".png"
}

func eachGame(t *testing.T, test func(*testing.T, *rules.Game)) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

func start(tb testing.TB, text string) *match.Match {
	setup, err := catalogue.Games().ParseSetup(text)
	if err != nil {
		tb.Fatal(err)
	}
	m, err := match.Start(setup, 1)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}
