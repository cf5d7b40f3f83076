package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
)

const defaultFile = "config.yaml"

// readFile returns a file's values by key.
func readFile(path string) (map[string]Value, error) {
	name := cmp.Or(path, defaultFile)
	data, err := os.ReadFile(name)
	switch {
	case path == "" && errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	return parse(name, data)
}

func parse(name string, data []byte) (map[string]Value, error) {
	values := map[string]Value{}
	// The decoder copes with byte-order marks, UTF-16 and CRLF. Every document
	// is read, so that a stray "---" hides nothing.
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return nil, syntaxError(name, data, err)
		}
		if err := collect(values, name, document.Content[0]); err != nil {
			return nil, err
		}
	}
}

func syntaxError(name string, data []byte, err error) error {
	for i, line := range strings.Split(string(data), "\n") {
		if strings.HasPrefix(strings.TrimLeft(line, " "), "\t") {
			return fmt.Errorf("%s, line %d: it starts with a tab, which YAML does not allow: remove it", name, i+1)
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
		earlier, repeated := values[s.key]
		switch {
		case !known:
			return fmt.Errorf("%s: there is no setting %q; the nearest is %q", source, key.Value, s.key)
		case repeated:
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
	bare := strings.NewReplacer("_", "", "-", "", " ", "", "\u00a0", "").Replace
	distance := func(s setting) int { return levenshtein.ComputeDistance(bare(strings.ToLower(key)), bare(s.key)) }
	nearest := slices.MinFunc(settings, func(a, b setting) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) == 0
}
