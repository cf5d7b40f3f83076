package octal

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// read returns what a move picks, and checks that it may.
func (p position) read(text string) (run, error) {
	all := words.Split(text)
	tokens := all.Without("pick", "take", "remove", "cut", "after", "from", "to", "and", "bead", "beads")
	numbers, ok := tokens.Numbers()
	if !ok || len(numbers) == 0 || all.Has("cut") && len(numbers) > 1 {
		return run{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Give the numbers of the first bead and the last."), p.example())
	}
	for _, t := range tokens {
		if t.Number < 1 || t.Number > int64(p.size) {
			return run{}, rules.RefuseWith(say.T("There is no bead {n}: choose from {span}.", "n", t.Quoted(), "span", say.Span(1, p.size)))
		}
		if _, there := p.stringOf(int(t.Number)); !there {
			return run{}, rules.RefuseWith(say.T("That bead, number {n}, has been picked already.", "n", t.Number), p.example())
		}
	}
	first, last := int(slices.Min(numbers)), int(slices.Max(numbers))
	pick := run{first, last - first + 1}
	isRange := len(numbers) == 2 && (all.Has("to") || tokens[1].AfterHyphen)
	if !isRange && (pick.length != len(numbers) || len(slices.Compact(slices.Sorted(slices.Values(numbers)))) != len(numbers)) {
		return run{}, rules.RefuseWith(say.T("The beads of one move must be neighbours, each named once."), p.example())
	}
	if all.Has("cut") {
		pick = run{first + 1, 0}
	}
	i, _ := p.stringOf(first)
	switch s := p.strings[i]; {
	case last > s.last():
		return run{}, rules.RefuseWith(say.T("Beads {first} and {last} are not on the same string.", "first", first, "last", last), p.example())
	case !p.allows(s, pick):
		return run{}, rules.RefuseWith(say.Lines(say.T("The rules do not allow {move}. These are the moves.", "move", say.Code(pick.move())), p.code.text()))
	}
	return pick, nil
}

// example shows the notation with a legal move, chosen without regard to merit.
func (p position) example() say.Text {
	for move := range p.Moves(0) {
		return say.T("Try {moves}.", "moves", say.Code(move))
	}
	return say.Text{}
}
