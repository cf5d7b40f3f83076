package words

import (
	"strings"

	"referee/rules/say"
)

// Quoted is [Quote], for any language.
func Quoted(text string) say.Text {
	if quoted := Quote(text); strings.HasPrefix(quoted, "`") {
		return say.Plain(quoted)
	}
	return say.T("nothing")
}
