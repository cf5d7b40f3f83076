package coachpic

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"referee/render/internal/canvas"
	"referee/rules/say"
)

// A Card is one player's record.
type Card struct {
	Ratings []float64 // oldest first; none if they have no rating
	Unsure  bool      // the latest is still a rough one

	Duels, Solo [3]int // won, drawn and lost

	Streak, Solved int // days running, and puzzles in all

	Badges []Badge

	Language *say.Language // of the picture; nil is English
}

// A Badge is a game that can be mastered, and how near a player is.
type Badge struct {
	Game       string
	Wins, Need int
	Title      string // the game's, in English; without one, the badge shows Game
}

func (b Badge) label() say.Text { return cmp.Or(say.Marked(b.Title), say.Plain(b.Game)) }

func (b Badge) earned() bool { return b.Wins >= b.Need }

func (card Card) earned() []Badge {
	return slices.DeleteFunc(slices.Clone(card.Badges), func(b Badge) bool { return !b.earned() })
}

type cardBackdrop struct{}

// DrawCard draws a player's card.
func DrawCard(card Card) *canvas.Canvas {
	c := canvas.Start(card.Language, canvas.MaxHeight, cardBackdrop{}, func(c *canvas.Canvas) {
		for _, box := range [][4]float64{{16, 16, 540, 180}, {568, 16, 216, 180}, {16, 208, 768, 102}} {
			c.DrawRoundedRectangle(box[0], box[1], box[2], box[3], 18)
			c.Outline(canvas.White, canvas.Line)
		}
		c.DrawRoundedRectangle(16, 322, 768, 400, 18)
		c.Outline(canvas.Mix(canvas.Ink, canvas.SeatColour(0), 0.22), canvas.Line)
	})
	drawRating(c, card)
	drawStreak(c, card)
	drawTally(c, say.T("Duels"), card.Duels, 237)
	drawTally(c, say.T("Referee"), card.Solo, 281)
	const columns = 3
	rows := (len(card.Badges) + columns - 1) / columns
	for i, badge := range card.Badges {
		drawBadge(c, badge, 50+float64(i%columns)*250, 330+(float64(i/columns)+0.5)*min(384/float64(rows), 56))
	}
	return c
}

func drawRating(c *canvas.Canvas, card Card) {
	const x, y, w, h = 232, 44, 296, 124
	fit(c, say.T("Rating"), canvas.Small+2, 184).left(c, 36, 48, canvas.Bark)
	if len(card.Ratings) == 0 {
		fit(c, say.T("None yet"), canvas.Large, 500).left(c, 36, 104, canvas.Faint)
		fit(c, say.T("Challenge a friend to get one"), canvas.Small, 500).left(c, 36, 160, canvas.Faint)
		return
	}
	last := len(card.Ratings) - 1
	text := card.rating()
	c.TextLeft(text, 34, 106, canvas.FitText(text, 68, 184), canvas.Ink)
	low, high := slices.Min(card.Ratings), slices.Max(card.Ratings)
	fit(c, say.T("best {rating}", "rating", fmt.Sprintf("%.0f", high)), canvas.Small, 184).left(c, 36, 164, canvas.Faint)

	point := func(i int) (float64, float64) {
		return x + w*float64(i+1-min(last, 1))/float64(max(last, 1)), y + (h-24)*(high-card.Ratings[i]+1)/(high-low+2)
	}
	trace := func() {
		for i := range card.Ratings {
			c.LineTo(point(i))
		}
	}
	c.MoveTo(x, y+h)
	trace()
	c.LineTo(x+w, y+h)
	c.Paint(canvas.Tint(canvas.SeatColour(0)))
	trace()
	c.Trace(canvas.SeatColour(0), 5)
	endX, endY := point(last)
	c.DrawCircle(endX, endY, 9)
	c.Outline(canvas.Gold, canvas.Line)
}

func (card Card) rating() string {
	text := fmt.Sprintf("%.0f", card.Ratings[len(card.Ratings)-1])
	if card.Unsure {
		text += "?"
	}
	return text
}

func drawStreak(c *canvas.Canvas, card Card) {
	fit(c, say.T("Daily streak"), canvas.Small+2, 196).centre(c, 676, 48, canvas.Bark)
	outer, inner, ink := canvas.RGB(0xf26b2a), canvas.Gold, canvas.Ink
	if card.Streak == 0 {
		outer, inner, ink = canvas.Stone, canvas.White, canvas.Faint
	}
	flame(c, 628, 140, 36)
	c.Outline(outer, canvas.Line)
	flame(c, 628, 136, 18)
	c.Paint(inner)
	fit(c, say.Number(card.Streak), 68, 104).centre(c, 716, 108, ink)
	fit(c, say.T("{n} solved", "n", card.Solved), canvas.Small, 196).centre(c, 676, 168, canvas.Faint)
}

