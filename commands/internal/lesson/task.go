package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

// stepLesson is one step of the lesson's task. It brings one desk up to date
// with the class or, if all are, records the games that have ended.
func (s *service) stepLesson(ctx context.Context, _ chat.Courier, l *store.Lesson, change *store.Change) error {
	if !l.Over && !s.GameTime().Before(l.Lapses) {
		l.Over = true
		return nil
	}
	for i, desk := range l.Desks {
		empty := l.Over || !slices.ContainsFunc(desk.Pupils, func(pupil string) bool { return !store.Forgotten(pupil) })
		switch {
		case empty && desk.Match != "":
			_, err := s.clearDesk(ctx, &l.Desks[i], change, false)
			return err
		case !empty && desk.Step != l.Step:
			e, err := s.startDeskGame(ctx, l, i, change)
			if err != nil {
				return err
			}
			return s.StageMatch(ctx, e)
		}
	}
	return s.recordEndings(ctx, l)
}

func (s *service) recordEndings(ctx context.Context, l *store.Lesson) error {
	result := core.ErrUnchanged
	for i, game := range l.Games {
		if game.Over {
			continue
		}
		t, err := s.LoadMatchIfAny(ctx, game.Match)
		if err != nil {
			s.Report("look at a lesson's match", err)
		}
		if err != nil || t != nil && t.Stage.Live() {
			continue
		}
		l.Games[i].Over, result = true, nil
		if t == nil || t.Result == nil || t.Result.Void || t.Undone() {
			continue
		}
		for _, seat := range t.People() {
			if t.Points(seat) == 1 {
				l.Games[i].Winners = append(l.Games[i].Winners, t.Players[seat])
			}
		}
	}
	return result
}
