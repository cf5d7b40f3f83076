package coach

import (
	"math"
	"slices"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/rules/say"
)

// standingAtStart says how the first position would end, which must be proved.
func (w shownReview) standingAtStart() say.Text {
	return say.T("{standing, select, open {At the start, the game could be won.} lost {At the start, the game could no longer be won.} "+
		"draw {At the start, best play led to a draw.} margin {At the start, {player} could force a win by {score}.} "+
		"other {At the start, {player} could force a win.}}", w.standing(0)...)
}

// standingHere says how a position would end, if that is proved.
func (w shownReview) standingHere(at int) say.Text {
	switch {
	case !w.explains(at):
		return say.Text{}
	case !w.Positions[at].Proved:
		return say.T("**Not proved:** I cannot tell who stood to win here.")
	}
	return say.T("{standing, select, open {Here the game could be won.} lost {Here the game could no longer be won.} "+
		"draw {Here best play led to a draw.} margin {Here {player} could force a win by {score}.} "+
		"other {Here {player} could force a win.}}", w.standing(at)...)
}

// standing returns the arguments of a sentence on how a proved position would end.
func (w shownReview) standing(at int) []any {
	p := w.Positions[at]
	switch leader := p.Leader(); {
	case w.Game().Team && p.Lead > 0:
		return []any{"standing", "open"}
	case w.Game().Team:
		return []any{"standing", "lost"}
	case p.Lead == 0:
		return []any{"standing", "draw"}
	case w.Scored:
		return []any{"standing", "margin", "player", w.Name(leader), "score", render.Score(w.For(leader, p.Lead))}
	default:
		return []any{"standing", "win", "player", w.Name(leader)}
	}
}

// slipInBrief is a slip's line in the overview.
func (w shownReview) slipInBrief(slip review.Slip) say.Text {
	n, mark, move, lost := slip.At+1, render.Mark(slip.Seat), w.Positions[slip.At].Played.Move, slip.Before-slip.After
	switch {
	case slip.Decisive() && slip.Before > 0:
		return say.T("Move {n}: {mark} `{move}` threw away the win.", "n", n, "mark", mark, "move", move)
	case slip.Decisive():
		return say.T("Move {n}: {mark} `{move}` threw away the draw.", "n", n, "mark", mark, "move", move)
	}
	return say.T("Move {n}: {mark} `{move}` cost {score} {points, plural, one {point} other {points}}.",
		"n", n, "mark", mark, "move", move, "score", render.Score(lost), "points", int(math.Ceil(lost)))
}

// slipInFull is what the page of a slip says of it.
func (w shownReview) slipInFull(slip review.Slip) say.Text {
	player, move, lost := w.Name(slip.Seat), w.Positions[slip.At].Played.Move, slip.Before-slip.After
	switch {
	case slip.Decisive() && slip.Before > 0:
		return say.T("{player} played `{move}`, which **threw away the win**.", "player", player, "move", move)
	case slip.Decisive():
		return say.T("{player} played `{move}`, which **threw away the draw**.", "player", player, "move", move)
	}
	return say.T("{player} played `{move}`, which **cost {score} {points, plural, one {point} other {points}}**.",
		"player", player, "move", move, "score", render.Score(lost), "points", int(math.Ceil(lost)))
}

// gaveUpNote points out a player who left a game that they had not lost.
func (w shownReview) gaveUpNote() say.Text {
	slip, ok := w.GaveUp()
	if !ok {
		return say.Text{}
	}
	var note say.Text
	switch player, resigned := w.Name(slip.Seat), w.Left.Kind == match.Resigned; {
	case resigned && slip.Before > 0:
		note = say.T("{player} **resigned a game that could still be won**.", "player", player)
	case resigned:
		note = say.T("{player} **resigned a game that could still be drawn**.", "player", player)
	case slip.Before > 0:
		note = say.T("{player} ran out of time in a game that could still be won.", "player", player)
	default:
		note = say.T("{player} ran out of time in a game that could still be drawn.", "player", player)
	}
	if last := w.Positions[slip.At]; slices.Contains(last.State.Movers(), slip.Seat) {
		note = say.Sentences(note, say.T("The move to play was {move}.", "move", say.Code(last.Best[0])))
	}
	return chat.After("❗", note)
}

// judgement tells how a position stood, and what the move from it did.
func (w shownReview) judgement(at int) say.Text {
	if at == w.Moves() {
		return say.Lines(say.Sentences(say.T("**The last position.**"), w.standingHere(at)), w.gaveUpNote())
	}
	before := say.T("**Before move {n} of {total}.**", "n", at+1, "total", w.Moves())
	return say.Lines(say.Sentences(before, w.standingHere(at)), w.judgeMove(at))
}

// judgeMove tells what was played from a position, and how good it was.
func (w shownReview) judgeMove(at int) say.Text {
	p := w.Positions[at]
	player, move, best := w.Name(p.Played.Seat), p.Played.Move, say.Or(say.Each(p.Best, say.Code)...)
	played := say.T("{player} played `{move}`.", "player", player, "move", move)
	switch slip, slipped := w.SlipAt(at); {
	case slipped:
		return chat.After(slipEmoji(slip), say.Sentences(w.slipInFull(slip), betterMoves(p)))
	case p.Proved && !w.Scored && w.For(p.Played.Seat, p.Lead) < 0:
		return say.Sentences(played, say.T("No move could have saved it."))
	case p.Proved && w.Positions[at+1].Proved:
		return say.T("✅ {player} played `{move}`, and nothing was better.", "player", player, "move", move)
	case p.Proved:
		return say.T("{player} played `{move}`, which I cannot prove good or bad. Proved best: {moves}.", "player", player, "move", move, "moves", best)
	case len(p.Best) > 0 && !slices.Contains(p.Best, move):
		return say.Sentences(played, say.T("My guess would have been `{move}`.", "move", p.Best[0]))
	}
	return played
}

// betterMoves names what would have avoided a slip.
func betterMoves(p review.Position) say.Text {
	if next, err := p.State.Play(p.Played.Seat, p.Best[0]); err == nil && len(p.Best) == 1 {
		if size, ok := pileOf(next); ok {
			return say.T("Better: {move}, to leave **{n}**.", "move", say.Code(p.Best[0]), "n", size)
		}
	}
	return say.T("Better: {moves}.", "moves", say.Or(say.Each(p.Best, say.Code)...))
}

// finding tells what the move that led to a position found out.
func (w shownReview) finding(at int) say.Text {
	if at == 0 {
		return say.T("**The start.** Nobody knows anything yet.")
	}
	p, asked := w.Positions[at], w.Positions[at-1].Played
	told := say.T("**Move {n} of {total}.** {player} played `{move}`", "n", at, "total", w.Moves(), "player", w.Name(asked.Seat), "move", asked.Move)
	if s, ok := p.State.(rules.Secretive); ok {
		told = say.Joined(" → ", told, say.Bold(say.Marked(s.Answer(asked.Seat))))
	}
	if p.Odds == nil {
		return told
	}
	return say.Lines(told, say.Plain(p.Odds.Text))
}
