package picking

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// Question implements [answer.Asker].
func (p position) Question() say.Text {
	if p.shared {
		return say.T("Near the end, which numbers is it dangerous to pick? Would you rather go first or second?")
	}
	return say.Text{}
}

// Explain implements [answer.Explainer].
func (p position) Explain(ctx context.Context, _ rules.Setup, budget rules.Budget) []answer.Stage {
	var c claim.List
	p.sheet = sheet.Sheet{Size: p.sheet.Size}
	switch gap := p.race().mine; {
	case p.race().open().Has(gap):
		scene := p.scene()
		scene.Advised = gap
		return []answer.Stage{c.Stage(say.T("One pick is enough"),
			say.T("The number that you need is free, so {move} wins at once. Try a bigger target.", "move", c.Best(p, sheet.Claim(gap))), scene)}
	case p.shared:
		return p.explainShared(ctx, budget)
	}
	return []answer.Stage{p.explainBlocking(), p.explainBetterGame()}
}

// threat plays on, by the largest numbers that will do, until the mover must block.
func (p position) threat() position {
	for !p.race().open().Has(p.race().theirs) {
		r := p.race()
		picks, _ := r.picks()
		mine, _ := way(r.free, r.mine, picks)
		if p.sheet.Mover == 1 || mine.Empty() {
			mine = sheet.Of(r.free.List()[0])
		}
		next := claim.After(p, sheet.Claim(mine.Max()))
		if next.Outcome().Over {
			break
		}
		p = next
	}
	return p
}

func (p position) explainBlocking() answer.Stage {
	var c claim.List
	shown := p.threat()
	scene, r := shown.scene(), shown.race()
	var example say.Text
	if r.open().Has(r.theirs) && !r.open().Has(r.mine) {
		scene.Advised = r.theirs
		example = say.T("In the picture, one player needs just {n}, so the other plays {move}.", "n", r.theirs, "move", c.Line(shown, sheet.Claim(r.theirs)))
	}
	return c.Stage(say.T("You can always block"), say.Lines(
		say.Sentences(say.T("However near your opponent gets to {target}, only **one** number can finish their total: the one that is exactly what they need. "+
			"Your turn comes before theirs, so you can take that number first.", "target", p.target), example),
		say.T("They can do the same to you. So if both of you keep watch, nobody ever hits the target.")), scene)
}

func (p position) explainBetterGame() answer.Stage {
	var c claim.List
	picks, _ := p.race().picks()
	first := findFinish(p.race().free, p.target, picks)
	scene := p.scene()
	scene.Marked = first.numbers.List()
	text := say.T("The first player gets at most {picks} picks. One way to make {target} is {sum}.", "picks", picks, "target", p.target, "sum", first.numbers.Addition())
	if first.vital == first.numbers {
		text = say.T("The first player gets at most {picks} picks, and the **only** way to make {target} is {sum}. So taking any one of those stops them for good.",
			"picks", picks, "target", p.target, "sum", first.numbers.Addition())
	}
	return c.Stage(say.T("Ways to the target"), say.Lines(
		c.Fact(text, func() bool { return first.numbers.Sum() == p.target && first.numbers.Len() <= picks }),
		say.T("When you both add to one total, blocking no longer works, and it is a real fight. Try {setup}.",
			"setup", say.Code(fmt.Sprintf("picking %d numbers=%d totals=shared", p.target, p.sheet.Size)))), scene)
}

// ending plays the game out, and returns it as it stood before the winner's last
// move that did not hit the target.
func (p position) ending(ctx context.Context, budget rules.Budget) position {
	line := []position{p}
	for end := p; !end.Outcome().Over; line = append(line, end) {
		end = claim.After(end, end.Judge(ctx, budget).Best[0])
	}
	outcome := line[len(line)-1].Outcome()
	for _, earlier := range slices.Backward(line[:max(len(line)-2, 0)]) {
		if outcome.Won(earlier.sheet.Mover) {
			return earlier
		}
	}
	return p
}

func (p position) explainShared(ctx context.Context, budget rules.Budget) []answer.Stage {
	var c claim.List
	shown := p.ending(ctx, budget)
	r := shown.race()
	risky := r.free.Minus(r.harmless())
	scene := shown.scene()
	scene.Marked = risky.List()
	var example say.Text
	if !risky.Empty() && !r.free.Has(r.mine) {
		example = c.Unsafe(say.T("In the picture the total is {gap} short. The marked {n, plural, =1 {number loses} other {numbers lose}} like that: {numbers}.",
			"gap", r.mine, "n", risky.Len(), "numbers", sheet.Summary(risky)), shown.afterEach(risky)...)
	}
	danger := c.Stage(say.T("Two ways to lose"), say.Lines(
		say.T("You lose if you go over {target}. You also lose if you leave a gap that one free number fills, since your opponent will take it.", "target", p.target), example), scene)

	verdict := shown.Judge(ctx, budget)
	next := claim.After(shown, verdict.Best[0])
	if verdict.Result != rules.Win || !verdict.Exact || !next.race().harmless().Empty() {
		return []answer.Stage{danger}
	}
	scene = next.scene()
	scene.Marked = next.race().free.List()
	return []answer.Stage{danger, c.Stage(say.T("Leave nothing harmless"), say.Lines(
		say.T("So win by leaving your opponent only numbers that lose. Keep track of what has gone: a small gap is safe to leave if the number that fills it has been used."),
		say.T("From the last picture, {move} leaves the total {gap} short, and every number that is still free loses.",
			"move", c.Best(shown, verdict.Best[0]), "gap", next.race().mine),
		say.T("Earlier in the game there is no simple rule. You have to work back from the end.")), scene)}
}

// afterEach lists the positions that each of some numbers would leave, seen from seat 0.
func (p position) afterEach(numbers sheet.Set) (after []rules.State) {
	p.sheet.Mover = 1
	for n := range numbers.All() {
		after = append(after, claim.After(p, sheet.Claim(n)))
	}
	return after
}
