package lastmove

import (
	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Coach is what a game has to say about one position.
type Coach struct {
	// Question is the nudge. It gives away neither a strategy nor who is winning.
	Question say.Text

	// Idea and Reason each give some sentences, and a scene with their marks or nil.
	// Reason says what the advised move does, and may say nothing.
	Idea, Reason func(Advice) (say.Text, any)
}

// Hint words one step of some advice.
func (c Coach) Hint(lang *say.Language, step rules.HintStep, a Advice) rules.Hint {
	switch step {
	case rules.Idea:
		idea, scene := c.Idea(a)
		return rules.Hint{Text: lang.Say(say.Sentences(a.standing(), idea)), Scene: scene}
	case rules.Solution:
		reason, scene := c.Reason(a)
		return rules.Hint{Text: lang.Say(say.Sentences(a.verdict(), reason)), Move: a.Move, Scene: scene}
	default:
		return nudge.Hint(lang, a.standing(), c.Question)
	}
}

func (a Advice) standing() say.Text {
	switch a.Result {
	case rules.Win:
		return words.Outlook(true, 1)
	case rules.Loss:
		return words.Outlook(true, -1)
	default:
		return words.Outlook(false, 0)
	}
}

func (a Advice) verdict() say.Text {
	switch move := say.Code(a.Move); a.Result {
	case rules.Win:
		return say.T("Play {move}, and you can force a win.", "move", move)
	case rules.Loss:
		return say.T("No move wins against best play. Try {move}, and watch for a mistake.", "move", move)
	default:
		return say.T("I would play {move}, but I have not proved that it is best.", "move", move)
	}
}
