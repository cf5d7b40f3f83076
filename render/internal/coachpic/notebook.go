// Package coachpic draws what the coach shows: a page of a notebook, the diagram
// of an answer, the course of a match, and a player's card.
package coachpic

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/notebook"
	"referee/rules/say"
)

// The part of a notebook's page that the cells may fill.
const (
	pageLeft, pageRight = 44, 776
	cellsTop            = 104
	legendRoom          = 74
)

var (
	ruled    = canvas.RGB(0xd5e3ee)
	crossed  = canvas.RGB(0xdcecf7)
	crossInk = canvas.RGB(0x6f9cc0)
)

// ruling is the colour of the lines around empty cells.
func ruling(printed bool) color.RGBA {
	if printed {
		return canvas.Ink
	}
	return ruled
}

type pageBackdrop struct{}

// DrawSheet draws a page of a notebook. A line of numbers is wrapped into rows
// of so many columns. Each cell is the target of its label.
func DrawSheet(s notebook.Sheet, columns int) *canvas.Canvas {
	return drawSheet(sheet{s, false}, columns)
}

// DrawChart is [DrawSheet] for a worksheet. Its empty cells are there to be
// filled in, so they do not recede, and need no key.
func DrawChart(s notebook.Sheet, columns int) *canvas.Canvas {
	return drawSheet(sheet{s, true}, columns)
}

// A sheet is a page of a notebook, for a screen or for paper.
type sheet struct {
	notebook.Sheet
	printed bool
}

func drawSheet(s sheet, columns int) *canvas.Canvas {
	line, height := len(s.Page.Axes()) == 1, canvas.MaxHeight
	if line && s.Size <= 5*columns || !line && s.Rows() <= 7 {
		height = canvas.MinHeight
	}
	c := canvas.Start(s.Language, height, pageBackdrop{}, drawPage)
	fit(c, s.Page.TitleText(), canvas.Medium+4, 700).centre(c, canvas.Width/2, 70, canvas.Ink)
	if bottom := float64(height - legendRoom); line {
		drawLine(c, s, columns, bottom)
	} else {
		drawGrid(c, s, bottom)
	}
	keys := slices.DeleteFunc(keysOf(s.Sheet), func(k key) bool { return s.printed && k.mark == notebook.Blank })
	drawLegend(c, keys, float64(height)-42)
	return c
}

// drawPage draws a leaf of a pad with a spiral at its head.
func drawPage(c *canvas.Canvas) {
	height := float64(c.Height())
	c.SetColor(canvas.Wood)
	c.Clear()
	c.DrawRoundedRectangle(14, 22, canvas.Width-24, height-28, 14)
	c.Outline(canvas.Grid, canvas.Line)
	c.DrawRoundedRectangle(10, 18, canvas.Width-26, height-30, 14)
	c.Outline(canvas.Mix(canvas.Paper, canvas.White, 0.65), canvas.Line)
	for x := 48.0; x < canvas.Width-30; x += 44 {
		c.DrawCircle(x, 34, 7)
		c.Paint(canvas.Ink)
		c.DrawRoundedRectangle(x-4, 5, 8, 31, 4)
		c.Outline(canvas.Stone, 2)
	}
}

func drawLine(c *canvas.Canvas, s sheet, columns int, bottom float64) {
	rows := (s.Size + columns - 1) / columns
	h := math.Floor(min((bottom-cellsTop)/float64(rows), 104))
	w := math.Floor(min((pageRight-pageLeft+20)/float64(columns), max(1.3*h, 112)))
	h = min(h, math.Floor(1.3*w))
	left, top := (canvas.Width-4-w*float64(columns))/2, (cellsTop+bottom-h*float64(rows))/2
	for _, cell := range s.Cells {
		x, y := left+(float64(cell.X%columns)+0.5)*w, top+(float64(cell.X/columns)+0.5)*h
		t := tile{mark: cell.Mark, fresh: cell.Fresh, numbered: true, printed: s.printed}
		t.stamp(c, x, y, w-6, h-6)
		c.TargetBox(s.Page.Label(cell.Spot), x, y, w, h)
		text := strconv.Itoa(cell.X)
		size := canvas.FitText(text, min(max(0.44*h, canvas.Small), 40), w-14)
		switch {
		case h-6 >= tall:
			y += 0.17 * h
		case w-6 >= wide:
			x += 0.15 * w
		}
		c.Text(text, x, y, size, t.ink())
	}
}

