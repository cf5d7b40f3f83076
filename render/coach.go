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
