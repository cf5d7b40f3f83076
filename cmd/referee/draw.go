package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"referee/render"
	"referee/rules"
)

type drawCmd struct {
	Output   string   `short:"o" required:"" placeholder:"FILE" help:"Where to write the PNG."`
	Language langFlag `embed:""`
	Position position `embed:""`
}

// Run writes the board that the channel would see, and prints its text.
func (c *drawCmd) Run(term terminal) error {
	if err := checkExtension(c.Output, ".png"); err != nil {
		return err
	}
	language, err := c.Language.find()
	if err != nil {
		return err
	}
	m, err := c.Position.playIn(language)
	if err != nil {
		return c.Position.suggestQuotes(err)
	}
	picture, err := render.Draw(render.BoardOf(m, m.View(rules.Spectator).Scene()))
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Output, picture.PNG, 0o644); err != nil {
		return fmt.Errorf("write the picture: %w", err)
	}
	_, err = fmt.Fprintln(term.out, picture.Text)
	return err
}

// checkExtension refuses a file's name if it promises another kind of picture or
// document than the one that will be written.
func checkExtension(name, written string) error {
	kinds := []string{".gif", ".jpeg", ".jpg", ".pdf", ".png", ".svg", ".webp"}
	if given := strings.ToLower(filepath.Ext(name)); given != written && slices.Contains(kinds, given) {
		return usageError{fmt.Errorf(`%s should end in %s: "referee draw" writes a PNG, and "referee sheet" a PDF`, name, written)}
	}
	return nil
}
