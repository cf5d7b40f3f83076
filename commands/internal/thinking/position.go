package thinking

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// A Position is a state, with a name under which answers about it are shared.
//
// The name stands for the setup, the deal and every move that led here.
// [rules.State.Key] would not do: it is the same for mirror images, whose moves
// are spelled differently, and it can leave out the score and the options.
type Position struct {
	state    rules.State
	name     name
	language *say.Language // that the state speaks, which is no part of the name
}

// A name is a digest. The zero value is for a position in a game with secrets.
type name [sha256.Size]byte

// Now returns the position that a match has reached.
func Now(m *match.Match) Position {
	names := namesOf(m)
	return Position{m.State(), names[len(names)-1], m.Setup().Language}
}

// Earlier returns a state that a match passed through, after so many actions of
// its [match.Match.Line], in the match's language.
func Earlier(m *match.Match, actions int, state rules.State) Position {
	language := m.Setup().Language
	return Position{rules.In(state, language), namesOf(m)[actions], language}
}

// namesOf names the position before each action of a match's line, and the one
// after the last. It never reads the moves of a game that has secrets.
func namesOf(m *match.Match) []name {
	record, line := m.Record(), m.Line()
	if _, secretive := m.State().(rules.Secretive); secretive || m.Setup().Game.Private != "" {
		return make([]name, len(line)+1)
	}
	names := []name{sha256.Sum256(fmt.Appendf(nil, "%q %d %d %q", record.Setup, record.Revision, record.Seats, record.Deal))}
	var text []byte
	for _, a := range slices.Concat(record.Opening, line) {
		text = append(append(text[:0], names[len(names)-1][:]...), byte(a.Seat))
		text = append(append(append(text, a.Kind...), ' '), a.Move...)
		names = append(names, sha256.Sum256(text))
	}
	return names[len(record.Opening):]
}

// A question is something that is asked about a position.
type question struct {
	about  name
	topic  topic
	seat   rules.Seat
	detail int
	match  string // if the answer is for one match alone

	language *say.Language // if the answer holds words
}

type topic int

const (
	topicHint           topic = iota // the detail is the step
	topicTranslatedHint              // the same, for a language other than the first asker's
	topicMove
	topicProof

	// For the rest, the detail counts the actions of the match's opening.
	topicTrivial
	topicTrivialStart
	topicForegone
	topicReview
	topicFilm
)

func (q question) shared() bool { return q.about != name{} }

// aboutMatch is a question about the whole course of a match.
func aboutMatch(m *match.Match, t topic) question {
	return question{about: Now(m).name, topic: t, detail: len(m.Record().Opening)}
}
