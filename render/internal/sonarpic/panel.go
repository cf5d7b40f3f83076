package sonarpic

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

// A panel is one fleet's part of a picture. From the top it has a heading, a
// strip of reports on the north, the map, a strip for the south, and guesses.
type panel struct {
	grid
	top            float64
	heading, strip float64 // heights
	guesses        int     // how many lines there is room for
	reports        reportStyle
}

// A reportStyle says where a panel shows reports. Small maps show only those
// that have been answered, so that each can be large.
type reportStyle int

const (
	everyReport  reportStyle = iota // in the strips
	answeredOnly                    // in the strips
	besideMap                       // the answered ones, left and right of the map
)

func (p panel) textSize() float64 { return min(canvas.Small+4, 0.7*p.heading) }

func markColour(m sonar.Map) color.RGBA {
	if m.Advised {
		return canvas.Advice
	}
	return canvas.Gold
}

func (p panel) draw(c *canvas.Canvas, s sonar.Scene, m sonar.Map) {
	asked := s.Last != nil && s.Last.Target == m.Seat && m.Marked == nil
	p.drawHeading(c, s, m, asked)
	if s.Placing && !s.Revealed {
		text, fill := c.T("Placing…"), canvas.White
		if m.Ready {
			text, fill = c.T("Ready"), canvas.Grass
		}
		art.Caption(c, text, p.x, p.y-1.5*p.cell-24, 2*p.half(), canvas.Ink, fill)
		return
	}
	for _, ship := range m.Ships {
		p.drawShip(c, ship)
	}
	switch {
	case m.Marked != nil:
		p.highlight(c, m, *m.Marked, markColour(m))
	case asked && s.Last.Question.Sort != sonar.Guess:
		p.highlight(c, m, s.Last.Question, canvas.Gold)
	}
	p.drawClues(c, m)
	for _, ship := range m.Ships {
		if s.Revealed {
			p.drawArea(c, ship)
		}
	}
	p.drawGuesses(c, m.Clues, asked && s.Last.Answer == sonar.Wrong)
}

func (p panel) drawHeading(c *canvas.Canvas, s sonar.Scene, m sonar.Map, asked bool) {
	left, right, y, size := p.x-p.half(), p.x+p.half(), p.top+p.heading/2, p.textSize()
	if asked {
		c.Block(int(left), int(p.top)+1, int(right-left), int(p.heading)-3, canvas.Glow)
	}
	title := c.T("Player {n}", "n", m.Seat.Number())
	if m.Own {
		title = c.T("My fleet")
	}
	c.SeatMark(m.Seat, left+0.45*p.heading, y, 0.36*p.heading)
	left += 0.95 * p.heading
	titleSize := canvas.FitText(title, size, 0.6*(right-left))
	c.TextLeft(title, left, y, titleSize, canvas.Ink)
	left += canvas.TextWidth(title, titleSize)

	var note string
	switch {
	case s.Revealed && m.Ships != nil:
		note, size = c.T("area {area}", "area", numeral(totalArea(m))), size-4
	case m.Left:
		note = c.T("left")
	case p.guesses == 0 && len(wrongGuesses(m.Clues)) > 0:
		note = fmt.Sprint(len(wrongGuesses(m.Clues)))
		drawNo(c, right-canvas.TextWidth(note, size)-22, y, 28)
	case m.Unheard > 0:
		note, size = c.T("{n} private", "n", m.Unheard), size-4
	}
	c.TextRight(note, right-4, y, canvas.FitText(note, size, right-4-left), canvas.Ink)
}

func totalArea(m sonar.Map) (area float64) {
	for _, ship := range m.Ships {
		area += ship.Area()
	}
	return area
}

// reportPlace returns where a report is shown, if it is: by its quadrant, outside the map.
func (p panel) reportPlace(m sonar.Map, q sonar.Question) (x, y, size float64, shown bool) {
	var traits []sonar.Trait
	for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
		answers := func(clue sonar.Clue) bool {
			return clue.Question == sonar.Question{Sort: sonar.Report, Quadrant: q.Quadrant, Trait: t}
		}
		if p.reports == everyReport || slices.ContainsFunc(m.Clues, answers) {
			traits = append(traits, t)
		}
	}
	i := slices.Index(traits, q.Trait)
	if i < 0 {
		return 0, 0, 0, false
	}
	const sideStrip = 44
	n, signs := float64(len(traits)), q.Quadrant.Signs()
	east, north := float64(signs.X), float64(signs.Y)
	pitch := math.Floor(min(cmp.Or(p.strip, sideStrip), (p.half()-0.5*p.cell)/n))
	// The run of tiles ends at the map's corner.
	corner, along := p.half()-n*pitch/2, (float64(i)-(n-1)/2)*pitch
	if p.reports == besideMap {
		return p.x + east*(p.half()+sideStrip/2+3), p.y - north*corner + along, pitch - 1, true
	}
	return p.x + east*corner + along, p.y - north*(p.half()+p.strip/2+1), pitch - 1, true
}

