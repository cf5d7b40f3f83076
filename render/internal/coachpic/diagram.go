package coachpic

import (
	"math"
	"slices"

	"referee/render/internal/canvas"
	"referee/rules/answer"
	"referee/rules/notebook"
	"referee/rules/say"
)

// DrawDiagram draws the picture of an answer, on a page like a notebook's.
func DrawDiagram(lang *say.Language, d answer.Diagram) *canvas.Canvas {
	height := canvas.MaxHeight
	if len(d.Rows) <= 4 {
		height = canvas.MinHeight
	}
	c := canvas.Start(lang, height, pageBackdrop{}, drawPage)
	fit(c, d.Title, canvas.Medium+4, 700).centre(c, canvas.Width/2, 70, canvas.Ink)
	bottom := float64(height - 30)
	if keys := diagramKeys(d); len(keys) > 0 {
		bottom = float64(height - legendRoom)
		drawLegend(c, keys, float64(height)-42)
	}
	t := layOut(c, d, bottom)
	for r, row := range d.Rows {
		for col, cell := range row {
			t.drawCell(c, cell, answer.Place{Row: r, Column: col})
		}
	}
	for _, arrow := range d.Arrows {
		t.drawArrow(c, arrow, hops(d, arrow))
	}
	return c
}

var diagramMarks = map[answer.Mark]notebook.Mark{answer.Safe: notebook.Safe, answer.Unsafe: notebook.Unsafe}

func diagramKeys(d answer.Diagram) []key {
	keys := []key{{notebook.Safe, say.T("safe to leave")}, {notebook.Unsafe, say.T("not safe")}}
	return slices.DeleteFunc(keys, func(k key) bool {
		return !slices.ContainsFunc(slices.Concat(d.Rows...), func(cell answer.Cell) bool { return diagramMarks[cell.Mark] == k.mark })
	})
}

// hops reports whether an arrow goes over the top of a row, so as not to hide its labels.
func hops(d answer.Diagram, a answer.Arrow) bool {
	return a.From.Row == a.To.Row && !d.Rows[a.From.Row][a.From.Column].Label.IsZero()
}

// A table says where a diagram's cells go.
type table struct {
	edges    []float64 // of the columns, from the left
	middles  []float64 // of the rows
	height   float64   // of a row
	textSize float64
}

const hopRoom = 56 // above a row with arrows over it

// layOut makes the cells as large as the page allows. Columns are of one width,
// but for those whose labels need more.
func layOut(c *canvas.Canvas, d answer.Diagram, bottom float64) table {
	const room, largest = pageRight - pageLeft - 8, 104
	above := make([]float64, len(d.Rows))
	for _, a := range d.Arrows {
		if hops(d, a) {
			above[a.From.Row] = hopRoom
		}
	}
	tallest := min(math.Floor((bottom-cellsTop-total(above))/float64(len(d.Rows))), largest)
	t := table{}
	var widths []float64
	for side := tallest; ; side-- {
		t.height, t.textSize = min(tallest, math.Floor(1.4*side)), math.Floor(min(max(0.44*side, min(canvas.Small, 0.6*side)), 40))
		if widths = columnWidths(c, d, side, t.textSize); total(widths) <= room || side <= 16 {
			break
		}
	}
	t.edges = []float64{math.Floor((canvas.Width - 4 - total(widths)) / 2)}
	for i, w := range widths {
		t.edges = append(t.edges, t.edges[i]+w)
	}
	y := math.Floor((cellsTop + bottom - total(above) - t.height*float64(len(d.Rows))) / 2)
	for _, gap := range above {
		y += gap + t.height
		t.middles = append(t.middles, y-t.height/2)
	}
	return t
}

func columnWidths(c *canvas.Canvas, d answer.Diagram, side, textSize float64) []float64 {
	var widths []float64
	for _, row := range d.Rows {
		for col, cell := range row {
			if col == len(widths) {
				widths = append(widths, 0)
			}
			widths[col] = max(widths[col], math.Ceil(canvas.TextWidth(c.Say(cell.Label), textSize)+textSize/2+6))
			if cell.Mark != answer.Bare {
				widths[col] = max(widths[col], side)
			}
		}
	}
	return widths
}

func total(lengths []float64) (sum float64) {
	for _, length := range lengths {
		sum += length
	}
	return sum
}

