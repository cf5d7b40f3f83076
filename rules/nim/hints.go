package nim

import (
	"context"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A lesson teaches the simplest idea that decides a position.
type lesson interface {
	question() string // something to think about, which gives nothing away
	idea() string
	mark(s *Scene)     // what idea speaks of
	why(t take) string // a winning take works
	whyLost() string
}

func (p position) lesson() lesson {
	switch {
	case len(p.holding(2)) <= 1:
		return singles{p}
	case len(p.holding(1)) == 2:
		return matching{p}
	}
	return binary{p}
}

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	l, wins, scene := p.lesson(), p.wins(), p.scene()
	l.mark(&scene)
	switch {
	case step == rules.Nudge && len(wins) == 0:
		return rules.Hint{Text: "From here you lose if your opponent makes no mistake. " + l.question()}
	case step == rules.Nudge:
		return rules.Hint{Text: "You can force a win from here. " + l.question()}
	case step == rules.Idea && len(wins) == 0:
		return rules.Hint{Text: l.idea() + " Sadly that is just what has been left for you, so best play beats you from here.", Scene: scene}
	case step == rules.Idea:
		return rules.Hint{Text: l.idea() + " Which move does it?", Scene: scene}
	case len(wins) == 0:
		move := impartial.Hardest(p)
		advice := fmt.Sprintf("Play `%s`, and watch for a slip.", move)
		if p.total() == len(p.holding(1)) {
			advice = fmt.Sprintf("There is nothing better than `%s`.", move)
		}
		return rules.Hint{Text: "No move wins against best play: " + l.whyLost() + " " + advice, Move: move, Scene: scene}
	}
	t := wins[0]
	scene.Piles[t.pile].Advised = t.amount
	return rules.Hint{Text: fmt.Sprintf("Play `%s`. %s", t.move(), l.why(t)), Move: t.move(), Scene: scene}
}

// singles is the end of the game, when at most one pile has more than 1.
type singles struct{ position }

func (p singles) parity() string {
	if p.turn.LastWins {
		return "even"
	}
	return "odd"
}

func (p singles) question() string {
	if p.total() == 1 {
		return "Only the last " + p.thing + " is left, and you have to take it."
	}
	return "The end is in reach: try each move, and ask who would take the last " + p.thing + "."
}

func (p singles) idea() string {
	alone := len(p.holding(1)) == 1
	switch {
	case alone && p.turn.LastWins:
		return fmt.Sprintf("Only one %s is left, and you may take as many as you like from it. You want to leave **nothing**.", p.pile)
	case alone:
		return fmt.Sprintf("The last %s loses, so you want to leave exactly **one**.", p.thing)
	}
	idea := fmt.Sprintf("Once no %s has more than 1, each move takes exactly one %s, so the rest is counting. ", p.pile, p.thing)
	if !p.turn.LastWins {
		idea = "Here is the twist at the end: making pairs no longer works. " + idea
	}
	return idea + fmt.Sprintf("The last one %s, so you want to leave only single %s, and an **%s** number of them.",
		ending(p.turn.LastWins), p.things(), p.parity())
}

func (p singles) mark(s *Scene) {
	for i, size := range p.piles {
		if size == 1 {
			s.Piles[i].Counted = 1
		}
	}
}

func (p singles) why(t take) string {
	left := p.total() - t.amount
	switch left {
	case 0:
		return "That takes the last " + p.thing + ", and wins."
	case 1:
		return "That leaves only the last " + p.thing + ", and your opponent has to take it."
	}
	taker := "your opponent"
	if p.turn.LastWins {
		taker = "you"
	}
	return fmt.Sprintf("That leaves **%d** single %s, an %s number. They go one at a time, so the last falls to %s.", left, p.things(), p.parity(), taker)
}

func (p singles) whyLost() string {
	switch {
	case p.total() == 1:
		return "you have to take the last " + p.thing + "."
	case p.turn.LastWins:
		return fmt.Sprintf("the %s go one at a time, so your opponent takes the last.", p.count(p.total()))
	}
	return fmt.Sprintf("the %s go one at a time, so you take the last.", p.count(p.total()))
}