// drawBlank draws the map and its reports before anything is known.
func (p panel) drawBlank(c *canvas.Canvas) {
	p.drawSea(c, water)
	if p.cell > canvas.Small { // a map that is alone has room beside it
		p.nameQuadrants(c, -36)
	} else {
		p.nameQuadrants(c, 2*p.cell)
	}
	for q := sonar.NE; q <= sonar.SE; q++ {
		for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
			if x, y, size, shown := p.reportPlace(sonar.Map{}, sonar.Question{Quadrant: q, Trait: t}); shown {
				drawReport(c, t, sonar.Unheard, x, y, size)
			}
		}
	}
}

func (p panel) markSize() float64 { return math.Round(p.cell + 9) }

// highlight draws what goes behind the last question, or one being chosen.
func (p panel) highlight(c *canvas.Canvas, m sonar.Map, q sonar.Question, colour color.RGBA) {
	switch q.Sort {
	case sonar.SweepX, sonar.SweepY:
		x1, y1, x2, y2 := p.line(q)
		bar(c, x1, y1, x2, y2, 0.4*p.cell+5, colour)
	case sonar.Spy:
		x, y := p.at(q.At)
		drawHalo(c, colour, x, y, 0.66*p.markSize())
		drawDot(c, x, y, p.cell/7)
	case sonar.Report:
		x, y := p.middleOf(q.Quadrant)
		c.DrawRoundedRectangle(x-4.4*p.cell, y-4.4*p.cell, 8.8*p.cell, 8.8*p.cell, p.cell/2)
		c.Trace(colour, 0.15*p.cell+2)
		if x, y, size, shown := p.reportPlace(m, q); shown {
			c.Block(int(x-size/2)-3, int(y-size/2)-2, int(size)+7, int(size)+5, colour)
			drawReport(c, q.Trait, sonar.Unheard, x, y, size)
		}
	case sonar.Guess:
		p.drawLayout(c, q.Layout, colour)
	}
}

// drawLayout puts each ship's silhouette in the quadrant that a guess gives it.
func (p panel) drawLayout(c *canvas.Canvas, l sonar.Layout, colour color.RGBA) {
	for k, q := range l {
		x, y := p.middleOf(q)
		if slices.Contains(l[:k], q) {
			x += 2 * p.cell
		} else if slices.Contains(l[k+1:], q) {
			x -= 2 * p.cell
		}
		drawHalo(c, colour, x, y, 1.8*p.cell)
		drawKind(c, sonar.Kind(k), x, y, 2.4*p.cell)
	}
}

func (p panel) drawClues(c *canvas.Canvas, m sonar.Map) {
	for _, clue := range m.Clues {
		if q := clue.Question; isSweep(q) {
			x1, y1, x2, y2 := p.line(q)
			traceSweep(c, clue.Answer, x1, y1, x2, y2, math.Round(2+p.cell/10))
			p.drawNumber(c, q.At, true)
		}
	}
	for _, clue := range m.Clues {
		x, y := p.at(clue.Question.At)
		switch q := clue.Question; {
		case q.Sort == sonar.Spy && clue.Answer != sonar.Nothing && len(m.Ships) > 0:
			// The ship itself says what was found.
			drawHalo(c, canvas.White, x, y, math.Round(p.cell/4))
		case q.Sort == sonar.Spy:
			drawSpy(c, clue.Answer, x, y, p.markSize())
		case q.Sort == sonar.Report:
			x, y, size, _ := p.reportPlace(m, q)
			drawReport(c, q.Trait, clue.Answer, x, y, size)
		}
	}
}

func wrongGuesses(clues []sonar.Clue) []sonar.Clue {
	return slices.DeleteFunc(slices.Clone(clues), func(clue sonar.Clue) bool { return clue.Answer != sonar.Wrong })
}

// drawGuesses lists the latest wrong guesses, and counts them all.
func (p panel) drawGuesses(c *canvas.Canvas, clues []sonar.Clue, lit bool) {
	const height, pitch = canvas.Small + 6, 78
	const width = guessNumber + 4*pitch
	wrong := wrongGuesses(clues)
	slices.Reverse(wrong)
	left := p.x - width/2
	for i, clue := range wrong[:min(len(wrong), p.guesses)] {
		y := p.y + p.half() + p.strip + 3 + (float64(i)+0.5)*height
		if lit && i == 0 {
			c.Block(int(left), int(y-height/2), width, height, canvas.Glow)
		}
		drawGuess(c, len(wrong)-i, clue.Question.Layout[:], left, y, pitch)
	}
}

// guessNumber is the width of the cross and the number that start a wrong guess.
const guessNumber = 52

// drawGuess writes the nth wrong guess from left onwards: a quadrant for each ship.
func drawGuess(c *canvas.Canvas, n int, places []sonar.Quadrant, left, y, pitch float64) {
	const size = canvas.Small
	drawNo(c, left+size/2, y, size)
	c.TextLeft(fmt.Sprint(n), left+size+1, y, size-2, canvas.Brick)
	for k, q := range places {
		x := left + guessNumber + float64(k)*pitch
		drawKind(c, sonar.Kind(k), x+0.5*size, y, size)
		c.TextLeft(q.String(), x+1.1*size, y, size, canvas.Ink)
	}
}
