package sonarpic

import (
	"math"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

const (
	chartTop, chartMargin = 68, 14
	boxWidth, boxHeight   = middle - 1.5*chartMargin, 272
	chartHeight           = chartTop + 2*(boxHeight+chartMargin)
	barLeft, barWidth     = 78, 180
)

// box returns the top left of a quadrant's part of the chart.
func box(q sonar.Quadrant) (x, y float64) {
	signs := q.Signs()
	return chartMargin + float64(1+signs.X)/2*(boxWidth+chartMargin), chartTop + float64(1-signs.Y)/2*(boxHeight+chartMargin)
}

func rowOf(kind sonar.Kind) float64 { return 78 + 52*float64(kind) }

type chartBackdrop struct{}

func (chartBackdrop) draw(c *canvas.Canvas) {
	for q := sonar.NE; q <= sonar.SE; q++ {
		x, y := box(q)
		c.DrawRoundedRectangle(x, y, boxWidth, boxHeight, 16)
		c.Outline(water, canvas.Line)
		c.Text(q.String(), x+boxWidth/2, y+30, canvas.Medium, canvas.Ink)
		for k := sonar.Rectangle; k <= sonar.Trapezoid; k++ {
			drawKind(c, k, x+42, y+rowOf(k), 46)
			c.Block(int(x+barLeft), int(y+rowOf(k))-14, barWidth, 28, canvas.White)
		}
	}
}

// drawChart shows each ship's chance of being in each quadrant, as a bar.
func drawChart(lang *say.Language, chart sonar.Chart) *canvas.Canvas {
	c := canvas.Start(lang, chartHeight, chartBackdrop{}, chartBackdrop{}.draw)
	c.SeatMark(chart.Seat, 38, chartTop/2, 20)
	title, count := c.T("Player {n}'s fleet", "n", chart.Seat.Number()), c.T("{n} of 144 layouts left", "n", chart.Possible)
	c.TextLeft(title, 70, chartTop/2, canvas.FitText(title, canvas.Medium, middle-80), canvas.Ink)
	c.TextRight(count, canvas.Width-chartMargin-4, chartTop/2, canvas.FitText(count, canvas.Small+4, boxWidth), canvas.Ink)
	for k, chances := range chart.Chances {
		for q, chance := range chances {
			x, y := box(sonar.Quadrant(q))
			y += rowOf(sonar.Kind(k))
			c.Block(int(x+barLeft), int(y)-14, int(math.Ceil(min(chance, 1)*barWidth)), 28, canvas.Advice)
			ink := canvas.Ink
			if chance == 0 {
				ink = canvas.Faint
			}
			text := c.Say(odds(chances, q))
			c.TextRight(text, x+boxWidth-16, y, canvas.FitText(text, canvas.Medium, boxWidth-barLeft-barWidth-16), ink)
		}
	}
	return c
}

// odds writes one of a ship's chances. It says yes and no only of what is proved.
func odds(chances [4]float64, q int) say.Text {
	chance := chances[q]
	chances[q] = 0
	switch percent := math.Round(100 * chance); {
	case chance == 0:
		return answerName(sonar.No)
	case chances == [4]float64{}:
		return answerName(sonar.Yes)
	case percent == 0:
		return say.T("<1%")
	case percent == 100:
		return say.T(">99%")
	default:
		return say.T("{n}%", "n", int(percent))
	}
}
