package boxespic

import (
	"image/color"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/boxes"
)

// drawMarks draws what a draft or a hint points at.
func (p page) drawMarks(c *canvas.Canvas, s boxes.Scene) {
	for _, l := range s.Chosen {
		p.drawLine(c, l, lineStyle{colour: canvas.Ink, width: p.pen() / 2, dashed: true})
	}
	for _, l := range s.Safe {
		p.drawLine(c, l, lineStyle{colour: canvas.Advice, width: p.pen() / 2, dashed: true})
	}
	// Chains recede when there is a move to show.
	colour := canvas.Mix(canvas.Advice, canvas.White, 0.45)
	if s.Advised != nil {
		colour = canvas.Mix(canvas.Advice, canvas.White, 0.78)
	}
	for _, chain := range s.Chains {
		p.drawChain(c, chain, colour)
	}
	for _, l := range s.Advised {
		p.drawLine(c, l, lineStyle{colour: canvas.White, width: 2.4 * p.pen(), inked: true})
		p.drawLine(c, l, lineStyle{colour: canvas.Advice, width: 1.4 * p.pen()})
	}
	if len(s.Advised) > 1 {
		for i, l := range s.Advised {
			x, y := p.middle(l)
			c.Tag(strconv.Itoa(i+1), x, y, canvas.Small, canvas.White, canvas.Advice)
		}
	}
}

// drawChain threads a string through a chain's boxes, and gives its length.
func (p page) drawChain(c *canvas.Canvas, chain boxes.Chain, colour color.RGBA) {
	var labelX, labelY float64
	c.MoveTo(p.middle(chain.Lines[0]))
	for i := range chain.Boxes {
		next := chain.Lines[(i+1)%len(chain.Lines)]
		x, y := p.centre(boxBetween(chain.Lines[i], next), 1)
		c.LineTo(x, y)
		c.LineTo(p.middle(next))
		if i == chain.Boxes/2 {
			labelX, labelY = x, y
		}
	}
	c.Trace(colour, p.pen()+2)
	c.Tag(strconv.Itoa(chain.Boxes), labelX, labelY, max(canvas.Small, min(canvas.Medium, p.cell/3.5)), canvas.Advice, canvas.White)
}

// boxBetween returns the box of which both lines are sides.
func boxBetween(a, b boxes.Line) boxes.Dot {
	return boxes.Dot{X: min(a.From.X, b.From.X), Y: min(a.From.Y, b.From.Y)}
}
