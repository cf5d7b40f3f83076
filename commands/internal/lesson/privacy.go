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

func exportLesson(doc store.Document, user string) (any, bool) {
	l, ok := doc.(*store.Lesson)
	if !ok {
		return nil, false
	}
	own := slices.DeleteFunc(l.Games, func(g store.LessonGame) bool { return !slices.Contains(g.Pupils, user) })
	return map[string]any{"id": l.ID, "guild": l.Guild, "teacher": l.Teacher, "setups": l.Setups, "games": own}, true
}
