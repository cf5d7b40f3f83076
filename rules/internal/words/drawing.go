package words

import (
	"regexp"
	"strings"
)

var (
	drawing      = regexp.MustCompile(`\b(?:board|row) ?[=:] ?`)
	drawingAtEnd = regexp.MustCompile(drawing.String() + `[^ ,;]*?([.…]+)(?:[!? ][.!?… ]*)?$`)
)

// HasDrawing reports whether cleaned text has an option whose value is drawn in signs.
func HasDrawing(text string) bool { return drawing.MatchString(text) }

// FinalDots returns the dots that [Clean] would take for a full stop, where they
// end a drawing such as board=#./.. or row=TF.. and so stand for squares.
func FinalDots(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(latinise(strings.Map(plain, text)))), " ")
	found := drawingAtEnd.FindStringSubmatch(strings.ReplaceAll(text, "'", ""))
	if found == nil {
		return ""
	}
	return found[1]
}

var ellipses = strings.NewReplacer("…", "...", "‥", "..")

// Drawing returns a drawing as it was typed, before a phone joined its dots up.
func Drawing(value string) string { return ellipses.Replace(value) }
