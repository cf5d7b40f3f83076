package peasants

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
func (position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	start := position{sheet: sheet.Sheet{Size: spots}}
	even := claim.After(start, "claim 9", "claim 2 7")
	cancel := c.Stage(say.T("A reply evens it out"), c.Fact(
		say.T("Claim 9, and your opponent replies with 2 + 7. You each have 9 peasants, so nobody is ahead. That happens with every spot that can be answered, however big it is."),
		func() bool { return even.sheet.Lead() == 0 }), even.scene())

	scene := even.scene()
	free := even.board().unanswerable()
	scene.Marked = free.List()
	gain := c.Stage(say.T("Spots with no reply"), say.Sentences(
		say.T("So only a spot that **cannot be answered** gains anything. At first those are just tiny ones. But each turn uses up spots, and that spoils the sums of others."),
		c.Fact(say.T("After those two moves there is no reply to {spots}.", "spots", anySpot(free)), func() bool {
			return !slices.ContainsFunc(free.List(), func(n int) bool { return claim.After(even, sheet.Claim(n)).replying })
		})), scene)

	asked := claim.After(even, "claim 20")
	best, biggest := sheet.Set{}, 0
	for _, pair := range asked.board().claims(nil) {
		if spot := asked.board().after(pair).unanswerable().Max(); spot > biggest {
			best, biggest = pair, spot
		}
	}
	replied := claim.After(asked, best.Move())
	scene = replied.scene()
	scene.Marked = []int{biggest}
	return []answer.Stage{cancel, gain, c.Stage(say.T("Choose your reply"), say.Sentences(
		say.T("When you reply, you also move next. So pick the pair that spoils the last sum of a big spot, and then claim that spot."),
		c.Fact(say.T("Here 20 was claimed next. The reply {pair} leaves no answer to **{spot}**.", "pair", best.Addition(), "spot", biggest),
			func() bool { return !claim.After(replied, sheet.Claim(biggest)).replying }),
		say.T("And before you claim a spot, check that your opponent cannot do that to you.")), scene)}
}