func drawGrid(c *canvas.Canvas, s sheet, bottom float64) {
	const labelRoom, widest, crowded = 62, 660, 30
	bottom -= labelRoom
	h := min(math.Floor((bottom-cellsTop+6)/float64(s.Rows())), 72)
	w := min(h, math.Floor(widest/float64(s.Size)))
	across, up := w*float64(s.Size), h*float64(s.Rows())
	left := max(math.Floor((canvas.Width-across)/2)+16, canvas.Width-36-widest)
	place := func(at notebook.Spot) (x, y float64) {
		return left + (float64(at.X)+0.5)*w, bottom - (float64(at.Y)+0.5)*h
	}
	c.Block(int(left), int(bottom-up), int(across), int(up), canvas.White)
	for i := range s.Size + 1 {
		c.Block(int(left)+i*int(w)-1, int(bottom-up), 2, int(up), ruling(s.printed))
	}
	for i := range s.Rows() + 1 {
		c.Block(int(left), int(bottom)-i*int(h)-1, int(across), 2, ruling(s.printed))
	}
	c.Block(int(left)-2, int(bottom-up), canvas.Line, int(up), canvas.Ink)
	c.Block(int(left)-2, int(bottom)-1, int(across)+2, canvas.Line, canvas.Ink)

	for n := range s.Size {
		x, y := place(notebook.Spot{X: n, Y: n})
		if w >= crowded || n%5 == 0 {
			c.Text(strconv.Itoa(n), x, bottom+19, canvas.Small-1, canvas.Ink)
		}
		if n < s.Rows() && (h >= crowded || n%5 == 0) {
			c.TextRight(strconv.Itoa(n), left-10, y, canvas.Small-1, canvas.Ink)
		}
	}
	axes := s.Page.Axes()
	c.Text(c.Say(say.Marked(axes[0]))+" →", left+across/2, bottom+48, canvas.Small+2, canvas.Bark)
	c.TextUp(c.Say(say.Marked(axes[1]))+" →", left-64, bottom-up/2, canvas.Small+2, canvas.Bark)

	for _, cell := range s.Cells {
		x, y := place(cell.Spot)
		c.TargetBox(s.Page.Label(cell.Spot), x, y, w, h)
	}
	// On a fine grid the stars overlap their neighbours, so they go on last.
	for _, cell := range s.Marked(notebook.Unsafe, notebook.Unsettled) {
		x, y := place(cell.Spot)
		tile{mark: cell.Mark, fresh: cell.Fresh}.stamp(c, x, y, w-2, h-2)
	}
	for _, cell := range s.Marked(notebook.Safe, notebook.Claimed, notebook.Clashing) {
		x, y := place(cell.Spot)
		tile{mark: cell.Mark}.stamp(c, x, y, max(w, 24), max(h, 24))
	}
}

// A tile is the drawing of one mark.
type tile struct {
	mark     notebook.Mark
	fresh    bool
	numbered bool // it leaves room for a number
	printed  bool
}

// A numbered tile has room for its sign above the number if it is tall, and
// beside it if it is wide.
const tall, wide = 60, 84

func (t tile) fill() color.RGBA {
	switch t.mark {
	case notebook.Safe, notebook.Claimed:
		return canvas.Ink
	case notebook.Clashing:
		return canvas.Brick
	case notebook.Unsafe:
		if t.fresh {
			return canvas.Glow
		}
		return crossed
	case notebook.Unsettled:
		return canvas.Glow
	default:
		return canvas.White
	}
}

func (t tile) ink() color.RGBA {
	switch t.mark {
	case notebook.Safe:
		return canvas.Gold
	case notebook.Claimed, notebook.Clashing:
		return canvas.White
	case notebook.Blank:
		if t.printed {
			return canvas.Ink
		}
		return canvas.Mix(canvas.Faint, canvas.White, 0.3)
	default:
		return canvas.Ink
	}
}

