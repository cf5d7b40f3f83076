package render

import (
	"bytes"
	"encoding/base64"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/match"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// A golden file holds each picture's text and a thumbnail. A hash would be smaller,
// but processors that fuse multiplying and adding shade a few edge pixels
// differently. That hardly moves the mean brightness of a cell, and a changed digit does.
const (
	cellSize  = 12 // pixels
	tolerance = 3  // of 255 levels of grey
)

// TestGoldenPictures compares a few pictures of each game with those recorded.
func TestGoldenPictures(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		var pictures []namedPicture
		add := func(name string, b Board) {
			if b.Scene != nil {
				pictures = append(pictures, namedPicture{name, draw(t, b)})
			}
		}
		history := playAtRandom(t, game.Name)
		first, middle, last := history[0], history[len(history)/2], history[len(history)-1]
		view := middle.View(middle.Movers()[0])
		add("start", BoardOf(first, first.View(0).Scene()))
		add("draft", BoardOf(first, firstPreview(first.View(0))))
		add("middle", BoardOf(middle, view.Scene()))
		add("middle draft", BoardOf(middle, firstPreview(view)))
		add("hint", BoardOf(middle, view.Hint(t.Context(), rules.Solution, budget()).Scene))
		add("end", BoardOf(last, last.View(rules.Spectator).Scene()))
		for i, figure := range game.Manual.Figures {
			add(fmt.Sprint("figure ", i+1), Board{Game: game, Scene: figure.Scene})
		}
		checkGolden(t, game.Name, pictures)
	})
}

// playAtRandom is like playOut, but as far as it can it does without the engine,
// so that a better engine changes few pictures.
func playAtRandom(t *testing.T, setup string) []*match.Match {
	const longest = 100 // since some games end only when somebody tries to win
	m := start(t, setup)
	history, rng := []*match.Match{m}, budget().Rand
	for !m.Over() {
		var move rules.Move
		var err error
		mover := m.Movers()[0]
		if moves, all := rules.FirstMoves(m.State().Moves(mover), 20*rules.MaxListed); all && len(history) < longest && m.Setup().Game.Private == "" {
			move = moves[rng.IntN(len(moves))]
		} else {
			move = m.View(mover).Choose(t.Context(), rules.Medium, budget())
		}
		if m, err = m.Play(mover, string(move), time.Time{}, rng); err != nil {
			t.Fatalf("%s: %q: %v", setup, move, err)
		}
		if m.Over() && len(history) == 1 && m.Outcome().Won(1) {
			m = history[0] // a first move that loses at once would leave little to draw
			continue
		}
		history = append(history, m)
	}
	return history
}

type namedPicture struct {
	name string
	Picture
}

// checkGolden compares pictures with a file in which each has a line for its
// name and text, and a line for its thumbnail.
func checkGolden(t *testing.T, name string, pictures []namedPicture) {
	path := filepath.Join("testdata", name+".txt")
	var got []string
	for _, p := range pictures {
		got = append(got, fmt.Sprintf("%s: %q", p.name, p.Text), thumbnail(t, p.PNG))
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(path)
	want := strings.Split(strings.TrimSpace(string(file)), "\n")
	if err != nil || len(want) != len(got) {
		t.Fatalf("%s does not hold %d pictures (%v): run this test with -update", path, len(pictures), err)
	}
	for i, p := range pictures {
		if got[2*i] != want[2*i] {
			t.Errorf("%s: got\n%s\nwant\n%s", path, got[2*i], want[2*i])
		}
		if changed := difference(t, got[2*i+1], want[2*i+1]); !changed.Empty() {
			folder, err := os.MkdirTemp("", "referee-pictures") //nolint:usetesting // It is to be looked at after the test.
			if err != nil {
				t.Fatal(err)
			}
			t.Errorf("%s: %q has changed within %v. Look at %s, and if it is right, run this test with -update",
				path, p.name, changed, save(t, folder, name+" "+p.name, p.Picture))
		}
	}
}

func decode(t *testing.T, file []byte) image.Image {
	im, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return im
}

// thumbnail returns a PNG, in base 64, of the mean brightness of each cell of a picture.
func thumbnail(t *testing.T, picture []byte) string {
	im := decode(t, picture).(*image.Paletted)
	size := im.Rect.Size().Add(image.Pt(cellSize-1, cellSize-1)).Div(cellSize)
	grey := make([]int, len(im.Palette))
	for i, c := range im.Palette {
		grey[i] = int(color.GrayModel.Convert(c).(color.Gray).Y)
	}
	small := image.NewGray(image.Rectangle{Max: size})
	sums := make([]int, len(small.Pix))
	for i, index := range im.Pix {
		sums[small.PixOffset(i%im.Stride/cellSize, i/im.Stride/cellSize)] += grey[index]
	}
	for i, sum := range sums {
		small.Pix[i] = byte(sum / (cellSize * cellSize))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, small); err != nil {
		t.Fatal(err)
	}
	return base64.StdEncoding.EncodeToString(file.Bytes())
}

// difference returns the part of a picture in which two thumbnails differ.
func difference(t *testing.T, got, want string) image.Rectangle {
	read := func(thumbnail string) *image.Gray {
		file, err := base64.StdEncoding.DecodeString(thumbnail)
		if err != nil {
			t.Fatal(err)
		}
		return decode(t, file).(*image.Gray)
	}
	a, b := read(got), read(want)
	if a.Rect != b.Rect {
		return image.Rectangle{Max: a.Rect.Max.Mul(cellSize)}
	}
	var changed image.Rectangle
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > tolerance {
			corner := image.Pt(i%a.Stride, i/a.Stride).Mul(cellSize)
			changed = changed.Union(image.Rect(0, 0, cellSize, cellSize).Add(corner))
		}
	}
	return changed
}

func TestAThumbnailShowsOneChangedDigit(t *testing.T) {
	thumbnailOf := func(score float64) string {
		m := start(t, "coins")
		b := BoardOf(m, m.View(0).Scene())
		b.Outcome.Scores = []float64{0, score}
		return thumbnail(t, draw(t, b).PNG)
	}
	if difference(t, thumbnailOf(8), thumbnailOf(9)).Empty() {
		t.Error("a score of 8 looks the same as one of 9")
	}
}
