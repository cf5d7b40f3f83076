package coachpic

import (
	"math"
	"slices"

	"referee/render/internal/canvas"
	"referee/rules/notebook"
	"referee/rules/say"
)

// A TickList is a page of positions, among which a pupil marks the safe ones.
// Each is the target of its label.
type TickList struct {
	Title    say.Text
	Labels   []string // row by row
	Columns  int
	Ticked   []string
	Language *say.Language
}

// DrawTickList draws a list.
func DrawTickList(l TickList) *canvas.Canvas {
	rows := (len(l.Labels) + l.Columns - 1) / l.Columns
	height := canvas.MinHeight
	if rows > 4 {
		height = canvas.MaxHeight
	}
	c := canvas.Start(l.Language, height, pageBackdrop{}, drawPage)
	fit(c, l.Title, canvas.Medium+4, 700).centre(c, canvas.Width/2, 70, canvas.Ink)
	bottom := float64(height) - 34
	w := math.Floor(min((pageRight-pageLeft+20)/float64(l.Columns), 180))
	h := math.Floor(min((bottom-cellsTop)/float64(rows), 130))
	left, top := (canvas.Width-4-w*float64(l.Columns))/2, (cellsTop+bottom-h*float64(rows))/2
	for i, label := range l.Labels {
		x, y := left+(float64(i%l.Columns)+0.5)*w, top+(float64(i/l.Columns)+0.5)*h
		t, ink := tile{numbered: true}, canvas.Ink
		if slices.Contains(l.Ticked, label) {
			t.mark, ink = notebook.Safe, canvas.Gold
		}
		t.stamp(c, x, y, w-6, h-6)
		c.Text(label, x, y+0.17*h, canvas.FitText(label, 40, w-16), ink)
		c.TargetBox(label, x, y, w-6, h-6)
	}
	return c
}

// DescribeTickList is the text of [DrawTickList].
func DescribeTickList(l TickList) say.Text {
	text := say.T("{label}: {items}.", "label", l.Title, "items", say.Commas(say.Each(l.Labels, say.Plain)...))
	if len(l.Ticked) == 0 {
		return text
	}
	return say.Sentences(text, say.T("Marked as safe: {positions}.", "positions", say.Commas(say.Each(l.Ticked, say.Plain)...)))
}
