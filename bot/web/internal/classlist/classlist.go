// Package classlist finds the names in a class list that a teacher has pasted:
// from a document, a spreadsheet or a line of an email. It has to guess, so its
// result is for the teacher to check before it is used.
package classlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"referee/bot/web/internal/roster"
)

// Lines returns the lines of a text that have anything on them.
func Lines(text string) []string {
	lines := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r) })
	return slices.DeleteFunc(lines, func(line string) bool { return roster.TidyName(line) == "" })
}

// quotedCell is how a spreadsheet copies a cell that has several lines.
var quotedCell = regexp.MustCompile(`(?m)(^|[\t;,])"([^"]|"")*"`)

// Read returns the names in a list, and the lines in which it found none.
func Read(text string) (names, leftOut []string) {
	unbroken := strings.NewReplacer("\r", " ", "\n", " ").Replace
	lines := Lines(quotedCell.ReplaceAllStringFunc(strings.TrimPrefix(text, "\ufeff"), unbroken))
	rows := split(lines)
	heading := slices.IndexFunc(rows, func(row []string) bool { return nameColumns(row) != nil })
	if len(rows) == 1 && heading < 0 {
		for _, cell := range rows[0] {
			if name := nameIn([]string{cell}, nil); name != "" {
				names = append(names, name)
			}
		}
		return names, nil
	}
	var columns []int
	if heading >= 0 {
		columns = nameColumns(rows[heading])
	}
	for i, row := range rows {
		if name := nameIn(row, columns); name != "" && i > heading && nameColumns(row) == nil {
			names = append(names, name)
		} else if strings.Join(row, "") != "" {
			leftOut = append(leftOut, roster.TidyName(lines[i]))
		}
	}
	return names, leftOut
}

// split cuts lines into cells, at whichever separator the most lines have.
func split(lines []string) (rows [][]string) {
	separator, most := '\t', 0
	for _, candidate := range "\t;|,，、" {
		n := len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.ContainsRune(line, candidate) }))
		if n > most {
			separator, most = candidate, n
		}
	}
	for _, line := range lines {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		row, _ := reader.Read() // with lazy quotes, any line can be read
		for i, cell := range row {
			row[i] = roster.TidyName(cell)
		}
		rows = append(rows, row)
	}
	return rows
}

// The headings of columns that hold names, in small letters and without spaces.
var (
	givenHeading  = regexp.MustCompile(`^(pupil|student|legal|preferred)?(firstname|forename|givenname|nickname)s?$|^(first|vorname|prénom|nombre|nome|名)$`)
	familyHeading = regexp.MustCompile(`^(pupil|student|legal|preferred)?(lastname|surname|familyname)s?$|^(last|nachname|apellidos?|sobrenome|apelido|cognome|姓)$`)
	wholeHeading  = regexp.MustCompile(`^((pupil|student|full|display)?name|pupil|student|nom|élève|alumno|aluno)s?$|^(schüler|姓名|名前|имя)$`)
)

// nameColumns returns the columns that make up a name, or nil if a row is no heading.
func nameColumns(row []string) (columns []int) {
	find := func(heading *regexp.Regexp) int {
		return slices.IndexFunc(row, func(cell string) bool {
			return heading.MatchString(strings.Join(strings.FieldsFunc(strings.ToLower(cell), notLetter), "")) && !strings.ContainsFunc(cell, unicode.IsDigit)
		})
	}
	given, family, whole := find(givenHeading), find(familyHeading), find(wholeHeading)
	if given >= 0 && family >= 0 {
		whole = -1
	} else if given < 0 {
		given, whole = whole, -1
	}
	// Beside a given name, "Name" and "Nom" mean the family's.
	for _, column := range []int{given, family, whole} {
		if column >= 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// clutter is a number or a bullet before a name, or an email address after it.
var clutter = regexp.MustCompile(`^(\d+[.):]\s*|\d+\s+|[-*–]\s+|[•·]\s*)|\s*<?\S+@\S+`)

// nameIn joins the given columns of a row or, with none, all that could be part of a name.
func nameIn(row []string, columns []int) string {
	var parts []string
	for _, column := range columns {
		if column < len(row) {
			parts = append(parts, row[column])
		}
	}
	if columns == nil {
		parts = slices.Clone(row)
	}
	for i, part := range parts {
		parts[i] = clutter.ReplaceAllString(part, "")
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return !strings.ContainsFunc(part, unicode.IsLetter) })
	// A cell with a digit is a class or a date, unless there is nothing else.
	if plain := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return strings.ContainsFunc(part, unicode.IsDigit) }); columns == nil && len(plain) > 0 {
		parts = plain
	}
	return strings.Join(parts, " ")
}
