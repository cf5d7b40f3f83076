package lesson

import (
	"slices"

	"referee/commands/internal/core"
	"referee/store"
)

// forgetInLesson takes a pupil out of the class, and ends a teacher's lesson.
func (s *service) forgetInLesson(change *store.Change, doc store.Document, user string) {
	l, ok := doc.(*store.Lesson)
	if !ok {
		return
	}
	for i, desk := range l.Desks {
		l.Desks[i].Pupils = core.OthersThan(user, desk.Pupils)
	}
	l.Over = l.Over || l.Teacher == user
	s.lessons().Forget(change, l.ID, l, user)
}

// export returns a user's part of a lesson, and their work without the answers
// to any question that is still open.
func export(doc store.Document, user string) (any, bool) {
	switch doc := doc.(type) {
	case *store.Lesson:
		games := slices.DeleteFunc(doc.Games, func(g store.LessonGame) bool { return !slices.Contains(g.Pupils, user) })
		claims := slices.DeleteFunc(doc.Claims, func(c store.ClassClaim) bool { return c.By != user })
		return map[string]any{
			"id": doc.ID, "guild": doc.Guild, "teacher": doc.Teacher, "title": doc.Title, "setups": doc.Setups, "steps": doc.Steps, "games": games, "claims": claims,
		}, true
	case *store.Work:
		for _, step := range doc.Steps {
			for i, a := range step.Attempts {
				// The position that is set can be tried again, so its answer stays a secret.
				if a.Question != nil && (a.Open() || !a.Dealt && a.Failed) {
					a.Question.Right, step.Attempts[i].Slip, step.Attempts[i].Decisions = nil, nil, nil
				}
			}
		}
		return doc, true
	}
	return nil, false
}