func (t table) centre(at answer.Place) (x, y float64) {
	return (t.edges[at.Column] + t.edges[at.Column+1]) / 2, t.middles[at.Row]
}

func (t table) drawCell(c *canvas.Canvas, cell answer.Cell, at answer.Place) {
	x, y := t.centre(at)
	w, h := t.edges[at.Column+1]-t.edges[at.Column]-6, t.height-6
	ink := canvas.Ink
	switch cell.Mark {
	case answer.Bare:
		ink = canvas.Bark
	case answer.Boxed:
		c.Stamp(box{cell.Lit}, x, y, w, h, func(c *canvas.Canvas) { box{cell.Lit}.draw(c, w, h) })
	default:
		marked := tile{mark: diagramMarks[cell.Mark], fresh: cell.Lit, numbered: !cell.Label.IsZero()}
		marked.stamp(c, x, y, w, h)
		ink = marked.ink()
		if cell.Lit {
			c.DrawRoundedRectangle(x-w/2, y-h/2, w, h, min(w, h)/6)
			c.Trace(canvas.Advice, 4)
		}
		if h >= tall {
			y += 0.17 * t.height
		} else if w >= wide {
			x += 0.15 * w
		}
	}
	if !cell.Label.IsZero() {
		c.Text(c.Say(cell.Label), x, y, t.textSize, ink)
	}
}

// A box is a cell that is neither safe nor unsafe.
type box struct{ lit bool }

func (b box) draw(c *canvas.Canvas, w, h float64) {
	fill, edge, width := canvas.White, canvas.Stone, 2.0
	if b.lit {
		fill, edge, width = canvas.Glow, canvas.Advice, 4
	}
	c.DrawRoundedRectangle(2-w/2, 2-h/2, w-4, h-4, min(w, h)/6)
	c.SetColor(fill)
	c.FillPreserve()
	c.Trace(edge, width)
}

func (t table) drawArrow(c *canvas.Canvas, a answer.Arrow, hop bool) {
	const head = 16
	x0, y0 := t.centre(a.From)
	x1, y1 := t.centre(a.To)
	viaX, viaY := (x0+x1)/2, (y0+y1)/2
	if hop {
		inward := math.Copysign(12, x1-x0)
		x0, x1, y0, y1 = x0+inward, x1-inward, y0-t.height/2, y1-t.height/2
		viaY = y0 - min(30+math.Abs(x1-x0)/4, 2*hopRoom-16)
	} else {
		short := 0.4 * t.height / math.Hypot(x1-x0, y1-y0)
		dx, dy := short*(x1-x0), short*(y1-y0)
		x0, y0, x1, y1 = x0+dx, y0+dy, x1-dx, y1-dy
	}
	angle := math.Atan2(y1-viaY, x1-viaX)
	c.MoveTo(x0, y0)
	c.QuadraticTo(viaX, viaY, x1-head/2*math.Cos(angle), y1-head/2*math.Sin(angle))
	c.Trace(canvas.Advice, 4)
	c.Polygon(x1, y1, x1-head*math.Cos(angle-0.5), y1-head*math.Sin(angle-0.5), x1-head*math.Cos(angle+0.5), y1-head*math.Sin(angle+0.5))
	c.Paint(canvas.Advice)
}

// DescribeDiagram reads a diagram out, row by row. A cell with no label is read
// only if it is safe, by the heading at the foot of its column.
func DescribeDiagram(d answer.Diagram) say.Text {
	text := []say.Text{say.T("{title}.", "title", d.Title)}
	for _, row := range d.Rows {
		var cells []say.Text
		for col, cell := range row {
			if foot := d.Rows[len(d.Rows)-1]; cell.Label.IsZero() && cell.Mark == answer.Safe && col < len(foot) {
				cell.Label = foot[col].Label
			}
			cells = append(cells, describeCell(cell))
		}
		if list := say.Commas(cells...); !list.IsZero() {
			text = append(text, say.T("Row: {cells}.", "cells", list))
		}
	}
	return say.Sentences(text...)
}

func describeCell(cell answer.Cell) say.Text {
	switch {
	case cell.Label.IsZero():
	case cell.Mark == answer.Safe:
		return say.T("{label} (safe)", "label", cell.Label)
	case cell.Lit:
		return say.T("{label} (marked)", "label", cell.Label)
	}
	return cell.Label
}
