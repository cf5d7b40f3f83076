package sum

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

func (p position) Question() say.Text {
	if slices.ContainsFunc(p.parts, func(part part) bool { _, ok := part.state.(summand.Partisan); return ok }) {
		return say.T("How do you decide which part to move in? Which moves can wait, and which cannot?")
	}
	return say.Text{}
}

func (p position) Explain(ctx context.Context, _ rules.Setup, budget rules.Budget) []answer.Stage {
	var c claim.List
	f := p.find(ctx, budget)
	ws, scene := f.worths, p.valued(f.worths)
	var text []say.Text
	if ws.of(pile) != nil {
		text = append(text, meaning)
	}
	for i, w := range ws {
		text = append(text, ws.sentence(i, func(value say.Text) say.Text { return c.Worth(value, p.part(i), int(w.value)) }))
	}
	values := c.Stage(say.T("What each part is worth"), say.Sentences(text...), scene)

	text = []say.Text{ws.plan()}
	if f.Result == rules.Win {
		var reason say.Text
		reason, scene = p.reason(f)
		text = append(text, say.T("Here, {move} wins.", "move", c.Best(p, f.Move)), reason)
	}
	return []answer.Stage{values, c.Stage(say.T("Putting them together"), say.Sentences(text...), scene)}
}