// flame adds the path of a flame that stands on (x, y), and is 2r high.
func flame(c *canvas.Canvas, x, y, r float64) {
	c.MoveTo(x, y)
	c.CubicTo(x-0.9*r, y, x-r, y-0.8*r, x-0.5*r, y-1.3*r)
	c.QuadraticTo(x-0.45*r, y-r, x-0.25*r, y-0.95*r)
	c.QuadraticTo(x-0.35*r, y-1.6*r, x+0.15*r, y-2*r)
	c.CubicTo(x+0.15*r, y-1.3*r, x+1.5*r, y-0.1*r, x, y)
	c.ClosePath()
}

func drawTally(c *canvas.Canvas, title say.Text, tally [3]int, y float64) {
	const x, w, h = 150.0, 230.0, 24.0
	fit(c, title, canvas.Small+2, x-42).left(c, 36, y, canvas.Bark)
	played := tally[0] + tally[1] + tally[2]
	left := x
	for i, fill := range []color.RGBA{canvas.Leaf, canvas.Stone, canvas.Tint(canvas.Brick)} {
		width := w * float64(tally[i]) / float64(max(played, 1))
		c.DrawRectangle(left, y-h/2, width, h)
		c.Paint(fill)
		left += width
	}
	c.DrawRoundedRectangle(x, y-h/2, w, h, 4)
	c.Trace(canvas.Ink, canvas.Line)
	fit(c, results(tally), canvas.Small+2, 370).left(c, x+w+18, y, canvas.Ink)
}

func results(tally [3]int) say.Text {
	return say.T("{won} won, {drawn} drawn, {lost} lost", "won", tally[0], "drawn", tally[1], "lost", tally[2])
}

type medal struct{ wins, need int }

func drawBadge(c *canvas.Canvas, b Badge, x, y float64) {
	dim := canvas.Mix(canvas.Ink, canvas.Sky, 0.36)
	c.Stamp(medal{b.Wins, b.Need}, x, y, 48, 44, func(c *canvas.Canvas) {
		c.Scale(0.55, 0.55)
		if b.earned() {
			drawMedal(c)
			return
		}
		// A ring with an arc for each win needed.
		for i := range b.Need {
			arc, colour := 2*math.Pi/float64(b.Need), dim
			if i < b.Wins {
				colour = canvas.Gold
			}
			c.DrawArc(0, 0, 23, float64(i)*arc-math.Pi/2+0.2, float64(i+1)*arc-math.Pi/2-0.2)
			c.Trace(colour, 4)
		}
		c.Star(0, 1, 13)
		c.Paint(dim)
	})
	ink := canvas.Mix(canvas.Ink, canvas.Sky, 0.66)
	if b.earned() {
		ink = canvas.Gold
	}
	fit(c, b.label(), canvas.Small, 196).left(c, x+27, y, ink)
}

func drawMedal(c *canvas.Canvas) {
	for _, side := range []float64{-1, 1} {
		c.Polygon(0, -6, side*40, 12, side*30, 19, side*30, 31, 0, 16)
		c.Outline(canvas.Brick, 2)
	}
	const teeth = 14
	for i := range 2 * teeth {
		sin, cos := math.Sincos(float64(i) * math.Pi / teeth)
		reach := 32 - 4*float64(i%2)
		c.LineTo(reach*sin, reach*cos)
	}
	c.ClosePath()
	c.Outline(canvas.Gold, 2)
	c.DrawCircle(0, 0, 21)
	c.Paint(canvas.RGB(0xe59a1c))
	c.Star(0, 1, 17)
	c.Paint(canvas.White)
}

// DescribeCard says what a card shows.
func DescribeCard(card Card) say.Text {
	badges, rating := say.T("Badges: none yet."), say.T("Rating: none yet.")
	if names := say.Each(card.earned(), Badge.label); len(names) > 0 {
		badges = say.T("Badges: {games}.", "games", say.Commas(names...))
	}
	if len(card.Ratings) > 0 {
		rating = say.T("Rating: {rating}, from {first}.", "rating", card.rating(), "first", fmt.Sprintf("%.0f", card.Ratings[0]))
	}
	return say.Sentences(badges, rating, say.T("Duels: {duels}. Against the referee: {solo}. Daily streak: {streak}. Puzzles solved: {solved}.",
		"duels", results(card.Duels), "solo", results(card.Solo), "streak", card.Streak, "solved", card.Solved))
}

// CardTitle says how many badges a card has.
func CardTitle(card Card) say.Text {
	return say.T("{mastered} of {n, plural, other {# games}} mastered", "mastered", len(card.earned()), "n", len(card.Badges))
}

// Title says how many badges a card has, in the card's language.
func (card Card) Title() string { return card.Language.Say(CardTitle(card)) }
