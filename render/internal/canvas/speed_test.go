package canvas_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"referee/render"
	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

// boardsOf returns each board of a seeded game at its default size.
func boardsOf(tb testing.TB, game *rules.Game) []render.Board {
	budget := rules.Budget{Nodes: 500, Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
	var boards []render.Board
	m, err := match.Start(game.Default(), 1)
	for ; err == nil; m, err = m.Play(m.Movers()[0], string(m.View(m.Movers()[0]).Choose(tb.Context(), rules.Medium, budget)), time.Time{}, budget.Rand) {
		if boards = append(boards, render.BoardOf(m, m.View(rules.Spectator).Scene())); m.Over() {
			return boards
		}
	}
	tb.Fatal(err)
	return nil
}

func draw(tb testing.TB, b render.Board) []byte {
	picture, err := render.Draw(b)
	if err != nil {
		tb.Fatal(err)
	}
	return picture.PNG
}

// The baseline's picture has all its colours, so it shows what the palette costs.
func TestThePaletteCannotBeSeen(t *testing.T) {
	decode := func(file []byte) image.Image {
		im, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return im
	}
	for _, name := range []string{"poison", "puppies", "train", "sonar"} {
		game, _ := catalogue.Games().Find(name)
		board := boardsOf(t, game)[1]
		var full *image.RGBA
		canvas.Obviously(func() { full = decode(draw(t, board)).(*image.RGBA) })
		reduced, squares := decode(draw(t, board)).(*image.Paletted), 0.0
		for i, entry := range reduced.Pix {
			r, g, b, _ := reduced.Palette[entry].RGBA()
			for k, channel := range [3]uint32{r, g, b} {
				miss := float64(channel>>8) - float64(full.Pix[4*i+k])
				squares += miss * miss
			}
		}
		if psnr := 10 * math.Log10(255*255*3*float64(len(reduced.Pix))/squares); psnr < 42 {
			t.Errorf("%s is %.1f dB from its full colours; want 42 or better", name, psnr)
		}
	}
}

// BenchmarkDraw draws and encodes each board of a game, by turns with the
// baseline: every shape and label drawn afresh, and gg's own encoder.
func BenchmarkDraw(b *testing.B) {
	for _, game := range catalogue.Games() {
		b.Run(game.Name, func(b *testing.B) {
			boards, size := boardsOf(b, game), 0
			drawAll := func() time.Duration {
				began := time.Now()
				size = 0
				for _, board := range boards {
					size += len(draw(b, board))
				}
				return time.Since(began)
			}
			drawAll()
			var ours, baseline time.Duration
			for b.Loop() {
				canvas.Obviously(func() { baseline += drawAll() })
				ours += drawAll()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Seconds()*1000/float64(b.N*len(boards)), "ms/board")
			b.ReportMetric(float64(baseline)/float64(ours), "times-faster")
			b.ReportMetric(float64(size)/float64(len(boards))/1000, "kB/board")
		})
	}
}
