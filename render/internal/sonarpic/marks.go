package sonarpic

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

// A ship's shape says what it is; its colour only repeats that.
var shipColours = [...]color.RGBA{
	sonar.Rectangle:     canvas.RGB(0xf79d8c),
	sonar.Triangle:      canvas.RGB(0xf7cf5c),
	sonar.Parallelogram: canvas.RGB(0xc3a8ec),
	sonar.Trapezoid:     canvas.RGB(0x8fd18a),
}

// silhouettes are outlines in a box that reaches 1 from its centre.
var silhouettes = [...][]float64{
	sonar.Rectangle:     {-0.9, -0.6, 0.9, -0.6, 0.9, 0.6, -0.9, 0.6},
	sonar.Triangle:      {-0.7, -0.9, 1, 0.7, -0.7, 0.7},
	sonar.Parallelogram: {-0.3, -0.6, 1, -0.6, 0.3, 0.6, -1, 0.6},
	sonar.Trapezoid:     {-0.4, -0.6, 0.4, -0.6, 1, 0.6, -1, 0.6},
}

type kindSprite struct{ kind sonar.Kind }

// drawKind draws the silhouette of a kind of ship.
func drawKind(c *canvas.Canvas, kind sonar.Kind, x, y, size float64) {
	c.Stamp(kindSprite{kind}, x, y, size+4, size+4, func(c *canvas.Canvas) {
		c.Scale(size/2, size/2)
		c.Polygon(silhouettes[kind]...)
		c.Outline(shipColours[kind], min(canvas.Line, max(2, size/14)))
	})
}

type missSprite struct{}

// drawSpy shows what a spy found.
func drawSpy(c *canvas.Canvas, found sonar.Answer, x, y, size float64) {
	if kind, ok := found.Ship(); ok {
		drawKind(c, kind, x, y, size)
		drawDot(c, x, y, size/12)
		return
	}
	c.Stamp(missSprite{}, x, y, size, size, func(c *canvas.Canvas) {
		cross(c, 0, 0, 0.22*size)
		c.Trace(canvas.White, 0.28*size)
		cross(c, 0, 0, 0.22*size)
		c.Trace(canvas.Ink, 0.13*size)
	})
}

func cross(c *canvas.Canvas, x, y, reach float64) {
	c.DrawLine(x-reach, y-reach, x+reach, y+reach)
	c.DrawLine(x-reach, y+reach, x+reach, y-reach)
}

type dotSprite struct{ radius float64 }

func drawDot(c *canvas.Canvas, x, y, radius float64) {
	size := 2 * math.Ceil(radius+1)
	c.Stamp(dotSprite{radius}, x, y, size, size, func(c *canvas.Canvas) {
		c.DrawCircle(0, 0, radius)
		c.Paint(canvas.Ink)
	})
}

type haloSprite struct{ fill color.RGBA }

// drawHalo picks a point out.
func drawHalo(c *canvas.Canvas, fill color.RGBA, x, y, radius float64) {
	c.Stamp(haloSprite{fill}, x, y, 2*radius+4, 2*radius+4, func(c *canvas.Canvas) {
		c.DrawCircle(0, 0, radius)
		c.Outline(fill, 2)
	})
}

// bar fills a level or upright line in whole pixels.
func bar(c *canvas.Canvas, x1, y1, x2, y2, width float64, fill color.RGBA) {
	if x1 == x2 {
		c.Block(int(x1-width/2+0.5), int(y1), int(width), int(y2-y1), fill)
		return
	}
	c.Block(int(x1), int(y1-width/2+0.5), int(x2-x1), int(width), fill)
}

// traceSweep draws a solid line for yes, and a dashed one for no.
func traceSweep(c *canvas.Canvas, answer sonar.Answer, x1, y1, x2, y2, width float64) {
	if answer == sonar.Yes {
		bar(c, x1, y1, x2, y2, width, darkWater)
		return
	}
	dashes := math.Round((x2 - x1 + y2 - y1) / (4 * width))
	dx, dy := (x2-x1)/(dashes-0.5), (y2-y1)/(dashes-0.5)
	for i := range int(dashes) {
		x, y := x1+float64(i)*dx, y1+float64(i)*dy
		bar(c, x, y, x+dx/2, y+dy/2, width-1, canvas.Brick)
	}
}

// strokes draws each trait as lines from point to point, in a box that
// reaches 1 from its centre.
var strokes = [...][][4]float64{
	sonar.Acute:         {{-0.9, 0.7, 0.9, 0.7}, {-0.9, 0.7, 0.6, -0.7}},
	sonar.Right:         {{-0.7, 0.8, 0.9, 0.8}, {-0.7, 0.8, -0.7, -0.8}},
	sonar.Obtuse:        {{-0.2, 0.6, 1, 0.6}, {-0.2, 0.6, -1, -0.6}},
	sonar.Parallel:      {{-0.4, -0.8, -0.4, 0.8}, {0.4, -0.8, 0.4, 0.8}},
	sonar.Perpendicular: {{-0.9, 0.8, 0.9, 0.8}, {0, 0.8, 0, -0.8}},
}

type reportSprite struct {
	trait  sonar.Trait
	answer sonar.Answer
}

// drawReport draws a trait's sign: on a dark tile for yes, on a white one with
// a cross in its corner for no, and faint until then. A stroke through the sign
// would make a triangle of an angle.
func drawReport(c *canvas.Canvas, trait sonar.Trait, answer sonar.Answer, x, y, size float64) {
	c.Stamp(reportSprite{trait, answer}, x, y, size+2, size+2, func(c *canvas.Canvas) {
		c.DrawRoundedRectangle(-size/2+1, -size/2+1, size-2, size-2, size/6)
		ink := canvas.Ink
		switch answer {
		case sonar.Yes:
			c.Outline(canvas.Shade(darkWater), 1.5)
			ink = canvas.White
		case sonar.No:
			c.Outline(canvas.White, 1.5)
		default:
			c.Paint(canvas.Mix(canvas.Paper, canvas.Grid, 0.35))
			ink = canvas.Mix(canvas.Grid, canvas.Faint, 0.25)
		}
		if answer == sonar.No {
			traceNo(c, 0.26*size, -0.26*size, 0.52*size)
			c.Translate(-0.08*size, 0.12*size)
			c.Scale(0.8, 0.8)
		}
		c.Scale(0.3*size, 0.3*size)
		for _, s := range strokes[trait] {
			c.DrawLine(s[0], s[1], s[2], s[3])
		}
		c.Trace(ink, size/9)
	})
}

type noSprite struct{}

// drawNo draws the sign for no: a white cross on a red disc.
func drawNo(c *canvas.Canvas, x, y, size float64) {
	c.Stamp(noSprite{}, x, y, size+2, size+2, func(c *canvas.Canvas) { traceNo(c, 0, 0, size) })
}

func traceNo(c *canvas.Canvas, x, y, size float64) {
	c.DrawCircle(x, y, size/2)
	c.Paint(canvas.Brick)
	cross(c, x, y, 0.19*size)
	c.Trace(canvas.White, size/7)
}
