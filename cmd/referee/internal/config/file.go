package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DefaultFile is read, if it is there, when no other file is named.
const DefaultFile = "config.yaml"

// readFile returns a file's values by key.
func readFile(path string) (map[string]Value, error) {
	name := cmp.Or(path, DefaultFile)
	data, err := os.ReadFile(name)
	switch {
	case path == "" && errors.Is(err, fs.ErrNotExist):
		return nil, checkNoNamesake()
	case err != nil:
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	return parse(name, data)
}

// checkNoNamesake refuses to pass silently over a file that was surely meant.
// Windows hides the ".txt" that Notepad adds.
func checkNoNamesake() error {
	for _, name := range []string{"config.yaml.txt", "Config.yaml"} {
		if _, err := os.Stat(name); err == nil {
			return fmt.Errorf("there is a %s here, but no %s: rename it", name, DefaultFile)
		}
	}
	return nil
}

// decode returns the text of a file however an editor saved it.
func decode(data []byte) string {
	guess := unicode.UTF8
	switch {
	case len(data) > 1 && data[1] == 0:
		guess = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0:
		guess = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		guess = charmap.Windows1252
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(guess.NewDecoder()), data) // what they cannot read, they replace
	return string(text)
}

// plain undoes what editors and web pages do to text, keeping every line in its place.
var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "")

// pastedToken finds a token that is beside the quotes meant for it, in
// backticks or hard against its colon, none of which is YAML.
var pastedToken = regexp.MustCompile("(?im)^(token):[\"'` \t]*(?:bot [\"'` ]*)?([\\w.-]{20,})[\"'` \t]*(?:#.*)?$")

// fence finds the marks round text that was copied from a chat or a page of Markdown.
var fence = regexp.MustCompile("(?m)^```\\w*$")

func parse(name string, data []byte) (map[string]Value, error) {
	text := fence.ReplaceAllString(plain.Replace(decode(data)), "")
	text = pastedToken.ReplaceAllString(text, "$1: '$2'")
	values := map[string]Value{}
	// Every document is read, so that a stray "---" hides nothing.
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return nil, syntaxError(name, text, err)
		}
		if err := collect(values, name, document.Content[0]); err != nil {
			return nil, err
		}
	}
}

// slips are the usual causes of a syntax error, whose line YAML often mistakes.
var slips = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`^ *\t\s*$|^ *\t\s*#`), "it starts with a tab, which YAML does not allow: remove it"},
	{regexp.MustCompile(`^ *\t`), "%s starts with a tab, which YAML does not allow: remove it"},
	{regexp.MustCompile(`^[\w-]+(:\S|\s*=)`), "write it as \"%s: value\", with a colon and then a space"},
	{regexp.MustCompile(`^[\w-]+: +"[^"]*\\`), "in double quotes a backslash is special: put the value of %s in single quotes"},
	{regexp.MustCompile(`^ +[\w-]+:`), "remove the spaces before %s"},
}

var firstWord = regexp.MustCompile(`[\w-]*`)

// syntaxError quotes nothing from the file, where any line might hold the token.
func syntaxError(name, text string, err error) error {
	for _, slip := range slips {
		for i, line := range strings.Split(text, "\n") {
			if slip.pattern.MatchString(line) {
				s, _ := nearestSetting(firstWord.FindString(strings.TrimSpace(line)))
				return fmt.Errorf("%s, line %d: %s", name, i+1, strings.Replace(slip.advice, "%s", s.key, 1))
			}
		}
	}
	return fmt.Errorf("%s: %s; write each setting on a line of its own, as key: value", name, strings.TrimPrefix(err.Error(), "yaml: "))
}

func collect(values map[string]Value, name string, root *yaml.Node) error {
	if root.Tag == "!!null" {
		return nil
	}
	if root.Kind != yaml.MappingNode {
		return fmt.Errorf("%s, line %d: write each setting as key: value, with a space after the colon", name, root.Line)
	}
	for pair := range slices.Chunk(root.Content, 2) {
		key, value := pair[0], cmp.Or(pair[1].Alias, pair[1])
		source := fmt.Sprintf("%s, line %d", name, key.Line)
		s, known := nearestSetting(key.Value)
		switch earlier := values[s.key]; {
		case !known:
			return fmt.Errorf("%s: there is no setting %.30q; the nearest is %q", source, key.Value, s.key)
		case earlier.Text != "":
			return fmt.Errorf("%s: %s is set already, at %s", source, s.key, earlier.Source)
		case value.Kind != yaml.ScalarNode:
			return fmt.Errorf("%s: %s takes one value, not a list or a section", source, s.key)
		case value.Tag != "!!null":
			values[s.key] = Value{Text: value.Value, Source: source}
		}
	}
	return nil
}

// nearestSetting returns the setting that a key is most like, and whether it
// is that one, leaving aside letter case and what parts its words.
func nearestSetting(key string) (setting, bool) {
	bare := strings.NewReplacer("_", "", "-", "", " ", "").Replace
	key = bare(strings.ToLower(key))
	distance := func(s setting) int {
		if key == bare(strings.ToLower(s.env())) {
			return 1
		}
		return levenshtein.ComputeDistance(key, bare(s.key))
	}
	nearest := slices.MinFunc(new(Config).settings(), func(a, b setting) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) == 0
}
