// Package euclidpic draws Euclid's game: a sheet of paper on a cutting mat, marked
// out in the squares that can be cut from it.
package euclidpic

import (
	"image/color"
	"math"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/euclid"
	"referee/rules/say"
)

const (
	height, middle = 600, canvas.Width / 2
	captionY       = 50.0

	// The sheet lies within this room, with its long side across.
	roomWidth, roomHeight, roomMiddleY = 700.0, 270.0, 340.0
	lengthY, footY                     = 150.0, 542.0
)

var paper = canvas.RGB(0x9fd3e8)

type mat struct{}

func (mat) draw(c *canvas.Canvas) {
	const top, pitch = 96.0, 38
	art.Table(c)
	art.Cloth(c, 14, top, canvas.Width-28, height-top-12)
	for x := 58.0; x < canvas.Width-40; x += pitch {
		for y := top + pitch; y < height-36; y += pitch {
			c.DrawCircle(x, y, 2)
		}
	}
	c.Paint(canvas.Tint(canvas.Leaf))
}

// A sheet is where the paper lies. Its squares are counted from the right.
type sheet struct {
	left, right, top float64
	side             float64 // of a square
	squares, shown   int
}

func sheetOf(s euclid.Scene) sheet {
	const thinnest = 8 // of what remains beside the squares
	p := sheet{squares: s.Larger / s.Smaller}
	p.shown = min(p.squares, euclid.SquaresShown)
	rest := float64(s.Larger%s.Smaller) / float64(s.Smaller)
	length := float64(p.shown) + rest
	room := length
	if s.Golden {
		room = max(room, math.Phi)
	}
	p.side = math.Floor(min(roomHeight, roomWidth/room))
	width := length * p.side
	if rest > 0 {
		width = max(width, float64(p.shown)*p.side+thinnest)
	}
	p.left = middle - room*p.side/2
	p.right, p.top = p.left+width, roomMiddleY-p.side/2
	return p
}

// Draw draws the sheet, its two numbers, and the last move.
func Draw(lang *say.Language, s euclid.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, mat{}, mat{}.draw)
	drawCaption(c, s)
	if s.Smaller == 0 {
		art.Caption(c, c.T("Nothing is left to cut"), middle, roomMiddleY, roomWidth, canvas.Ink, canvas.White)
		drawNumbers(c, s)
		return c
	}
	p := sheetOf(s)
	c.DrawRectangle(p.left+6, p.top+8, p.right-p.left, p.side)
	c.Paint(canvas.Shade(canvas.Leaf))
	c.DrawRectangle(p.left, p.top, p.right-p.left, p.side)
	c.Outline(canvas.Paper, canvas.Line)
	for n := p.shown; n >= 1; n-- {
		p.drawSquare(c, s, n)
	}
	if rest := s.Larger % s.Smaller; rest > 0 && !s.Golden {
		x := (p.left + p.right - float64(p.shown)*p.side) / 2
		text := c.T("{n} over|#what remains after dividing", "n", rest)
		size := canvas.FitText(text, canvas.Small+4, 300)
		x = max(x, 40+canvas.TextWidth(text, size)/2)
		c.Tag(text, x, p.top+p.side+38, size, canvas.Ink, canvas.Paper)
	}
	if s.Golden {
		p.drawGolden(c)
	}
	drawNumbers(c, s)
	return c
}

// drawSquare draws square n, with how much goes if it is cut off. The last that is
// shown stands for all the rest.
func (p sheet) drawSquare(c *canvas.Canvas, s euclid.Scene, n int) {
	x, y, cut := p.right-float64(n)*p.side, p.top, n
	if n == p.shown {
		cut = p.squares
	}
	var fill color.RGBA
	switch {
	case n <= s.Advised:
		fill = canvas.Tint(canvas.Advice)
	case n%2 == 0:
		fill = canvas.Tint(paper)
	default:
		fill = paper
	}
	c.DrawRectangle(x, y, p.side, p.side)
	c.Outline(fill, canvas.Line)
	c.TargetBox(strconv.Itoa(cut), x+p.side/2, y+p.side/2, p.side, max(p.side, 120))
	text := "−" + c.Say(say.Number(cut*s.Smaller))
	size := canvas.FitText(text, min(canvas.Huge-24, 0.4*p.side), p.side-10)
	if cut > n {
		c.Tag("…", x+p.side, y-22, canvas.Small, canvas.Ink, canvas.White)
	}
	if size >= canvas.Small-4 {
		c.Text(text, x+p.side/2, y+p.side/2, size, canvas.Ink)
	} else {
		text = strconv.Itoa(cut) + "×"
		c.Text(text, x+p.side/2, y+p.side/2, canvas.FitText(text, canvas.Medium, p.side-8), canvas.Ink)
	}
	if cut == s.Advised {
		c.DrawLine(x, y-14, x, y+p.side+14)
		c.Dash(canvas.Advice, 7)
	}
}

// drawGolden marks how far a golden rectangle would reach from the left end.
func (p sheet) drawGolden(c *canvas.Canvas) {
	x := p.left + math.Phi*p.side
	c.DrawLine(x, p.top-12, x, p.top+p.side+12)
	c.Trace(canvas.Ink, 11)
	c.DrawLine(x, p.top-12, x, p.top+p.side+12)
	c.Trace(canvas.Gold, 6)
	c.Star(x, p.top-14, 18)
	c.Outline(canvas.Gold, 2)
	c.Star(190, footY, 18)
	c.Outline(canvas.Gold, 2)
	art.Caption(c, c.T("1.618… × the short side"), middle+20, footY, 400, canvas.White, canvas.Advice)
}

func drawNumbers(c *canvas.Canvas, s euclid.Scene) {
	text := c.T("{larger} by {smaller}|#the sides of a rectangle", "larger", s.Larger, "smaller", s.Smaller)
	c.Tag(text, middle, lengthY, canvas.FitText(text, canvas.Large, roomWidth-60), canvas.Ink, canvas.White)
}

func drawCaption(c *canvas.Canvas, s euclid.Scene) {
	const width = canvas.Width - 40
	switch {
	case s.Advised > 0:
		art.Caption(c, c.T("take {n}", "n", s.Advised*s.Smaller), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Taken > 0:
		sum := say.Joined(" ", say.Number(s.From), say.Plain("−"), say.Number(s.Taken), say.Plain("="), say.Number(s.From-s.Taken))
		art.MoveCaption(c, s.Taker, c.Say(sum), middle, captionY, width)
	case s.LastLoses:
		art.Caption(c, c.T("Cut off squares. The last one loses"), middle, captionY, width, canvas.Ink, canvas.White)
	default:
		art.Caption(c, c.T("Cut off one square or more"), middle, captionY, width, canvas.Ink, canvas.White)
	}
}

// Describe is the text of [Draw].
func Describe(s euclid.Scene) say.Text {
	text := []say.Text{
		say.T("The numbers are {larger} and {smaller}. A move takes a multiple of the smaller from the larger, until one is 0.", "larger", s.Larger, "smaller", s.Smaller),
		art.DescribeLastMove(!s.LastLoses, s.InSum),
	}
	if s.Taken > 0 {
		text = append(text, say.T("Last move: {player} took {n} from {number}.", "player", canvas.Player(s.Taker), "n", s.Taken, "number", s.From))
	}
	if s.Golden && s.Smaller > 0 {
		text = append(text, say.T("A line marks 1.618… times the smaller."))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Marked to take: {n}.", "n", s.Advised*s.Smaller))
	}
	return say.Sentences(text...)
}