func (t tile) stamp(c *canvas.Canvas, x, y, w, h float64) {
	c.Stamp(t, x, y, w, h, func(c *canvas.Canvas) {
		c.DrawRoundedRectangle(1-w/2, 1-h/2, w-2, h-2, min(w, h)/6)
		c.SetColor(t.fill())
		c.FillPreserve()
		switch {
		case t.mark == notebook.Blank:
			c.Trace(ruling(t.printed), 2)
		case t.mark != notebook.Unsafe:
			c.Trace(canvas.Ink, 2)
		case t.numbered:
			c.Trace(crossInk, 2)
		default:
			c.ClearPath()
		}
		switch {
		case !t.numbered:
			t.sign(c, 0, min(0.4*h, 0.48*w+3))
		case h >= tall:
			t.sign(c, -0.24*h, 0.19*h)
		case w >= wide:
			c.Translate(-0.27*w, 0)
			t.sign(c, 0, min(0.34*h, 15))
		}
	})
}

func (t tile) sign(c *canvas.Canvas, y, r float64) {
	switch t.mark {
	case notebook.Safe:
		c.Star(0, y+0.08*r, r)
		c.Paint(canvas.Gold)
	case notebook.Unsafe:
		c.DrawLine(-r/2, y-r/2, r/2, y+r/2)
		c.DrawLine(-r/2, y+r/2, r/2, y-r/2)
		c.Trace(crossInk, max(2, r/4))
	case notebook.Claimed, notebook.Unsettled:
		c.Text("?", 0, y, 1.9*r, t.ink())
	case notebook.Clashing:
		c.Text("!", 0, y, 1.9*r, t.ink())
	default:
	}
}

type key struct {
	mark notebook.Mark
	text say.Text
}

func keysOf(s notebook.Sheet) []key {
	if s.Established {
		return []key{{notebook.Safe, say.T("the mover loses")}, {notebook.Unsafe, say.T("the mover wins")}, {notebook.Unsettled, say.T("not settled")}}
	}
	if !s.Sieve {
		return []key{{notebook.Safe, say.T("the mover loses")}, {notebook.Unsafe, say.T("the mover wins")}, {notebook.Blank, say.T("not met")}}
	}
	keys := []key{{notebook.Claimed, say.T("claimed")}, {notebook.Safe, say.T("defended")}, {notebook.Unsafe, say.T("crossed out")}}
	if len(s.Marked(notebook.Clashing)) > 0 {
		keys = append(keys, key{notebook.Clashing, say.T("clash")})
	}
	return keys
}

func drawLegend(c *canvas.Canvas, keys []key, y float64) {
	const swatch, gap, room = 34, 26, 740
	widthAt := func(size float64) float64 {
		width := -float64(gap)
		for _, k := range keys {
			width += swatch + 8 + canvas.TextWidth(c.Say(k.text), size) + gap
		}
		return width
	}
	size := float64(canvas.Small)
	for size > canvas.Small/2 && widthAt(size) > room {
		size--
	}
	x := (canvas.Width - widthAt(size)) / 2
	for _, k := range keys {
		text := c.Say(k.text)
		tile{mark: k.mark}.stamp(c, x+swatch/2, y, swatch, swatch)
		c.TextLeft(text, x+swatch+8, y, size, canvas.Ink)
		x += swatch + 8 + canvas.TextWidth(text, size) + gap
	}
}

// DescribeSheet lists a sheet's marks, the rarer sorts first.
func DescribeSheet(s notebook.Sheet) say.Text {
	text := []say.Text{say.T("{title}, from 0 to {most}.", "title", s.Page.TitleText(), "most", s.Size-1)}
	for _, mark := range []notebook.Mark{notebook.Clashing, notebook.Claimed, notebook.Safe, notebook.Unsafe, notebook.Unsettled} {
		spots := say.Each(s.Marked(mark), func(cell notebook.Cell) say.Text { return say.Plain(s.Page.Label(cell.Spot)) })
		for _, k := range keysOf(s) {
			if k.mark == mark && len(spots) > 0 {
				text = append(text, say.T("{label}: {items}.", "label", say.Capital(k.text), "items", say.Commas(spots...)))
			}
		}
	}
	return say.Sentences(append(text, say.T("The rest is blank."))...)
}
