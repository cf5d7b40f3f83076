package coach

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
	"referee/store"
)

// revisePuzzle changes a puzzle, unless it is closed. Every such change tells
// something of the answer, so it is refused wherever advice would be.
func (s *service) revisePuzzle(ctx context.Context, r chat.Request, id string, act func(loadedPuzzle) error) (q loadedPuzzle, err error) {
	_, err = s.reviseProgress(ctx, r, func(progress *store.Progress) (err error) {
		if q, err = s.findPuzzle(ctx, r, progress, id); err != nil {
			return err
		}
		if err := s.Advise(ctx, core.Advice{To: r, Game: q.game(), Positions: []rules.State{q.position.State()}}); err != nil {
			return err
		}
		if q.closed() {
			return core.ErrUnchanged
		}
		return act(q)
	})
	return q, err
}

// pressPuzzleMove marks an answer. One that breaks the rules costs nothing.
func (s *service) pressPuzzleMove(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var remark say.Text
	var wrong rules.Move
	q, err := s.revisePuzzle(ctx, r, c.Subject, func(q loadedPuzzle) error {
		answer, right, err := q.try(strings.Join(append([]string{c.Text}, r.Values...), " "))
		if err != nil {
			return err
		}
		if q.untried() {
			q.markFirstTry(right)
		}
		remark, wrong = say.Text{}, ""
		switch {
		case !right:
			q.Misses++
			wrong = answer
		case slices.Contains(q.Found, answer):
			remark = say.T("You have found `{move}` already.", "move", answer)
			return core.ErrUnchanged
		default:
			if q.Found = append(q.Found, answer); len(q.Found) == 1 && !q.chosen() {
				q.progress.Solved++
			}
		}
		return nil
	})
	if err == nil && wrong != "" {
		remark, err = core.Think(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) say.Text { return q.refute(ctx, wrong, b) })
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPuzzleAfterTry(ctx, r, q, remark)
}

// try reads a move, and reports whether it wins. If so, it is spelled as the answer is.
func (q loadedPuzzle) try(text string) (move rules.Move, right bool, err error) {
	after, err := q.position.Play(q.mover(), text, time.Time{}, core.NewRand())
	if err != nil {
		return "", false, err
	}
	// Shorthand may stand for several moves, of which the first is the answer.
	move = after.Line()[0].Move
	if answer, right := q.answerLike(move); right {
		return answer, true, nil
	}
	return move, false, nil
}

// answerLike returns the winning move that a legal move is, however spelled.
func (q loadedPuzzle) answerLike(move rules.Move) (rules.Move, bool) {
	if slices.Contains(q.Answers, move) {
		return move, true
	}
	state := q.position.State()
	after, err := state.Play(q.mover(), move)
	for _, answer := range q.Answers {
		won, wonErr := state.Play(q.mover(), answer)
		if err == nil && wonErr == nil && won.Key() == after.Key() && reflect.DeepEqual(won.Outcome(), after.Outcome()) && slices.Equal(won.Movers(), after.Movers()) {
			return answer, true
		}
	}
	return "", false
}

// markFirstTry moves the player's grade, or for a daily puzzle their streak. A
// position that they chose themselves moves neither.
func (q loadedPuzzle) markFirstTry(right bool) {
	p := q.progress
	switch {
	case q.chosen():
	case q.daily() && right:
		p.Streak, p.StreakDay = q.days.Streak(p, q.Day)+1, q.Day
	case q.daily():
		p.Streak = 0
	case right:
		p.Grades[q.game().Name] = min(q.Grade+1, int(deal.Hardest))
	default:
		p.Grades[q.game().Name] = max(q.Grade-1, int(deal.Easiest))
	}
}

// refute says what is wrong with a legal move that does not win.
func (q loadedPuzzle) refute(ctx context.Context, move rules.Move, b rules.Budget) say.Text {
	const mostNodes = 300_000
	var verdict rules.Verdict
	if after, err := q.position.State().Play(q.mover(), move); err == nil && len(after.Movers()) > 0 && after.Movers()[0] != q.mover() {
		b.Nodes = mostNodes
		verdict = after.View(after.Movers()[0]).Judge(ctx, b)
	}
	switch {
	case verdict.Exact && verdict.Result == rules.Win:
		return say.T("❌ `{move}` does not win: the reply `{reply}` beats it. Try another.", "move", move, "reply", verdict.Best[0])
	case verdict.Exact && verdict.Result == rules.Draw:
		return say.T("❌ `{move}` does not win: the reply `{reply}` holds a draw. Try another.", "move", move, "reply", verdict.Best[0])
	}
	return say.T("❌ `{move}` does not win. Try another.", "move", move)
}

func (s *service) pressPuzzleGiveUp(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if q, err := s.loadPuzzle(ctx, r, c.Subject); err == nil && q.daily() && q.untried() && c.N == 0 {
		m, err := s.puzzleMessage(q, "", say.T("**Show the answer?** Today's puzzle will then not count, and any streak ends."), rules.Hint{})
		c.N = 1
		m.Rows = chat.ButtonRows(chat.Control{Verb: verbPuzzleDraft, Subject: q.ID}.Button(say.T("Keep trying"), chat.Plain), c.Button(say.T("Yes, show it"), chat.Danger))
		return chat.Panel(r, m), err
	}
	q, err := s.revisePuzzle(ctx, r, c.Subject, func(q loadedPuzzle) error {
		if q.untried() {
			q.markFirstTry(false)
		}
		q.Shown = true
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPuzzleAfterTry(ctx, r, q, say.Text{})
}
