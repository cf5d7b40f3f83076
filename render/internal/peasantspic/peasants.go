// Package peasantspic draws peasants: twenty fields round a castle.
package peasantspic

import (
	"fmt"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/peasants"
	"referee/rules/say"
)

const (
	height, spots    = 680, 20
	middle, captionY = canvas.Width / 2, 44

	fieldWidth, fieldHeight = 132.0, 118.0
)

var grid = art.Grid{Columns: 5, Width: 156, Height: 144, Left: 10, Top: 100}

type backdrop struct{}

func (backdrop) draw(c *canvas.Canvas) {
	const horizon = 92
	c.Block(0, 0, canvas.Width, horizon, canvas.Sky)
	c.Block(0, horizon, canvas.Width, height, canvas.Grass)
	c.Block(0, horizon, canvas.Width, canvas.Line, canvas.Ink)
	x, top := grid.Centre(8 - 1)
	_, bottom := grid.Centre(13 - 1)
	left, right := x-grid.Width/2, x+grid.Width/2
	top, bottom = top-grid.Height/2, bottom+grid.Height/2

	const wall = 22
	stone := canvas.Shade(canvas.Stone)
	c.DrawRectangle(left-wall/2, top-wall/2, right-left+wall, bottom-top+wall)
	c.Outline(stone, canvas.Line)
	for y := top; y < bottom; y += 24 {
		c.DrawLine(left-wall/2, y, right+wall/2, y)
	}
	for x := left; x < right; x += 26 {
		c.DrawLine(x, top-wall/2, x, bottom+wall/2)
	}
	c.Trace(canvas.Ink, 2)
	c.DrawRectangle(left+wall/2, top+wall/2, right-left-wall, bottom-top-wall)
	c.Outline(canvas.Stone, canvas.Line)
	for _, x := range []float64{left, right} {
		for _, y := range []float64{top, bottom} {
			drawTower(c, x, y)
		}
	}
}

// drawTower draws a tower on a corner of the walls, across the diagonal that it blocks.
func drawTower(c *canvas.Canvas, x, y float64) {
	c.Push()
	c.Translate(x, y)
	c.Polygon(-17, 22, -17, -6, -21, -10, -21, -24, -12, -24, -12, -16, -5, -16, -5, -24,
		5, -24, 5, -16, 12, -16, 12, -24, 21, -24, 21, -10, 17, -6, 17, 22)
	c.Outline(canvas.Stone, canvas.Line)
	c.DrawRoundedRectangle(-4, -3, 8, 15, 4)
	c.Paint(canvas.Ink)
	c.Pop()
}

func marks(s peasants.Scene) tiles.Marks {
	return tiles.Marks{Held: s.Held, Last: append(tiles.One(s.Spot), s.Reply...), Marked: s.Marked, Advised: s.Advised}
}

// Draw draws the fields, each with a peasant who waves once claimed.
func Draw(lang *say.Language, s peasants.Scene) *canvas.Canvas {
	c, m := canvas.Start(lang, height, backdrop{}, backdrop{}.draw), marks(s)
	for n := 1; n <= spots; n++ {
		x, y := grid.Centre(n - 1)
		tile := m.Tile(n)
		tile.DrawBlank(c, x, y, fieldWidth, fieldHeight)
		if partner := s.Spot - n; s.Replying && partner > 0 {
			c.TargetBox(fmt.Sprintf("%d + %d", min(n, partner), max(n, partner)), x, y, fieldWidth, fieldHeight)
		}
		c.Text(strconv.Itoa(n), x-21, y+6, canvas.Large-4, tile.Ink())
		if tile.Holder == tiles.Nobody && slices.Contains(s.Adjacent, n) {
			c.Tag("×", x+32, y+4, canvas.Small+2, canvas.White, canvas.Brick)
		} else {
			art.Child(c, (n-1)/grid.Columns, tile.Holder != tiles.Nobody, x+31, y+4, 60)
		}
	}
	const width = 520
	switch holder := m.Tile(s.Spot).Holder; {
	case s.Spot == 0:
		art.Caption(c, c.T("Claim a spot outside the walls"), middle, captionY, width, canvas.Ink, canvas.White)
	case s.Replying:
		art.Caption(c, fmt.Sprintf("? + ? = %d", s.Spot), middle, captionY, width, canvas.Ink, canvas.White)
	case s.Reply == nil:
		art.MoveCaption(c, holder, c.T("{spot}, with no reply", "spot", s.Spot), middle, captionY, width)
	default:
		art.MoveCaption(c, holder.Other(), fmt.Sprintf("%s = %d", c.Say(tiles.Addition(s.Reply)), s.Spot), middle, captionY, width)
	}
	return c
}

// Describe is the text of [Draw].
func Describe(s peasants.Scene) say.Text {
	text := []say.Text{say.T("Spots 1 to 20 stand in four rows of five, with walls round 8 and 13.")}
	if s.Replying {
		text = append(text, say.T("Two spots that add up to {spot} are to be claimed now.", "spot", s.Spot))
		if len(s.Adjacent) > 0 {
			text = append(text, say.T("Adjacent to it, and so ruled out: {spots}.", "spots", tiles.List(s.Adjacent)))
		}
	}
	return say.Sentences(append(text, marks(s).Text(spots))...)
}
