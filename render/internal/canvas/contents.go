package canvas

import "image"

// Contents is what a drawing holds, apart from its pixels. A cached drawing keeps
// its contents, and hands them on to each picture that it is copied into.
type Contents struct {
	Targets []Target
	Frames  []Frame
	Texts   []Written
}

// Written is a piece of text in a picture, and the room that it takes.
type Written struct {
	Text   string
	Bounds image.Rectangle
}

// add adds copies of the contents of a drawing whose top left corner is at a point.
func (c *Contents) add(other *Contents, at image.Point) {
	for _, t := range other.Targets {
		moved := make([][2]int, len(t.Points))
		for i, p := range t.Points {
			moved[i] = [2]int{p[0] + at.X, p[1] + at.Y}
		}
		c.Targets = append(c.Targets, Target{t.Name, moved, t.Radius})
	}
	for _, f := range other.Frames {
		f.Origin = [2]float64{f.Origin[0] + float64(at.X), f.Origin[1] + float64(at.Y)}
		c.Frames = append(c.Frames, f)
	}
	for _, w := range other.Texts {
		c.Texts = append(c.Texts, Written{w.Text, w.Bounds.Add(at)})
	}
}

// bytes is about how much memory the contents take.
func (c *Contents) bytes() int {
	const each = 128
	return each * (len(c.Targets) + len(c.Frames) + len(c.Texts))
}
