package nim

import (
	"context"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// An explanation teaches the simplest idea that decides a position.
type explanation interface {
	question() say.Text // something to think about, which gives nothing away
	idea() say.Text
	mark(s *Scene) // marks what the idea speaks of
	whyWins(t take) say.Text
	whyLost() say.Text
}

func (p position) explanation() explanation {
	switch {
	case len(p.holding(2)) <= 1:
		return singles{p}
	case len(p.holding(1)) == 2:
		return matching{p}
	}
	return binary{p}
}

func (p position) Hint(_ context.Context, step rules.HintStep, _ rules.Budget) rules.Hint {
	e, wins, scene := p.explanation(), p.wins(), p.scene()
	e.mark(&scene)
	text := func(sentences ...say.Text) string { return p.lang.Say(say.Sentences(sentences...)) }
	switch {
	case step == rules.Nudge:
		return nudge.Hint(p.lang, impartial.Standing(len(wins) > 0), e.question())
	case step == rules.Idea && len(wins) == 0:
		return rules.Hint{Text: text(e.idea(), say.T("Sadly that is just what has been left for you, so best play beats you from here.")), Scene: scene}
	case step == rules.Idea:
		return rules.Hint{Text: text(e.idea(), say.T("Which move does it?")), Scene: scene}
	case len(wins) == 0:
		move := impartial.Hardest(p)
		advice := say.T("Play {move}, and watch for a slip.", "move", say.Code(move))
		if p.total() == len(p.holding(1)) {
			advice = say.T("There is nothing better than {move}.", "move", say.Code(move))
		}
		return rules.Hint{Text: text(e.whyLost(), advice), Move: move, Scene: scene}
	}
	t := wins[0]
	scene.Piles[t.pile].Advised = t.amount
	return rules.Hint{Text: text(say.T("Play {move}.", "move", say.Code(t.move())), e.whyWins(t)), Move: t.move(), Scene: scene}
}

// singles explains the end of the game, when at most one pile has more than 1.
type singles struct{ position }

func (p singles) question() say.Text {
	if p.total() == 1 {
		return p.look.either(
			say.T("Only the last child is left, and you have to take it."),
			say.T("Only the last stone is left, and you have to take it."))
	}
	return p.look.either(
		say.T("The end is in reach: try each move, and ask who would take the last child."),
		say.T("The end is in reach: try each move, and ask who would take the last stone."))
}

func (p singles) idea() say.Text {
	counting := p.look.either(
		say.T("Once no house has more than 1, each move takes exactly one child, so the rest is counting."),
		say.T("Once no pile has more than 1, each move takes exactly one stone, so the rest is counting."))
	switch onePile := len(p.holding(1)) == 1; {
	case onePile && p.turn.LastWins:
		return p.look.either(
			say.T("Only one house is left, and you may take as many as you like from it. You want to leave **nothing**."),
			say.T("Only one pile is left, and you may take as many as you like from it. You want to leave **nothing**."))
	case onePile:
		return p.look.either(
			say.T("The last child loses, so you want to leave exactly **one**."),
			say.T("The last stone loses, so you want to leave exactly **one**."))
	case p.turn.LastWins:
		return say.Sentences(counting, p.look.either(
			say.T("The last one wins, so you want to leave only single children, and an **even** number of them."),
			say.T("The last one wins, so you want to leave only single stones, and an **even** number of them.")))
	}
	return say.Sentences(say.T("Here is the twist at the end: making pairs no longer works."), counting, p.look.either(
		say.T("The last one loses, so you want to leave only single children, and an **odd** number of them."),
		say.T("The last one loses, so you want to leave only single stones, and an **odd** number of them.")))
}

func (p singles) mark(s *Scene) {
	for i, size := range p.piles {
		if size == 1 {
			s.Piles[i].Counted = 1
		}
	}
}

// whyWins and whyLost can meet no more than two single children, one in each house.
func (p singles) whyWins(t take) say.Text {
	left := p.total() - t.amount
	switch {
	case left == 0:
		return p.look.either(say.T("That takes the last child, and wins."), say.T("That takes the last stone, and wins."))
	case left == 1:
		return p.look.either(
			say.T("That leaves only the last child, and your opponent has to take it."),
			say.T("That leaves only the last stone, and your opponent has to take it."))
	case p.turn.LastWins:
		return say.Sentences(p.look.either(
			say.T("That leaves **2** single children, an even number."),
			say.T("That leaves {n, plural, other {**#** single stones}}, an even number.", "n", left)),
			say.T("They go one at a time, so the last falls to you."))
	}
	return say.T("That leaves {n, plural, other {**#** single stones}}, an odd number. "+
		"They go one at a time, so the last falls to your opponent.", "n", left)
}

func (p singles) whyLost() say.Text {
	switch n := p.total(); {
	case n == 1:
		return p.look.either(
			say.T("No move wins against best play: you have to take the last child."),
			say.T("No move wins against best play: you have to take the last stone."))
	case p.turn.LastWins:
		return p.look.either(
			say.T("No move wins against best play: the 2 children go one at a time, so your opponent takes the last."),
			say.T("No move wins against best play: the {n, plural, other {# stones}} go one at a time, so your opponent takes the last.", "n", n))
	default:
		return say.T("No move wins against best play: the {n, plural, other {# stones}} go one at a time, so you take the last.", "n", n)
	}
}

// matching explains two piles, each with more than 1.
type matching struct{ position }

func (p matching) sizes() (a, b int) {
	piles := p.holding(1)
	return p.piles[piles[0]], p.piles[piles[1]]
}

func (p matching) question() say.Text {
	if a, b := p.sizes(); a == 2 && b == 2 {
		return say.T("Try taking 1, and then try taking 2. What would your opponent do next?")
	}
	return p.look.either(
		say.T("Try a smaller game first. If it were your turn with two houses of 2, what would happen after each move you could make?"),
		say.T("Try a smaller game first. If it were your turn with two piles of 2, what would happen after each move you could make?"))
}

func (p matching) idea() say.Text {
	a, b := p.sizes()
	args := []any{"first", a, "second", b}
	return say.Sentences(
		p.look.either(
			say.T("If the two houses match, whatever your opponent takes from one, you can take from the other."),
			say.T("If the two piles match, whatever your opponent takes from one, you can take from the other.")),
		p.twist(),
		p.look.either(
			say.T("Here the houses hold {first} and {second}. You want to leave them **equal**.", args...),
			say.T("Here the piles hold {first} and {second}. You want to leave them **equal**.", args...)))
}

func (p matching) mark(s *Scene) {
	for _, pile := range p.holding(1) {
		s.Piles[pile].Counted = min(p.sizes())
	}
}

// twist says when to stop copying, if the last move loses.
func (p matching) twist() say.Text {
	if p.turn.LastWins {
		return say.Text{}
	}
	return p.look.either(
		say.T("There is a twist at the end: when a house is down to 1 or 0, stop copying, and leave just one child in all."),
		say.T("There is a twist at the end: when a pile is down to 1 or 0, stop copying, and leave just one stone in all."))
}

func (p matching) whyWins(take) say.Text {
	return say.Sentences(
		say.T("That leaves **{n} and {n}**.", "n", min(p.sizes())),
		p.look.either(
			say.T("From then on, copy each of your opponent's moves in the other house."),
			say.T("From then on, copy each of your opponent's moves in the other pile.")),
		p.twist())
}

func (p matching) whyLost() say.Text {
	return p.look.either(
		say.T("No move wins against best play: the houses match, so your opponent can copy you until it is time to finish."),
		say.T("No move wins against best play: the piles match, so your opponent can copy you until it is time to finish."))
}

// binary explains three or more piles, and so never speaks of houses.
type binary struct{ position }

func (p binary) question() say.Text {
	if p.total() <= 6 {
		return say.T("Start with just two piles of 2. Would you rather move first or second? Then look for that here.")
	}
	return say.T("Try smaller games first. Would you rather move first or second with two piles of 2? And with piles of 1, 2 and 3?")
}

func (p binary) idea() say.Text {
	sums := say.Each(p.holding(1), func(pile int) say.Text {
		return say.T("{letter} is {value}", "letter", letter(pile), "value", impartial.SumOfPowers(p.piles[pile]))
	})
	unpaired := say.T("Every size has an even number of groups, so the **nim-sum** is 0.")
	if sum := p.nimSum(); sum > 0 {
		unpaired = say.T("There is an odd number of groups of {sizes}, so the **nim-sum** is {sum}.", "sizes", say.And(impartial.Powers(sum)...), "sum", sum)
	}
	return say.Sentences(
		say.T("Break each pile into groups of 1, 2, 4, 8 and so on, using no size twice in a pile: {sums}.", "sums", say.Joined("; ", sums...)),
		unpaired,
		say.T("A move changes just one pile, so if all the groups pair up, it has to break a pair, and the other player can mend it."),
		say.T("You want to leave an **even** number of groups of every size, so that they all pair up."))
}

func (binary) mark(s *Scene) { s.Binary = true }

func (p binary) whyWins(t take) say.Text {
	size := p.piles[t.pile]
	left := size - t.amount
	why := say.T("That turns {letter} from {before} into {left, plural, =0 {nothing} other {{after}}}, so every group has a partner and the nim-sum is **0**. "+
		"Whatever your opponent takes will break a pair, and you can always make the groups pair up again.",
		"letter", letter(t.pile), "before", impartial.SumOfPowers(size), "left", left, "after", impartial.SumOfPowers(left))
	if p.turn.LastWins {
		return why
	}
	return say.Sentences(why, say.T("There is a twist at the end: once only one pile has more than 1, leave an odd number of single stones instead."))
}

func (binary) whyLost() say.Text {
	return say.T("No move wins against best play: the nim-sum is 0, so whatever you take breaks a pair of groups, and your opponent can pair them up again.")
}
