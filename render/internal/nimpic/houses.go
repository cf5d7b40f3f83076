package nimpic

import (
	"fmt"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/nim"
	"referee/rules/say"
)

const (
	streetHeight = 640
	lawnY        = 580.0 // the middle of the grass in front of the houses

	roomY, roomWidth, roomHeight, roofHeight = 112.0, 328.0, 392.0, 100.0
	floorDepth                               = 10
)

func roomX(house int) float64 { return 36 + float64(house)*canvas.Width/2 }

// A street says how the children are arranged, alike in both houses so that
// they can be compared at a glance. It is also the key of the cached backdrop.
type street struct{ floors, perFloor int }

func streetOf(s nim.Scene) street {
	switch most := max(s.Piles[0].Start, s.Piles[1].Start); {
	case most <= 9:
		return street{floors: 3, perFloor: 3}
	case most <= 20:
		return street{floors: 4, perFloor: 5}
	}
	return street{floors: 5, perFloor: 6}
}

func (st street) draw(c *canvas.Canvas) {
	art.Meadow(c, 330)
	for house := range 2 {
		art.House(c, roomX(house), roomY, roomWidth, roomHeight, roofHeight)
		for floor := range st.floors {
			c.DrawRectangle(roomX(house), roomY+float64(floor+1)*roomHeight/float64(st.floors)-floorDepth, roomWidth, floorDepth)
			c.Outline(canvas.Tint(canvas.Wood), 2)
		}
	}
}

// drawHouses draws the children in the ogre's two houses, and those just
// rescued on the grass in front.
func drawHouses(lang *say.Language, s nim.Scene) *canvas.Canvas {
	st := streetOf(s)
	c := canvas.Start(lang, streetHeight+footOf(s), st, st.draw)
	for house := range s.Piles {
		st.drawHouse(c, s, house)
	}
	drawLawn(c, s)
	return c
}

// drawHouse fills a house from the ground floor up. If there are too many to
// show, the top floor has a numeral for the rest.
func (st street) drawHouse(c *canvas.Canvas, s nim.Scene, house int) {
	p, middle := s.Piles[house], roomX(house)+roomWidth/2
	c.TargetBox(p.Letter, middle, roomY-roofHeight/2, roomWidth, roofHeight) // children may fill the room
	c.TargetBox(p.Letter, middle, roomY+roomHeight/2, roomWidth, roomHeight)
	ink, fill := labelColours(p)
	c.Tag(fmt.Sprintf("%s: %d", p.Letter, p.Left), middle, roomY-roofHeight/2, canvas.Large, ink, fill)

	w, storey := (roomWidth-8)/float64(st.perFloor), roomHeight/float64(st.floors)
	h, places := storey-floorDepth, st.floors*st.perFloor
	if p.Left > places {
		places -= st.perFloor
		art.Caption(c, c.T("and {n} more", "n", p.Left-places), middle, roomY+h/2, roomWidth, canvas.Ink, canvas.White)
	}
	centre := func(i int) (x, y float64) {
		return roomX(house) + 4 + (float64(i%st.perFloor)+0.5)*w, roomY + roomHeight - float64(i/st.perFloor)*storey - floorDepth - h/2
	}
	tall := min(h-4, w/art.FigureAspect)
	drawPieces(c, s, p, places, w, h, centre, func(i int, x, y float64) {
		if y += (h - tall) / 2; hasOgre(s) && childrenLeft(s) == 1 {
			art.Ogre(c, x, y, tall)
		} else {
			art.Child(c, childFace(house, i), false, x, y, tall)
		}
	})
	drawValue(c, s, p, roomX(house)+roomWidth, roomY)
}

// drawLawn shows the last move, and a few of those that it took. Before the
// first move it gives the rule of the last child.
func drawLawn(c *canvas.Canvas, s nim.Scene) {
	const tall, spacing, mostShown = 96, 70, 5
	house := 0
	if s.Piles[1].Taken > 0 {
		house = 1
	}
	p := s.Piles[house]
	if p.Taken == 0 {
		if !drawCaption(c, s, canvas.Width/2, lawnY, canvas.Width) {
			drawRule(c, s, tall)
		}
		return
	}
	drawCaption(c, s, roomX(house)+roomWidth/2, lawnY, canvas.Width/2-20)
	shown := min(p.Taken, mostShown)
	if p.Taken > mostShown {
		shown--
	}
	x := roomX(1-house) + roomWidth/2 - float64(min(p.Taken, mostShown)-1)*spacing/2
	for i := range shown {
		if i == 0 && hasOgre(s) && childrenLeft(s) == 0 {
			art.Ogre(c, x, lawnY, tall)
		} else {
			art.Child(c, childFace(house, p.Left+i), true, x, lawnY, tall)
		}
		x += spacing
	}
	if shown < p.Taken {
		c.Tag(fmt.Sprintf("+%d", p.Taken-shown), x+6, lawnY, canvas.Small, canvas.Ink, canvas.White)
	}
}

func drawRule(c *canvas.Canvas, s nim.Scene, tall float64) {
	if s.LastMove || s.InSum {
		return
	}
	if s.LastWins {
		art.Caption(c, c.T("The last child wins"), canvas.Width/2, lawnY, canvas.Width, canvas.Ink, canvas.White)
		return
	}
	art.Ogre(c, 180, lawnY, tall)
	art.Caption(c, c.T("The last one out is me!"), 430, lawnY, 430, canvas.Ink, canvas.White)
}

// childFace gives a child the same face inside a house and out of it.
func childFace(house, i int) int { return 7*house + i }

func childrenLeft(s nim.Scene) int { return s.Piles[0].Left + s.Piles[1].Left }

// hasOgre reports whether the last child is the ogre.
func hasOgre(s nim.Scene) bool { return !s.LastWins && !s.LastMove }
