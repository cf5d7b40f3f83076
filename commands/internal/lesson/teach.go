package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// stampSure marks the yes of a question to the teacher.
const stampSure = "sure"

// checkRunsLesson refuses anyone but a lesson's teacher, or a manager of its server.
func checkRunsLesson(r chat.Request, l *store.Lesson) error {
	if r.Guild != l.Guild || r.User != l.Teacher && !r.Manager {
		return rules.RefuseWith(say.T("That is for the teacher, {teacher}.", "teacher", chat.Mention(l.Teacher)))
	}
	return nil
}

// pressTeach moves the class on, reveals the secret, or ends the lesson.
func (s *service) pressTeach(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if question, asks := s.confirmFirst(ctx, r, c); asks {
		return chat.Panel(r, question), nil
	}
	l, err := s.lessons().Update(ctx, c.Subject, r.ID, func(l *store.Lesson, change *store.Change) error {
		switch err := checkRunsLesson(r, l); {
		case err != nil:
			return err
		case l.Over:
			return errLessonOver
		case c.Verb == verbEndLesson:
			l.Over = true
			return nil
		case c.N != l.Step || c.Verb == verbNextStep && l.Step == len(l.Setups)-1:
			return rules.RefuseWith(say.T("The class has moved on already, to step {n} of {total}.", "n", l.Step+1, "total", len(l.Setups)))
		}
		l.Lapses = s.GameTime().Add(lessonLapse).UTC()
		if c.Verb == verbReveal {
			return s.reveal(l, change)
		}
		l.Step++
		s.pairUp(l, change)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.teacherView(ctx, r, l)
}

// confirmFirst asks before the lesson ends, and before the class leaves a step
// that it has only just reached, as a second tap on Next step would make it.
func (s *service) confirmFirst(ctx context.Context, r chat.Request, c chat.Control) (question chat.Message, asks bool) {
	l, err := s.lessons().Load(ctx, c.Subject)
	if err != nil || c.Stamp == stampSure || l.Over || checkRunsLesson(r, l) != nil {
		return chat.Message{}, false
	}
	var yes say.Text
	switch {
	case c.Verb == verbEndLesson:
		question.Text, yes = say.T("End the lesson? Unfinished games are called off, and it cannot be taken up again."), say.T("Yes, end it")
	case c.Verb == verbNextStep && c.N == l.Step && l.Step > 0 && !s.stepBegun(ctx, l):
		question.Text, yes = say.T("The class is on step {n}, and nobody has made a move in it yet. Skip it? There is no way back.", "n", l.Step+1), say.T("Yes, skip it")
	default:
		return chat.Message{}, false
	}
	c.Stamp = stampSure
	question.Rows = chat.ButtonRows(chat.Control{Verb: verbTeacherView, Subject: l.ID}.Button(say.T("Back"), chat.Plain), c.Button(yes, chat.Danger))
	return question, true
}

// stepBegun reports whether any pupil has moved in the present step.
func (s *service) stepBegun(ctx context.Context, l *store.Lesson) bool {
	return slices.ContainsFunc(l.Games, func(g store.LessonGame) bool {
		if g.Step != l.Step {
			return false
		}
		t, err := s.LoadMatch(ctx, g.Match)
		return err == nil && t.Play != nil && slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Moves(seat) > 0 })
	})
}
