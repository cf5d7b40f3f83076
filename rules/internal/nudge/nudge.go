// Package nudge puts a first hint together, so that it can also be given to a
// class that must not be told who is winning.
package nudge

import (
	"referee/rules"
	"referee/rules/say"
)

// Hint returns a first hint: who stands to win, and then something to think
// about. That must make sense alone, and must not tell who is winning.
func Hint(lang *say.Language, standing, question say.Text) rules.Hint {
	return rules.Hint{Text: lang.Say(say.Sentences(standing, question)), Neutral: lang.Say(question)}
}

// Pointing is like [Hint], for a question that speaks of a picture.
func Pointing(lang *say.Language, standing, question say.Text, scene any) rules.Hint {
	hint := Hint(lang, standing, question)
	hint.Scene = scene
	return hint
}
