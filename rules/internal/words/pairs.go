package words

import (
	"regexp"
	"slices"
	"strings"
)

// A Pair is a name=value word.
type Pair struct{ Name, Value string }

var (
	pair        = regexp.MustCompile(`(\pL+) ?[=:] ?([^ ,;]*)`)
	pairAtStart = regexp.MustCompile(`^ ?\pL+ ?=`)
	restOfList  = regexp.MustCompile(`^(?: ?, ?-?\d[^ ,;()\pL]*| - \d[^ ,;()\pL]*)+`)
)

// Pairs takes the name=value and name:value words out of cleaned text. A comma
// ends a value, unless its name is one of lists and a number comes next.
func Pairs(text string, lists ...string) (rest string, pairs []Pair) {
	for {
		at := pair.FindStringSubmatchIndex(text)
		if at == nil {
			return rest + text, pairs
		}
		name, end := text[at[2]:at[3]], at[1]
		if slices.Contains(lists, name) {
			end += len(restOfList.FindString(text[end:]))
		}
		pairs = append(pairs, Pair{Name: name, Value: text[at[4]:end]})
		rest, text = rest+text[:at[0]]+" ", text[end:]
	}
}

// StartsWithPair reports whether the first word of cleaned text is a name=value. It
// does not count name:value, which may be a game and its number, as in "nim:3".
func StartsWithPair(text string) bool { return pairAtStart.MatchString(text) }

// CutPair splits a list of exactly two single numbers at its comma.
func CutPair(list string) (first, second string, ok bool) {
	single := func(text string) bool {
		numbers, ok := Split(text).Numbers()
		return ok && len(numbers) == 1
	}
	first, second, ok = strings.Cut(list, ",")
	return first, second, ok && single(first) && single(second)
}
