package answer

import (
	"context"
	"math"
	"strconv"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// thisGame is the stage that says who wins a match that has yet to begin, and how
// to start. It is the solver's own verdict, so it has no claims to check.
func thisGame(ctx context.Context, m *match.Match, budget rules.Budget) Stage {
	mover := m.Movers()[0]
	verdict := m.View(mover).Judge(ctx, budget)
	stage := Stage{Title: say.T("This game"), Text: result(m, verdict), Scene: m.View(rules.Spectator).Scene()}
	if !verdict.Exact || verdict.Result == rules.Loss && m.Outcome().Scores == nil {
		return stage
	}
	stage.Text = say.Sentences(stage.Text, firstMoves(m.State(), mover, verdict))
	legal, _ := rules.CountMoves(m.State(), mover)
	if next, err := m.State().Play(mover, verdict.Best[0]); err == nil && int64(len(verdict.Best)) != legal {
		stage.Text = say.Sentences(stage.Text, say.T("The picture shows the game after {move}.", "move", say.Code(verdict.Best[0])))
		stage.Scene = next.View(rules.Spectator).Scene()
	}
	return stage
}

func result(m *match.Match, v rules.Verdict) say.Text {
	margin := strconv.FormatFloat(math.Abs(v.Margin), 'f', -1, 64)
	switch team, scored := m.Setup().Game.Team, m.Outcome().Scores != nil; {
	case !v.Exact:
		return say.T("This game can go too many ways for me to try them all, so I have not proved how it should end.")
	case team && v.Result == rules.Win:
		return say.T("This game can be won.")
	case team:
		return say.T("This game cannot be won, however you play.")
	case v.Result == rules.Draw:
		return say.T("If both sides play their best, this game is a **draw**.")
	case v.Result == rules.Win && scored:
		return say.T("If both sides play their best, whoever goes **first** wins this game, by {margin}.", "margin", margin)
	case scored:
		return say.T("If both sides play their best, whoever goes **second** wins this game, by {margin}.", "margin", margin)
	case v.Result == rules.Win:
		return say.T("Whoever goes **first** can be sure of winning this game.")
	}
	return say.T("Whoever goes **second** can be sure of winning this game. Every first move has an answer.")
}

func firstMoves(s rules.State, mover rules.Seat, v rules.Verdict) say.Text {
	const most = 4
	legal, counted := rules.CountMoves(s, mover)
	moves := say.Each(v.Best[:min(len(v.Best), most)], say.Code)
	switch {
	case counted && legal == 1:
		return say.T("There is only one move to start with.")
	case counted && legal == int64(len(v.Best)):
		return say.T("Every first move is as good as any other.")
	case v.Complete && len(v.Best) <= most:
		return say.T("{n, plural, =1 {The best first move is {moves}, and no other is as good.} other {The best first moves are {moves}, and no other is as good.}}",
			"n", len(moves), "moves", say.And(moves...))
	}
	return say.T("No first move is better than {moves}.", "moves", say.Or(moves...))
}
