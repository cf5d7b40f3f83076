package canvas

import "image/color"

// The palette that gives all pictures one style.
var (
	Ink   = RGB(0x2b2540) // outlines and text
	Faint = RGB(0x8a8296) // text and lines that should recede
	Grid  = RGB(0xdfd3bb) // rules on paper, and things that are gone
	Paper = RGB(0xfbf3e2)
	White = RGB(0xffffff)

	Sky   = RGB(0xcfeaf5)
	Grass = RGB(0x9ccf7a)
	Leaf  = RGB(0x4f9d58)
	Wood  = RGB(0xd9a066)
	Bark  = RGB(0x8f5b3a)
	Brick = RGB(0xc8553d)
	Stone = RGB(0xc9c2d1)
	Gold  = RGB(0xffc93c)

	Glow   = RGB(0xffe680) // behind the last move
	Advice = RGB(0xc2188b) // a hint's marks, and nothing else
)

// RGB returns the colour written 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the colour that is the given share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + share*(float64(y)-float64(x)) + 0.5) }
	return color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// Tint returns a pale form of a colour, on which ink can be read.
func Tint(c color.RGBA) color.RGBA { return Mix(c, White, 0.68) }

// Shade returns a darker form of a colour.
func Shade(c color.RGBA) color.RGBA { return Mix(c, Ink, 0.25) }
