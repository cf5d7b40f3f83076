package small

import (
	"context"
	"math"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var signs = map[rules.Result]int{rules.Win: 1, rules.Loss: -1}

// Hint serves [rules.View.Hint]. It knows no strategy, so it says how the game
// stands, then how many moves are best, and then one of them.
func (e Engine) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	verdict := e.Judge(ctx, budget)
	var hint rules.Hint
	advice := say.T("Try each move in your head, and ask what your opponent's best answer would be.")
	switch step {
	case rules.Idea:
		advice = e.idea(verdict)
	case rules.Solution:
		advice, hint.Move = e.solution(verdict), verdict.Best[0]
	default:
		hint.Neutral = e.Language.Say(advice)
	}
	hint.Text = e.Language.Say(say.Sentences(words.Outlook(verdict.Exact, signs[verdict.Result]), advice))
	return hint
}

func (e Engine) idea(v rules.Verdict) say.Text {
	legal, _ := rules.CountMoves(e.State, e.root().seat)
	switch best := int64(len(v.Best)); {
	case legal == 1:
		return say.T("You have only one move.")
	case v.Result == rules.Loss && !e.scored():
		return say.T("Look for the move that leaves your opponent the most ways to go wrong.")
	case !v.Complete:
		return say.T("Look ahead as far as you can, and rule out the moves that have a strong answer.")
	case best == legal:
		return say.T("With best play, all your moves come to the same result.")
	default:
		return say.T("Of your {legal, plural, other {# moves}}, {best, plural, one {# is} other {# are}} best. "+
			"Work back from the end of the game to find out which.", "legal", legal, "best", best)
	}
}

func (e Engine) solution(v rules.Verdict) say.Text {
	move := say.Code(v.Best[0])
	switch {
	case !v.Exact:
		return say.T("I would play {move}, but I have not proved that it is best.", "move", move)
	case e.scored():
		by := say.Plain(strconv.FormatFloat(math.Abs(v.Margin), 'f', -1, 64))
		return say.Sentences(say.T("Play {move}.", "move", move), words.Forecast(signs[v.Result], by))
	case v.Result == rules.Win:
		return say.T("Play {move}. After that, nothing that your opponent does can stop you.", "move", move)
	case v.Result == rules.Draw:
		return say.T("Play {move}, which keeps the draw.", "move", move)
	}
	return say.T("No move wins against best play. Try {move}, and watch for a mistake.", "move", move)
}
