package words

import "referee/rules/say"

// Outlook opens a hint in a game with scores, by saying how the game stands
// for a player whose final lead would be margin.
func Outlook(proved bool, margin int) say.Text {
	switch {
	case !proved:
		return say.T("I cannot see to the end from here.")
	case margin > 0:
		return say.T("You can win from here.")
	case margin < 0:
		return say.T("Against perfect play you lose from here, but your opponent may slip.")
	}
	return say.T("Perfect play draws from here.")
}

// Forecast closes such a hint with a proved margin, whose size is written as by.
func Forecast(margin int, by say.Text) say.Text {
	switch {
	case margin > 0:
		return say.T("With best play you win by **{margin}**.", "margin", by)
	case margin < 0:
		return say.T("Against perfect play you still lose, by **{margin}**, and no move does better.", "margin", by)
	}
	return say.T("With best play it is a draw.")
}
