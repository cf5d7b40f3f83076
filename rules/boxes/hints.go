package boxes

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/boxes/internal/coins"
	"referee/rules/internal/words"
)

// A lesson is a position, with what the hints say of it.
type lesson struct {
	position
	counsel
	all     haul   // everything on offer
	deal    haul   // or the double-deal,
	fee     int    // which leaves this many, if there is one
	quiet   []line // the safe lines, once all is taken
	chains  []Chain
	outlook string // a sentence on where best play leads, or nothing
}

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	l := lesson{position: p, all: p.harvest(p.drawn, nil)}
	l.deal, l.fee = p.doubleDeal(p.drawn)
	l.quiet = p.safe(l.all.drawn)
	if p.anySize() {
		l.counsel = p.adviseSquares(ctx, budget)
	} else {
		e := p.engine(ctx, budget)
		defer e.Release()
		l.counsel, l.chains = p.advise(e, playReach), p.chainsOf(l.quiet)
		if step == rules.Solution {
			l.outlook = l.foresee(e)
		}
	}
	scene := p.scene()
	scene.Chains = l.chains
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: l.standing() + " " + l.nudge()}
	case rules.Idea:
		if l.all.taken == 0 {
			scene.Safe = p.places(l.quiet)
		}
		if l.proved && l.margin < 0 {
			return rules.Hint{Text: l.standing() + " " + l.idea(), Scene: scene}
		}
		return rules.Hint{Text: l.idea(), Scene: scene}
	default:
		for _, move := range p.spellOut(l.move) {
			scene.Advised = append(scene.Advised, p.lines[p.named[move]].Line)
		}
		return rules.Hint{Text: l.solution() + l.outlook + " " + l.promise(), Move: l.move, Scene: scene}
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

func (l lesson) standing() string {
	switch {
	case !l.proved:
		return "There is too much left for me to prove who wins."
	case l.margin > 0:
		return fmt.Sprintf("You can force a win, by %s.", l.count(l.margin))
	case l.margin == 0:
		return "With best play on both sides, this is a draw."
	}
	return fmt.Sprintf("You lose by %s if your opponent makes no mistake.", l.count(-l.margin))
}

func (l lesson) takesTheRest() bool { return l.all.taken == l.sheet().left }

func (l lesson) nudge() string {
	switch {
	case l.takesTheRest():
		return "Look for a " + l.thing() + " that needs only one more line."
	case l.all.taken > 0:
		return fmt.Sprintf("You can take %s. Before you do, look at the line that you would have to draw afterwards.", l.count(l.all.taken))
	case len(l.quiet) > 0:
		return fmt.Sprintf("Before you draw a line, look at each %s that it borders. What could your opponent do next?", l.thing())
	}
	return "Every line now gives something away. For each one, count what your opponent could take, and ask what they would have to draw then."
}

func (l lesson) idea() string {
	switch {
	case l.takesTheRest():
		return "Everything that is left is yours: each line that scores earns another, right to the end."
	case l.fee > 0:
		return l.dealIdea()
	case l.all.taken > 0 && l.anySize():
		return "A line that completes a square earns another, so you must also find a line to end your turn. " +
			"Check whether each square that you take uses up the last harmless one."
	case l.all.taken > 0:
		return "What is on offer here is free: there is no way to hand it back that would spare you your next line. " +
			"The question is which line to draw afterwards." + l.marked()
	case len(l.quiet) == 0:
		return l.sacrificeIdea()
	case l.anySize():
		return fmt.Sprintf("Never leave a square of any size one line short, and check the large ones, which are easy to miss. %s "+
			"Whoever runs out of them first has to give squares away.", l.safeLines())
	}
	return "Draw the **third side** of a box, and your opponent can take it. " + l.safeLines() + " " + l.longChainRule() + l.marked()
}

func (l lesson) safeLines() string {
	switch len(l.quiet) {
	case len(l.lines) - l.played:
		return "For now, every line is safe."
	case 1:
		return "Only the dashed line is safe."
	}
	return fmt.Sprintf("The %d dashed lines are safe.", len(l.quiet))
}

func (l lesson) dealIdea() string {
	after := "you must then open something for your opponent"
	if len(l.quiet) > 0 {
		after = "you must then draw another line, and there is a safe one"
	}
	return fmt.Sprintf("If you take all %d, %s. Or you can stop %d short and hand those over with one line: the **double-deal**. "+
		"Then it is your opponent who must move on, and you keep **control**. Is what is left worth more to you than %s?%s",
		l.all.taken, after, l.fee, l.count(l.fee), l.marked())
}

func (l lesson) sacrificeIdea() string {
	if l.anySize() {
		return "No safe line is left, so give away as little as you can, counting the large squares too. " +
			"Whoever is given a long run can stop just short of its end, and make you open the next as well."
	}
	const control = "Whoever is given a **long chain**, of three boxes or more, can take all but two and make you open the next: the **double-deal**."
	if len(l.chains) == 1 {
		return "Everything that is left is one run of boxes, so any line hands it all over." + l.marked()
	}
	if l.chains[0].Boxes >= coins.Long {
		return "You have to open a long chain or a loop. " + control +
			" In a loop that costs them four, so loops and chains of three make them pay most for it." + l.marked()
	}
	return "No safe line is left. " + control + " Short chains just go back and forth, so count them to see who must open the first long one. " +
		"Open a chain of two in the middle, so that it cannot be handed back." + l.marked()
}

