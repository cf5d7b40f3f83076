package say

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"time"
)

// A Text is something to be read. It never changes once made, and its zero
// value says nothing. It can be stored as JSON.
type Text struct{ node *node }

type node struct {
	Kind   kind     `json:"kind"`
	Text   string   `json:"text,omitempty"`   // a template, an ID or plain text
	Number int64    `json:"number,omitempty"` // also a heading's level, or a Unix time
	Names  []string `json:"names,omitempty"`  // of a template's arguments
	Parts  []Text   `json:"parts,omitempty"`
}

// These are stored, so none may change its meaning.
type kind string

const (
	kindTemplate kind = "template"
	kindMarked   kind = "marked"
	kindPlain    kind = "plain"
	kindNumber   kind = "number"

	kindUser  kind = "user"
	kindPlace kind = "place"
	kindRole  kind = "role"
	kindTime  kind = "time"

	kindWrapped   kind = "wrapped" // in the marks that Text holds
	kindJoined    kind = "joined"  // by the separator that Text holds
	kindSentences kind = "sentences"
	kindCommas    kind = "commas"
	kindAnd       kind = "and"
	kindOr        kind = "or"
	kindSmall     kind = "small"
	kindHeading   kind = "heading"
	kindCapital   kind = "capital"
	kindPaged     kind = "paged"
)

// T returns a sentence or a label. Its arguments come in pairs, each a name and
// then a value. A value is a Text, a whole number, or a string, which is shown
// as it is.
func T(template string, args ...any) Text {
	n := &node{Kind: kindTemplate, Text: template}
	if len(args) > 0 {
		n.Names, n.Parts = make([]string, len(args)/2), make([]Text, len(args)/2)
	}
	for i := range n.Names {
		n.Names[i], _ = args[2*i].(string)
		n.Parts[i] = textOf(args[2*i+1])
	}
	return Text{n}
}

func textOf(value any) Text {
	if text, ok := value.(Text); ok {
		return text
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return Number(v.Int())
	case v.Kind() == reflect.String:
		return Plain(v.String())
	}
	return Plain(fmt.Sprint(value))
}

// Mark returns a string literal as it is, and has it extracted for translation.
// It is for English that is kept in a string field, such as a game's title.
func Mark(english string) string { return english }

// Marked returns English that went through [Mark], or that was stored as English.
// It is no template, and where there is no translation it is shown as it is.
func Marked(english string) Text { return leaf(kindMarked, english) }

// Plain returns what is never translated: a symbol, a coordinate, or words
// that are in their reader's language already.
func Plain[S ~string](text S) Text { return leaf(kindPlain, string(text)) }

// Code returns notation, such as a move or a setup. It must hold no backtick.
func Code[S ~string](notation S) Text { return wrap("`", Plain(notation)) }

// Number returns a whole number, whose digits are grouped from five up.
func Number[N ~int | ~int64](n N) Text { return Text{&node{Kind: kindNumber, Number: int64(n)}} }

// Span returns a range of numbers: "1 to 3", "1 or 2", or just "1".
func Span[N ~int | ~int64](low, high N) Text {
	switch high {
	case low:
		return Number(low)
	case low + 1:
		return Or(Number(low), Number(high))
	}
	return T("{low} to {high}", "low", low, "high", high)
}

// User returns a mention of a user, by their ID.
func User(id string) Text { return leaf(kindUser, id) }

// Place returns a link to a channel or room, by its ID.
func Place(id string) Text { return leaf(kindPlace, id) }

// Role returns the name of a role, by its ID.
func Role(id string) Text { return leaf(kindRole, id) }

// Time returns a moment, told as the time from now.
func Time(at time.Time) Text { return Text{&node{Kind: kindTime, Number: at.Unix()}} }

func leaf(k kind, text string) Text {
	if text == "" {
		return Text{}
	}
	return Text{&node{Kind: k, Text: text}}
}

// IsZero reports whether t says nothing.
func (t Text) IsZero() bool { return t.node == nil }

// String returns t in English, with the default [Markup].
func (t Text) String() string { return (*Language)(nil).Say(t) }

// MarshalJSON implements [json.Marshaler].
func (t Text) MarshalJSON() ([]byte, error) { return json.Marshal(t.node) }

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(data []byte) error {
	t.node = nil
	return json.Unmarshal(data, &t.node)
}

func (n *node) argument(name string) Text {
	if i := slices.Index(n.Names, name); i >= 0 && i < len(n.Parts) {
		return n.Parts[i]
	}
	return Text{}
}
