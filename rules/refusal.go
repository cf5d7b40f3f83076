package rules

import (
	"fmt"

	"referee/rules/internal/words"
)

// A Refusal is a player's mistake. Its text names the rule or limit, says
// what would work, and is fit to show as it is.
type Refusal struct { //nolint:errname // To a player this is a ruling, not an error.
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [*Refusal]. Text that a player typed goes through [Quote].
func Refuse(format string, args ...any) error {
	return &Refusal{Reason: fmt.Sprintf(format, args...)}
}

// Quote makes any text safe to repeat to players: short, on one line, and in
// backticks that it cannot break out of.
func Quote(text string) string { return words.Quote(text) }
