package fifteen

import (
	"context"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	h, scene, lang := p.hands(), p.scene(), p.sheet.Language
	advice := h.advise(ctx, budget)
	standing := sheet.Standing(advice.Value, advice.Proved)
	switch step {
	case rules.Nudge:
		return nudge.Hint(lang, standing, h.nudge())
	case rules.Idea:
		text, marked := h.idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: lang.Say(say.Sentences(text, standing)), Scene: scene}
	default:
		n := h.mostUseful(advice)
		scene.Magic, scene.Advised = true, n
		move := sheet.Claim(n)
		text := say.Sentences(say.T("Play {move}.", "move", say.Code(move)), h.reason(n), standing)
		return rules.Hint{Text: lang.Say(say.Lines(text, secret(n))), Move: move, Scene: scene}
	}
}

// mostUseful picks the best move that is in the most triples, as the idea advises.
func (h hands) mostUseful(advice search.Result[int]) int {
	best := advice.Move
	for n := range sheet.Of(advice.Best...).And(h.sensible()).All() {
		if len(h.ways(sheet.Of(n))) > len(h.ways(sheet.Of(best))) {
			best = n
		}
	}
	return best
}

func (h hands) nudge() say.Text {
	switch {
	case !h.completing(h.mine).Empty():
		return say.T("Add up your numbers two at a time. What does each pair still need?")
	case !h.completing(h.theirs).Empty():
		return say.T("Add up your opponent's numbers two at a time. What does each pair still need?")
	case h.mine.Empty():
		return say.T("List the ways to make 15 from three different numbers. Do some numbers turn up more often than others?")
	}
	return say.T("Which ways to make 15 are still open to you, and which to your opponent?")
}

// idea also returns the numbers that it speaks of.
func (h hands) idea() (say.Text, sheet.Set) {
	if wins := h.completing(h.mine); !wins.Empty() {
		pair := pairFor(h.mine, wins.Max())
		return say.T("You hold {pair} = {sum}, and the number that makes it 15 is free.", "pair", pair.Addition(), "sum", pair.Sum()), pair
	}
	if threats := h.completing(h.theirs); !threats.Empty() {
		pair := pairFor(h.theirs, threats.Max())
		return say.T("Your opponent holds {pair} = {sum}, and the number that makes it 15 is free.", "pair", pair.Addition(), "sum", pair.Sum()), pair
	}
	ways := h.ways(sheet.Set{})
	if len(ways) == 0 {
		return say.T("Every way to make 15 needs a number that your opponent holds, so all that you can do is block."), h.theirs
	}
	var commonest sheet.Set
	most := 0
	for n := range h.free().All() {
		switch count := len(h.ways(sheet.Of(n))); {
		case count > most:
			commonest, most = sheet.Of(n), count
		case count == most:
			commonest = commonest.With(n)
		}
	}
	return say.T("You can still make 15 with {sums}. I have marked the free numbers that turn up most often. "+
		"One threat can be blocked, so aim to make two at once, and do not let your opponent do the same.", "sums", say.Or(ways...)), commonest
}

// ways writes as sums the triples that the mover could still get, and that use all of some numbers.
func (h hands) ways(using sheet.Set) []say.Text {
	var ways []say.Text
	for _, triple := range triples {
		if triple.And(h.theirs).Empty() && using.Minus(triple).Empty() {
			ways = append(ways, say.Plain(triple.Addition()))
		}
	}
	return ways
}

// reason says what claiming n does.
func (h hands) reason(n int) say.Text {
	if h.completing(h.mine).Has(n) {
		return say.T("That makes {sum} = 15.", "sum", tripleIn(h.mine.With(n)).Addition())
	}
	next := h.after(n)
	wanted := next.completing(next.theirs)
	if h.completing(h.theirs).Has(n) {
		return h.blockReason(n, wanted)
	}
	switch ways := h.ways(sheet.Of(n)); {
	case wanted.Len() > 1:
		return say.T("That makes two threats at once: you would win with {numbers}.", "numbers", anyOf(wanted))
	case wanted.Len() == 1:
		return say.T("That threatens to win with {n}, so they must take that.", "n", wanted.Max())
	case ways != nil:
		return say.T("It could become part of {sums}.", "sums", say.Or(ways...))
	}
	return say.T("It cannot make 15 for you, but it keeps the number from your opponent.")
}

// blockReason is the reason for a claim that blocks. Wanted holds the numbers with
// which the mover could win after it.
func (h hands) blockReason(n int, wanted sheet.Set) say.Text {
	blocked := tripleIn(h.theirs.With(n)).Addition()
	switch others := h.completing(h.theirs).Without(n); {
	case !others.Empty():
		return say.T("That blocks {sum}, but {n} would win for them too.", "sum", blocked, "n", others.Max())
	case wanted.Len() > 1:
		return say.T("That blocks {sum} and makes two threats at once: you would win with {numbers}.", "sum", blocked, "numbers", anyOf(wanted))
	case wanted.Len() == 1:
		return say.T("That blocks {sum} and threatens to win with {n}, so they must take that.", "sum", blocked, "n", wanted.Max())
	}
	return say.T("That blocks {sum}.", "sum", blocked)
}

func anyOf(numbers sheet.Set) say.Text { return say.Or(say.Each(numbers.List(), say.Number)...) }

// pairFor returns the two numbers of a hand that make 15 with n.
func pairFor(hand sheet.Set, n int) sheet.Set { return tripleIn(hand.With(n)).Without(n) }

// secret gives away the magic square, and says where n is on it.
func secret(n int) say.Text {
	place := say.T("You are playing tic-tac-toe, and {n} is the middle of a side.", "n", n)
	switch {
	case n == 5:
		place = say.T("You are playing tic-tac-toe, and 5 is the centre.")
	case n%2 == 0:
		place = say.T("You are playing tic-tac-toe, and {n} is a corner.", "n", n)
	}
	return say.Sentences(say.T("Here is the secret: on this magic square the ways to make 15 are the rows, columns and diagonals."), place)
}
