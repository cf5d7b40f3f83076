package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/plan"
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
	l, err := s.loadToTeach(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if question, asks := s.confirmFirst(ctx, l, c); asks {
		return chat.Panel(r, question), nil
	}
	l.Lesson, err = s.lessons().Update(ctx, c.Subject, r.ID, func(stored *store.Lesson, change *store.Change) error {
		switch l.Lesson = stored; {
		case l.Over:
			return l.errOver()
		case c.Verb == verbEndLesson:
			l.Over = true
			return nil
		case c.N != l.Step || c.Verb == verbNextStep && (l.OwnPace || l.Step == len(l.steps)-1):
			return rules.RefuseWith(say.T("The class has moved on already, to step {n} of {total}.", "n", l.Step+1, "total", len(l.steps)))
		case !isHomework(stored):
			l.Lapses = s.GameTime().Add(lessonLapse).UTC()
		}
		if c.Verb == verbReveal {
			return s.reveal(l, change)
		}
		l.Step++
		s.pairUp(stored, change)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if r.OnPage {
		return chat.Shown(say.T("Done")), nil
	}
	return s.teacherView(ctx, r, l)
}

// loadToTeach loads the lesson that a control names, for somebody who may run it.
func (s *service) loadToTeach(ctx context.Context, r chat.Request, c chat.Control) (class, error) {
	l, err := s.load(ctx, c.Subject)
	if err != nil {
		return l, err
	}
	return l, checkRunsLesson(r, l.Lesson)
}

// confirmFirst asks before the lesson ends, before the class leaves a step that it
// has only just reached, as a second tap on Next step would make it, and before
// the secret of every step is given away at once.
func (s *service) confirmFirst(ctx context.Context, l class, c chat.Control) (question chat.Message, asks bool) {
	var yes say.Text
	switch {
	case c.Stamp == stampSure || l.Over:
		return chat.Message{}, false
	case c.Verb == verbEndLesson && isHomework(l.Lesson):
		question.Text, yes = say.T("Close the homework? Nobody can do any more of it. The marks stay in your markbook."), say.T("Yes, close it")
	case c.Verb == verbEndLesson:
		question.Text, yes = say.T("End the lesson? Unfinished games are called off, and it cannot be taken up again."), say.T("Yes, end it")
	case c.Verb == verbReveal && l.OwnPace && !l.answerShown():
		question.Text, yes = say.T("Reveal the secret of every task, even to those who have not finished?"), say.T("Yes, reveal it")
	case c.Verb == verbNextStep && c.N == l.Step && l.Step > 0 && !s.stepBegun(ctx, l):
		question.Text, yes = say.T("The class is on step {n}, and nobody has made a move in it yet. Skip it? There is no way back.", "n", l.Step+1), say.T("Yes, skip it")
	default:
		return chat.Message{}, false
	}
	c.Stamp = stampSure
	question.Rows = chat.ButtonRows(l.control(verbTeacherView, 0).Button(say.T("Back"), chat.Plain), c.Button(yes, chat.Danger))
	return question, true
}

// stepBegun reports whether any pupil has moved or answered in the present step.
func (s *service) stepBegun(ctx context.Context, l class) bool {
	if l.steps[l.Step].Kind != plan.Play {
		works, _ := s.works(ctx, l.Lesson) // if they cannot be read, the teacher is asked
		return slices.ContainsFunc(works, func(w *store.Work) bool {
			sum := l.summary(w, l.Step)
			return sum.Attempts > 0 || sum.Standing.Done()
		})
	}
	return slices.ContainsFunc(l.Games, func(g store.LessonGame) bool {
		if g.Step != l.Step {
			return false
		}
		t, err := s.LoadMatch(ctx, g.Match)
		return err == nil && t.Play != nil && slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Moves(seat) > 0 })
	})
}
