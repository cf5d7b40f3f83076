package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"referee/rules/say"
)

// A langFlag is the flag of the commands that write for children to read.
type langFlag struct {
	Lang string `placeholder:"LANGUAGE" help:"Write in this language, such as es, fr, de, pt-BR, uk or zh (default English)."`
}

func (f langFlag) find() (*say.Language, error) {
	if language := say.Named(f.Lang); language != nil || f.Lang == "" {
		return language, nil
	}
	var tags []string
	for _, language := range say.Languages() {
		tags = append(tags, language.String())
	}
	return nil, usageError{fmt.Errorf("--lang can be %s, not %q", strings.Join(tags, ", "), f.Lang)}
}

// installLanguages adds the catalogues in a folder to those that are built in.
func installLanguages(dir string) error {
	names, err := filesIn(dir)
	if err != nil {
		return err
	}
	// es.po goes before es-MX.po, which builds on it.
	slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) })
	for _, name := range names {
		tag, ok := catalogueTag(name)
		if !ok {
			continue
		}
		path := filepath.Join(dir, name)
		text, err := os.ReadFile(path)
		if err == nil {
			err = say.Install(tag, string(text))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// describeLanguages says what comes of each file in a folder of catalogues. A
// message that is not used is no error, since an upgrade can change its English.
func describeLanguages(dir string) (string, error) {
	names, err := filesIn(dir)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	for _, name := range names {
		path := filepath.Join(dir, name)
		tag, ok := catalogueTag(name)
		if !ok {
			fmt.Fprintf(&b, "%s is not read: a translation has a name such as it.po.\n", path)
			continue
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		translations, err := say.ReadCatalogue(string(text))
		if err != nil {
			return "", fmt.Errorf("%s: %w", path, err)
		}
		unused := say.Unused(translations)
		fmt.Fprintf(&b, "%s is for the language %s. Messages used: %d.\n", path, say.Find(tag), len(translations)-len(unused))
		for _, template := range unused {
			english, _ := say.SplitContext(template)
			fmt.Fprintf(&b, "  Not used, as no message has this msgid and msgctxt: %q\n", english)
		}
	}
	return b.String(), nil
}

// filesIn lists languages_dir, if it is set, without its hidden files.
func filesIn(dir string) (names []string, err error) {
	if dir == "" {
		return nil, nil
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("languages_dir: %w", err)
	}
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), ".") {
			names = append(names, file.Name())
		}
	}
	return names, nil
}

// catalogueTag returns the tag in a name such as it.po.
func catalogueTag(name string) (tag string, ok bool) {
	return strings.CutSuffix(strings.ToLower(name), ".po")
}
