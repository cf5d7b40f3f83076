package toads

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

func (p position) Question() say.Text {
	if p.turn.LastWins {
		return say.Text{}
	}
	return say.T("How can you get your own animals stuck, and keep your opponent's moving?")
}

func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	if p.turn.LastWins {
		return []answer.Stage{p.explainMovesInHand(), p.explainBlocking()}
	}
	return []answer.Stage{p.explainGettingStuck()}
}

// on returns the start of the same game on another row.
func (p position) on(row string) position {
	return position{row: row, turn: impartial.Turn{LastWins: p.turn.LastWins}}
}

func (p position) explainMovesInHand() answer.Stage {
	var c claim.List
	shown := p.on("..FT...")
	return c.Stage(say.T("Moves in hand"), say.Sentences(
		say.T("Once animals have passed each other, nothing can block them, and it is a matter of counting."),
		c.Fact(say.T("Here the toad has 3 steps left and the frog has 2."), func() bool { return shown.sides().inHand() == 3 && shown.sides().passed().inHand() == 2 }),
		c.Unsafe(say.T("So the toad's player can win, even when they must move first."), shown),
		say.T("Such moves keep, so save them for last."),
	), shown.marked())
}

func (p position) explainBlocking() answer.Stage {
	var c claim.List
	start := p.on("T.TF.")
	return c.Stage(say.T("Blocking"), say.Sentences(
		say.T("Two animals side by side cannot be jumped. Here, after {move}, the frog is stuck.", "move", c.Best(start, "move 1 to 2")),
		say.T("Before you move, ask which of your opponent's moves it shuts off, and which it opens. No rule is known that plays every row perfectly."),
	), claim.After(start, "move 1 to 2").scene())
}

func (p position) explainGettingStuck() answer.Stage {
	var c claim.List
	shown := p.on("..FT...")
	return c.Stage(say.T("When the last move loses"), say.Sentences(
		say.T("Now moves that nobody can block are a burden, since you must make them."),
		c.Safe(say.T("Here the toad has 3 steps left and the frog has 2, so the frog's player is stuck first, and wins."), shown),
		say.T("Let your opponent past, and get your own animals blocked. No rule is known that does this perfectly."),
	), shown.marked())
}