// longChainRule counts from the position, since a line that closed two boxes at
// once has changed the parity that the dots alone would give. Each turn but the
// last ends with a line that scores nothing, and each long chain but the last
// costs one such line more; whoever has the last turn has control.
func (l lesson) longChainRule() string {
	want := "even"
	if (len(l.lines)-l.played-l.sheet().left)%2 == 0 {
		want = "odd"
	}
	return fmt.Sprintf("When the safe lines run out, you want your opponent to open the first **long chain**, of three boxes or more. "+
		"By the **long-chain rule**, you want the board to end up with an **%s** number of them; loops do not count.", want)
}

// marked names the chains and loops on the picture.
func (l lesson) marked() string {
	var chains, loops []int
	for _, c := range l.chains {
		if c.Loop {
			loops = append(loops, c.Boxes)
		} else {
			chains = append(chains, c.Boxes)
		}
	}
	var parts []string
	for i, lengths := range [][]int{chains, loops} {
		switch kind := [...]string{"chain", "loop"}[i]; {
		case len(lengths) == 1:
			parts = append(parts, fmt.Sprintf("a %s of %d", kind, lengths[0]))
		case len(lengths) > 1:
			parts = append(parts, fmt.Sprintf("%ss of %s", kind, words.And(words.Numbers(lengths))))
		}
	}
	if parts == nil {
		return ""
	}
	return " The picture marks " + words.And(parts) + "."
}

func (l lesson) solution() string {
	play := fmt.Sprintf("Play `%s`.", l.move)
	switch {
	case l.move == takeAll && l.takesTheRest():
		return play + " That finishes the game."
	case l.move == takeAll && l.fee > 0:
		return fmt.Sprintf("%s Keeping control would cost %s, and it does not gain enough here, so take all %d.", play, l.count(l.fee), l.all.taken)
	case l.move == takeAll:
		return fmt.Sprintf("%s That gives you %s for nothing, and another line to draw.", play, l.count(l.all.taken))
	case l.move == leave(l.fee):
		last := l.deal.lines[len(l.deal.lines)-1]
		return fmt.Sprintf("%s That is the double-deal: it ends your turn with `%s`. Your opponent gets %s, but then has to move in the rest of the board.",
			play, l.lines[last].name, l.count(l.fee))
	}
	return play + " " + l.explain(l.named[l.move])
}

// explain says what one line does.
func (l lesson) explain(move line) string {
	gift := l.gift(move)
	_, fee := l.doubleDeal(l.drawn.with(move))
	switch scored := l.completes(l.drawn, move); {
	case scored > 0:
		return fmt.Sprintf("It completes %s.", l.count(scored))
	case l.all.taken > 0:
		return fmt.Sprintf("It hands over %s, so that your opponent has to find the next line instead of you.", l.count(gift))
	case gift == 0:
		return "It gives nothing away, and leaves your opponent to find the next safe line."
	case len(l.quiet) > 0:
		return fmt.Sprintf("It is a **sacrifice**: it gives away %s although there is a safe line, to change who must open what later.", l.count(gift))
	case gift == l.sheet().left:
		return "Only this run is left, so you have to open it."
	case fee > 0:
		return fmt.Sprintf("It opens a run of %d. Your opponent must either give %d of them back, or open the next one for you.", gift, fee)
	}
	return fmt.Sprintf("It gives away %s, and then it is your opponent who has to find a line.", l.count(gift))
}

// foresee follows a proved line of play, to see who opens the first long chain.
func (l lesson) foresee(e *coins.Engine) string {
	if l.all.taken > 0 {
		return ""
	}
	for p, c := l.position, l.counsel; c.proved; c = p.advise(e, playReach) {
		mover := p.mover
		p = p.after(c.move)
		switch opened := p.survey(p.drawn).Fee > 0; {
		case p.over() || opened && p.played == l.played+1:
			return ""
		case opened && mover == l.mover:
			return " In the best line that I see, you are the one who opens the first long chain or loop."
		case opened:
			return " In the best line that I see, your opponent has to open the first long chain or loop."
		}
	}
	return ""
}

// promise says how far the advice can be trusted.
func (l lesson) promise() string {
	switch {
	case l.proved && l.margin > 0:
		return fmt.Sprintf("With best play you win by %d, whatever they do.", l.margin)
	case l.proved && l.margin == 0:
		return "With best play it is a draw, and nothing does better."
	case l.proved:
		return fmt.Sprintf("No move wins against best play, but this one loses by only %d.", -l.margin)
	case l.control:
		return "It wins the fight for control: played right, your opponent has to open the first long chain. I have not proved that this wins the game."
	}
	return "This is my best guess from looking ahead, not a proof."
}
