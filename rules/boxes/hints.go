package boxes

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/boxes/internal/coins"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// An explainer is a position, with the facts that its hints speak of.
type explainer struct {
	position
	advice
	all       capture // taking everything on offer
	deal      capture // the double-deal, if there is one
	fee       int     // how many the double-deal leaves, or 0 if there is none
	safeLines []line  // once everything is taken
	chains    []Chain
	outlook   say.Text // where best play leads, if that is known
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	e := explainer{position: p, all: p.captureAll(p.drawn, nil)}
	e.deal, e.fee = p.doubleDeal(p.drawn)
	e.safeLines = p.safe(e.all.drawn)
	if p.anySize() {
		e.advice = p.adviseSquares(ctx, budget)
	} else {
		engine := p.engine(ctx, budget)
		defer engine.Release()
		e.advice, e.chains = p.advise(engine, playReach), p.chainsOf(e.safeLines)
		if step == rules.Solution {
			e.outlook = e.whoOpensFirst(engine)
		}
	}
	scene := p.scene()
	scene.Chains = e.chains
	switch step {
	case rules.Nudge:
		return nudge.Hint(p.lang, e.standing(), e.nudge())
	case rules.Idea:
		if e.all.taken == 0 {
			scene.Safe = p.places(e.safeLines)
		}
		if e.proved && e.margin < 0 {
			return rules.Hint{Text: p.lang.Say(say.Sentences(e.standing(), e.idea())), Scene: scene}
		}
		return rules.Hint{Text: p.lang.Say(e.idea()), Scene: scene}
	default:
		for _, move := range p.spellOut(e.move) {
			scene.Advised = append(scene.Advised, p.lines[p.named[move]].Line)
		}
		return rules.Hint{Text: p.lang.Say(say.Sentences(e.solution(), e.outlook, e.certainty())), Move: e.move, Scene: scene}
	}
}

// chainsOf lists the chains and loops that are not yet open, shortest first.
// While there are safe lines, short chains are only clutter.
func (p position) chainsOf(safe []line) []Chain {
	var chains []Chain
	s := p.survey(p.drawn)
	for i, rope := range s.Rest {
		if rope.Boxes() >= coins.Long || rope.Boxes() > 0 && len(safe) == 0 {
			chains = append(chains, Chain{Lines: p.places(s.ropes[i]), Boxes: rope.Boxes(), Loop: rope.Loop()})
		}
	}
	slices.SortStableFunc(chains, func(a, b Chain) int { return a.Boxes - b.Boxes })
	return chains
}

func (e explainer) standing() say.Text {
	switch {
	case !e.proved:
		return say.T("There is too much left for me to prove who wins.")
	case e.margin > 0:
		return e.either(
			say.T("You can force a win, by {n, plural, one {# box} other {# boxes}}.", "n", e.margin),
			say.T("You can force a win, by {n, plural, one {# square} other {# squares}}.", "n", e.margin))
	case e.margin == 0:
		return say.T("With best play on both sides, this is a draw.")
	}
	return e.either(
		say.T("You lose by {n, plural, one {# box} other {# boxes}} if your opponent makes no mistake.", "n", -e.margin),
		say.T("You lose by {n, plural, one {# square} other {# squares}} if your opponent makes no mistake.", "n", -e.margin))
}

func (e explainer) takesTheRest() bool { return e.all.taken == e.node().left }

func (e explainer) nudge() say.Text {
	switch {
	case e.takesTheRest():
		return e.either(
			say.T("Look for a box that needs only one more line."),
			say.T("Look for a square that needs only one more line."))
	case e.all.taken > 0:
		return say.Sentences(e.either(
			say.T("You can take {n, plural, one {# box} other {# boxes}}.", "n", e.all.taken),
			say.T("You can take {n, plural, one {# square} other {# squares}}.", "n", e.all.taken)),
			say.T("Before you do, look at the line that you would have to draw afterwards."))
	case len(e.safeLines) > 0:
		return e.either(
			say.T("Before you draw a line, look at each box that it borders. What could your opponent do next?"),
			say.T("Before you draw a line, look at each square that it borders. What could your opponent do next?"))
	}
	return say.T("Every line now gives something away. For each one, count what your opponent could take, and ask what they would have to draw then.")
}

