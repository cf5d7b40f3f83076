package train

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/search"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(ctx context.Context, _ rules.Setup, budget rules.Budget) []answer.Stage {
	var c claim.List
	b := p.fewestPartners()
	partners := slices.Collect(p.partners(b).all())
	awkward := say.T("Here the {block} has the fewest, {n}. Place it before they have all gone.", "block", b.name(), "n", len(partners))
	if len(partners) == 2 {
		awkward = say.T("Here the {block} has only two, so it has to go between the {first} and the {second}.",
			"block", b.name(), "first", partners[0].name(), "second", partners[1].name())
	}
	stages := []answer.Stage{c.Stage(say.T("Count the partners"), say.Lines(
		say.T("In the finished loop, every block has **two** neighbours. So count each block's partners: the blocks that differ from it in exactly "+
			"{n, plural, one {# attribute} other {# attributes}}. The picture shows the counts.", "n", p.differ),
		c.Fact(awkward, func() bool {
			return !slices.ContainsFunc(slices.Collect(p.hand.all()), func(other block) bool { return p.partners(other).size() < len(partners) })
		})), p.sceneWithPartners())}

	a := p.analyse(search.NewMeter(ctx, budget))
	if a.result != rules.Win {
		return stages
	}
	closed := p
	for _, next := range a.route {
		closed = claim.After(closed, next.add())
	}
	return append(stages, c.Stage(say.T("Keep one for last"), say.Lines(
		say.T("The last block has to lead back to the {first}. Only {n, plural, one {# block} other {# blocks}} in the hand can do that, so do not use them all up.",
			"first", p.first().name(), "n", p.closers().size()),
		c.Fact(say.T("The picture shows one way round."), closed.closed),
		say.T("Mathematicians call such a loop a **Hamiltonian cycle**. Nobody knows a quick way to find one in every puzzle, so sometimes you just have to try, and go back.")),
		closed.scene()))
}
