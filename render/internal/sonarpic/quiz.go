package sonarpic

import (
	"fmt"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

type quizBackdrop struct{}

// drawQuiz draws an exercise. Its shapes are all of one colour, since each kind's own would name it.
func drawQuiz(lang *say.Language, q sonar.Quiz) *canvas.Canvas {
	g := wholePage
	c := canvas.Start(lang, canvas.MaxHeight, quizBackdrop{}, func(c *canvas.Canvas) {
		g.drawSea(c, water)
		g.nameAxes(c)
	})
	for i, corners := range q.Shapes {
		g.tracePolygon(c, corners)
		c.Outline(canvas.Gold, canvas.Line)
		var xy []float64
		var midX, midY float64
		for _, corner := range corners {
			x, y := g.at(corner)
			drawDot(c, x, y, g.cell/7)
			xy, midX, midY = append(xy, x, y), midX+x/float64(len(corners)), midY+y/float64(len(corners))
		}
		if letter := q.Letter(i); letter != "" {
			c.Text(letter, midX, midY, canvas.Large, canvas.Ink)
			c.TargetPolygon(letter, xy...)
		}
	}
	for i, point := range q.Points {
		x, y := g.at(point)
		letter := q.Letter(i)
		if letter == "" {
			drawHalo(c, canvas.Gold, x, y, 11)
			continue
		}
		c.DrawCircle(x, y, 0.56*g.cell)
		c.Outline(canvas.Gold, canvas.Line)
		c.Text(letter, x, y, canvas.Medium, canvas.Ink)
		c.TargetDisc(letter, x, y, 1.35*g.cell)
	}
	return c
}

func describeQuiz(q sonar.Quiz) say.Text {
	var text []say.Text
	lettered := func(i int, sentence say.Text) {
		text = append(text, say.Joined(": ", say.Plain(q.Letter(i)), sentence))
	}
	for i, point := range q.Points {
		lettered(i, say.T("A point {way} from the origin.", "way", sonar.WayTo(point)))
	}
	for i, corners := range q.Shapes {
		spelled := say.Each(corners, func(p sonar.Point) say.Text { return say.Plain(fmt.Sprintf("(%d,%d)", p.X, p.Y)) })
		lettered(i, say.T("A shape with corners at {corners}.", "corners", say.And(spelled...)))
	}
	return say.Sentences(text...)
}