func (e explainer) idea() say.Text {
	switch {
	case e.takesTheRest():
		return say.T("Everything that is left is yours: each line that scores earns another, right to the end.")
	case e.fee > 0:
		return say.Sentences(e.dealIdea(), e.marked())
	case e.all.taken > 0 && e.anySize():
		return say.T("A line that completes a square earns another, so you must also find a line to end your turn. " +
			"Check whether each square that you take uses up the last harmless one.")
	case e.all.taken > 0:
		return say.Sentences(say.T("What is on offer here is free: there is no way to hand it back that would spare you your next line. "+
			"The question is which line to draw afterwards."), e.marked())
	case len(e.safeLines) == 0:
		return say.Sentences(e.sacrificeIdea(), e.marked())
	case e.anySize():
		return say.Sentences(say.T("Never leave a square of any size one line short, and check the large ones, which are easy to miss."),
			e.describeSafeLines(), say.T("Whoever runs out of them first has to give squares away."))
	}
	return say.Sentences(say.T("Draw the **third side** of a box, and your opponent can take it."), e.describeSafeLines(), e.longChainRule(), e.marked())
}

func (e explainer) describeSafeLines() say.Text {
	if len(e.safeLines) == len(e.lines)-e.played {
		return say.T("For now, every line is safe.")
	}
	return say.T("{n, plural, =1 {Only the dashed line is safe.} other {The # dashed lines are safe.}}", "n", len(e.safeLines))
}

func (e explainer) dealIdea() say.Text {
	greedy := say.T("If you take all {n}, you must then open something for your opponent.", "n", e.all.taken)
	if len(e.safeLines) > 0 {
		greedy = say.T("If you take all {n}, you must then draw another line, and there is a safe one.", "n", e.all.taken)
	}
	deal := say.T("Or you can stop {n} short and hand those over with one line: the **double-deal**. "+
		"Then it is your opponent who must move on, and you keep **control**.", "n", e.fee)
	return say.Sentences(greedy, deal, e.either(
		say.T("Is what is left worth more to you than {n, plural, one {# box} other {# boxes}}?", "n", e.fee),
		say.T("Is what is left worth more to you than {n, plural, one {# square} other {# squares}}?", "n", e.fee)))
}

func (e explainer) sacrificeIdea() say.Text {
	control := say.T("Whoever is given a **long chain**, of three boxes or more, can take all but two and make you open the next: the **double-deal**.")
	switch {
	case e.anySize():
		return say.T("No safe line is left, so give away as little as you can, counting the large squares too. " +
			"Whoever is given a long run can stop just short of its end, and make you open the next as well.")
	case len(e.chains) == 1:
		return say.T("Everything that is left is one run of boxes, so any line hands it all over.")
	case e.chains[0].Boxes >= coins.Long:
		return say.Sentences(say.T("You have to open a long chain or a loop."), control,
			say.T("In a loop that costs them four, so loops and chains of three make them pay most for it."))
	}
	return say.Sentences(say.T("No safe line is left."), control,
		say.T("Short chains just go back and forth, so count them to see who must open the first long one. "+
			"Open a chain of two in the middle, so that it cannot be handed back."))
}

// longChainRule says whether the mover wants an odd or an even number of long
// chains. The usual rule counts the dots, but goes wrong once a line has closed
// two boxes at once, so this counts the lines and boxes that are left. Each turn
// but the last ends with a line that scores nothing, and each long chain but the
// last costs one more such line. Whoever has the last turn has control.
func (e explainer) longChainRule() say.Text {
	rule := say.T("By the **long-chain rule**, you want the board to end up with an **even** number of them; loops do not count.")
	if (len(e.lines)-e.played-e.node().left)%2 == 0 {
		rule = say.T("By the **long-chain rule**, you want the board to end up with an **odd** number of them; loops do not count.")
	}
	return say.Sentences(say.T("When the safe lines run out, you want your opponent to open the first **long chain**, of three boxes or more."), rule)
}

// marked names the chains and loops on the picture, if there are any.
func (e explainer) marked() say.Text {
	var chains, loops []say.Text
	for _, c := range e.chains {
		if c.Loop {
			loops = append(loops, say.Number(c.Boxes))
		} else {
			chains = append(chains, say.Number(c.Boxes))
		}
	}
	args := []any{"c", len(chains), "chains", say.And(chains...), "l", len(loops), "loops", say.And(loops...)}
	switch {
	case chains != nil && loops != nil:
		return say.T("The picture marks {c, plural, =1 {a chain} other {chains}} of {chains} and {l, plural, =1 {a loop} other {loops}} of {loops}.", args...)
	case chains != nil:
		return say.T("The picture marks {c, plural, =1 {a chain} other {chains}} of {chains}.", args...)
	case loops != nil:
		return say.T("The picture marks {l, plural, =1 {a loop} other {loops}} of {loops}.", args...)
	}
	return say.Text{}
}

