package coachpic

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/review"
	"referee/rules/say"
)

// A plot is the course of a match within a box. Each position has a column.
type plot struct {
	review.Review
	x, y, w, h float64
	large      bool
}

func (p plot) column() float64      { return p.w / float64(len(p.Positions)) }
func (p plot) left(i int) float64   { return p.x + float64(i)*p.column() }
func (p plot) centre(i int) float64 { return p.left(i) + p.column()/2 }
func (p plot) middle() float64      { return p.y + p.h/2 }

func (p plot) draw(c *canvas.Canvas) {
	if p.Sleuthing {
		p.drawOdds(c)
	} else {
		p.drawLeads(c)
	}
}

// sides returns the colours of the upper and the lower half.
func (p plot) sides() (upper, lower color.RGBA) {
	if p.Setup.Game.Team {
		return canvas.Leaf, canvas.Faint
	}
	return canvas.SeatColour(0), canvas.SeatColour(1)
}

func (p plot) widestLead() float64 {
	var widest float64
	for _, position := range p.Positions {
		if position.Proved {
			widest = max(widest, math.Abs(position.Lead))
		}
	}
	return widest
}

// drawLeads raises a bar towards whoever stands to win each position.
func (p plot) drawLeads(c *canvas.Canvas) {
	upper, lower := p.sides()
	reach, widest := 0.42*p.h, p.widestLead()
	gap := min(p.column()/8, 5)
	if p.column() < 8 {
		gap = 0
	}
	for i := 0; i < len(p.Positions); i++ {
		position, x, w := p.Positions[i], p.left(i)+gap, p.column()-2*gap
		if !position.Proved {
			first := i
			for i+1 < len(p.Positions) && !p.Positions[i+1].Proved {
				i++
			}
			p.drawUnproved(c, x, p.left(i+1)-p.left(first)-2*gap, reach)
			continue
		}
		// The narrowest lead must still look like one.
		height, top, fill := reach*(0.12+0.88*math.Abs(position.Lead)/widest), p.middle(), lower
		switch {
		case position.Lead == 0:
			height, top, fill = 0.16*p.h, p.middle()-0.08*p.h, canvas.Stone
		case position.Lead > 0:
			top, fill = p.middle()-height, upper
		}
		c.DrawRoundedRectangle(x, top, w, height, min(w/4, height/3, 8))
		if w < 9 {
			c.Paint(fill)
		} else {
			c.Outline(fill, 2)
		}
	}
	c.DrawLine(p.x, p.middle(), p.x+p.w, p.middle())
	c.Trace(canvas.Ink, 2)
	radius := 13.0
	if p.large {
		radius = 19
	}
	for _, slip := range p.Worst(int(p.w / 60)) {
		// The bars show small losses well enough.
		if slip.Decisive() || slices.Contains(p.Worst(MostRemarks), slip) {
			slipSign(c, slip, p.left(slip.At+1), p.middle(), radius)
		}
	}
}

func (p plot) drawUnproved(c *canvas.Canvas, x, w, reach float64) {
	c.DrawRoundedRectangle(x, p.middle()-reach, w, 2*reach, min(w/4, 8))
	c.SetColor(canvas.Mix(canvas.Stone, canvas.White, 0.65))
	c.FillPreserve()
	c.Dash(canvas.Faint, 2)
	for _, text := range []string{c.T("not proved"), "?"} {
		if canvas.TextWidth(text, canvas.Small) < w-4 {
			c.Text(text, x+w/2, p.middle()-max(reach/2, 17), canvas.Small, canvas.Shade(canvas.Faint))
			return
		}
	}
}

// slipSign is "!" for a slip that changed the result, and "−" for lost points.
func slipSign(c *canvas.Canvas, slip review.Slip, x, y, radius float64) {
	sign, ink, fill := "−", canvas.Ink, canvas.Gold
	if slip.Decisive() {
		sign, ink, fill = "!", canvas.White, canvas.Brick
	}
	c.DrawCircle(x, y, radius+2.5)
	c.Paint(canvas.White)
	c.DrawCircle(x, y, radius)
	c.Outline(fill, 2)
	c.Text(sign, x, y, 1.5*radius, ink)
}

func (p plot) totalOdds() int {
	total := 2
	for _, position := range p.Positions {
		if position.Odds != nil {
			total = max(total, position.Odds.Total)
		}
	}
	return total
}

// level is the height of a number of answers. Each halving is the same step down.
func (p plot) level(possible int) float64 {
	return p.y + p.h*(0.88-0.76*math.Log(float64(max(possible, 1)))/math.Log(float64(p.totalOdds())))
}

// drawOdds draws a line for each seat, which falls as answers are ruled out.
func (p plot) drawOdds(c *canvas.Canvas) {
	radius := min(max(0.45*p.column(), 7), p.h/9, 15)
	for seat := range rules.Seat(p.Setup.Seats) {
		var asked []int
		c.MoveTo(p.centre(0), p.level(p.totalOdds()))
		for i, position := range p.Positions {
			if position.Odds != nil && p.Positions[i-1].Played.Seat == seat {
				asked = append(asked, i)
				c.LineTo(p.centre(i), p.level(position.Odds.Possible))
			}
		}
		c.Trace(canvas.SeatColour(seat), radius/2)
		for n, i := range asked {
			// In a long match the marks would hide the line.
			if every := int(3*radius/(p.column()*float64(p.Setup.Seats))) + 1; (len(asked)-1-n)%every == 0 {
				c.SeatMark(seat, p.centre(i), p.level(p.Positions[i].Odds.Possible), radius)
			}
		}
	}
}

