package say

import (
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A Language puts texts into words. A nil *Language is English. It is safe for
// concurrent use.
type Language struct {
	tag       language.Tag
	translate func(english string) string
	open      func() lookup // opens its catalogue, if it has one

	mu        sync.RWMutex
	templates map[string]translation // by their English
}

var english = &Language{tag: language.English, translate: func(string) string { return "" }, templates: map[string]translation{}}

// NewLanguage returns the language with a BCP 47 tag, such as "pt-BR". Translate
// gives its version of a template or a marked string. Where that is "", is
// malformed, or uses an argument that the English lacks, the English is shown.
func NewLanguage(tag string, translate func(english string) string) (*Language, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return nil, fmt.Errorf("language %q: %w", tag, err)
	}
	return &Language{tag: parsed, translate: translate, templates: map[string]translation{}}, nil
}

func (l *Language) orEnglish() *Language {
	if l == nil {
		return english
	}
	return l
}

// String returns the language's tag.
func (l *Language) String() string { return l.orEnglish().tag.String() }

// Say puts a text into words, as Markdown.
func (l *Language) Say(t Text) string { return l.Write(t, Markup{}) }

// T is short for l.Say(T(template, args...)).
func (l *Language) T(template string, args ...any) string { return l.Say(T(template, args...)) }

// Write is like [Language.Say], with a platform's markup.
func (l *Language) Write(t Text, markup Markup) string {
	w := writer{language: l.orEnglish(), markup: &markup}
	w.text(t)
	return w.out.String()
}

// A translation is a template, and the language whose plurals it has.
type translation struct {
	template
	tag language.Tag
}

func (l *Language) translation(source string) translation {
	l.mu.RLock()
	known, ok := l.templates[source]
	l.mu.RUnlock()
	if ok {
		return known
	}
	shown, _ := SplitContext(source)
	own, err := parse(shown)
	if err != nil {
		own = template{{literal: shown}}
	}
	found := translation{own, language.English}
	if other, err := parseTranslation(source, l.translate(source)); err == nil && other != nil {
		found = translation{other, l.tag}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.templates[source] = found
	return found
}

// parseTranslation refuses one that uses an argument which its English lacks.
func parseTranslation(source, translated string) (template, error) {
	english, _ := SplitContext(source)
	given, _ := Arguments(english)
	t, err := parse(translated)
	for _, name := range t.arguments() {
		if !slices.Contains(given, name) {
			return nil, fmt.Errorf("template %q: the English has no {%s}", translated, name)
		}
	}
	return t, err
}

var categories = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// category returns the CLDR plural category of a whole number.
func category(tag language.Tag, n int64) string {
	// The rules look at a number's last digits, and at whether there are more.
	const kept = 10_000_000
	last := int(max(n%kept, -(n % kept)))
	if n/kept != 0 {
		last += kept
	}
	return categories[plural.Cardinal.MatchPlural(tag, last, 0, 0, 0, 0)]
}
