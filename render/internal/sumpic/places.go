package sumpic

import (
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/kayles"
	"referee/rules/say"
)

// drawPlaces sketches a daisy or Kayles, where the gaps matter as much as the pieces.
func drawPlaces(c *canvas.Canvas, s kayles.Scene, in art.Box, latest bool) {
	const largest, mostInARing = 64, 24
	grid := art.FitGrid(s.Size, 1, largest, in.X, in.Y, in.Width, in.Height)
	centre, side := grid.Centre, grid.Height
	if line := in.Width / float64(s.Size); line >= largest/2 {
		side = min(line, largest)
		centre = func(i int) (x, y float64) {
			x, y = in.Centre()
			return x + (float64(i)-float64(s.Size-1)/2)*side, y
		}
	}
	if s.Ring && s.Size <= mostInARing {
		half, sine := min(in.Width, in.Height)/2, math.Sin(math.Pi/float64(s.Size))
		side = min(largest, 2*half*sine/(1+sine))
		centre = func(i int) (x, y float64) {
			x, y = in.Centre()
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(s.Size))
			reach := min(half-side/2, 0.56*side/sine)
			return x + reach*sin, y - reach*cos
		}
	}
	colour := art.Copper
	if s.Look == kayles.Flower {
		colour = canvas.White
	}
	for i := range s.Size {
		switch x, y := centre(i); {
		case slices.Contains(s.Left, i+1):
			if art.Coin(c, colour, x, y, 0.44*side); side >= 1.7*canvas.Small {
				c.Text(strconv.Itoa(i+1), x, y, canvas.Small, canvas.Ink)
			}
		case latest && slices.Contains(s.Picked, i+1):
			art.Hollow(c, x, y, 0.4*side)
		default:
			c.Block(int(x)-3, int(y)-3, 6, 6, canvas.Faint)
		}
	}
}

func describePlaces(s kayles.Scene) say.Text {
	var runs []say.Text
	for i, first := 0, 0; i < len(s.Left); i++ {
		if i+1 < len(s.Left) && s.Left[i+1] == s.Left[i]+1 {
			continue
		}
		run := say.Number(s.Left[i])
		if first < i {
			run = say.T("{low} to {high}|#a run of numbers, as one item of a list", "low", s.Left[first], "high", s.Left[i])
		}
		runs, first = append(runs, run), i+1
	}
	switch {
	case runs == nil:
		return say.T("Nothing is left.")
	case s.Ring:
		return say.T("Left of a ring of {size}: {places}.", "size", s.Size, "places", say.Commas(runs...))
	}
	return say.T("Left of a row of {size}: {places}.", "size", s.Size, "places", say.Commas(runs...))
}
