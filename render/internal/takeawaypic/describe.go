package takeawaypic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/takeaway"
)

// Describe is the text of [Draw].
func Describe(s takeaway.Scene) say.Text {
	pile := say.T("Coins on the table: {n}.", "n", s.Left)
	if s.Look == takeaway.House {
		pile = say.T("Children in the house: {n}.", "n", s.Left)
	}
	moves := say.T("A move takes 1 to {most}.", "most", s.Take)
	if s.Amounts != nil {
		moves = art.DescribeAmounts(s.Amounts)
	}
	text := []say.Text{pile, moves, describeGoal(s)}
	if s.Taken > 0 {
		text = append(text, say.T("Last move: {player} took {n}.", "player", canvas.Player(s.Taker), "n", s.Taken))
	}
	if len(s.Safe) > 0 && s.Amounts != nil {
		nearest := s.Safe[max(0, len(s.Safe)-takeaway.MostShown):]
		text = append(text, say.T("Marked as good to leave: {numbers}.", "numbers", say.Commas(say.Runs(nearest)...)))
	} else if len(s.Safe) > 0 {
		text = append(text, say.T("Marked as good to leave: the numbers from {first} up, in steps of {step}.", "first", s.Safe[0], "step", s.Take+1))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Marked to take: {n}.", "n", s.Advised))
	}
	return say.Sentences(text...)
}

func describeGoal(s takeaway.Scene) say.Text {
	switch {
	case s.LastMove || s.InSum:
		return art.DescribeLastMove(s.LastWins, s.InSum)
	case s.LastWins:
		return say.T("Whoever takes the last one wins.")
	case s.Look == takeaway.House:
		return say.T("The last one is the ogre, and whoever takes him loses.")
	}
	return say.T("Whoever takes the last one loses.")
}
