package pattern

import (
	"slices"

	"referee/rules/say"
)

// mostListed is how many numbers a sentence lists.
const mostListed = 12

// Text says which piles are safe to leave, and how sure that is.
func (p Pattern) Text() say.Text {
	checked := len(p.Found) - 1
	switch {
	case !p.Known.IsZero():
		return p.Known
	case p.Safe.Period == 0:
		return say.Sentences(
			say.T("I have worked out every pile up to {n}, and found **no repeating pattern** in the safe ones.", "n", checked),
			p.firstPiles())
	case p.Safe.Proved:
		return say.Sentences(p.rule(), say.T("That is **proved** for every pile, however big."))
	}
	return say.Sentences(p.rule(), say.T("I have seen that hold for every pile up to {n}, but it is **not proved** for bigger ones.", "n", checked))
}

func (p Pattern) firstPiles() say.Text {
	safe := p.SafePiles(0, len(p.Found))
	if len(safe) == 0 {
		return say.Text{}
	}
	return say.T("The list of safe piles starts {piles}.", "piles", say.Commas(numbers(safe[:min(len(safe), mostListed)])...))
}

// rule describes the safe piles of a pattern that has a period.
func (p Pattern) rule() say.Text {
	from, period, remainders := p.Safe.From, p.Safe.Period, p.Remainders()
	early := p.SafePiles(0, from)
	switch {
	case len(remainders) == 0 && len(early) == 0:
		return say.T("No pile is safe to leave.")
	case len(remainders) == 0 && len(early) <= mostListed:
		return say.T("{n, plural, =1 {The only safe pile is **{piles}**.} other {The only safe piles are **{piles}**.}}",
			"n", len(early), "piles", say.And(numbers(early)...))
	case len(remainders) == 0:
		return say.Sentences(say.T("Only {n} piles are safe, and the biggest is **{last}**.", "n", len(early), "last", early[len(early)-1]), p.firstPiles())
	case len(say.Runs(remainders)) > mostListed:
		return say.Sentences(say.T("From {from} on, the safe piles **repeat every {period}**: add {period} to one, and you have another.",
			"from", from, "period", period), p.firstPiles())
	case from == 0:
		return say.Sentences(describe(remainders, period), p.firstPiles())
	}
	exceptions := say.T("That holds from {from} on. Below that, no pile is safe.", "from", from)
	if len(early) > mostListed {
		exceptions = say.Sentences(say.T("That holds only from {from} on.", "from", from), p.firstPiles())
	} else if len(early) > 0 {
		exceptions = say.T("That holds from {from} on. Below that, only these are safe: {piles}.", "from", from, "piles", say.Commas(numbers(early)...))
	}
	return say.Sentences(describe(remainders, period), exceptions)
}

func describe(remainders []int, period int) say.Text {
	switch {
	case period == 1:
		return say.T("**Every pile** is safe to leave.")
	case period == 2 && remainders[0] == 0:
		return say.T("The safe piles are the **even** ones.")
	case period == 2:
		return say.T("The safe piles are the **odd** ones.")
	case slices.Equal(remainders, []int{0}):
		return say.T("The safe piles are the **multiples of {period}**.", "period", period)
	}
	return say.T("The safe piles are **{remainders} more than a multiple of {period}**.", "remainders", say.Or(say.Runs(remainders)...), "period", period)
}

// A Reply is the answer to one move from a safe pile.
type Reply struct {
	Remainder    int // of that pile, on division by the period
	Theirs, Ours int // the amounts taken
}

// Replies lists the smallest answer to each move from each kind of safe pile. They
// win from any pile of at least the size returned, unless the move ended the game.
// There are none if the period is unproved, or they are too many to be of use.
func (p Pattern) Replies() (replies []Reply, least int) {
	const most, mostKinds = 18, 4
	remainders, period := p.Remainders(), p.Safe.Period
	if !p.Safe.Proved || len(p.Amounts) == 0 || len(remainders) > mostKinds || len(remainders)*len(p.Amounts) > most {
		return nil, 0
	}
	for _, remainder := range remainders {
		for _, theirs := range p.Amounts {
			i := slices.IndexFunc(p.Amounts, func(ours int) bool {
				return slices.Contains(remainders, ((remainder-theirs-ours)%period+period)%period)
			})
			replies = append(replies, Reply{remainder, theirs, p.Amounts[i]})
		}
	}
	if p.Safe.From > 0 {
		least = p.Safe.From + 2*slices.Max(p.Amounts)
	}
	return replies, least
}

// RepliesText puts [Pattern.Replies] into words, or says nothing.
func (p Pattern) RepliesText() say.Text {
	replies, least := p.Replies()
	if replies == nil {
		return say.Text{}
	}
	lines := []say.Text{say.T("Here is your answer to each move.")}
	if least > 0 {
		lines[0] = say.T("Here is your answer to each move, while the pile is at least {n}.", "n", least)
	}
	for row := range slices.Chunk(replies, len(p.Amounts)) {
		answers := say.Joined("; ", say.Each(row, func(r Reply) say.Text { return Answer(r.Theirs, r.Ours) })...)
		lines = append(lines, say.T("- After you leave {remainder, plural, =0 {a multiple of {period}} other {# more than a multiple of {period}}}: {answers}.",
			"remainder", row[0].Remainder, "period", p.Safe.Period, "answers", answers))
	}
	return say.Lines(lines...)
}

// Answer is one item in a list of answers to moves.
func Answer(theirs, ours int) say.Text {
	return say.T("if they take {theirs}, take {ours}", "theirs", theirs, "ours", ours)
}

// ValuesText says whether the nim-values repeat, and how sure that is.
func (p Pattern) ValuesText() say.Text {
	args := []any{"period", p.Repeat.Period, "from", p.Repeat.From, "n", len(p.Found) - 1}
	switch {
	case !p.Valued:
		return say.Text{}
	case p.Repeat.Period == 0:
		return say.T("I have found no repeating pattern in the nim-values of piles up to {n}.", args...)
	case p.Repeat.Proved:
		return say.T("From a pile of {from} on, the nim-values repeat every {period}, and that is proved.", args...)
	}
	return say.T("From a pile of {from} up to {n}, the nim-values repeat every {period}, but that is not proved for bigger piles.", args...)
}

func numbers(list []int) []say.Text { return say.Each(list, say.Number) }
