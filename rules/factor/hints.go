package factor

import (
	"context"
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// forecastNodes limits the search for a responder's hint. The best move is known
// then, so the search only finds out who wins.
const forecastNodes = 1_000_000

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	if p.step == responding {
		budget = search.Cap(budget, forecastNodes)
	}
	s, root := p.searcher(ctx, budget)
	defer s.Release()
	advice := s.Advise(root)
	var hint rules.Hint
	var play, body, forecast, assumption say.Text
	if p.step == moving {
		body, hint.Scene = p.squareHint(step, advice.Move.claim.Max())
	} else {
		body, hint.Scene = p.factorHint(step, advice.Move.claim)
	}
	// To claim every factor is best for a responder, however the game ends.
	if advice.Proved || p.step != responding {
		forecast = p.sheet.Forecast(advice.Value, advice.Proved)
	}
	if !p.auto {
		assumption = say.T("I assume that nobody misses a factor.")
	}
	if step == rules.Solution {
		hint.Move = advice.Move.claim.Move()
		play = say.T("Play {move}.", "move", say.Code(hint.Move))
	}
	if step == rules.Nudge {
		hint.Neutral = p.sheet.Language.Say(body)
	}
	hint.Text = p.sheet.Language.Say(say.Sentences(play, body, forecast, assumption))
	return hint
}

// squareHint returns the words of a hint for a mover, and its scene if it has one.
func (p position) squareHint(step rules.HintStep, best int) (say.Text, any) {
	free, scene := p.sheet.Free(), p.scene()
	byGain := solver{p.classroom}.moves(node{free: free}, nil)
	switch step {
	case rules.Nudge:
		return say.T("The largest square that you can claim is {n}. What would your opponent get for it?", "n", claimable(free, p.classroom).Max()), nil
	case rules.Idea:
		lines := []say.Text{say.T("A square gains you its number, less the free factors that it gives away. The best gains now:")}
		for _, m := range byGain[:min(len(byGain), 3)] {
			item, _ := p.explainGain(m.claim.Max())
			scene.Marked, lines = append(scene.Marked, m.claim.Max()), append(lines, say.Joined(" ", say.Plain("-"), item))
		}
		closing := say.T("You have no other move.")
		if len(byGain) > 1 {
			closing = say.T("Then ask what each would leave cheap for your opponent.")
		}
		return say.Lines(append(lines, closing)...), scene
	default:
		scene.Advised, scene.Marked = []int{best}, factorsOf[best].And(free).List()
		var comparison say.Text
		if top := byGain[0]; top.gain > gain(free, best) {
			comparison = say.T("Claiming {n} would gain more now, but I prefer this for what comes later.", "n", top.claim.Max())
		} else if len(byGain) > 1 {
			comparison = say.T("No square gains more.")
		}
		_, sentence := p.explainGain(best)
		return say.Sentences(sentence, comparison), scene
	}
}

// explainGain works out what a square gains, as an item of a list and as a sentence.
func (p position) explainGain(n int) (item, sentence say.Text) {
	given := factorsOf[n].And(p.sheet.Free())
	if given.Empty() {
		return say.T("{n} gives nothing away, so it gains **{n}**", "n", n), say.T("Square {n} gives nothing away, so it gains **{n}**.", "n", n)
	}
	args := []any{"n", n, "factors", given.Addition(), "sum", given.Sum(), "gain", n - given.Sum()}
	return say.T("{n} gives away {factors}, so it gains {n} − {sum} = **{gain}**", args...),
		say.T("Square {n} gives away {factors}, so it gains {n} − {sum} = **{gain}**.", args...)
}

// factorHint is like [position.squareHint], for a player who is to claim factors.
func (p position) factorHint(step rules.HintStep, best sheet.Set) (say.Text, any) {
	factors, scene := p.freeFactors(), p.scene()
	switch step {
	case rules.Nudge:
		return say.T("Try dividing {n} by each small free number in turn. Which leave no remainder?", "n", p.square), nil
	case rules.Idea:
		scene.Marked = factors.List()[:1]
		return say.Sentences(
			say.T("Factors come in pairs that multiply to {n}, so each one that you find leads to another.", "n", p.square),
			say.T("{n, plural, =1 {Only one is still free, and I have marked it.} other {There are # still free, and I have marked the smallest.}}", "n", factors.Len()),
		), scene
	default:
		var products []string
		for f := range factorsOf[p.square].All() {
			if partner := p.square / f; f <= partner && (factors.Has(f) || factors.Has(partner)) {
				products = append(products, fmt.Sprintf("%d × %d", f, partner))
			}
		}
		text := say.T("{n} = {products}, so its free factors are worth {sum} in all.", "n", p.square, "products", strings.Join(products, " = "), "sum", factors.Sum())
		if left := factors.Minus(best); !left.Empty() {
			scene.Marked = left.List()
			text = say.Sentences(text, say.T("But looking ahead, I would leave {numbers} free.", "numbers", say.And(say.Each(scene.Marked, say.Number)...)))
		}
		scene.Advised = best.List()
		return text, scene
	}
}
