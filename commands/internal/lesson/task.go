package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/rules/match"
	"referee/store"
)

// stepLesson is one step of the lesson's task. It brings one desk up to date
// with the class or, if all are, records one game that has ended.
func (s *service) stepLesson(ctx context.Context, _ chat.Courier, stored *store.Lesson, change *store.Change) error {
	if !stored.Over && !s.GameTime().Before(stored.Lapses) {
		stored.Over = true
		return nil
	}
	l, err := s.read(stored)
	if err != nil {
		return err
	}
	for i, desk := range l.Desks {
		empty := l.Over || !slices.ContainsFunc(desk.Pupils, func(pupil string) bool { return !store.Forgotten(pupil) })
		switch {
		case empty && desk.Match != "":
			_, err := s.clearDesk(ctx, stored, &l.Desks[i], change, false)
			return err
		case !empty && !l.OwnPace && desk.Step != l.Step:
			return s.moveDesk(ctx, l, i, change)
		}
	}
	return s.recordEnding(ctx, l, change)
}

// moveDesk brings a desk to the step that the class is on.
func (s *service) moveDesk(ctx context.Context, l class, i int, change *store.Change) (err error) {
	desk, step := &l.Desks[i], l.steps[l.Step]
	if step.Kind != plan.Play {
		desk.Step = l.Step
		if desk.Message, err = s.clearDesk(ctx, l.Lesson, desk, change, true); desk.Message != "" {
			core.Schedule(change, l.ID, taskDesk+":"+desk.Message, s.GameTime()).Note = desk.Message
		}
		return err
	}
	var dealt *match.Match
	if step.Fresh {
		if dealt, err = s.dealGame(ctx, l, l.Step, desk.Pupils); err != nil {
			return err
		}
	}
	e, err := s.startDeskGame(ctx, l, i, l.Step, dealt, change)
	if err != nil {
		return err
	}
	return s.StageMatch(ctx, e)
}

// recordEnding marks one game that has ended, and notes who won it.
func (s *service) recordEnding(ctx context.Context, l class, change *store.Change) error {
	for i, game := range l.Games {
		if game.Marked {
			continue
		}
		t, err := s.LoadMatchIfAny(ctx, game.Match)
		if s.Report("look at a lesson's match", err); err != nil || t != nil && t.Stage.Live() {
			continue
		}
		if added, err := s.addMissingAttempts(ctx, l, game, change); added || err != nil {
			return err
		}
		for _, pupil := range game.Pupils {
			if _, err := s.markGame(ctx, l, game, t, pupil); err != nil {
				return err
			}
		}
		l.Games[i].Over, l.Games[i].Marked, l.Games[i].Winners = true, true, winnersIn(t)
		return nil
	}
	return core.ErrUnchanged
}

// addMissingAttempts puts a game that an older version started into its pupils' work.
func (s *service) addMissingAttempts(ctx context.Context, l class, game store.LessonGame, change *store.Change) (added bool, err error) {
	for _, pupil := range game.Pupils {
		if !l.Created.IsZero() || deskOf(l.Lesson, pupil) < 0 || store.Forgotten(pupil) {
			continue
		}
		w, err := s.Store.Work(ctx, l.Lesson, pupil)
		if err != nil {
			return false, err
		}
		if attemptOf(w, game) == nil {
			begin(w, game.Step, store.Attempt{Match: game.Match})
			change.Put, added = append(change.Put, w), true
		}
	}
	return added, nil
}

func winnersIn(t *core.LoadedMatch) (winners []string) {
	if t == nil || t.Result == nil || t.Result.Void || t.Undone() {
		return nil
	}
	for _, seat := range t.People() {
		if t.Points(seat) == 1 {
			winners = append(winners, t.Players[seat])
		}
	}
	return winners
}
