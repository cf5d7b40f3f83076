package canvas

import "math"

// A Target is a part of a picture that a choice can name: all that lies within
// Radius of a point, of a line between two points, or of a polygon. In SVG it
// is a closed path, filled, with a round stroke twice Radius wide.
type Target struct {
	Name   string   `json:"name"`
	Points [][2]int `json:"points"` // x and y, in pixels from the top left
	Radius int      `json:"radius,omitempty"`
}

// A Frame is a part of a picture that has coordinates of the game's own. The
// point (x, y) is drawn at the pixel (Origin[0]+x*Step[0], Origin[1]+y*Step[1]).
type Frame struct {
	Name   string     `json:"name"`
	Origin [2]float64 `json:"origin"`
	Step   [2]float64 `json:"step"` // the second is negative where y counts upwards
	Min    [2]int     `json:"min"`  // the least x and y that are shown
	Max    [2]int     `json:"max"`  // the greatest
}

// TargetDisc names a disc. Like the other targets it follows the current
// transform, and lies over those that were named before it.
func (c *Canvas) TargetDisc(name string, x, y, radius float64) { c.target(name, radius, x, y) }

// TargetLine names all that is within radius of a line.
func (c *Canvas) TargetLine(name string, x0, y0, x1, y1, radius float64) {
	c.target(name, radius, x0, y0, x1, y1)
}

// TargetBox names a rectangle of w by h, centred on (x, y).
func (c *Canvas) TargetBox(name string, x, y, w, h float64) {
	c.target(name, 0, x-w/2, y-h/2, x+w/2, y-h/2, x+w/2, y+h/2, x-w/2, y+h/2)
}

// TargetPolygon names the polygon through x0, y0, x1, y1 and so on.
func (c *Canvas) TargetPolygon(name string, xy ...float64) { c.target(name, 0, xy...) }

func (c *Canvas) target(name string, radius float64, xy ...float64) {
	t := Target{Name: name, Points: make([][2]int, len(xy)/2)}
	for i := range t.Points {
		x, y := c.TransformPoint(xy[2*i], xy[2*i+1])
		t.Points[i] = [2]int{int(math.Round(x)), int(math.Round(y))}
	}
	x0, y0 := c.TransformPoint(0, 0)
	x1, y1 := c.TransformPoint(radius, 0)
	t.Radius = int(math.Round(math.Hypot(x1-x0, y1-y0)))
	c.Targets = append(c.Targets, t)
}

// Frame names a frame. It follows the current transform, which must not turn it.
func (c *Canvas) Frame(f Frame) {
	x, y := c.TransformPoint(f.Origin[0], f.Origin[1])
	nextX, nextY := c.TransformPoint(f.Origin[0]+f.Step[0], f.Origin[1]+f.Step[1])
	f.Origin, f.Step = [2]float64{x, y}, [2]float64{nextX - x, nextY - y}
	c.Frames = append(c.Frames, f)
}
