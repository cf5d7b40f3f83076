package main

import (
	"errors"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/catalogue"
)

// suggestQuotes adds to the refusal of a move that may have been meant as part of
// the setup, as in: referee solve nim 3 5 7
func (p position) suggestQuotes(err error) error {
	if _, refused := errors.AsType[*rules.Refusal](err); !refused || len(p.Moves) == 0 || strings.Contains(p.Setup, " ") {
		return err
	}
	whole := p.Setup + " " + strings.Join(p.Moves, " ")
	if _, notSetup := catalogue.Games().ParseSetup(whole); notSetup != nil {
		return err
	}
	return fmt.Errorf("%w\nIf that is all one setup, put it in quotes: %q", err, whole)
}
