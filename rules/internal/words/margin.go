package words

// Prospect opens a hint in a game with scores, by saying how the game stands
// for a player whose final lead would be margin. It ends in a space.
func Prospect(proved bool, margin int) string {
	switch {
	case !proved:
		return "I cannot see to the end from here. "
	case margin > 0:
		return "You can win from here. "
	case margin < 0:
		return "Against perfect play you lose from here, but your opponent may slip. "
	}
	return "Perfect play draws from here. "
}

// Ending closes such a hint with a proved margin, whose size is written as by.
func Ending(margin int, by string) string {
	switch {
	case margin > 0:
		return "With best play you win by **" + by + "**."
	case margin < 0:
		return "Against perfect play you still lose, by **" + by + "**, and no move does better."
	}
	return "With best play it is a draw."
}
