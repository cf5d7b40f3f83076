package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"referee/commands"
	"referee/rules/say"
)

const header = `# All that Referee's users read. Made by "go run ./cmd/messages": do not edit.
#
# Keep each {argument}, and whatever stands between backticks, as it is.
msgid ""
msgstr ""
"Project-Id-Version: Referee\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

// template writes a catalogue as a gettext template. The commands' descriptions come
// first, since the bot reads them in every language as it starts, and reads no further.
// Otherwise messages are in the order of the source, so that translators read each with
// its neighbours. They have no line numbers, which would change with every edit.
func (c catalogue) template() []byte {
	out := bytes.NewBufferString(header)
	early := descriptions()
	inOrder := func(a, b string) int {
		return cmp.Or(early[b]-early[a], cmp.Compare(c[a].packages[0], c[b].packages[0]), cmp.Compare(c[a].place, c[b].place))
	}
	for _, english := range slices.SortedFunc(maps.Keys(c), inOrder) {
		fmt.Fprintf(out, "\n#: %s\n", strings.Join(c[english].packages, " "))
		if c[english].isTemplate && strings.Contains(english, "{") {
			out.WriteString("#, icu-message-format\n")
		}
		english, context := say.SplitContext(english)
		if context != "" {
			fmt.Fprintf(out, "msgctxt \"%s\"\n", escaper.Replace(context))
		}
		fmt.Fprintf(out, "msgid \"%s\"\nmsgstr \"\"\n", escaper.Replace(english))
	}
	return out.Bytes()
}

// descriptions gives 1 for each message that describes a command or an option.
func descriptions() map[string]int {
	asked := map[string]int{}
	listener, _ := say.NewLanguage("en", func(english string) string { // the tag is well formed
		asked[english] = 1
		return ""
	})
	commands.Described(listener)
	return asked
}
