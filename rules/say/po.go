package say

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// contextMark parts a template from a note that tells it from another with the
// same English. In a catalogue, the note is the message's context.
const contextMark = "|#"

// SplitContext returns a template's English, and its context if it has one.
func SplitContext(template string) (english, context string) {
	english, context, _ = strings.Cut(template, contextMark)
	return english, context
}

// An entry is one message of a catalogue.
type entry struct {
	context, english, translated string
	fuzzy                        bool
}

// ReadCatalogue reads a gettext catalogue, and returns its translations by their
// templates. Those that are empty or marked as fuzzy are left out.
func ReadCatalogue(text string) (map[string]string, error) {
	messages := map[string]string{}
	var (
		e     entry
		field *string // that a quoted line adds to
	)
	finish := func() {
		if e.context != "" {
			e.english += contextMark + e.context
		}
		if e.english != "" && e.translated != "" && !e.fuzzy {
			messages[e.english] = e.translated
		}
		e, field = entry{}, nil
	}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		number++
		line = strings.TrimSpace(line)
		quoted := strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz")
		keyword := line[:len(line)-len(quoted)]
		if field == &e.translated && !strings.HasPrefix(line, `"`) {
			finish()
		}
		switch {
		case line == "" || line[0] == '#':
			// The flags before an obsolete entry are not the next one's.
			e.fuzzy = e.fuzzy && !strings.HasPrefix(line, "#~") || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
			continue
		case keyword == "msgctxt":
			field = &e.context
		case keyword == "msgid":
			field = &e.english
		case keyword == "msgstr":
			field = &e.translated
		case keyword != "":
			field = nil
		}
		quoted = strings.TrimSpace(quoted)
		value, err := strconv.Unquote(quoted)
		if field == nil || err != nil || quoted[0] != '"' || !utf8.ValidString(quoted) {
			return nil, fmt.Errorf("line %d should be msgctxt, msgid or msgstr, and then UTF-8 text in straight double quotes", number)
		}
		*field += value
	}
	finish()
	return messages, nil
}
