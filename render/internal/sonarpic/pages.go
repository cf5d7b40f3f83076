package sonarpic

import (
	"math"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

// pages holds the manual's figures that need nothing from the scene.
var pages = map[sonar.Page]struct {
	height int
	draw   func(*canvas.Canvas)
	text   say.Text
}{
	sonar.AnglesPage: {
		canvas.MinHeight, drawAngles,
		say.T("Three angles, each with the sign that reports use. Acute: under 90 degrees. Right: exactly 90 degrees. Obtuse: over 90 degrees."),
	},
	sonar.SidesPage: {
		canvas.MinHeight, drawSides,
		say.T("Two trapezoids. In the first, the top and bottom are parallel. In the second, a level side and an upright side are perpendicular, though they do not meet."),
	},
	sonar.ShapesPage: {
		640, drawShapes,
		say.T("A rectangle, a triangle, a parallelogram and a trapezoid, each with the signs of the reports that it says yes to. " +
			"Rectangle: right, parallel, perpendicular. Triangle: acute, right, perpendicular. Parallelogram: acute, obtuse, parallel. " +
			"Trapezoid: acute, obtuse, parallel, and sometimes right or perpendicular."),
	},
	sonar.AxesPage: {
		canvas.MaxHeight, drawAxes,
		say.T("The axes run from -9 to 9. The quadrants are NE or I at the top right, NW or II at the top left, SW or III at the bottom left, and SE or IV at the bottom right. " +
			"Paths lead 5 across and 3 up to (5,3), and 4 left and 2 down to (-4,-2)."),
	},
	sonar.BlankPage: {
		canvas.MaxHeight, drawBlank,
		say.T("A blank map to print: a grid with axes from -9 to 9."),
	},
}

func drawPage(lang *say.Language, s sonar.Scene) *canvas.Canvas {
	if s.Page == sonar.FleetPage {
		return drawFleet(lang, s.Maps[0])
	}
	page := pages[s.Page]
	return canvas.Start(lang, page.height, s.Page, page.draw)
}

// write centres a text on (x, y), and shrinks it if it would be wider than width.
func write(c *canvas.Canvas, text say.Text, x, y, size, width float64) {
	words := c.Say(text)
	c.Text(words, x, y, canvas.FitText(words, size, width), canvas.Ink)
}

// nameTrait writes a trait's name after its sign. The two are centred on (x, y),
// and fit in a width.
func nameTrait(c *canvas.Canvas, t sonar.Trait, x, y, width float64) {
	const signWidth = 58
	name := c.Say(traitName(t))
	size := canvas.FitText(name, canvas.Medium+6, width-signWidth)
	x -= (canvas.TextWidth(name, size) + signWidth) / 2
	drawReport(c, t, sonar.Yes, x+23, y, 46)
	c.TextLeft(name, x+signWidth, y, size, canvas.Ink)
}

func card(c *canvas.Canvas, x, y, width, height float64) {
	c.DrawRoundedRectangle(x-width/2, y, width, height, 18)
	c.Outline(water, canvas.Line)
}

func drawAngles(c *canvas.Canvas) {
	const y, arm, wedge = 300, 130, 54
	for i, angle := range []struct {
		trait          sonar.Trait
		degrees, shift float64
		size           say.Text
	}{
		{sonar.Acute, 45, -65, say.T("under 90°")},
		{sonar.Right, 90, -65, say.T("exactly 90°")},
		{sonar.Obtuse, 130, -24, say.T("over 90°")},
	} {
		centre, turn := 138+262*float64(i), angle.degrees*math.Pi/180
		x := centre + angle.shift
		card(c, centre, 100, 246, 260)
		if angle.trait == sonar.Right {
			c.DrawRectangle(x, y-0.8*wedge, 0.8*wedge, 0.8*wedge)
		} else {
			c.MoveTo(x, y)
			c.DrawArc(x, y, wedge, -turn, 0)
			c.ClosePath()
		}
		c.Outline(canvas.Gold, canvas.Line)
		c.DrawLine(x, y, x+arm, y)
		c.DrawLine(x, y, x+arm*math.Cos(turn), y-arm*math.Sin(turn))
		c.Trace(canvas.Ink, 7)
		nameTrait(c, angle.trait, centre, 410, 246)
		write(c, angle.size, centre, 466, canvas.Medium, 246)
	}
	write(c, say.T("Three sorts of angle"), middle, 52, canvas.Large, canvas.Width-32)
}

func drawSides(c *canvas.Canvas) {
	const left, right = 204, 596
	card(c, left, 30, 372, 350)
	c.Polygon(left-130, 290, left+130, 290, left+70, 120, left-40, 120)
	c.Outline(shipColours[sonar.Trapezoid], canvas.Line)
	c.DrawLine(left-170, 290, left+170, 290)
	c.DrawLine(left-170, 120, left+170, 120)
	c.Dash(darkWater, canvas.Line)
	c.DrawLine(left-130, 290, left+130, 290)
	c.DrawLine(left-40, 120, left+70, 120)
	c.Trace(darkWater, 10)
	nameTrait(c, sonar.Parallel, left, 430, 372)
	write(c, say.T("they never meet"), left, 486, canvas.Medium, 372)

	const x, y = right - 130, 335
	card(c, right, 30, 372, 350)
	c.Polygon(x+120, y, x+270, y, x, y-270, x, y-120)
	c.Outline(shipColours[sonar.Trapezoid], canvas.Line)
	c.DrawRectangle(x, y-36, 36, 36)
	c.Outline(canvas.Gold, 2)
	c.DrawLine(x, y, x+120, y)
	c.DrawLine(x, y, x, y-120)
	c.Dash(darkWater, canvas.Line)
	c.DrawLine(x+120, y, x+270, y)
	c.DrawLine(x, y-120, x, y-270)
	c.Trace(darkWater, 10)
	nameTrait(c, sonar.Perpendicular, right, 430, 372)
	write(c, say.T("their lines cross at 90°"), right, 486, canvas.Medium, 372)
}

func drawShapes(c *canvas.Canvas) {
	always := [...][]sonar.Trait{
		sonar.Rectangle:     {sonar.Right, sonar.Parallel, sonar.Perpendicular},
		sonar.Triangle:      {sonar.Acute, sonar.Right, sonar.Perpendicular},
		sonar.Parallelogram: {sonar.Acute, sonar.Obtuse, sonar.Parallel},
		sonar.Trapezoid:     {sonar.Acute, sonar.Obtuse, sonar.Parallel},
	}
	for k, traits := range always {
		x, y := 204+392*float64(k%2), 14+312*float64(k/2)
		card(c, x, y, 372, 298)
		drawKind(c, sonar.Kind(k), x, y+102, 190)
		write(c, kindName(sonar.Kind(k)), x, y+208, canvas.Medium+6, 352)
		for i, t := range traits {
			drawReport(c, t, sonar.Yes, x+52*float64(i-1), y+262, 44)
		}
	}
}

var wholePage = grid{x: middle, y: canvas.MaxHeight / 2, cell: 36}

func (g grid) nameAxes(c *canvas.Canvas) {
	c.Text("x", g.x+g.half()+20, g.y, canvas.Medium, canvas.Ink)
	c.Text("y", g.x+30, g.y-g.half()+14, canvas.Medium, canvas.Ink)
}

func drawAxes(c *canvas.Canvas) {
	g := wholePage
	g.drawSea(c, water)
	g.nameAxes(c)
	for q, roman := range []string{"I", "II", "III", "IV"} {
		x, y := g.at(sonar.Point{X: 5 * sonar.Quadrant(q).Signs().X, Y: 7 * sonar.Quadrant(q).Signs().Y})
		names := c.Say(say.Or(say.Plain(sonar.Quadrant(q).String()), say.Plain(roman)))
		c.Text(names, x, y, canvas.FitText(names, canvas.Large, sonar.Reach*g.cell), darkWater)
	}
	for _, point := range []struct {
		at   sonar.Point
		name string
		lift float64
	}{{sonar.Point{X: 5, Y: 3}, "(5,3)", -46}, {sonar.Point{X: -4, Y: -2}, "(−4,−2)", 46}} {
		x, y := g.at(point.at)
		c.MoveTo(g.x, g.y)
		c.LineTo(x, g.y)
		c.LineTo(x, y)
		c.Trace(canvas.Brick, 7)
		drawHalo(c, canvas.Gold, x, y, 11)
		c.Tag(point.name, x, y+point.lift, canvas.Medium, canvas.Ink, canvas.White)
	}
}

func drawBlank(c *canvas.Canvas) {
	c.Block(0, 0, canvas.Width, c.Height(), canvas.White)
	wholePage.drawSea(c, canvas.White)
	wholePage.nameAxes(c)
}
