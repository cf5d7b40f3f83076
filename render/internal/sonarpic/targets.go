package sonarpic

import (
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/sonar"
)

// nameFrame gives a map its coordinates, for a ship or a spy to be dragged in.
func (g grid) nameFrame(c *canvas.Canvas) {
	c.Frame(canvas.Frame{
		Name: "map", Origin: [2]float64{g.x, g.y}, Step: [2]float64{g.cell, -g.cell},
		Min: [2]int{-sonar.Reach, -sonar.Reach}, Max: [2]int{sonar.Reach, sonar.Reach},
	})
}

// nameMap makes the whole of a map the target of its seat.
func (g grid) nameMap(c *canvas.Canvas, seat rules.Seat) {
	c.TargetBox(strconv.Itoa(seat.Number()), g.x, g.y, 2*g.half(), 2*g.half())
}

// nameShip makes a ship the target of its kind. Only a fleet's owner is shown
// the picture that does this.
func (g grid) nameShip(c *canvas.Canvas, ship sonar.Ship) {
	var xy []float64
	for _, corner := range ship.Corners {
		x, y := g.at(corner)
		xy = append(xy, x, y)
	}
	c.TargetPolygon(ship.Kind.String(), xy...)
}

// nameQuestions names all that can be asked on a map that is alone. It is given
// no scene, so the targets cannot depend on a secret.
func (p panel) nameQuestions(c *canvas.Canvas) {
	p.nameFrame(c)
	for q := sonar.NE; q <= sonar.SE; q++ {
		x, y := p.middleOf(q)
		c.TargetBox(q.String(), x, y, sonar.Reach*p.cell, sonar.Reach*p.cell)
		for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
			x, y, size, _ := p.reportPlace(sonar.Map{}, sonar.Question{Quadrant: q, Trait: t})
			c.TargetBox(q.String()+" "+t.String(), x, y, size, size)
		}
	}
	// A sweep is tapped at its number on the axis. Anywhere else on its line, a
	// tap could as well mean the sweep that crosses it.
	for n := -sonar.Reach; n <= sonar.Reach; n++ {
		if n == 0 {
			continue
		}
		upright := sonar.Question{Sort: sonar.SweepX, At: sonar.Point{X: n}}
		x, y := p.at(upright.At)
		c.TargetBox(equation(upright), x, y, p.cell, 2*p.cell)
		level := sonar.Question{Sort: sonar.SweepY, At: sonar.Point{Y: n}}
		x, y = p.at(level.At)
		c.TargetBox(equation(level), x, y, 2*p.cell, p.cell)
	}
}
