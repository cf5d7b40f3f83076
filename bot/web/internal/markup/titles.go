package markup

import (
	"cmp"

	"referee/rules/say"
)

var titles = map[string]say.Text{
	"board":       say.T("My games"),
	"contest":     say.T("Contest"),
	"forget":      say.T("Forget me"),
	"games":       say.T("All games"),
	"help":        say.T("Home"),
	"hint":        say.T("Hint"),
	"homework":    say.T("Homework"),
	"invent":      say.T("Invent a game"),
	"leaderboard": say.T("Leaderboard"),
	"lesson":      say.T("Lesson"),
	"markbook":    say.T("Markbook"),
	"master":      say.T("Earn a badge"),
	"move":        say.T("Type a move"),
	"mydata":      say.T("My data"),
	"notebook":    say.T("Notebook"),
	"plans":       say.T("Your saved plans"),
	"play":        say.T("Play"),
	"profile":     say.T("Profile"),
	"puzzle":      say.T("Puzzles"),
	"resign":      say.T("Resign"),
	"review":      say.T("Review"),
	"rules":       say.T("Rules"),
	"settings":    say.T("Settings"),
	"sheet":       say.T("Worksheets"),
	"tournament":  say.T("Tournament"),
	"vote":        say.T("Class vote"),
}

// Title is what a command is called on a page. One that has no title yet goes by its name.
func Title(command string) say.Text { return cmp.Or(titles[command], say.Capital(say.Plain(command))) }
