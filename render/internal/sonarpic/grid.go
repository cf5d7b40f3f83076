package sonarpic

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

var (
	water     = canvas.Sky
	darkWater = canvas.RGB(0x1f6f94)
)

// A grid is a map's place in a picture.
type grid struct {
	x, y float64 // the origin
	cell float64
}

func (g grid) at(p sonar.Point) (x, y float64) {
	return g.x + float64(p.X)*g.cell, g.y - float64(p.Y)*g.cell
}

// half is the distance from the origin to the frame.
func (g grid) half() float64 { return math.Round((sonar.Reach + 0.75) * g.cell) }

// drawSea draws an empty map: ripples, a grid, and numbered axes.
func (g grid) drawSea(c *canvas.Canvas, fill color.RGBA) {
	half, reach := g.half(), sonar.Reach*g.cell
	c.DrawRoundedRectangle(g.x-half, g.y-half, 2*half, 2*half, 0.6*g.cell)
	c.Outline(fill, canvas.Line)
	for ring := 3.0; ring > 0; ring-- {
		c.DrawCircle(g.x, g.y, ring*reach/3)
		c.SetColor(canvas.Mix(fill, canvas.White, 0.8-0.2*ring))
		c.FillPreserve()
		c.Trace(canvas.White, g.cell/6)
	}
	rule := canvas.Mix(fill, darkWater, 0.22)
	for n := -sonar.Reach; n <= sonar.Reach; n++ {
		x, y := g.at(sonar.Point{X: n, Y: n})
		weight := 1 + int(g.cell/25)
		c.Block(int(x)-weight/2, int(g.y-reach), weight, int(2*reach), rule)
		c.Block(int(g.x-reach), int(y)-weight/2, int(2*reach), weight, rule)
	}
	c.DrawLine(g.x-half, g.y, g.x+half, g.y)
	c.DrawLine(g.x, g.y-half, g.x, g.y+half)
	c.Trace(canvas.Ink, 2)
	for n := -sonar.Reach; n <= sonar.Reach; n++ {
		g.drawNumber(c, sonar.Point{X: n}, false)
		g.drawNumber(c, sonar.Point{Y: n}, false)
	}
}

// nameQuadrants labels the map's corners. Each name is centred inset pixels
// inside the frame's side, so a negative inset puts it beside the map.
func (g grid) nameQuadrants(c *canvas.Canvas, inset float64) {
	size := min(canvas.Medium, 2*g.cell)
	for q := sonar.NE; q <= sonar.SE; q++ {
		signs := q.Signs()
		c.Text(q.String(), g.x+float64(signs.X)*(g.half()-inset), g.y-float64(signs.Y)*(g.half()-0.7*size), size, darkWater)
	}
}

// drawNumber labels an axis at a point, if there is room for that number. One
// that lies over a sweep needs a backing.
func (g grid) drawNumber(c *canvas.Canvas, p sonar.Point, backed bool) {
	n, step, size := p.X+p.Y, 3, float64(canvas.Small-2)
	if g.cell > canvas.Small {
		step, size = 1, min(canvas.Small-2, math.Round(0.68*g.cell))
	}
	if g.cell < 15 {
		step = 4
	}
	if n == 0 || n%step != 0 {
		return
	}
	text := strings.Replace(strconv.Itoa(n), "-", "−", 1)
	width := canvas.TextWidth(text, size)
	x, y := g.at(p)
	if p.X != 0 {
		x, y = max(x, g.x-g.half()+width/2+3), y+size/2+2
	} else {
		x -= width/2 + 4
	}
	if backed {
		c.Block(int(x-width/2)-1, int(y-0.45*size), int(width)+2, int(0.9*size)+1, canvas.White)
	}
	c.Text(text, x, y, size, canvas.Ink)
}

func (g grid) tracePolygon(c *canvas.Canvas, corners []sonar.Point) {
	c.NewSubPath()
	for _, corner := range corners {
		c.LineTo(g.at(corner))
	}
	c.ClosePath()
}

// drawShip draws a ship, with its corners picked out.
func (g grid) drawShip(c *canvas.Canvas, ship sonar.Ship) {
	g.tracePolygon(c, ship.Corners)
	c.Outline(shipColours[ship.Kind], min(canvas.Line, g.cell/6))
	for _, corner := range ship.Corners {
		x, y := g.at(corner)
		drawDot(c, x, y, g.cell/7)
	}
}

// drawArea writes a ship's area on it.
func (g grid) drawArea(c *canvas.Canvas, ship sonar.Ship) {
	var x, y float64
	for _, corner := range ship.Corners {
		cornerX, cornerY := g.at(corner)
		x, y = x+cornerX/float64(len(ship.Corners)), y+cornerY/float64(len(ship.Corners))
	}
	c.Text(numeral(ship.Area()), x, y, min(canvas.Medium, g.cell+5), canvas.Ink)
}

// numeral writes an area: "6", "7½".
func numeral(area float64) string {
	return strings.Replace(strconv.FormatFloat(area, 'f', -1, 64), ".5", "½", 1)
}

// line returns the ends of a sweep.
func (g grid) line(q sonar.Question) (x1, y1, x2, y2 float64) {
	x, y := g.at(q.At)
	reach := g.half() - 5
	if q.Sort == sonar.SweepX {
		return x, y - reach, x, y + reach
	}
	return x - reach, y, x + reach, y
}

// middleOf returns the middle of a quadrant.
func (g grid) middleOf(q sonar.Quadrant) (x, y float64) { return g.at(q.Signs().Mul(5)) }
