package geom

// A [Stick] turns in steps of SlantStep degrees, so it can lie in Slants ways.
const (
	SlantStep = 15
	Slants    = 180 / SlantStep
)

// A Stick is a rectangle 1 wide, border included. Its corners are not on the
// lattice, but every question about it is still settled in integers, provided
// that lengths and coordinates are within ±200.
type Stick struct {
	Centre Point
	Slant  int // steps anticlockwise from the x axis
	Length int
}

// Touches reports whether s and t share any point. Two rectangles are apart
// just when a side of one has the whole of the other beyond it.
func (s Stick) Touches(t Stick) bool { return !s.sideParts(t) && !t.sideParts(s) }

// sideParts reports whether t is wholly beyond a side or an end of s. Like all
// the sums here, it works in eighths.
func (s Stick) sideParts(t Stick) bool {
	d, cos, sin := t.Centre.Sub(s.Centre).Mul(2), cos4(s.Slant), sin4(s.Slant)
	along, across := t.reach(s.Slant)
	return cos.times(d.Y).plus(sin.times(-d.X)).abs().exceeds(across.plus(whole(4))) ||
		cos.times(d.X).plus(sin.times(d.Y)).abs().exceeds(along.plus(whole(4*s.Length)))
}

// reach is how far s extends from its centre, along a slant and across it.
func (s Stick) reach(slant int) (along, across surd) {
	acute := abs(s.Slant-slant) % Slants
	acute = min(acute, Slants-acute)
	cos, sin := cosines[acute], cosines[Slants/2-acute]
	return cos.times(s.Length).plus(sin), sin.times(s.Length).plus(cos)
}

// Overhangs reports whether s sticks out of a rectangle centred on the origin:
// past its left or right edge, and past its top or bottom. Flush is within.
func (s Stick) Overhangs(width, height int) (sideways, upOrDown bool) {
	x, y := s.reach(0)
	return x.exceeds(whole(4*width - 8*abs(s.Centre.X))), y.exceeds(whole(4*height - 8*abs(s.Centre.Y)))
}
