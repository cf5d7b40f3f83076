package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestPastingASpriteIsDrawingItOver(t *testing.T) {
	im := image.NewRGBA(image.Rect(0, 0, 90, 60))
	c := wrap(im, nil)
	c.DrawCircle(40, 30, 28)
	c.Outline(Gold, Line)
	c.DrawRectangle(50, 10, 40, 20)
	c.Paint(color.NRGBA{B: 200, A: 100})
	for _, at := range []image.Point{{5, 5}, {-30, -20}, {60, 50}, {200, 0}} {
		got, want := image.NewRGBA(image.Rect(0, 0, 100, 80)), image.NewRGBA(image.Rect(0, 0, 100, 80))
		wrap(got, nil).Block(0, 0, 50, 80, Leaf)
		copy(want.Pix, got.Pix)
		spriteOf(im).paste(got, at)
		draw.Draw(want, im.Rect.Add(at), im, image.Point{}, draw.Over)
		for i := range got.Pix {
			if miss := int(got.Pix[i]) - int(want.Pix[i]); miss < -1 || miss > 1 {
				t.Fatalf("at %v, byte %d is %d; want %d", at, i, got.Pix[i], want.Pix[i])
			}
		}
	}
}
