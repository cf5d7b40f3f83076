package render

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"referee/render/internal/canvas"
	"referee/render/internal/fonts"
	"referee/rules"
	"referee/rules/say"
)

// Score writes a score as the pictures do: "7", "7½", "¾".
func Score(points float64) string {
	whole, part := math.Modf(points)
	fraction, simple := map[float64]string{0.25: "¼", 0.5: "½", 0.75: "¾"}[part]
	switch {
	case !simple:
		return strconv.FormatFloat(points, 'f', -1, 64)
	case whole == 0:
		return fraction
	}
	return Score(whole) + fraction
}

// A chip is one seat's part of the footer.
type chip struct {
	seat rules.Seat
	text string
	lit  bool // the seat is to move, or has won
}

const (
	footerMargin = 16
	chipHeight   = 46
	chipGap      = 8
	markRadius   = 15
	markRoom     = 52
)

func (c chip) width() float64 {
	if c.text == "" {
		return markRoom
	}
	return markRoom + canvas.TextWidth(c.text, canvas.Small+2) + 12
}

// drawFooter shows the title, and each seat's mark, score and standing.
func drawFooter(c *canvas.Canvas, title say.Text, chips []chip) {
	top := c.Height() - canvas.FooterHeight
	middle := float64(top) + canvas.FooterHeight/2
	c.Identity()
	c.Block(0, top, canvas.Width, canvas.FooterHeight, canvas.Ink)

	right := float64(canvas.Width - footerMargin)
	for _, ch := range slices.Backward(chips) {
		width := ch.width()
		c.Stamp(ch, right-width/2, middle, width, chipHeight, ch.draw)
		right -= width + chipGap
	}
	text := c.Say(title)
	if size := canvas.FitText(text, canvas.Medium, right-2*footerMargin); size >= canvas.Small-2 {
		c.TextLeft(text, footerMargin+4, middle, size, canvas.Paper)
	}
}

// footerTitle is the game's title, or else a result that no one chip can tell.
func footerTitle(b Board) say.Text {
	part, n := shownPart(b)
	switch winners := len(b.Outcome.Winners); {
	case n > 0 && !b.Outcome.Over:
		return say.T("Part {n}: {game}", "n", n, "game", say.Marked(part.Title))
	case b.NoResult:
		return say.T("No result")
	case !b.Outcome.Over || winners == 1:
		return b.title()
	case winners == 0:
		return say.T("No winner")
	case b.Game.Team:
		return say.T("The team wins")
	}
	return say.T("Shared win")
}

func (b Board) title() say.Text {
	lacking := func(r rune) bool { return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !fonts.Bold.Has(r) }
	if b.Title == "" || strings.ContainsFunc(b.Title, lacking) {
		return say.Marked(b.Game.Title)
	}
	return say.Plain(b.Title)
}

func (c chip) draw(on *canvas.Canvas) {
	fill, ink := canvas.Mix(canvas.Ink, canvas.White, 0.2), canvas.Paper
	if c.lit {
		fill, ink = canvas.Paper, canvas.Ink
	}
	width := c.width()
	on.DrawRoundedRectangle(-width/2, -chipHeight/2, width, chipHeight, chipHeight/2)
	on.Paint(fill)
	on.SeatMark(c.seat, (markRoom-width)/2, 0, markRadius)
	on.TextLeft(c.text, markRoom-width/2-4, 0, canvas.Small+2, ink)
}

func chipsOf(b Board) []chip {
	lit, word := b.Movers, say.T("to move")
	if b.Outcome.Over {
		lit, word = b.Outcome.Winners, say.T("wins")
	}
	chips := make([]chip, b.Seats)
	for i := range chips {
		seat := rules.Seat(i)
		chips[i] = chip{seat: seat, lit: slices.Contains(lit, seat)}
		var text []string
		if b.Outcome.Scores != nil {
			text = append(text, Score(b.Outcome.Scores[i]))
		}
		if chips[i].lit && len(lit) == 1 && (b.Seats <= 4 || text == nil) {
			text = append(text, b.Language.Say(word))
		}
		chips[i].text = strings.Join(text, " · ")
	}
	return chips
}

// describeStanding says in words what the footer shows.
func describeStanding(b Board) say.Text {
	names := func(seats []rules.Seat) say.Text { return say.Commas(say.Each(seats, canvas.Player)...) }
	var standing say.Text
	switch {
	case len(b.Movers) > 0:
		standing = say.T("To move: {players}.", "players", names(b.Movers))
	case b.NoResult:
		standing = say.T("Over, with no result.")
	case len(b.Outcome.Winners) > 0:
		standing = say.T("Won by {players}.", "players", names(b.Outcome.Winners))
	case b.Outcome.Over:
		standing = say.T("Over, with no winner.")
	}
	if b.Outcome.Scores == nil {
		return standing
	}
	scores := make([]say.Text, len(b.Outcome.Scores))
	for i, points := range b.Outcome.Scores {
		scores[i] = say.T("player {n} has {score}", "n", i+1, "score", Score(points))
	}
	return say.Sentences(standing, say.T("Score: {scores}.", "scores", say.Commas(scores...)))
}

// underTitle starts a picture's text with its title.
func underTitle(title say.Text, text ...say.Text) say.Text {
	return say.T("{title}. {text}", "title", title, "text", say.Sentences(text...))
}
