package words

// SaysOnly reports whether text is one word, apart from any of the fillers.
func SaysOnly(text, word string, fillers ...string) bool {
	tokens := Split(text).Without(fillers...)
	return len(tokens) == 1 && tokens.Has(word)
}
