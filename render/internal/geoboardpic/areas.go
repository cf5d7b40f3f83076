package geoboardpic

import (
	"math"
	"slices"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/geoboard"
	"referee/rules/say"
)

// drawLabels marks whose each territory and pocket is.
func (b board) drawLabels(c *canvas.Canvas, s geoboard.Scene) {
	for seat, t := range s.Territories {
		if t.Band != nil {
			x, y, room := b.labelSpot(t.Band, nil)
			c.SeatMark(rules.Seat(seat), x, y, min(max(room-7, 10), 22))
		}
	}
	for _, obstacle := range s.Obstacles {
		x, y, room := b.labelSpot(obstacle, nil)
		arm := min(max(0.45*room, 4), 12)
		c.DrawLine(x-arm, y-arm, x+arm, y+arm)
		c.DrawLine(x-arm, y+arm, x+arm, y-arm)
		c.Trace(canvas.Stone, 4)
	}
	for _, pocket := range s.Pockets {
		x, y, _ := b.labelSpot(pocket.Outline, s.Obstacles)
		var owners []rules.Seat
		for seat, share := range pocket.Shares {
			if share > 0 {
				owners = append(owners, rules.Seat(seat))
			}
		}
		const markRoom, tall = 24, 36
		text := pocket.Area.String()
		wide := canvas.TextWidth(text, canvas.Small) + markRoom*float64(len(owners)) + 20
		c.DrawRoundedRectangle(x-wide/2, y-tall/2, wide, tall, tall/2)
		c.Outline(canvas.White, 2)
		for i, seat := range owners {
			c.SeatMark(seat, x-wide/2+tall/2+markRoom*float64(i), y, 10)
		}
		c.TextRight(text, x+wide/2-9, y, canvas.Small, canvas.Ink)
	}
}

// labelSpot finds a place in a shape, and out of its islands, that is far from
// any side and from any peg. Room is the distance to the nearest.
func (b board) labelSpot(shape geoboard.Shape, islands []geoboard.Shape) (x, y, room float64) {
	// Places are tried at sixths of a square, which puts one in every triangle.
	const parts = 6
	shapes := append([]geoboard.Shape{shape}, islands...)
	byX := func(p, q geoboard.Peg) int { return p.X - q.X }
	byY := func(p, q geoboard.Peg) int { return p.Y - q.Y }
	var best complex128
	for i := parts * slices.MinFunc(shape, byX).X; i < parts*slices.MaxFunc(shape, byX).X; i++ {
		for j := parts * slices.MinFunc(shape, byY).Y; j < parts*slices.MaxFunc(shape, byY).Y; j++ {
			z := complex(float64(i)/parts, float64(j)/parts)
			if !contains(shape, z) || slices.ContainsFunc(islands, func(island geoboard.Shape) bool { return contains(island, z) }) {
				continue
			}
			gap := art.Distance(z, pegNear(z), pegNear(z))
			for _, s := range shapes {
				for k := 0; k < len(s) && gap > room; k++ {
					gap = min(gap, art.Distance(z, place(s[k]), place(s[(k+1)%len(s)])))
				}
			}
			if gap > room {
				best, room = z, gap
			}
		}
	}
	return left + real(best)*b.pitch(), bottom - imag(best)*b.pitch(), room * b.pitch()
}

func place(p geoboard.Peg) complex128 { return complex(float64(p.X), float64(p.Y)) }

func pegNear(z complex128) complex128 { return complex(math.Round(real(z)), math.Round(imag(z))) }

// contains reports whether a place is inside a shape, by counting the sides that
// pass to its right.
func contains(shape geoboard.Shape, z complex128) bool {
	inside := false
	for i, p := range shape {
		a, b := place(p)-z, place(shape[(i+1)%len(shape)])-z
		if (imag(a) > 0) != (imag(b) > 0) && real(a)-imag(a)*real(b-a)/imag(b-a) > 0 {
			inside = !inside
		}
	}
	return inside
}

// drawAreas shows each seat's area and the counts of pegs that give it, and what is left.
func drawAreas(c *canvas.Canvas, s geoboard.Scene) {
	const x, wide, tall, gap = 726, 128, 236, 12
	for seat, t := range s.Territories {
		top := float64(boardTop + seat*(tall+gap))
		c.DrawRoundedRectangle(x-wide/2, top, wide, tall, 20)
		c.Outline(canvas.Tint(canvas.SeatColour(rules.Seat(seat))), canvas.Line)
		c.SeatMark(rules.Seat(seat), x, top+42, 24)

		area, notes := t.Area, say.Lines(say.T("{n} on band", "n", len(t.Band)), say.T("{n} inside", "n", len(t.Inside)))
		if t.Band == nil {
			notes = say.T("no corner\nyet")
		}
		if s.Over {
			var share geoboard.Area
			for _, pocket := range s.Pockets {
				share += pocket.Shares[seat]
			}
			if area += share; share > 0 {
				notes = say.T("{area} + {share}\nin pockets", "area", t.Area.String(), "share", share.String())
			}
		}
		c.Text(area.String(), x, top+108, canvas.Large, canvas.Ink)
		for i, note := range strings.SplitN(c.Say(notes), "\n", 2) {
			c.Text(note, x, top+166+34*float64(i), canvas.FitText(note, canvas.Small, wide-12), canvas.Ink)
		}
	}
	rest, word, fill := s.Open, c.T("open"), fieldColour
	if s.Over {
		rest, word, fill = s.Blocked, c.T("blocked"), canvas.Stone
	}
	const top = boardTop + 2*(tall+gap)
	c.DrawRoundedRectangle(x-wide/2, top, wide, boardTop+boardSide-top, 20)
	c.Outline(fill, canvas.Line)
	c.Text(rest.String(), x, top+56, canvas.Large, canvas.Ink)
	c.Text(word, x, top+106, canvas.FitText(word, canvas.Small, wide-12), canvas.Ink)
}