// matching is the play of two piles, each with more than 1.
type matching struct{ position }

func (p matching) sizes() (a, b int) {
	piles := p.holding(1)
	return p.piles[piles[0]], p.piles[piles[1]]
}

func (p matching) question() string {
	if a, b := p.sizes(); a == 2 && b == 2 {
		return "Try taking 1, and then try taking 2. What would your opponent do next?"
	}
	return fmt.Sprintf("Try a smaller game first. If it were your turn with two %ss of 2, what would happen after each move you could make?", p.pile)
}

func (p matching) idea() string {
	a, b := p.sizes()
	return fmt.Sprintf("If the two %ss match, whatever your opponent takes from one, you can take from the other.%s "+
		"Here the %[1]ss hold %[3]d and %d, so %d in each pair up. You want to leave them **equal**.",
		p.pile, p.twist(), a, b, min(a, b))
}

func (p matching) mark(s *Scene) {
	for _, pile := range p.holding(1) {
		s.Piles[pile].Counted = min(p.sizes())
	}
}

func (p matching) twist() string {
	if p.turn.LastWins {
		return ""
	}
	return fmt.Sprintf(" There is a twist at the end: when a %s is down to 1 or 0, stop copying, and leave just one %s in all.", p.pile, p.thing)
}

func (p matching) why(take) string {
	return fmt.Sprintf("That leaves **%[1]d and %[1]d**. From then on, copy each of your opponent's moves in the other %s.%s",
		min(p.sizes()), p.pile, p.twist())
}

func (p matching) whyLost() string {
	return fmt.Sprintf("the %ss match, so your opponent can copy you until it is time to finish.", p.pile)
}

// binary is the general case.
type binary struct{ position }

func (p binary) question() string {
	if p.total() <= 6 {
		return "Start with just two piles of 2. Would you rather move first or second? Then look for that here."
	}
	return "Try smaller games first. Would you rather move first or second with two piles of 2? And with piles of 1, 2 and 3?"
}

func (p binary) idea() string {
	var sums []string
	for _, pile := range p.holding(1) {
		sums = append(sums, letter(pile)+" is "+groups(p.piles[pile]))
	}
	standing := "Every size has an even number of groups, so the **nim-sum** is 0."
	if sum := p.nimSum(); sum > 0 {
		standing = fmt.Sprintf("There is an odd number of groups of %s, so the **nim-sum** is %d.", words.And(powers(sum)), sum)
	}
	return fmt.Sprintf("Break each pile into groups of 1, 2, 4, 8 and so on, using no size twice in a pile: %s. %s "+
		"You want to leave an **even** number of groups of every size, so that they all pair up.", strings.Join(sums, "; "), standing)
}

func (binary) mark(s *Scene) { s.Binary = true }

func (p binary) why(t take) string {
	size := p.piles[t.pile]
	why := fmt.Sprintf("That turns %s from %s into %s, so every group has a partner and the nim-sum is **0**. "+
		"Whatever your opponent takes will break a pair, and you can always make the groups pair up again.",
		letter(t.pile), groups(size), groups(size-t.amount))
	if !p.turn.LastWins {
		why += " There is a twist at the end: once only one pile has more than 1, leave an odd number of single " + p.things() + " instead."
	}
	return why
}

func (binary) whyLost() string {
	return "the nim-sum is 0, so whatever you take breaks a pair of groups, and your opponent can pair them up again."
}

// groups writes n as a sum of powers of two: "4 + 1".
func groups(n int) string {
	if n == 0 {
		return "nothing"
	}
	return strings.Join(powers(n), " + ")
}

func powers(n int) []string {
	var list []string
	for n > 0 {
		power := 1 << (bits.Len(uint(n)) - 1)
		list, n = append(list, strconv.Itoa(power)), n-power
	}
	return list
}
