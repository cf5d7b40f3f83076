package say

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// locales holds a catalogue for each language, named by its tag, as in es.po.
//
//go:embed locales/*.po
var locales embed.FS

// known holds the languages that readers can be given. English comes first.
var known = struct {
	sync.RWMutex
	languages []*Language
}{languages: builtIn()}

func builtIn() []*Language {
	languages := []*Language{english}
	files, _ := locales.ReadDir("locales") // the compiler has seen that it is there
	for _, file := range files {
		// A test reads each of these, so neither its name nor its text is at fault.
		tag := language.Make(strings.TrimSuffix(file.Name(), ".po"))
		languages = append(languages, catalogued(tag, func() lookup { return openBuiltIn(file.Name()) }))
	}
	return languages
}

func openBuiltIn(name string) lookup {
	file, _ := locales.Open("locales/" + name)
	return newPOReader(file).find
}

// A lookup gives a template's translation, or "". It is not safe for concurrent use.
type lookup func(template string) string

// catalogued returns a language that opens its catalogue when it first needs a message.
func catalogued(tag language.Tag, open func() lookup) *Language {
	var mu sync.Mutex
	opened := sync.OnceValue(open)
	translate := func(template string) string {
		mu.Lock()
		defer mu.Unlock()
		return opened()(template)
	}
	return &Language{tag: tag, open: open, translate: translate, templates: map[string]translation{}}
}

// Briefly returns a copy of a language, for saying a few things once. The copy
// reads as much of the catalogue as it needs, and that memory is freed along with it.
func (l *Language) Briefly() *Language {
	if l == nil || l.open == nil {
		return l
	}
	return catalogued(l.tag, l.open)
}

// English returns the language that every text is written in. Unlike nil, which
// is also English, it can stand for a reader's choice.
func English() *Language { return english }

// Languages lists those that there are catalogues for, after English. A
// catalogue is not read until something is said in its language.
func Languages() []*Language {
	known.RLock()
	defer known.RUnlock()
	return slices.Clone(known.languages)
}

// Install adds a language to [Languages], from the text of its catalogue. If the
// language is there already, the catalogue corrects it and need not be whole. A
// bare tag corrects the language that it finds, as zh does zh-Hans. A new regional
// variant, such as es-MX, takes what it lacks from its language.
func Install(tag, catalogue string) error {
	parsed, err := language.Parse(tag)
	if err != nil || parsed == english.tag {
		return fmt.Errorf("%q is not the tag of a language other than English, such as it or pt-PT", tag)
	}
	messages, err := ReadCatalogue(catalogue)
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if _, err := parseTranslation(key, messages[key]); err != nil {
			return err
		}
	}
	openEarlier := func() lookup { return func(string) string { return "" } }
	if earlier := nearest(parsed); earlier != nil && earlier != english {
		openEarlier = earlier.open
		if base, _ := parsed.Base(); base.String() == parsed.String() {
			parsed = earlier.tag
		}
	}
	installed := catalogued(parsed, func() lookup {
		earlier := openEarlier()
		return func(template string) string {
			if own := messages[template]; own != "" {
				return own
			}
			return earlier(template)
		}
	})
	known.Lock()
	defer known.Unlock()
	if i := slices.IndexFunc(known.languages, func(l *Language) bool { return l.tag == parsed }); i >= 0 {
		known.languages[i] = installed
	} else {
		known.languages = append(known.languages, installed)
	}
	return nil
}

// Unused returns the templates in a catalogue that no message has, in order.
// Each was mistyped, or its English has changed since.
func Unused(translations map[string]string) []string {
	whole := openBuiltIn("de.po") // a test sees that it has every message
	return slices.DeleteFunc(slices.Sorted(maps.Keys(translations)), func(template string) bool { return whole(template) != "" })
}

// Find returns the language that has a tag, or else one of the same language
// and script: es-MX finds es, and pt finds pt-BR. It is nil if there is none.
func Find(tag string) *Language {
	wanted, err := language.Parse(tag)
	if err != nil {
		return nil
	}
	return nearest(wanted)
}

func nearest(wanted language.Tag) *Language {
	known.RLock()
	defer known.RUnlock()
	if i := slices.IndexFunc(known.languages, func(l *Language) bool { return l.tag == wanted }); i >= 0 {
		return known.languages[i]
	}
	base, sure := wanted.Base()
	script, _ := wanted.Script()
	for _, l := range known.languages {
		ownBase, _ := l.tag.Base()
		if ownScript, _ := l.tag.Script(); sure == language.Exact && base == ownBase && script == ownScript {
			return l
		}
	}
	return nil
}

// Negotiate returns the best language for an Accept-Language header, or for one
// tag. That is English if none suits, and nil if nothing is asked for.
func Negotiate(accept string) *Language {
	const longest = 200 // far more than a browser sends
	if accept == "" {
		return nil
	}
	wanted, _, _ := language.ParseAcceptLanguage(accept[:min(len(accept), longest)])
	for _, tag := range wanted {
		if l := nearest(tag); l != nil {
			return l
		}
	}
	return english
}
