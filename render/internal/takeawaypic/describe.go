package takeawaypic

import (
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
	text := []say.Text{pile, say.T("A move takes 1 to {most}.", "most", s.Take), describeGoal(s)}
	if s.Taken > 0 {
		text = append(text, say.T("Last move: {player} took {n}.", "player", canvas.Player(s.Taker), "n", s.Taken))
	}
	if len(s.Safe) > 0 {
		text = append(text, say.T("Marked as good to leave: the numbers from {first} up, in steps of {step}.", "first", s.Safe[0], "step", s.Take+1))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Marked to take: {n}.", "n", s.Advised))
	}
	return say.Sentences(text...)
}

func describeGoal(s takeaway.Scene) say.Text {
	switch {
	case s.LastWins:
		return say.T("Whoever takes the last one wins.")
	case s.Look == takeaway.House:
		return say.T("The last one is the ogre, and whoever takes him loses.")
	}
	return say.T("Whoever takes the last one loses.")
}
