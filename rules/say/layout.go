package say

import "slices"

// All of these pass over parts that say nothing, and say nothing if none is left.

// Lines puts each part on a line of its own.
func Lines(parts ...Text) Text { return group(kindJoined, "\n", parts) }

// Sentences runs whole sentences together, as a paragraph.
func Sentences(parts ...Text) Text { return group(kindSentences, "", parts) }

// Dotted sets separate remarks side by side, with dots between them.
func Dotted(parts ...Text) Text { return group(kindJoined, " · ", parts) }

// Joined puts a separator between parts. It is for layout, such as a symbol
// before a label, and never for making a sentence.
func Joined(separator string, parts ...Text) Text { return group(kindJoined, separator, parts) }

// Commas lists items: "a, b, c".
func Commas(items ...Text) Text { return group(kindCommas, "", items) }

// And lists items: "a, b and c".
func And(items ...Text) Text { return group(kindAnd, "", items) }

// Or lists alternatives: "a, b or c".
func Or(items ...Text) Text { return group(kindOr, "", items) }

// Each makes a Text of each item, for a list: And(Each(moves, Code)...).
func Each[T any](items []T, text func(T) Text) []Text {
	texts := make([]Text, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Bold makes a text stand out.
func Bold(text Text) Text { return wrap("**", text) }

// Italic sets a text aside, as a story or a question to think about.
func Italic(text Text) Text { return wrap("*", text) }

// Capital starts a text with a capital letter, for a name that is used as a label.
func Capital(text Text) Text { return group(kindCapital, "", []Text{text}) }

// Small is a line of small print, with dots between its parts.
func Small(parts ...Text) Text { return group(kindSmall, "", []Text{Dotted(parts...)}) }

// Heading is a line that heads a message (level 2) or a part of one (level 3).
func Heading(level int, text Text) Text {
	if text.IsZero() {
		return text
	}
	return Text{&node{Kind: kindHeading, Number: int64(level), Parts: []Text{text}}}
}

func wrap(marks string, text Text) Text { return group(kindWrapped, marks, []Text{text}) }

func group(k kind, text string, parts []Text) Text {
	parts = slices.DeleteFunc(slices.Clone(parts), Text.IsZero)
	if len(parts) == 0 {
		return Text{}
	}
	return Text{&node{Kind: k, Text: text, Parts: parts}}
}
