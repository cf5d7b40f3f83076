package factor

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	p.sheet, p.auto = sheet.Sheet{Size: p.sheet.Size}, true
	p.step, p.square, p.given = moving, 0, sheet.Set{}
	prime := p.sheet.Size
	for factorsOf[prime].Len() != 1 {
		prime--
	}
	return []answer.Stage{p.explainGains(prime), p.explainChange(prime)}
}

// gains claims that a square's gain is as a sentence works it out, by playing it.
func (p position) gains(c *claim.List, n int) say.Text {
	_, sentence := p.explainGain(n)
	return c.Fact(sentence, func() bool {
		return -claim.After(p, sheet.Claim(n)).sheet.Lead()-p.sheet.Lead() == gain(p.sheet.Free(), n)
	})
}

func (p position) explainGains(prime int) answer.Stage {
	var c claim.List
	large := p.sheet.Size
	if large == prime {
		large--
	}
	scene := p.scene()
	scene.Advised, scene.Marked = []int{prime}, factorsOf[large].With(large).List()
	return c.Stage(say.T("What does a square gain?"), say.Lines(
		say.T("A square is worth its number to you, but its free factors go to your opponent. So take those away to see what it really gains."),
		say.Joined(" ", say.Plain("-"), p.gains(&c, large)), say.Joined(" ", say.Plain("-"), p.gains(&c, prime)),
		c.Fact(say.T("A **prime** gives away only 1, so no first move gains more than the biggest prime."), func() bool {
			return !slices.ContainsFunc(claimable(p.sheet.Free(), p.classroom).List(), func(n int) bool { return gain(p.sheet.Free(), n) > max(prime-1, 1) })
		})), scene)
}

func (p position) explainChange(prime int) answer.Stage {
	var c claim.List
	next := claim.After(p, sheet.Claim(prime))
	var primes []int
	for n := range next.sheet.Free().All() {
		if factorsOf[n].Len() == 1 {
			primes = append(primes, n)
		}
	}
	scene := next.scene()
	scene.Marked = primes
	change := say.T("Gains change as squares go. Once 1 has gone, the other primes give nothing away at all. They are marked here.")
	if p.classroom {
		change = say.T("Gains change as squares go. Once 1 has gone, the other primes have no free factor, so under classroom rules nobody may claim them. They are marked here.")
	}
	return c.Stage(say.T("Look one move ahead"), say.Lines(
		c.Fact(change, func() bool {
			return sheet.Of(primes...).And(claimable(next.sheet.Free(), p.classroom)).Empty() == p.classroom && gain(next.sheet.Free(), primes[0]) == primes[0]
		}),
		say.T("Every square that goes makes its multiples cheaper, and your opponent moves next. "+
			"So the biggest gain is not always the best move: ask what each move would leave for them.")), scene)
}
