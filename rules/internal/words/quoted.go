package words

import (
	"math"
	"strings"

	"referee/rules/say"
)

// Quoted is [Quote], for any language.
func Quoted(text string) say.Text {
	if quoted := Quote(text); strings.HasPrefix(quoted, "`") {
		return say.Plain(quoted)
	}
	return say.T("nothing|#what was typed was empty")
}

// Quoted is the token as a refusal should repeat it.
func (t Token) Quoted() say.Text {
	if t.IsNumber && t.Number != math.MaxInt64 && t.Number != math.MinInt64 {
		return say.Number(t.Number)
	}
	return Quoted(t.Text)
}
