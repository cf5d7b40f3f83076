package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"referee/rules/analysis"
	"referee/rules/catalogue"
)

type analyseCmd struct {
	JSON  bool          `help:"Print one JSON object."`
	Upto  int           `default:"100" placeholder:"N" help:"List the piles from 0 to this one (default 100)."`
	Think time.Duration `default:"2s" help:"How long to look for a period."`
	Setup []string      `arg:"" help:"A game of one pile and its rules, such as \"coins take=1,3,4\". It needs no pile."`
}

// A report is what analyse prints. Its JSON is a promise to other programs.
type report struct {
	Values    []int `json:"values,omitzero"`
	Losing    []int `json:"losing"`
	Period    int   `json:"period,omitzero"`
	Preperiod *int  `json:"preperiod,omitzero"`
	Proved    bool  `json:"proved"`

	// SolvedTo is the last pile in the lists, if they stop short of --upto.
	SolvedTo *int `json:"solved_to,omitzero"`
}

// Run finds the pattern and prints it.
func (c *analyseCmd) Run(ctx context.Context, term terminal) error {
	if c.Upto < 0 || c.Upto > analysis.MostPiles {
		return usageError{fmt.Errorf("--upto must be from 0 to %d, not %d", analysis.MostPiles, c.Upto)}
	}
	setup, err := catalogue.Games().ParseRules(strings.Join(c.Setup, " "))
	if err != nil {
		return err
	}
	ctx, done, err := startThinking(ctx, term, c.Think)
	if err != nil {
		return err
	}
	p, err := analysis.Of(ctx, setup, c.Upto, solveBytes)
	done()
	if err != nil {
		return err
	}
	r := report{Values: p.Values, Losing: p.Losing, Period: p.Period, Proved: p.Proved}
	if p.Period > 0 {
		r.Preperiod = &p.Preperiod
	}
	if p.Solved < c.Upto {
		r.SolvedTo = &p.Solved
		fmt.Fprintf(term.err, "referee: only piles 0 to %d were solved, not all up to %d; a longer --think may reach further\n", p.Solved, c.Upto)
	}
	if c.JSON {
		return json.NewEncoder(term.out).Encode(r)
	}
	setup.Numbers = nil
	_, err = io.WriteString(term.out, r.text(setup.String())+"\n"+strings.ReplaceAll(p.Text().String(), "**", "")+"\n")
	return err
}

// text is the report for people to read.
func (r report) text(setup string) string {
	var b strings.Builder
	line := func(name, text string) { fmt.Fprintf(&b, "%-9s%s\n", name+":", text) }
	all := func(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
	line("Rules", setup)
	if r.Values != nil {
		line("Values", all(r.Values))
	}
	line("Losing", cmp.Or(all(r.Losing), "none"))
	switch {
	case r.Period == 0:
		line("Period", "none found")
	case r.Proved:
		line("Period", fmt.Sprintf("%d, from pile %d (proved)", r.Period, *r.Preperiod))
	default:
		line("Period", fmt.Sprintf("%d, from pile %d (seen, not proved)", r.Period, *r.Preperiod))
	}
	return b.String()
}
