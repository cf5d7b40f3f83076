// Package fifteenpic draws fifteen: cards on a stall, or on the magic square.
package fifteenpic

import (
	"slices"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules"
	"referee/rules/fifteen"
	"referee/rules/say"
)

const (
	height = canvas.MinHeight
	middle = canvas.Width / 2
	cards  = 9

	// The cloth lies between the two players' trays.
	left, width           = 16.0, 768.0
	trayHeight            = 112.0
	clothY, clothHeight   = 130.0, 276.0
	cardWidth, cardHeight = 116.0, 122.0
)

func trayY(seat rules.Seat) float64 { return 66 + float64(seat)*(height-2*66) }

// home is a card's place on the cloth, in rows of five like its button.
func home(n int) (x, y float64) {
	row, column := (n-1)/5, (n-1)%5
	return middle + (float64(column)-2+float64(row)/2)*(cardWidth+20), clothY + clothHeight/2 + (float64(row)-0.5)*cardHeight
}

type stall struct{}

func (stall) draw(c *canvas.Canvas) {
	art.Table(c)
	art.Cloth(c, left, clothY, width, clothHeight)
	for n := 1; n <= cards; n++ {
		x, y := home(n)
		c.DrawRoundedRectangle(x-cardWidth/2+12, y-cardHeight/2+12, cardWidth-24, cardHeight-24, 10)
		c.Paint(canvas.RGB(0x347a5b))
	}
	for seat := range rules.Seat(2) {
		c.DrawRoundedRectangle(left, trayY(seat)-trayHeight/2, width, trayHeight, 24)
		c.Outline(canvas.Paper, canvas.Line)
		c.SeatMark(seat, left+58, trayY(seat), 32)
	}
}

func marks(s fifteen.Scene) tiles.Marks {
	return tiles.Marks{Held: s.Held, Last: tiles.One(s.Last), Marked: s.Marked, Advised: tiles.One(s.Advised)}
}

// Draw draws the free cards on the cloth, and each player's in a tray.
func Draw(lang *say.Language, s fifteen.Scene) *canvas.Canvas {
	if len(s.Layout) == cards {
		return drawLayout(lang, s)
	}
	if s.Magic {
		return drawSquare(lang, s)
	}
	c, m := canvas.Start(lang, height, stall{}, stall{}.draw), marks(s)
	m.Last = append(m.Last, s.Triple...)
	for n := 1; n <= cards; n++ {
		if tile := m.Tile(n); tile.Holder == tiles.Nobody {
			x, y := home(n)
			tile.Draw(c, x, y, cardWidth, cardHeight)
		} else {
			place := float64(slices.Index(s.Held[tile.Holder], n))
			tile.Draw(c, left+184+place*124, trayY(tile.Holder), cardWidth, trayHeight-10)
		}
	}
	if s.Triple != nil {
		c.Tag(c.Say(tiles.Addition(s.Triple))+" = 15", middle, clothY+clothHeight/2, canvas.Large, canvas.Ink, canvas.Gold)
	}
	return c
}

// Describe is the text of [Draw].
func Describe(s fifteen.Scene) say.Text {
	text := marks(s).Text(cards)
	switch {
	case len(s.Layout) == cards:
		return say.Sentences(describeLayout(s), text)
	case s.Magic:
		return say.Sentences(text,
			say.T("The numbers are laid out as a magic square, with the rows 2 7 6, 9 5 1 and 4 3 8. Every row, column and diagonal makes 15."))
	case s.Triple != nil:
		return say.Sentences(say.T("{sum} = 15.", "sum", tiles.Addition(s.Triple)), text)
	}
	return say.Sentences(text, say.T("Three numbers that add up to 15 win."))
}
