// Package analysis looks at the rules of a setup as a whole: the pattern of a game
// of one pile, and whether a game is too simple to be worth playing.
package analysis

import (
	"context"

	"referee/rules"
	"referee/rules/internal/pattern"
	"referee/rules/match"
	"referee/rules/say"
)

// MostPiles is the largest pile whose result can be asked for.
const MostPiles = 1_000_000

// A Pattern is what has been found of a game of one pile.
type Pattern struct {
	// Solved is the largest pile in Values and Losing: the one that was asked for,
	// unless time or memory ran out before it.
	Solved int

	Values []int // the nim-values from pile 0; nil if the last move loses
	Losing []int // the piles from which the mover loses

	// Period is the least period of the values, or of the outcomes if the last move
	// loses, and 0 if none was found. It holds from the pile Preperiod on.
	Period, Preperiod int
	Proved            bool // for every pile, and not only seen

	found pattern.Pattern
}

// Of finds the pattern of a setup's rules, whatever its numbers, with the results of
// piles 0 to upto. It looks until it has a proof, would hold more than so many
// bytes, or ctx ends. It refuses a game that is not one of single piles.
func Of(ctx context.Context, setup rules.Setup, upto int, bytes int64) (Pattern, error) {
	// A term takes 4 bytes, and up to 12 more while the terms grow and are compared.
	const bytesPerTerm = 32
	if upto < 0 || upto > MostPiles {
		return Pattern{}, rules.RefuseWith(say.T("I can list the piles up to {most}, not up to {n}.", "most", MostPiles, "n", upto))
	}
	series, ok := seriesOf(setup, bytes/2)
	if !ok {
		return Pattern{}, rules.RefuseWith(say.T("{setup} is not a game of one pile, so it has no list of piles to find a pattern in. "+
			"Try `coins take=1,3,4` or `octal code=0.137`.", "setup", say.Code(setup.Short())))
	}
	found := pattern.Find(ctx, series, upto, int(bytes/bytesPerTerm))
	p := Pattern{
		Solved: min(upto, len(found.Found)-1), Losing: found.SafePiles(0, upto+1),
		Period: found.Repeat.Period, Preperiod: found.Repeat.From, Proved: found.Repeat.Proved, found: found,
	}
	for pile := 0; series.Valued && pile <= p.Solved; pile++ {
		p.Values = append(p.Values, int(found.Found[pile]))
	}
	return p, nil
}

func seriesOf(setup rules.Setup, bytes int64) (pattern.Series, bool) {
	m, err := match.Start(setup, 1)
	if err != nil {
		return pattern.Series{}, false
	}
	source, ok := m.State().(pattern.Source)
	if !ok {
		return pattern.Series{}, false
	}
	return source.Series(bytes), true
}

// Text says in a child's words which piles are safe to leave, how sure that is, and
// where it is short enough, how to answer each move.
func (p Pattern) Text() say.Text { return say.Lines(p.found.Text(), p.found.RepliesText()) }
