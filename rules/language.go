package rules

import "referee/rules/say"

// A Translatable is a [State] that can speak languages other than English.
type Translatable interface {
	// In returns the same position, at no more cost than a copy. Its menus, hints,
	// odds and outcome are in the language, as are those of the positions that
	// follow from it. Its key, moves, drafts, targets and scenes do not change.
	In(language *say.Language) State
}

// In returns a position in a language, or as it is if it is not [Translatable].
// A nil language is English.
func In(s State, language *say.Language) State {
	if t, ok := s.(Translatable); ok {
		return t.In(language)
	}
	return s
}
