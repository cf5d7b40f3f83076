package render

import (
	"referee/render/internal/canvas"
	"referee/render/internal/coachpic"
	"referee/rules"
	"referee/rules/notebook"
)

// DrawSheet draws a page of a notebook. A line of numbers is wrapped into rows
// of so many columns.
func DrawSheet(sheet notebook.Sheet, columns int) Picture {
	defer takeEasel()()
	title := sheet.Page.Game().Title + ": notebook"
	if sheet.Sieve {
		title = sheet.Page.Game().Title + ": sieve"
	}
	return titled(title, coachpic.DrawSheet(sheet, columns), coachpic.DescribeSheet(sheet))
}

// titled finishes a picture with a footer that has only a title.
func titled(title string, c *canvas.Canvas, text string) Picture {
	drawFooter(c, Board{Game: &rules.Game{Title: title}})
	return Picture{PNG: c.PNG(), Text: title + ". " + text}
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
	return titled(card.Title(), coachpic.DrawCard(card), coachpic.DescribeCard(card))
}
