package say

import (
	"bufio"
	"fmt"
	"io"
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

// ReadCatalogue reads a gettext catalogue, and returns its translations by their
// templates. Those that are empty or marked as fuzzy are left out.
func ReadCatalogue(text string) (map[string]string, error) {
	r := newPOReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF")))
	for !r.ended {
		if err := r.readLine(); err != nil {
			return nil, err
		}
	}
	return r.messages, nil
}

// A poReader reads a catalogue a line at a time.
type poReader struct {
	messages map[string]string // those read so far
	ended    bool

	file  *bufio.Reader
	lines int
	entry entry   // the one being read
	field *string // of the entry, that a quoted line adds to
}

// An entry is one message of a catalogue.
type entry struct {
	context, english, translated string
	fuzzy                        bool
}

func newPOReader(file io.Reader) *poReader {
	return &poReader{messages: map[string]string{}, file: bufio.NewReader(file)}
}

// find returns a template's translation, or "". It reads no further than it must,
// and passes over any mistake.
func (r *poReader) find(template string) string {
	for r.messages[template] == "" && !r.ended {
		_ = r.readLine()
	}
	return r.messages[template]
}

func (r *poReader) readLine() error {
	line, err := r.file.ReadString('\n')
	r.lines++
	if r.ended = err != nil; r.ended {
		defer r.finishEntry()
	}
	line = strings.TrimSpace(line)
	quoted := strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz")
	keyword := line[:len(line)-len(quoted)]
	e := &r.entry
	if r.field == &e.translated && !strings.HasPrefix(line, `"`) {
		r.finishEntry()
	}
	switch {
	case line == "" || line[0] == '#':
		// The flags before an obsolete entry are not the next one's.
		e.fuzzy = e.fuzzy && !strings.HasPrefix(line, "#~") || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		return nil
	case keyword == "msgctxt":
		r.field = &e.context
	case keyword == "msgid":
		r.field = &e.english
	case keyword == "msgstr":
		r.field = &e.translated
	case keyword != "":
		r.field = nil
	}
	quoted = strings.TrimSpace(quoted)
	value, err := strconv.Unquote(quoted)
	if r.field == nil || err != nil || quoted[0] != '"' || !utf8.ValidString(quoted) {
		return fmt.Errorf("line %d should be msgctxt, msgid or msgstr, and then UTF-8 text in straight double quotes", r.lines)
	}
	*r.field += value
	return nil
}

func (r *poReader) finishEntry() {
	e := r.entry
	if e.context != "" {
		e.english += contextMark + e.context
	}
	if e.english != "" && e.translated != "" && !e.fuzzy {
		r.messages[e.english] = e.translated
	}
	r.entry, r.field = entry{}, nil
}
