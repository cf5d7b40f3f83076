package fifteen

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	h, scene := p.hands(), p.scene()
	advice := h.advise(ctx, budget)
	standing := sheet.Standing(advice.Value, advice.Proved).String()
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: standing + " " + h.nudge()}
	case rules.Idea:
		text, marked := h.idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: text + " " + standing, Scene: scene}
	default:
		n := h.plainest(advice)
		scene.Magic, scene.Advised = true, n
		move := sheet.Claim(n)
		text := fmt.Sprintf("Play `%s`. %s %s\nHere is the secret: on this magic square the ways to make 15 are the rows, columns and diagonals. "+
			"You are playing tic-tac-toe, and %d is %s.", move, h.reason(n), standing, n, place(n))
		return rules.Hint{Text: text, Move: move, Scene: scene}
	}
}

// plainest picks the best move that is in the most triples, as the idea advises.
func (h hands) plainest(advice search.Result[int]) int {
	best := advice.Move
	for n := range sheet.Of(advice.Best...).And(h.sensible()).All() {
		if len(h.ways(sheet.Of(n))) > len(h.ways(sheet.Of(best))) {
			best = n
		}
	}
	return best
}

func (h hands) nudge() string {
	switch {
	case !h.completing(h.mine).Empty():
		return "Add up your numbers two at a time. What does each pair still need?"
	case !h.completing(h.theirs).Empty():
		return "Add up your opponent's numbers two at a time. What does each pair still need?"
	case h.mine.Empty():
		return "List the ways to make 15 from three different numbers. Do some numbers turn up more often than others?"
	}
	return "Which ways to make 15 are still open to you, and which to your opponent?"
}

// idea also returns the numbers that it speaks of.
func (h hands) idea() (string, sheet.Set) {
	if wins := h.completing(h.mine); !wins.Empty() {
		pair := pairFor(h.mine, wins.Max())
		return fmt.Sprintf("You hold %s = %d, and the number that makes it 15 is free.", pair.Addition(), pair.Sum()), pair
	}
	if threats := h.completing(h.theirs); !threats.Empty() {
		pair := pairFor(h.theirs, threats.Max())
		return fmt.Sprintf("Your opponent holds %s = %d, and the number that makes it 15 is free.", pair.Addition(), pair.Sum()), pair
	}
	ways := h.ways(sheet.Set{})
	if len(ways) == 0 {
		return "Every way to make 15 needs a number that your opponent holds, so all that you can do is block.", h.theirs
	}
	var busiest sheet.Set
	most := 0
	for n := range h.free().All() {
		switch count := len(h.ways(sheet.Of(n))); {
		case count > most:
			busiest, most = sheet.Of(n), count
		case count == most:
			busiest = busiest.With(n)
		}
	}
	return fmt.Sprintf("You can still make 15 with %s. I have marked the free numbers that turn up most often. "+
		"One threat can be blocked, so aim to make two at once, and do not let your opponent do the same.", words.Or(ways)), busiest
}

// ways spells the triples that the mover could still get, and that use all of some numbers.
func (h hands) ways(using sheet.Set) []string {
	var ways []string
	for _, triple := range triples {
		if triple.And(h.theirs).Empty() && using.Minus(triple).Empty() {
			ways = append(ways, triple.Addition())
		}
	}
	return ways
}

// reason says what claiming n does.
func (h hands) reason(n int) string {
	if h.completing(h.mine).Has(n) {
		return fmt.Sprintf("That makes %s = 15.", pairFor(h.mine, n).With(n).Addition())
	}
	var does []string
	threats := h.completing(h.theirs)
	if threats.Has(n) {
		does = append(does, "blocks "+pairFor(h.theirs, n).With(n).Addition())
	}
	next := h.after(n)
	switch wanted := next.completing(next.theirs); {
	case threats.Len() > 1:
		return fmt.Sprintf("That %s, but %d would win for them too.", does[0], threats.Without(n).Max())
	case wanted.Len() > 1:
		does = append(does, "makes two threats at once: you would win with "+words.Or(wanted.Words()))
	case wanted.Len() == 1:
		does = append(does, fmt.Sprintf("threatens to win with %d, so they must take that", wanted.Max()))
	}
	if does != nil {
		return "That " + words.And(does) + "."
	}
	if ways := h.ways(sheet.Of(n)); ways != nil {
		return "It could become part of " + words.Or(ways) + "."
	}
	return "It cannot make 15 for you, but it keeps the number from your opponent."
}

// pairFor returns the two numbers of a hand that make 15 with n.
func pairFor(hand sheet.Set, n int) sheet.Set { return tripleIn(hand.With(n)).Without(n) }

func place(n int) string {
	switch {
	case n == 5:
		return "the centre"
	case n%2 == 0:
		return "a corner"
	}
	return "the middle of a side"
}
