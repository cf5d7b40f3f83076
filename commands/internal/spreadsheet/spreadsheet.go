// Package spreadsheet writes downloads that a spreadsheet opens rightly.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"
)

// CSV writes some rows. Whatever a user typed must have been through [Inert].
func CSV(rows [][]string) ([]byte, error) {
	// The byte-order mark makes Excel read the names as UTF-8.
	sheet := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(sheet)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return sheet.Bytes(), err
}

// formulaStart finds what would start a formula, at the start of a cell or
// where a spreadsheet that splits on another mark would take one to start.
var formulaStart = regexp.MustCompile(`(^|[;,])([\s\p{Z}\p{Cf}"]*[-+=@－＋＝＠])`)

// Inert makes some text plain text to a spreadsheet, on one line.
func Inert(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	return formulaStart.ReplaceAllString(text, "$1'$2")
}

// figures matches what a spreadsheet would turn into a date, a time or another number.
var figures = regexp.MustCompile(`^\s*(?:0\d+|\d{12,}|\(?\d+(?:\s*[-/.,:eE]\s*\d+)+\)?|\(\d+\))\s*$`)

// Verbatim is [Inert] for an answer, which may be such as "3/4" and must stay so.
func Verbatim(text string) string {
	if figures.MatchString(text) {
		text = "'" + text
	}
	return Inert(text)
}
