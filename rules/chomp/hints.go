package chomp

import (
	"context"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	advice := lastmove.Advice{Result: rules.Loss, Move: eat(poison)}
	if !p.cornered() {
		advice = p.engine().Advise(ctx, budget)
	}
	question := say.T("Start from the end. Which shapes of just a few squares would you hate to be left with?")
	return lastmove.Coach{Question: question, Idea: p.idea, Reason: p.reason}.Hint(p.lang, step, advice)
}

func (p position) idea(a lastmove.Advice) (say.Text, any) {
	switch s := p.left; {
	case p.cornered():
		return say.T("Only the poisoned square is left."), nil
	case s.isL():
		return say.T("Each bite now shortens just one arm of an L. Whoever leaves equal arms can copy every bite on the other arm. "+
			"Not counting the poison, the arms are {across} across and {up} up.", "across", int(s[0])-1, "up", s.height()-1), nil
	case s[2] == 0:
		return say.T("With two rows, whoever leaves the bottom one exactly one square longer can do so again after any bite. "+
			"Now they have {bottom} and {top}.", "bottom", int(s[0]), "top", int(s[1])), nil
	case s[0] == 2:
		t := s.transposed()
		return say.T("With two columns, whoever leaves the left one exactly one square taller can do so again after any bite. "+
			"Now they have {left} and {right}.", "left", int(t[0]), "right", int(t[1])), nil
	case int(s[0]) == s.height():
		return say.T("The bottom row is as long as the left column. Could one bite leave a shape in which you can copy whatever your opponent does?"), nil
	case a.Result == rules.Win:
		bite, _ := p.read(string(a.Move))
		scene := p.scene()
		scene.MarkedRow = bite.Row + 1
		return say.T("A shape is safe to leave if no bite turns it into another safe one. One of the bites in row {row} leaves such a shape.", "row", scene.MarkedRow), scene
	case a.Result == rules.Loss:
		return say.T("Every bite here has a winning answer. Leave a shape with no simple pattern, where that answer is hard to find."), nil
	case s.isWhole():
		return say.T("A whole bar always has a winning bite. If eating just the top right square had a winning answer, you could take that bite yourself instead. " +
			"This does not tell either of us which bite it is."), nil
	}
	return say.T("Take small bites while the bar is large. Never leave just two rows, or a bottom row as long as the left column, unless you know that shape to be safe."), nil
}

func (p position) reason(a lastmove.Advice) (say.Text, any) {
	bite, _ := p.read(string(a.Move))
	s, scene := p.left.after(bite), p.scene()
	scene.Advised = &bite
	switch {
	case a.Result != rules.Win:
		return say.Text{}, scene
	case s.size() == 1:
		return say.T("That leaves only the poisoned square."), scene
	case s.isL():
		return say.T("That leaves an L with equal arms. Copy each bite on the other arm."), scene
	case s[2] == 0:
		return say.T("That leaves two rows, with the bottom one a square longer. Keep it so."), scene
	case s[0] == 2:
		return say.T("That leaves two columns, with the left one a square taller. Keep it so."), scene
	}
	return say.T("That leaves rows of {lengths}, from the bottom. No simple rule says so, but I have found an answer to every bite from there.",
		"lengths", say.And(say.Each(s.lengths(), say.Number)...)), scene
}
