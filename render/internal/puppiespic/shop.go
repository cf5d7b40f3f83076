// Package puppiespic draws the pet shop of Puppies and Kittens.
package puppiespic

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/puppies"
	"referee/rules/say"
)

const (
	height                       = 656
	penY, penWidth, penHeight    = 132.0, 372.0, 388.0
	counterY                     = 540.0
	counterMiddle                = (counterY + 12 + height) / 2
	maxPets                      = 16 // beyond this, a numeral stands for most of a pen
	puppiesX, kittensX, shopMidX = 18.0, 410.0, canvas.Width / 2
)

// A pen is one kind of pet's share of a scene.
type pen struct {
	kitten                       bool
	x                            float64
	start, left, bought, advised int64
}

type shop struct{}

// Draw draws the two pens, and a counter that shows the last sale or a hint's
// safe pairs.
func Draw(lang *say.Language, s puppies.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, shop{}, drawShop)
	pen{false, puppiesX, s.Start.Puppies, s.Left.Puppies, s.Bought.Puppies, s.Advised.Puppies}.draw(c, s)
	pen{true, kittensX, s.Start.Kittens, s.Left.Kittens, s.Bought.Kittens, s.Advised.Kittens}.draw(c, s)
	switch {
	case len(s.Safe) > 0:
		drawSafe(c, s.Safe)
	case s.Bought != puppies.Pets{}:
		text := c.T("bought {pets}", "pets", purchase(s.Bought))
		size := canvas.FitText(text, canvas.Medium+4, 660)
		c.SeatMark(s.Buyer, shopMidX-canvas.TextWidth(text, size)/2-24, counterMiddle, 24)
		c.Tag(text, shopMidX+30, counterMiddle, size, canvas.Ink, canvas.Glow)
	case s.LastLoses:
		art.Caption(c, c.T("The last pet loses"), shopMidX, counterMiddle, canvas.Width, canvas.Ink, canvas.Paper)
	case !s.InSum:
		art.Caption(c, c.T("Buy the last pet to win"), shopMidX, counterMiddle, canvas.Width, canvas.Ink, canvas.Paper)
	}
	return c
}

func drawShop(c *canvas.Canvas) {
	const stripe, awning = 80, 44
	for i := range canvas.Width / stripe {
		x := float64(i * stripe)
		c.MoveTo(x, -4)
		c.LineTo(x+stripe, -4)
		c.DrawEllipticalArc(x+stripe/2, awning, stripe/2, 26, 0, math.Pi)
		c.ClosePath()
		c.Outline([]color.RGBA{canvas.Brick, canvas.White}[i%2], canvas.Line)
	}
	art.Caption(c, c.T("PET SHOP"), shopMidX, 36, canvas.Width, canvas.Ink, canvas.Gold)
	for i, x := range []float64{puppiesX, kittensX} {
		c.DrawRoundedRectangle(x, penY, penWidth, penHeight, 26)
		c.Outline(canvas.Wood, canvas.Line)
		c.DrawRoundedRectangle(x+10, penY+10, penWidth-20, penHeight-20, 18)
		c.Outline([]color.RGBA{canvas.Mix(canvas.Grass, canvas.White, 0.5), canvas.Sky}[i], 2)
	}
	c.Block(0, counterY, canvas.Width, height-counterY, canvas.Wood)
	c.DrawRectangle(-4, counterY, canvas.Width+8, 12)
	c.Outline(canvas.Bark, canvas.Line)
}

// name is the name of the pen's target.
func (p pen) name() string {
	if p.kitten {
		return "k"
	}
	return "p"
}

func (p pen) draw(c *canvas.Canvas, s puppies.Scene) {
	middle := p.x + penWidth/2
	c.TargetBox(p.name(), middle, penY+penHeight/2, penWidth, penHeight)
	places := int(min(p.start, maxPets))
	grid := art.FitGrid(places, 1, 150, p.x+16, penY+44, penWidth-32, penHeight-60)
	for i := range places {
		x, y := grid.Centre(i)
		switch n := int64(i); {
		case p.left > maxPets && i >= maxPets-grid.Columns: // the last row says how many more there are
		case n < p.left:
			if n >= p.left-p.advised {
				c.DrawRoundedRectangle(x-grid.Width/2+2, y-grid.Height/2+1, grid.Width-4, grid.Height-2, 12)
				c.SetColor(canvas.Tint(canvas.Advice))
				c.FillPreserve()
				c.Dash(canvas.Advice, canvas.Line)
			}
			amount := strconv.FormatInt(p.left-n, 10)
			c.TargetBox(p.name()+amount, x, y, grid.Width, grid.Height)
			c.TargetBox("b"+amount, x, y, grid.Width, grid.Height)
			Pet(c, p.kitten, i, x, y, 0.94*grid.Height)
		case n < p.left+p.bought:
			art.Hollow(c, x, y, 0.34*grid.Height)
			c.SeatMark(s.Buyer, x, y, 13)
		}
	}
	if p.left > maxPets {
		_, y := grid.Centre(maxPets - 1)
		more := c.T("+ {n} more", "n", p.left-int64(maxPets-grid.Columns))
		c.Text(more, middle, y-6, canvas.FitText(more, canvas.Medium+4, penWidth-36), canvas.Ink)
	}
	p.drawSign(c, middle)
	if p.advised > 0 {
		text := c.T("buy {n}", "n", p.advised)
		c.Tag(text, middle, penY+penHeight, canvas.FitText(text, canvas.Small+4, penWidth-30), canvas.White, canvas.Advice)
	}
}

// drawSign gives a long number a line to itself.
func (p pen) drawSign(c *canvas.Canvas, x float64) {
	const room = penWidth - 36
	text := c.Say(count(p.left, p.kitten))
	if size := canvas.FitText(text, canvas.Large, room); size >= canvas.Medium {
		c.Tag(text, x, penY-2, size, canvas.Ink, canvas.White)
		return
	}
	number, noun := c.Say(say.Number(p.left)), c.T("{n, plural, one {puppy} other {puppies}}", "n", p.left)
	if p.kitten {
		noun = c.T("{n, plural, one {kitten} other {kittens}}", "n", p.left)
	}
	c.DrawRoundedRectangle(x-penWidth/2, penY-44, penWidth, 82, 26)
	c.Outline(canvas.White, canvas.Line)
	c.Text(number, x, penY-20, canvas.FitText(number, canvas.Medium+4, penWidth-16), canvas.Ink)
	c.Text(noun, x, penY+14, canvas.Small+2, canvas.Ink)
}

func drawSafe(c *canvas.Canvas, pairs [][2]int64) {
	const margin = 100
	for i, line := range strings.Split(c.T("Safe\npairs"), "\n") {
		c.Text(line, margin/2+6, counterMiddle-14+28*float64(i), canvas.FitText(line, canvas.Small+2, margin-8), canvas.Ink)
	}
	step := float64(canvas.Width-margin-10) / float64(len(pairs))
	for i, pair := range pairs {
		x := margin + (float64(i)+0.5)*step
		c.Tag(fmt.Sprintf("%d, %d", pair[0], pair[1]), x, counterMiddle-14, canvas.Small+6, canvas.White, canvas.Advice)
		gap := c.T("gap {n}", "n", pair[1]-pair[0])
		c.Text(gap, x, counterMiddle+28, canvas.FitText(gap, canvas.Small, step-8), canvas.Ink)
	}
}
