package sum

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/lastmove"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	f := p.find(ctx, budget)
	return lastmove.Coach{
		Question: say.T("Think about each part by itself first. Who would win it, if it were the only one? What could change that?"),
		Idea:     func(lastmove.Advice) (say.Text, any) { return p.idea(f.worths), p.valued(f.worths) },
		Reason:   func(lastmove.Advice) (say.Text, any) { return p.reason(f) },
	}.Hint(p.lang, step, f.Advice)
}

// valued returns the scene, with the value of each part that has one.
func (p position) valued(ws worths) Scene {
	scene := p.overview()
	for _, i := range ws.of(pile) {
		scene.Parts[i].Value = new(ws[i].value)
	}
	return scene
}

// meaning says what it is for a part to be worth a pile.
var meaning = say.T("A part plays like a **Nim pile** of some size if its moves can leave it worth each smaller size, but not that one. A finished part is worth 0.")

// sentence says what part i is worth. Claimed may note the value as a claim.
func (ws worths) sentence(i int, claimed func(value say.Text) say.Text) say.Text {
	switch ws[i].kind {
	case tooBig:
		return say.T("Part {n} is too big for me to work out.", "n", i+1)
	case partisan:
		return say.T("In part {n} you and your opponent have different moves, so I cannot count it as a pile.", "n", i+1)
	default:
		return say.T("Part {n} is worth a pile of {size}.", "n", i+1, "size", claimed(say.Bold(say.Number(ws[i].value))))
	}
}

func (p position) idea(ws worths) say.Text {
	var text []say.Text
	if ws.of(pile) != nil {
		text = append(text, meaning)
	}
	for i := range ws {
		text = append(text, ws.sentence(i, func(value say.Text) say.Text { return value }))
	}
	return say.Sentences(append(text, ws.plan())...)
}

// plan says what to do with the parts' worths.
func (ws worths) plan() say.Text {
	switch {
	case ws.of(partisan) != nil:
		return say.T("Moves that only you can make will keep, so save them. First move where your opponent could gain or take away such moves, in whichever part that is.")
	case ws.of(tooBig) != nil:
		return say.T("Until every part is known, piles that cancel each other can be left out: answer each move in them as you would in Nim.")
	case ws.total() == 0:
		return say.T("Split each pile into different groups of 1, 2, 4, 8 and so on. Every group has a partner, so the piles **cancel**, and any move spoils that.")
	}
	return say.T("Split each pile into different groups of 1, 2, 4, 8 and so on. The groups with no partner are {groups}. Change one part so that every group has one.",
		"groups", say.And(impartial.Powers(int(ws.total()))...))
}

func (p position) reason(f finding) (say.Text, Scene) {
	advised, _ := p.read(string(f.Move))
	next, _ := p.after(advised)
	scene, ws, i := p.valued(f.worths), f.worths, advised.part
	scene.Advised = advised.shown()
	switch {
	case f.Result != rules.Win:
		return say.Text{}, scene
	case next.open() == nil:
		return say.T("Your opponent then has no move."), scene
	case ws.of(tooBig) != nil:
		return say.T("The other parts cancel, so whoever wins part {n} wins the sum.", "n", i+1), scene
	case ws.of(partisan) == nil:
		left := slices.Clone(ws)
		left[i].value ^= ws.total()
		return say.T("That changes part {n} from a pile of {before} to one of {after}. Piles of {sizes} cancel, as in Nim.", "n", i+1, "before", ws[i].value, "after", left[i].value,
			"sizes", say.And(say.Each(left, func(w worth) say.Text { return say.Number(w.value) })...)), scene
	}
	return say.T("Piles alone do not show it, but I have found an answer to every move that your opponent then has."), scene
}
