package question

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"referee/commands/internal/lesson/evidence"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// ReadMoves reads some moves, with semicolons between. Respell puts each into the
// standard notation.
func ReadMoves(position *match.Match, q *store.Question, typed string, respell func(string) string) (moves []string, err error) {
	mover := position.Movers()[0]
	for text := range strings.SplitSeq(strings.Trim(width.Fold.String(typed), "; "), ";") {
		after, err := position.Play(mover, respell(text), time.Time{}, rand.New(rand.NewPCG(0, 0)))
		if err != nil {
			return nil, err
		}
		// Shorthand may stand for several moves, of which the first is the answer.
		moves = append(moves, asListed(position.State(), q, after.Line()[0].Move))
	}
	return moves, nil
}

// asListed returns a move as the answer spells it. An engine may list only one
// of two moves that leave the same position.
func asListed(state rules.State, q *store.Question, move rules.Move) string {
	leaves := func(move rules.Move) string {
		after, err := state.Play(state.Movers()[0], move)
		if err != nil {
			return string(move)
		}
		return digest(evidence.Name(after), after.Movers(), after.Outcome().Winners)
	}
	if !slices.Contains(q.Right, string(move)) {
		if i := slices.IndexFunc(q.Right, func(right string) bool { return leaves(rules.Move(right)) == leaves(move) }); i >= 0 {
			return q.Right[i]
		}
	}
	return string(move)
}

var optionPart = regexp.MustCompile(`-?\d+|\b[A-Z]\b`)

// ReadOptions reads a list of positions, such as "1, 5 and 9" or "(1,2) (3,5)".
func ReadOptions(q *store.Question, typed string) (names []string, err error) {
	parts := optionPart.FindAllString(strings.ToUpper(width.Fold.String(typed)), -1)
	for option := range slices.Chunk(parts, max(len(optionPart.FindAllString(q.Options[0], -1)), 1)) {
		i := slices.IndexFunc(q.Options, func(name string) bool { return slices.Equal(optionPart.FindAllString(name, -1), option) })
		if i < 0 {
			return nil, errNoOption(q, strings.Join(option, ", "))
		}
		names = append(names, q.Options[i])
	}
	if names == nil {
		return nil, errNoOption(q, typed)
	}
	return names, nil
}

func errNoOption(q *store.Question, typed string) error {
	return rules.RefuseWith(say.T("{text} is not one of the positions shown. Type them like this: `{example}`.",
		"text", rules.Quoted(typed), "example", strings.Join(q.Options[:2], " ")))
}
