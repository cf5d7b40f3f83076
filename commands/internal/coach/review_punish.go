package coach

import (
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/review"
	"referee/rules/say"
)

// A slip's page tells the first few moves of its punishment. These pages show
// them one at a time. They speak of moves, and leave any theory to Why?

// How many turns of a punishment are told on a slip's page, and can be stepped through.
const turnsTold, turnsShown = 6, 20

func (s *service) punishment(ctx context.Context, w shownReview, slip review.Slip, turns int) ([]review.Turn, error) {
	return core.Study(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) []review.Turn { return w.Punishment(ctx, slip, turns, b) })
}

// punishmentInBrief lists the moves that follow a slip, which is the first of some turns.
func (w shownReview) punishmentInBrief(slip review.Slip, turns []review.Turn) say.Text {
	if len(turns) == 0 {
		return say.Text{}
	}
	last := turns[len(turns)-1].After
	if len(turns) == 1 {
		return w.endOfLine(last)
	}
	text := chat.Lines{say.T("**What it allows**, with best play from then on:")}
	for _, turn := range turns[1:] {
		text.Add(chat.Bulleted(w.tellTurn(slip, turn)))
	}
	if !last.Outcome().Over {
		text.Add(w.howItEnds(slip))
	}
	return say.Lines(text.Text(), w.endOfLine(last))
}

// tellTurn says what a move that follows a slip does.
func (w shownReview) tellTurn(slip review.Slip, turn review.Turn) say.Text {
	args := []any{"mark", render.Mark(turn.Seat), "move", say.Code(turn.Move)}
	var told say.Text
	switch {
	case turn.Forced:
		told = say.T("{mark} has to play {move}.", args...)
	case turn.Seat != slip.Seat && !w.Game().Team:
		told = say.T("{mark} plays {move}.", args...)
	default:
		told = say.T("{mark} tries {move}.", args...)
	}
	return say.Sentences(told, whatIsLeft(turn.After))
}

// pileOf gives the size of the pile, in an unfinished game that comes down to one.
func pileOf(s rules.State) (size int64, ok bool) {
	charted, ok := s.(rules.Charted)
	if !ok || s.Outcome().Over || len(charted.Charts()) != 1 || len(charted.Charts()[0].Axes) > 1 {
		return 0, false
	}
	_, numbers := charted.Plot()
	return numbers[0], true
}

func whatIsLeft(s rules.State) say.Text {
	if size, ok := pileOf(s); ok {
		return say.T("That leaves {n}.", "n", size)
	}
	return say.Text{}
}

// howItEnds says where best play leads after a slip.
func (w shownReview) howItEnds(slip review.Slip) say.Text {
	return say.T("{standing, select, lost {However it goes on, the game cannot be won.} draw {If nobody slips again, it ends in a draw.} "+
		"margin {If nobody slips again, {player} wins by {score}.} other {However it goes on, {player} has an answer, and wins.}}", w.standing(slip.At+1)...)
}

// endOfLine says how a game has ended, if it has.
func (w shownReview) endOfLine(s rules.State) say.Text {
	outcome := rules.In(s, w.Review.Setup.Language).Outcome()
	if !outcome.Over || len(outcome.Winners) != 1 || w.Game().Team {
		return say.Plain(outcome.Reason)
	}
	return say.Sentences(say.Plain(outcome.Reason), say.T("So {player} wins.", "player", w.Name(outcome.Winners[0])))
}

// showPunishment shows the position after one turn of a slip's punishment. The slip is turn 0.
func (s *service) showPunishment(ctx context.Context, w shownReview, slip review.Slip, at int) (chat.Message, error) {
	at = min(max(at, 0), turnsShown-1)
	turns, err := s.punishment(ctx, w, slip, min(at+2, turnsShown))
	if err != nil || len(turns) == 0 {
		return chat.Message{Text: w.title()}, err
	}
	at = min(at, len(turns)-1)
	turn, more := turns[at], at+1 < len(turns)
	text := chat.Lines{w.title(), say.T("**How move {n} is punished**, step {step}", "n", slip.At+1, "step", at+1)}
	if at == 0 {
		text.Add(chat.After(slipEmoji(slip), say.Sentences(w.slipInFull(slip), whatIsLeft(turn.After))))
	} else {
		text.Add(w.tellTurn(slip, turn), w.tellTrap(slip, turn))
	}
	if !more && !turn.After.Outcome().Over {
		text.Add(w.howItEnds(slip))
	}
	text.Add(w.endOfLine(turn.After))

	step := func(label say.Text, to int, role string, style chat.Style) chat.Button {
		c := w.at(verbPunish, slip.At, role)
		c.Text = strconv.Itoa(to)
		return c.Button(label, style)
	}
	back, next := step(say.T("◀ Back"), max(at-1, 0), "back", chat.Plain), step(say.T("Next ▶"), at+1, "next", chat.Bold)
	back.Disabled, next.Disabled = at == 0, !more
	m := chat.Message{Text: text.Text(), Rows: chat.ButtonRows(back, next, w.at(verbStep, slip.At, "").Button(say.T("Back to the slip"), chat.Plain))}
	setup := w.Review.Setup
	s.Illustrate(&m, render.Board{
		Game: setup.Game, Scene: turn.After.View(rules.Spectator).Scene(), Language: setup.Language,
		Seats: setup.Seats, Movers: turn.After.Movers(), Outcome: turn.After.Outcome(),
	})
	return m, nil
}

// tellTrap says that a turn leaves the slip's maker no way out. Where they have
// only a few moves, it shows how each one fails.
func (w shownReview) tellTrap(slip review.Slip, turn review.Turn) say.Text {
	loser, escapes := slip.Seat, turn.Escapes
	switch {
	case w.Scored || w.Game().Team || slip.After == 0 || !slices.Contains(turn.After.Movers(), loser):
		return say.Text{}
	case escapes == nil:
		return say.T("Now nothing that {mark} plays can save the game. Can you see why?", "mark", render.Mark(loser))
	}
	text := chat.Lines{say.T("Now {mark} has {n, plural, other {# moves}}, and each one loses:", "mark", render.Mark(loser), "n", len(escapes))}
	for _, e := range escapes {
		if e.Answer == "" {
			text.Add(chat.Bulleted(say.T("{move} loses at once.", "move", say.Code(e.Move))))
		} else {
			text.Add(chat.Bulleted(say.T("{move} is answered by {answer}.", "move", say.Code(e.Move), "answer", say.Code(e.Answer))))
		}
	}
	return text.Text()
}
