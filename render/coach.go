package render

import (
	"referee/render/internal/canvas"
	"referee/render/internal/coachpic"
	"referee/rules/notebook"
	"referee/rules/say"
)

// DrawSheet draws a page of a notebook. A line of numbers is wrapped into rows
// of so many columns.
func DrawSheet(sheet notebook.Sheet, columns int) Picture {
	defer takeEasel()()
	game := say.Marked(sheet.Page.Game().Title)
	title := say.T("{game}: notebook", "game", game)
	if sheet.Sieve {
		title = say.T("{game}: sieve", "game", game)
	}
	return titled(title, coachpic.DrawSheet(sheet, columns), coachpic.DescribeSheet(sheet))
}

// titled finishes a picture with a footer that has only a title.
func titled(title say.Text, c *canvas.Canvas, text ...say.Text) Picture {
	drawFooter(c, title, nil)
	return finish(c, c.Say(underTitle(title, text...)))
}

// What [DrawCard] draws.
type (
	// A Card is one player's record.
	Card = coachpic.Card
	// A Badge is a game that can be mastered, and how near a player is.
	Badge = coachpic.Badge
)

// DrawCard draws a player's card.
func DrawCard(card Card) Picture {
	defer takeEasel()()
	return titled(coachpic.CardTitle(card), coachpic.DrawCard(card), coachpic.DescribeCard(card))
}
