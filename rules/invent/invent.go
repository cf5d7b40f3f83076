// Package invent builds the setup of a new game from a few plain questions, so
// that whoever invents one need not know the notation.
package invent

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/say"
)

// A Kind is a family of games, with the questions that pick one.
type Kind struct {
	ID           string
	Title, About say.Text
	Questions    []Question

	spell func(answers []string) (string, error)
}

// A Question settles one rule, or the size.
type Question struct {
	Ask     say.Text
	Choices []Choice // the first stands until it is answered
	Example string   // of an answer of one's own, if it takes those

	ending bool // it asks whether the last move wins
}

// A Choice is an answer to pick.
type Choice struct {
	Label say.Text
	Value string
}

// A Draft is a game that is being invented. The zero value has yet to get a kind.
type Draft struct {
	Beside  string // the setup that it is played beside, in a sum
	Kind    string
	Answers []string // to the first of the kind's questions
}

const separator = "~"

// String writes a draft for [ParseDraft].
func (d Draft) String() string {
	return strings.Join(append([]string{d.Beside, d.Kind}, d.Answers...), separator)
}

// ParseDraft reads a draft, and reports whether it makes sense.
func ParseDraft(text string) (Draft, bool) {
	fields := strings.Split(text, separator)
	if len(fields) < 2 {
		return Draft{}, text == ""
	}
	d := Draft{Beside: fields[0], Kind: fields[1], Answers: fields[2:]}
	kind, known := d.kind()
	return d, (known || d.Kind == "") && len(d.Answers) <= len(kind.Questions)
}

func (d Draft) kind() (Kind, bool) {
	i := slices.IndexFunc(kinds, func(k Kind) bool { return k.ID == d.Kind })
	if i < 0 {
		return Kind{}, false
	}
	return kinds[i], true
}

// Next returns the question to ask, or false if none is left.
func (d Draft) Next() (Question, bool) {
	kind, _ := d.kind()
	if n := len(d.Answers); n < len(kind.Questions) && (d.Beside == "" || !kind.Questions[n].ending) {
		return kind.Questions[n], true
	}
	return Question{}, false
}

// With returns the draft with its next question answered.
func (d Draft) With(answer string) Draft {
	answer = strings.Join(strings.Fields(strings.ReplaceAll(answer, separator, "-")), " ")
	d.Answers = append(slices.Clone(d.Answers), answer)
	return d
}

// Back returns the draft as it was before its last answer, or its kind, was given.
func (d Draft) Back() Draft {
	if n := len(d.Answers); n > 0 {
		d.Answers = d.Answers[:n-1]
	} else {
		d.Kind = ""
	}
	return d
}

// Setup returns the game so far, or a refusal of what is wrong with an answer.
// A draft with no kind is just the game that it is beside.
func (d Draft) Setup(games rules.Catalogue) (rules.Setup, error) {
	kind, ok := d.kind()
	if !ok {
		return games.ParseSetup(d.Beside)
	}
	answers := slices.Clone(d.Answers)
	for _, q := range kind.Questions[len(answers):] {
		answers = append(answers, q.Choices[0].Value)
	}
	text, err := kind.spell(answers)
	if err != nil {
		return rules.Setup{}, err
	}
	if d.Beside != "" {
		text = d.Beside + " + " + text
	}
	return games.ParseSetup(text)
}
