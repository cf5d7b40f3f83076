package main

import (
	"fmt"
	"os"
	"path/filepath"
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
	if dir == "" {
		return nil
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("languages_dir: %w", err)
	}
	for _, file := range files {
		tag, ok := strings.CutSuffix(file.Name(), ".po")
		if !ok || strings.HasPrefix(tag, ".") {
			continue
		}
		path := filepath.Join(dir, file.Name())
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