// StripHeight is the height of the band that [DrawStrip] fills.
const StripHeight = 104

// DrawStrip draws the course of a match in a band at the origin, with one
// position picked out.
func DrawStrip(c *canvas.Canvas, r review.Review, at int) {
	width := float64(c.Width())
	p := plot{Review: r, x: 64, y: 6, w: width - 92, h: StripHeight - 24}
	c.DrawRoundedRectangle(14, 2, width-28, StripHeight-16, 14)
	c.Paint(canvas.Paper)
	cursor := max(p.column(), 10)
	c.DrawRoundedRectangle(p.centre(at)-cursor/2, 0, cursor, StripHeight-12, 4)
	c.SetColor(canvas.Glow)
	c.FillPreserve()
	c.Trace(canvas.Gold, 4)
	p.draw(c)
	c.Polygon(p.centre(at), StripHeight-20, p.centre(at)+13, StripHeight-2, p.centre(at)-13, StripHeight-2)
	c.Outline(canvas.Gold, 2)
	switch {
	case r.Sleuthing:
		c.Text("?", 40, p.middle(), canvas.Large, canvas.Faint)
	case r.Setup.Game.Team:
		c.Star(40, p.middle()-20, 15)
		c.Outline(canvas.Gold, 2)
		c.Text("×", 40, p.middle()+20, canvas.Medium, canvas.Ink)
	default:
		c.SeatMark(0, 40, p.middle()-20, 14)
		c.SeatMark(1, 40, p.middle()+20, 14)
	}
}

// MostRemarks is how many remarks [DrawCourse] has room for.
const MostRemarks = 3

// A Remark is a slip, in words.
type Remark struct {
	review.Slip
	Text say.Text
}

// DrawCourse draws the course of a match, and under it a few remarks.
func DrawCourse(r review.Review, title say.Text, remarks []Remark, score func(float64) string) *canvas.Canvas {
	const top, remarkHeight = 84, 66
	plotHeight := 380 - 25*float64(len(remarks))
	height := max(canvas.MinHeight, top+int(plotHeight)+66+remarkHeight*len(remarks))
	c := canvas.Start(r.Setup.Language, height, nil, nil)
	fit(c, title, canvas.Medium+6, 740).centre(c, canvas.Width/2, 44, canvas.Ink)
	p := plot{Review: r, x: 104, y: top, w: 664, h: plotHeight, large: true}
	c.DrawRoundedRectangle(20, p.y, 760, p.h, 18)
	c.Outline(canvas.White, canvas.Line)
	p.drawScale(c, score)
	p.draw(c)

	axis := fit(c, say.T("move"), canvas.Small, p.x-20)
	c.TextRight(axis.text, p.x-14, p.y+p.h+26, axis.size, canvas.Bark)
	every := 1
	for _, n := range []int{2, 5, 10, 20, 50, 100, 500, 1000, 5000} {
		if float64(every)*p.column() < 44 {
			every = n
		}
	}
	// A move is what leads from one column to the next.
	for move := every; move <= r.Moves(); move += every {
		x := p.left(move)
		if r.Sleuthing {
			x = p.centre(move)
		}
		c.DrawLine(x, p.y+p.h, x, p.y+p.h+8)
		c.Trace(canvas.Ink, 2)
		c.Text(strconv.Itoa(move), x, p.y+p.h+26, canvas.Small, canvas.Ink)
	}
	for i, remark := range remarks {
		y := p.y + p.h + 86 + float64(i)*remarkHeight
		c.DrawRoundedRectangle(20, y-28, 760, 56, 28)
		c.Outline(canvas.White, 2)
		slipSign(c, remark.Slip, 50, y, 19)
		c.SeatMark(remark.Seat, 98, y, 17)
		fit(c, remark.Text, canvas.Medium-2, 630).left(c, 128, y, canvas.Ink)
	}
	return c
}

// drawScale says, left of a large plot, what its heights mean.
func (p plot) drawScale(c *canvas.Canvas, score func(float64) string) {
	const x, room = 62, 76
	if p.Sleuthing {
		for n := p.totalOdds(); ; n = max(n/3, 1) {
			c.DrawLine(p.x, p.level(n), p.x+p.w, p.level(n))
			c.Trace(canvas.Grid, 2)
			c.TextRight(strconv.Itoa(n), p.x-14, p.level(n), canvas.Small+2, canvas.Ink)
			if n == 1 {
				return
			}
		}
	}
	for seat := range rules.Seat(2) {
		y := p.middle() + (float64(seat)-0.5)*p.h/2
		switch {
		case p.Setup.Game.Team:
			text := c.Say([]say.Text{say.T("can\nwin"), say.T("can’t\nwin")}[seat])
			for i, line := range strings.Split(text, "\n") {
				fit(c, say.Plain(line), canvas.Small+2, room).centre(c, x, y-14+30*float64(i), canvas.Ink)
			}
			continue
		case p.Scored && p.widestLead() > 0:
			c.Text("+"+score(p.widestLead()), x, p.middle()+(2*float64(seat)-1)*0.42*p.h, canvas.Small, canvas.Bark)
			y -= (float64(seat) - 0.5) * 0.08 * p.h
		}
		c.SeatMark(seat, x, y-14, 22)
		fit(c, say.T("wins"), canvas.Small, room).centre(c, x, y+26, canvas.Ink)
	}
}
