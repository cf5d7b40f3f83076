package factor

import (
	"context"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
)

// forecastNodes is what may go on saying who wins, when the move is not in doubt.
const forecastNodes = 1_000_000

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.step == responding {
		budget = search.Cap(budget, forecastNodes)
	}
	s, root := p.searcher(ctx, budget)
	defer s.Release()
	advice := s.Advise(root)
	var hint rules.Hint
	if p.step == moving {
		hint = p.squareHint(step, advice.Move.claim.Max())
	} else {
		hint = p.factorHint(step, advice.Move.claim)
	}
	// To claim every factor is best for a responder, however the game ends.
	if advice.Proved || p.step != responding {
		hint.Text += " " + p.sheet.Forecast(advice.Value, advice.Proved).String()
	}
	if !p.auto {
		hint.Text += " I assume that nobody misses a factor."
	}
	if step == rules.Solution {
		hint.Move = advice.Move.claim.Move()
		hint.Text = fmt.Sprintf("Play `%s`. %s", hint.Move, hint.Text)
	}
	return hint
}

func (p position) squareHint(step rules.HintStep, best int) rules.Hint {
	free, scene := p.sheet.Free(), p.scene()
	greedy := solver{p.classroom}.moves(node{free: free}, nil)
	switch step {
	case rules.Nudge:
		largest := claimable(free, p.classroom).Max()
		return rules.Hint{Text: fmt.Sprintf("The largest square that you can claim is %d. What would your opponent get for it?", largest)}
	case rules.Idea:
		var gains []string
		for _, m := range greedy[:min(len(greedy), 3)] {
			scene.Marked, gains = append(scene.Marked, m.claim.Max()), append(gains, p.account(m.claim.Max()))
		}
		text := "A square gains you its number, less the free factors that it gives away. The best gains now:\n- " + strings.Join(gains, "\n- ")
		if len(greedy) > 1 {
			text += "\nThen ask what each would leave cheap for your opponent."
		} else {
			text += "\nYou have no other move."
		}
		return rules.Hint{Text: text, Scene: scene}
	default:
		scene.Advised, scene.Marked = []int{best}, factorsOf[best].And(free).List()
		text := "Square " + p.account(best) + "."
		if top := greedy[0]; top.gain > gain(free, best) {
			text += fmt.Sprintf(" Claiming %d would gain more now, but looking ahead I find it no better.", top.claim.Max())
		} else if len(greedy) > 1 {
			text += " No square gains more."
		}
		return rules.Hint{Text: text, Scene: scene}
	}
}

// account works out the gain of a square.
func (p position) account(n int) string {
	given := factorsOf[n].And(p.sheet.Free())
	if given.Empty() {
		return fmt.Sprintf("%d gives nothing away, so it gains **%[1]d**", n)
	}
	return fmt.Sprintf("%d gives away %s, so it gains %[1]d − %[3]d = **%s**", n, given.Addition(), given.Sum(), words.Number(n-given.Sum()))
}

func (p position) factorHint(step rules.HintStep, best sheet.Set) rules.Hint {
	owed, scene := p.owed(), p.scene()
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: fmt.Sprintf("Try dividing %d by each small free number in turn. Which leave no remainder?", p.square)}
	case rules.Idea:
		scene.Marked = owed.List()[:1]
		text := fmt.Sprintf("Factors come in pairs that multiply to %d, so each one that you find leads to another. "+
			"%s", p.square, remaining(owed.Len()))
		return rules.Hint{Text: text, Scene: scene}
	default:
		var products []string
		for f := range factorsOf[p.square].All() {
			if partner := p.square / f; f <= partner && (owed.Has(f) || owed.Has(partner)) {
				products = append(products, fmt.Sprintf("%d × %d", f, partner))
			}
		}
		text := fmt.Sprintf("%d = %s, so its free factors are worth %d in all.", p.square, strings.Join(products, " = "), owed.Sum())
		if left := owed.Minus(best); !left.Empty() {
			scene.Marked = left.List()
			text += fmt.Sprintf(" But looking ahead, I would leave %s free.", words.And(left.Words()))
		}
		scene.Advised = best.List()
		return rules.Hint{Text: text, Scene: scene}
	}
}

func remaining(factors int) string {
	if factors == 1 {
		return "Only one is still free, and I have marked it."
	}
	return fmt.Sprintf("There are %d still free, and I have marked the smallest.", factors)
}
