package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"
)

func TestAReelShowsEachPictureWhole(t *testing.T) {
	const low = MaxHeight + FooterHeight - 1
	frames := []struct {
		height, blockAt int
		foot            color.RGBA // what shows at the lowest row of the tallest
	}{{MinHeight, 10, color.RGBA{}}, {MinHeight, 300, color.RGBA{}}, {MinHeight, 300, color.RGBA{}}, {MaxHeight, 10, Gold}, {MinHeight, 300, Ink}, {MinHeight, 10, Ink}}
	var reel Reel
	for _, f := range frames {
		c := Start(nil, f.height, nil, nil)
		c.Block(0, f.height, Width, FooterHeight, Gold)
		c.Block(700, f.blockAt, 100, 50, Brick)
		reel.Add(c, time.Second)
	}
	file, err := reel.GIF()
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if film.LoopCount != 0 || film.Delay[0] != 100 {
		t.Errorf("the loop count is %d and the first delay %d; want 0, for ever, and 100", film.LoopCount, film.Delay[0])
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, f := range frames {
		draw.Draw(screen, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, draw.Src)
		got := [...]color.RGBA{screen.RGBAAt(799, f.blockAt), screen.RGBAAt(799, 310-f.blockAt), screen.RGBAAt(0, low)}
		if want := [...]color.RGBA{Brick, Paper, f.foot}; got != want {
			t.Errorf("frame %d shows %v; want %v", i, got, want)
		}
	}
}
