package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// Respell rewrites a setup that starts with a game's title in one of some
// languages, so that it starts with the game's name, and likewise each part of a
// sum. It returns any other text as it is.
func (c Catalogue) Respell(text string, languages ...*say.Language) string {
	if languages = foreign(languages); len(languages) == 0 || len(text) > 4*MaxText {
		return text
	}
	parts := strings.Split(text, "+")
	for i, part := range parts {
		parts[i] = c.respellTitle(part, languages)
	}
	return strings.TrimSpace(strings.Join(parts, "+"))
}

func (c Catalogue) respellTitle(text string, languages []*say.Language) string {
	folded := say.Fold(words.Clean(text))
	_, shortest, err := c.cutName(folded)
	found, respelled := err == nil, text
	for _, language := range languages {
		for _, g := range c {
			rest, ok := words.CutName(folded, say.Fold(words.Clean(language.Say(say.Marked(g.Title)))))
			if ok && (!found || len(rest) < len(shortest)) {
				found, shortest, respelled = true, rest, g.Name+" "+strings.TrimSpace(rest)+words.FinalDots(text)
			}
		}
	}
	return respelled
}

// SearchIn returns the games whose title in a language has some text in it.
func (c Catalogue) SearchIn(language *say.Language, text string) Catalogue {
	squash := func(text string) string { return words.Squash(say.Fold(words.Clean(text))) }
	wanted := squash(text)
	return slices.DeleteFunc(slices.Clone(c), func(g *Game) bool {
		title := language.Say(say.Marked(g.Title))
		return title == g.Title || !strings.Contains(squash(title), wanted)
	})
}

// RespellMove rewrites a move that was typed with the words of some languages, as
// in "quitar 2 de C", in the standard notation. Text that needs no rewriting is
// returned as it is.
func RespellMove(s State, mover Seat, text string, languages ...*say.Language) string {
	reads := func(text string) bool {
		_, err := ReadMove(s, mover, text)
		return err == nil
	}
	if languages = foreign(languages); len(languages) == 0 || len(text) > 4*MaxText || reads(text) {
		return text
	}
	spellings := vocabularyOf(languages).spellings(text)
	// If none will do, the first is still the one to be refused with the best reason.
	return spellings[max(slices.IndexFunc(spellings, reads), 0)]
}

// foreign returns the languages that are not English, each once.
func foreign(languages []*say.Language) []*say.Language {
	return slices.Compact(slices.DeleteFunc(slices.Clone(languages), func(l *say.Language) bool { return l == nil || l == say.English() }))
}

// A vocabulary gives the English words that a foreign one can stand for.
type vocabulary map[string][]string

func vocabularyOf(languages []*say.Language) vocabulary {
	v := vocabulary{}
	for _, language := range languages {
		for _, word := range moveWords {
			list := language.Say(word.typed)
			if list == word.typed.String() {
				continue
			}
			for _, typed := range letterRun.FindAllString(list, -1) {
				typed = say.Fold(typed)
				v[typed] = append(v[typed], word.english...)
			}
		}
	}
	return v
}

var (
	letterRun    = regexp.MustCompile(`\p{Han}+|[^\PL\p{Han}]+`)
	withinWord   = regexp.MustCompile(`(\p{Cyrillic})['’ʼ](\p{Cyrillic})`) // an apostrophe, as Ukrainian has them
	beforeNumber = regexp.MustCompile(`^ +\(?-?\pL?\d`)
)

// spellings lists the ways to put text into English words, the likeliest first.
func (v vocabulary) spellings(text string) []string {
	const most = 64
	text = withinWord.ReplaceAllString(text, "$1$2")
	spellings, done := []string{""}, 0
	add := func(between string, choices []string) {
		var longer []string
		for _, start := range spellings {
			for _, choice := range choices {
				longer = append(longer, start+between+choice)
			}
		}
		spellings = longer[:min(len(longer), most)]
	}
	for _, at := range letterRun.FindAllStringIndex(text, -1) {
		between := text[done:at[0]]
		for _, word := range v.split(text[at[0]:at[1]]) {
			add(between, v.choices(word, text[at[1]:]))
			between = ""
		}
		done = at[1]
	}
	add(text[done:], []string{""})
	for i, spelling := range spellings {
		spellings[i] = strings.Join(strings.Fields(spelling), " ")
	}
	return spellings
}

// choices lists what a word may stand for. A single letter may name a pile or a
// dot instead, and a move must never lose that name. So a capital is no word, nor
// is a last letter, and a Latin one is a word only before a number.
func (v vocabulary) choices(word, after string) (choices []string) {
	meanings := v[say.Fold(word)]
	first, size := utf8.DecodeRuneInString(word)
	single := size == len(word) && !unicode.Is(unicode.Han, first)
	latin := single && size == 1
	if meanings == nil || single && (unicode.IsUpper(first) || strings.Trim(after, " .!") == "") || latin && !beforeNumber.MatchString(after) {
		return []string{word}
	}
	if latin {
		choices = []string{word}
	}
	for _, english := range meanings {
		if english = " " + english + " "; !slices.Contains(choices, english) {
			choices = append(choices, english)
		}
	}
	return choices
}

// split cuts a run of Chinese characters into the longest words that are known.
// Any other run is one word.
func (v vocabulary) split(run string) (found []string) {
	if first, _ := utf8.DecodeRuneInString(run); !unicode.Is(unicode.Han, first) {
		return []string{run}
	}
	for rest := []rune(run); len(rest) > 0; {
		n := len(rest)
		for n > 1 && v[string(rest[:n])] == nil {
			n--
		}
		found, rest = append(found, string(rest[:n])), rest[n:]
	}
	return found
}
