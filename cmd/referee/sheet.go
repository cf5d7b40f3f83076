package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"referee/cmd/referee/internal/progress"
	"referee/render"
	"referee/rules"
	"referee/rules/worksheet"
)

type sheetCmd struct {
	Output   string   `short:"o" required:"" placeholder:"FILE" help:"Where to write the PDF."`
	Answers  bool     `help:"Write the worksheet's key."`
	Blank    bool     `help:"Write a page of boards to play on."`
	Paper    string   `enum:"a4,letter" default:"a4" help:"The size of the paper: a4 or letter."`
	Language langFlag `embed:""`
	Setup    []string `arg:"" help:"A game and its settings. Add seed= and any number for other problems."`
}

// Run writes a worksheet, its key, or blank boards.
func (c *sheetCmd) Run(ctx context.Context, term terminal) error {
	if c.Answers && c.Blank {
		return usageError{errors.New("blank boards have no answers: give --answers or --blank, not both")}
	}
	if err := checkExtension(c.Output, ".pdf"); err != nil {
		return err
	}
	language, err := c.Language.find()
	if err != nil {
		return err
	}
	setup, err := readSetup(strings.Join(c.Setup, " "), language)
	if err != nil {
		return err
	}
	h := render.Handout{Language: language, Letter: c.Paper == "letter"}
	if h.Sheet, err = worksheet.New(setup); err != nil {
		return err
	}
	write := render.Handout.Blank
	if !c.Blank {
		if write = render.Handout.Worksheet; c.Answers {
			write = render.Handout.Key
		}
		stop := progress.Show(term.err, func() string { return "Choosing the problems" })
		for _, step := range worksheet.Steps() {
			h.Sheet = step(ctx, rules.Budget{Bytes: solveBytes, Rand: seededRand(setup)}, h.Sheet)
		}
		stop()
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	pdf, err := write(h)
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Output, pdf, 0o644); err != nil {
		return fmt.Errorf("write the PDF: %w", err)
	}
	return nil
}
