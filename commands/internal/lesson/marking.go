package lesson

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

func attemptOf(w *store.Work, game store.LessonGame) *store.Attempt {
	attempts := w.In(game.Step).Attempts
	if i := slices.IndexFunc(attempts, func(a store.Attempt) bool { return a.Match == game.Match }); i >= 0 {
		return &attempts[i]
	}
	return nil
}

// markGame marks a pupil's part in a game that has ended, unless that has been
// done, and returns their work. The match is nil if it has been deleted.
//
// This is a commit of its own, so that the thinking is not done again whenever
// another pupil changes the lesson.
func (s *service) markGame(ctx context.Context, l class, game store.LessonGame, t *core.LoadedMatch, pupil string) (*store.Work, error) {
	return s.reviseWork(ctx, l.Lesson, pupil, "", func(w *store.Work) (err error) {
		a := attemptOf(w, game)
		if a == nil || !a.Open() {
			return core.ErrUnchanged
		}
		ended := time.Now().UTC()
		if t != nil && t.Play != nil && t.SeatOf(pupil) != rules.Spectator {
			played, open := evidence.Game{Play: t.Play, Seat: t.SeatOf(pupil), Chose: t.Terms.Chooser == pupil}, *a
			*a, err = core.Study(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) store.Attempt { return evidence.Mark(ctx, b, played, open) })
			ended = t.Result.Ended
		}
		a.Marked, a.Revealed = ended, s.secretIsOut(l, l.steps[game.Step].Setup.Game)
		return err
	})
}

// markedWork returns a pupil's work, having marked any game of theirs that the
// lesson's task has yet to reach.
func (s *service) markedWork(ctx context.Context, l class, pupil string) (*store.Work, error) {
	w, err := s.Store.Work(ctx, l.Lesson, pupil)
	for _, game := range l.Games {
		if err != nil || game.Marked || !slices.Contains(game.Pupils, pupil) {
			continue
		}
		var t *core.LoadedMatch
		if t, err = s.LoadMatchIfAny(ctx, game.Match); err == nil && (t == nil || !t.Stage.Live()) {
			w, err = s.markGame(ctx, l, game, t, pupil)
		}
	}
	return w, err
}

// noteAid hears of all advice. What bears on a position that a pupil has been
// dealt is not withheld, but that attempt then shows nothing.
func (s *service) noteAid(ctx context.Context, advice core.Advice) error {
	if advice.Established {
		return nil
	}
	tests, err := s.Store.TestsOf(ctx, advice.To.User)
	for _, test := range tests {
		if err == nil && (test.Match == "" || test.Match != advice.Within) {
			err = s.noteAidIn(ctx, test, advice)
		}
	}
	return err
}

func (s *service) noteAidIn(ctx context.Context, test store.Test, advice core.Advice) error {
	stored := &store.Lesson{ID: test.Lesson}
	if err := s.Store.Load(ctx, stored); err != nil || stored.Over {
		return nil //nolint:nilerr // A lesson that has gone needs no marks, and must not stop the advice.
	}
	l, err := s.read(stored)
	if err != nil {
		return err
	}
	_, err = s.reviseWork(ctx, stored, advice.To.User, "", func(w *store.Work) error {
		result := core.ErrUnchanged
		for i, step := range l.steps {
			a := openAttempt(w, i)
			if a != nil && a.Dealt && !a.Aided && a.Match == test.Match && step.Setup.Game.SameRules(advice.Game) && s.helps(ctx, advice, a) {
				a.Aided, result = true, nil
			}
		}
		return result
	})
	return err
}

// helps reports whether advice on an attempt's game bears on the attempt.
func (s *service) helps(ctx context.Context, advice core.Advice, a *store.Attempt) bool {
	switch {
	case a.Question == nil:
		_, now := s.LivePosition(ctx, a.Match)
		return now != nil && advice.BearsOn(now)
	case a.Question.Page != "":
		return !advice.Move && !advice.Nudge // it lists so many positions that any judgement may help
	}
	return slices.ContainsFunc(a.Question.Positions, func(position match.Record) bool {
		m, err := match.Replay(s.Games, position)
		return err == nil && advice.BearsOn(m.State())
	})
}