func (e explainer) solution() say.Text {
	var why say.Text
	switch {
	case e.move == takeAll && e.takesTheRest():
		why = say.T("That finishes the game.")
	case e.move == takeAll && e.fee > 0:
		why = e.either(
			say.T("Keeping control would cost {n, plural, one {# box} other {# boxes}}, and it does not gain enough here, so take all {all}.", "n", e.fee, "all", e.all.taken),
			say.T("Keeping control would cost {n, plural, one {# square} other {# squares}}, and it does not gain enough here, so take all {all}.", "n", e.fee, "all", e.all.taken))
	case e.move == takeAll:
		why = e.either(
			say.T("That gives you {n, plural, one {# box} other {# boxes}} for nothing, and another line to draw.", "n", e.all.taken),
			say.T("That gives you {n, plural, one {# square} other {# squares}} for nothing, and another line to draw.", "n", e.all.taken))
	case e.move == leave(e.fee):
		last := e.deal.lines[len(e.deal.lines)-1]
		why = say.Sentences(say.T("That is the double-deal: it ends your turn with {line}.", "line", say.Code(e.lines[last].name)), e.either(
			say.T("Your opponent gets {n, plural, one {# box} other {# boxes}}, but then has to move in the rest of the board.", "n", e.fee),
			say.T("Your opponent gets {n, plural, one {# square} other {# squares}}, but then has to move in the rest of the board.", "n", e.fee)))
	default:
		why = e.explain(e.named[e.move])
	}
	return say.Sentences(say.T("Play {move}.", "move", say.Code(e.move)), why)
}

// explain says what one line does.
func (e explainer) explain(move line) say.Text {
	gift := e.gift(move)
	_, fee := e.doubleDeal(e.drawn.with(move))
	switch scored := e.completes(e.drawn, move); {
	case scored > 0:
		return e.either(
			say.T("It completes {n, plural, one {# box} other {# boxes}}.", "n", scored),
			say.T("It completes {n, plural, one {# square} other {# squares}}.", "n", scored))
	case e.all.taken > 0:
		return e.either(
			say.T("It hands over {n, plural, one {# box} other {# boxes}}, so that your opponent has to find the next line instead of you.", "n", gift),
			say.T("It hands over {n, plural, one {# square} other {# squares}}, so that your opponent has to find the next line instead of you.", "n", gift))
	case gift == 0:
		return say.T("It gives nothing away, and leaves your opponent to find the next safe line.")
	case len(e.safeLines) > 0:
		return e.either(
			say.T("It is a **sacrifice**: it gives away {n, plural, one {# box} other {# boxes}} although there is a safe line, to change who must open what later.", "n", gift),
			say.T("It is a **sacrifice**: it gives away {n, plural, one {# square} other {# squares}} although there is a safe line, to change who must open what later.", "n", gift))
	case gift == e.node().left:
		return say.T("Only this run is left, so you have to open it.")
	case fee > 0:
		return say.T("It opens a run of {n}. Your opponent must either give {back} of them back, or open the next one for you.", "n", gift, "back", fee)
	}
	return e.either(
		say.T("It gives away {n, plural, one {# box} other {# boxes}}, and then it is your opponent who has to find a line.", "n", gift),
		say.T("It gives away {n, plural, one {# square} other {# squares}}, and then it is your opponent who has to find a line.", "n", gift))
}

// whoOpensFirst plays on with proved moves, and says who opens the first long chain.
func (e explainer) whoOpensFirst(engine *coins.Engine) say.Text {
	if e.all.taken > 0 {
		return say.Text{}
	}
	for p, c := e.position, e.advice; c.proved; c = p.advise(engine, playReach) {
		mover := p.mover
		p = p.after(c.move)
		switch opened := p.survey(p.drawn).Fee > 0; {
		case p.over() || opened && p.played == e.played+1:
			return say.Text{}
		case opened && mover == e.mover:
			return say.T("In the best line that I see, you are the one who opens the first long chain or loop.")
		case opened:
			return say.T("In the best line that I see, your opponent has to open the first long chain or loop.")
		}
	}
	return say.Text{}
}

// certainty says how far the advice can be trusted.
func (e explainer) certainty() say.Text {
	switch {
	case e.proved && e.margin > 0:
		return say.T("With best play you win by {n}, whatever they do.", "n", e.margin)
	case e.proved && e.margin == 0:
		return say.T("With best play it is a draw, and nothing does better.")
	case e.proved:
		return say.T("No move wins against best play, but this one loses by only {n}.", "n", -e.margin)
	case e.control:
		return say.T("It wins the fight for control: played right, your opponent has to open the first long chain. I have not proved that this wins the game.")
	}
	return say.T("This is my best guess from looking ahead, not a proof.")
}
