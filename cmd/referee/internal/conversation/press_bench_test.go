//go:build unix

package conversation

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"referee/cmd/referee/internal/chattest"
	"referee/commands"
	"referee/render"
	"referee/rules/fifteen"
)

// drawObviously is the baseline's picture of fifteen: a fresh context, every
// shape and label drawn, and gg's own encoder. It is a plainer picture than the
// real one, and its font is loaded once, so it flatters the baseline if anything.
func drawObviously(face font.Face) func(render.Board) (render.Picture, error) {
	var mu sync.Mutex // a face is for one goroutine at a time
	return func(b render.Board) (render.Picture, error) {
		mu.Lock()
		defer mu.Unlock()
		scene, c := b.Scene.(fifteen.Scene), gg.NewContext(800, 600)
		c.SetFontFace(face)
		c.SetLineWidth(3)
		c.SetHexColor("b98352")
		c.Clear()
		panel := func(x, y, w, h float64, fill, label string) {
			c.DrawRoundedRectangle(x, y, w, h, 12)
			c.SetHexColor(fill)
			c.FillPreserve()
			c.SetHexColor("2b2540")
			c.Stroke()
			c.DrawStringAnchored(label, x+w/2, y+h/2, 0.5, 0.4)
		}
		panel(16, 130, 768, 276, "3f8f6b", "")
		panel(16, 540, 768, 56, "fbf3e2", fmt.Sprint("Fifteen ", b.Movers))
		for seat, held := range scene.Held {
			panel(16, 10+404*float64(seat), 768, 112, "fbf3e2", "")
			for i, n := range held {
				panel(150+124*float64(i), 20+404*float64(seat), 100, 92, []string{"97bef0", "facc91"}[seat], fmt.Sprint(n))
			}
		}
		for i := range 9 {
			if !slices.Contains(slices.Concat(scene.Held[:]...), i+1) {
				panel(78+136*float64(i%5), 154+122*float64(i/5), 100, 106, "ffffff", fmt.Sprint(i+1))
			}
		}
		var file bytes.Buffer
		err := c.EncodePNG(&file)
		return render.Picture{PNG: file.Bytes(), Text: fmt.Sprint(scene)}, err
	}
}

// A presser plays drawn duels of fifteen, and times the presses alone.
type presser struct {
	*rig
	board         chattest.Message
	mover, waiter *chattest.User
	left          []string
	wall, cpu     time.Duration
}

func (p *presser) press() {
	if len(p.left) == 0 {
		p.board, p.mover, p.waiter = p.duel(p.ada, p.ben, "fifteen")
		p.left = []string{"5", "2", "8", "6", "7", "3", "9", "1", "4"}
	}
	began, used := time.Now(), cpuTime(p.tb)
	p.board = p.alternate(p.board, p.mover, p.waiter, p.left[0])
	p.wall, p.cpu = p.wall+time.Since(began), p.cpu+cpuTime(p.tb)-used
	p.left, p.mover, p.waiter = p.left[1:], p.waiter, p.mover
}

// BenchmarkPress times a press until its board is updated, through discordgo
// and the stand-in, by turns with the baseline. With one writer, each commit of
// both is one bbolt Update. The times include the stand-in's and the driver's work.
func BenchmarkPress(b *testing.B) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		b.Fatal(err)
	}
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 48, DPI: 72})
	const turn = 90 // presses
	ours := &presser{rig: start(b)}
	baseline := &presser{rig: start(b, func(c *commands.Config) { c.Draw = drawObviously(face) })}
	for b.Loop() {
		for _, p := range []*presser{ours, baseline} {
			runtime.GC() // so that neither pays for the other's garbage
			for range turn {
				p.press()
			}
		}
	}
	each := func(d time.Duration) float64 { return d.Seconds() * 1000 / float64(turn*b.N) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(each(ours.wall), "ms/press")
	b.ReportMetric(each(ours.cpu), "cpu-ms/press")
	b.ReportMetric(each(baseline.wall), "baseline-ms/press")
	b.ReportMetric(float64(baseline.wall)/float64(ours.wall), "times-faster")
}

// cpuTime is how much the process has used.
func cpuTime(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		tb.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
