package roster

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"referee/rules/say"
	"referee/store"
)

// MaxName is the most characters in the name of a person or a class.
const MaxName = 40

// A NameTakenError is the error for a name that somebody else in the class has.
type NameTakenError struct {
	Name string
	Free string // one like it that nobody has
}

func (e *NameTakenError) Error() string { return "that name is taken" }

// TidyName drops what cannot be seen, and leaves single spaces between words.
func TidyName(typed string) string {
	// Persian, Indian scripts and some emoji cannot be spelled without the joiners.
	const nonJoiner, joiner, blankBraille = '\u200c', '\u200d', '\u2800'
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == blankBraille:
			return ' '
		case r != joiner && r != nonJoiner && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, typed)), " "))
}

// checkName returns a name tidied, or refuses it.
func checkName(typed string) (string, error) {
	name := TidyName(typed)
	switch {
	case likeness(name) == "":
		return "", &RefusalError{say.T("Type a name first.")}
	case utf8.RuneCountInString(name) > MaxName:
		return "", &RefusalError{say.T("A name can have at most {n} characters.", "n", MaxName)}
	}
	return name, nil
}

// likeness is the same for names that a reader would take to be the same.
func likeness(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Z, unicode.P, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(name)))
}

// A nameSet holds the likenesses of the names that are taken in a class.
type nameSet map[string]bool

func namesOf(people []*store.Person) nameSet {
	taken := nameSet{"referee": true}
	for _, p := range people {
		taken.add(p.Name)
	}
	return taken
}

func (s nameSet) add(name string)      { s[likeness(name)] = true }
func (s nameSet) has(name string) bool { return s[likeness(name)] }

// free returns a name, with a number after it if it is taken.
func (s nameSet) free(name string) string {
	stem := []rune(name)
	for n := 2; s.has(name); n++ {
		number := " " + strconv.Itoa(n)
		name = string(stem[:min(len(stem), MaxName-len(number))]) + number
	}
	return name
}

// check refuses a name that is taken.
func (s nameSet) check(name string) error {
	if s.has(name) {
		return &NameTakenError{Name: name, Free: s.free(name)}
	}
	return nil
}
