// Package nickname makes a name that a user chose safe to put in a message.
package nickname

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/bidi"
)

const (
	// Persian, Indian scripts and some emoji cannot be spelled without these.
	nonJoiner, joiner = '\u200c', '\u200d'

	// Whatever stands between these cannot reorder the text around it.
	isolate, endIsolate = "\u2068", "\u2069"

	// mostMarks is enough for any script. More would pile up over other lines.
	mostMarks = 4

	// shortest is the least room that a name is given.
	shortest = 8
)

// Markdown writes a name so that it shows as plain text on one line: as no
// formatting, link, mention or emoji code. It is cut short to take at most room
// characters, however they are counted. A name with nothing to see gives "".
func Markdown(name string, room int) string {
	name = visible(name)
	if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.M, unicode.Z, unicode.Cf) }) {
		return ""
	}
	room = max(room, shortest)
	if strings.ContainsFunc(name, rightToLeft) {
		return isolate + escaped(name, room-2) + endIsolate
	}
	return escaped(name, room)
}

// visible drops what cannot be seen, and leaves single spaces between words.
func visible(name string) string {
	marks := 0
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		const blankBraille = '\u2800'
		switch {
		case unicode.IsSpace(r), r == blankBraille:
			return ' '
		case r == joiner, r == nonJoiner:
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		case marks == mostMarks:
			return -1
		default:
			marks++
		}
		return r
	}, name)), " ")
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

// escaped puts a backslash before each mark that Markdown could act on, and
// never cuts between the two.
func escaped(name string, room int) string {
	var text strings.Builder
	used, cut := 0, 0 // cut is the last place that leaves room for an ellipsis
	for _, r := range name {
		if r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			text.WriteByte('\\')
			used++
		}
		text.WriteRune(r)
		switch used += utf16.RuneLen(r); {
		case used > room:
			return strings.TrimSpace(text.String()[:cut]) + "…"
		case used < room:
			cut = text.Len()
		}
	}
	return text.String()
}
