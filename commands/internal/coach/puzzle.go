package coach

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// But for the first, the subject of each is a puzzle. It is looked for only
// among the presser's own.
const (
	verbPuzzle       chat.Verb = "kp" // its text is a game or a setup, if any
	verbPuzzleMove   chat.Verb = "kpm"
	verbPuzzleDraft  chat.Verb = "kpd"
	verbPuzzleForm   chat.Verb = "kpf"
	verbPuzzleGiveUp chat.Verb = "kpg" // asks first where a streak is at stake, unless n is 1
)

var (
	errPuzzleGone = rules.RefuseWith(say.T("That puzzle has given way to a newer one. `/puzzle` deals another."))
	errNoPuzzles  = rules.RefuseWith(say.T("None of my games has puzzles."))
)

func (s *service) puzzleFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "puzzle", About: say.T("Find the winning move, in a puzzle of your own or in the daily one"), Options: []chat.Option{
			{Name: "game", About: say.T("A game, a setup such as nim 3 5 7, or: daily"), Suggest: s.suggestPuzzles},
		}, Run: func(ctx context.Context, r chat.Request) (chat.Reply, error) {
			return s.pressPuzzle(ctx, r, chat.Control{Text: r.Options["game"]})
		}}},
		Verbs: core.VerbTable{
			verbPuzzle:       s.pressPuzzle,
			verbPuzzleMove:   s.pressPuzzleMove,
			verbPuzzleDraft:  s.pressPuzzleDraft,
			verbPuzzleForm:   s.pressPuzzleForm,
			verbPuzzleGiveUp: s.pressPuzzleGiveUp,
		},
		Exporting: func(doc store.Document, _ string) (any, bool) {
			progress, ok := doc.(*store.Progress)
			if !ok {
				return nil, false
			}
			for _, p := range []*store.Puzzle{progress.Own, progress.Daily} {
				if p != nil {
					p.Answers = nil
				}
			}
			return progress, true
		},
	}
}

func (s *service) suggestPuzzles(ctx context.Context, r chat.Request, typed string) []chat.Item {
	items := s.SuggestGamesThat(deal.SuitsPuzzles)(ctx, r, typed)
	if game, err := s.Games.Find(typed); err == nil {
		// Taking the top suggestion must not throw a setup away.
		if numbers, options := core.SpelledOut(game, typed); numbers || options {
			return []chat.Item{{Label: say.Plain(strings.TrimSpace(typed)), Value: strings.TrimSpace(typed)}}
		}
	}
	if strings.HasPrefix(dailyWord, strings.ToLower(typed)) {
		items = slices.Insert(items, 0, chat.Item{Label: say.Dotted(say.Plain(dailyWord), say.T("The daily puzzle")), Value: dailyWord})
	}
	return items
}

// A loadedPuzzle is a stored puzzle, with its position replayed.
type loadedPuzzle struct {
	*store.Puzzle
	position *match.Match

	// These are set if somebody is solving it.
	progress *store.Progress
	days     calendar.Calendar
}

func (s *service) replayPuzzle(p *store.Puzzle) (loadedPuzzle, error) {
	position, err := match.Replay(s.Games, p.From)
	return loadedPuzzle{Puzzle: p, position: position}, err
}

// in returns the puzzle with its menus, reasons and pictures in a language.
func (q loadedPuzzle) in(language *say.Language) loadedPuzzle {
	q.position = q.position.In(language)
	return q
}

func (q loadedPuzzle) game() *rules.Game { return q.position.Setup().Game }

func (q loadedPuzzle) mover() rules.Seat { return q.position.Movers()[0] }

func (q loadedPuzzle) daily() bool { return !q.Day.IsZero() }

func (q loadedPuzzle) chosen() bool { return q.Grade == 0 }

func (q loadedPuzzle) closed() bool { return q.Shown || len(q.Found) == len(q.Answers) }

func (q loadedPuzzle) untried() bool { return q.Misses == 0 && len(q.Found) == 0 && !q.Shown }

func (s *service) reviseProgress(ctx context.Context, r chat.Request, act func(*store.Progress) error) (*store.Progress, error) {
	load := func() (*store.Progress, error) { return s.Store.Progress(ctx, r.Guild, r.User) }
	return core.Revise(ctx, s, r.ID, load, func(p *store.Progress, _ *store.Change) error { return act(p) })
}

// findPuzzle returns one of a user's puzzles, in their language.
func (s *service) findPuzzle(ctx context.Context, r chat.Request, progress *store.Progress, id string) (q loadedPuzzle, err error) {
	for _, p := range []*store.Puzzle{progress.Own, progress.Daily} {
		if p == nil || p.ID != id {
			continue
		}
		if q, err = s.replayPuzzle(p); err == nil {
			q = q.in(s.OwnLanguage(r))
			q.progress = progress
			q.days, err = s.CalendarOf(ctx, progress.Guild)
		}
		return q, err
	}
	return q, errPuzzleGone
}

func (s *service) loadPuzzle(ctx context.Context, r chat.Request, id string) (loadedPuzzle, error) {
	progress, err := s.Store.Progress(ctx, r.Guild, r.User)
	if err != nil {
		return loadedPuzzle{}, err
	}
	return s.findPuzzle(ctx, r, progress, id)
}

// revisePuzzle changes an open puzzle in a way that tells something of its answer.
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
		after, err := q.position.Play(q.mover(), strings.Join(append([]string{c.Text}, r.Values...), " "), time.Time{}, core.NewRand())
		if err != nil {
			return err
		}
		// Shorthand may stand for several moves, of which the first is the answer.
		move := after.Line()[0].Move
		answer, right := q.answerLike(move)
		if q.untried() {
			q.markFirstTry(right)
		}
		remark, wrong = say.Text{}, ""
		switch {
		case !right:
			q.Misses++
			wrong = move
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
	return s.markedPuzzle(ctx, r, q, remark)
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
	const modest = 300_000
	var verdict rules.Verdict
	if after, err := q.position.State().Play(q.mover(), move); err == nil && len(after.Movers()) > 0 && after.Movers()[0] != q.mover() {
		b.Nodes = modest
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
	return s.markedPuzzle(ctx, r, q, say.Text{})
}
