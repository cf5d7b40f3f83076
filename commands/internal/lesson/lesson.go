package lesson

import (
	"context"
	"errors"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

const (
	maxPupils = 60

	// lessonLapse is how long a lesson lasts after its teacher last moved it on.
	lessonLapse = 24 * time.Hour

	partLesson = "lesson"
)

const (
	verbAttend     chat.Verb = "Lj"
	verbAgain      chat.Verb = "La" // its text is the match that it is on
	verbFresh      chat.Verb = "Lf" // the same, but it always deals a position
	verbOnward     chat.Verb = "Lo" // to the pupil's next task; its text is the match that it is on, if any
	verbOpen       chat.Verb = "Lk" // step n, at the position that is set unless its stamp is stampFresh
	verbAlone      chat.Verb = "Ls"
	verbTasks      chat.Verb = "Lm"
	verbAskWriting chat.Verb = "Lw?" // about step n
	verbWrite      chat.Verb = "Lw"

	verbNextStep      chat.Verb = "Ln" // from step n; asks before it skips a step, unless its stamp is stampSure
	verbReveal        chat.Verb = "Lr" // at step n
	verbRevealPage    chat.Verb = "Lp" // part n of the answer to the step that is its stamp
	verbEndLesson     chat.Verb = "Le" // asks first, unless its stamp is stampSure
	verbTeacherView   chat.Verb = "Lt"
	verbClassNotebook chat.Verb = "Lb" // for the whole channel if n is 1
)

func (s *service) lessons() core.Event[*store.Lesson] {
	return core.Event[*store.Lesson]{
		Host:   s,
		Store:  s.Store,
		Kind:   partLesson,
		Named:  func(id string) *store.Lesson { return &store.Lesson{ID: id} },
		Notice: func(l *store.Lesson) *store.Board { return &l.Notice },
		Show:   s.lessonNotice,
		Step:   s.stepLesson,
		Alarm: func(l *store.Lesson) time.Duration {
			if l.Over {
				return 0
			}
			return max(l.Lapses.Sub(s.GameTime()), time.Second)
		},
	}
}

func (s *service) lessonFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{s.lessonCommand(), s.homeworkCommand()},
		Verbs: core.VerbTable{
			verbAttend:        s.pressAttend,
			verbAgain:         s.pressAttend,
			verbFresh:         s.pressAttend,
			verbOnward:        s.pressAttend,
			verbOpen:          s.pressAttend,
			verbAlone:         s.pressAttend,
			verbTasks:         s.pressTasks,
			verbAskWriting:    s.pressAskWriting,
			verbWrite:         s.pressWrite,
			verbNextStep:      s.pressTeach,
			verbReveal:        s.pressTeach,
			verbRevealPage:    s.pressRevealPage,
			verbEndLesson:     s.pressTeach,
			verbTeacherView:   s.pressTeacherView,
			verbClassNotebook: s.pressClassNotebook,
		},
		Tasks:           core.TaskTable{partLesson: s.lessons().Work, taskDesk: s.showQuestionOnDesk, taskReveal: s.postAnswer},
		Notices:         s.noticesOfPupil,
		UnplayedButtons: boardButtons,
		Ended:           s.lessons().Wake,
		Vacated:         s.endLessonsIn,
		KeepsSecret:     s.keepLessonSecret,
		Advising:        s.noteAid,
		Caption:         func(t *core.LoadedMatch) say.Text { return say.Small(t.CaptionIn(partLesson)) },
		AfterButtons:    boardButtons,
		Exporting:       export,
		Forgetting:      s.forgetInLesson,
	}
}

func (s *service) endLessonsIn(ctx context.Context, guild, channel string) error {
	running, err := s.Store.LessonsIn(ctx, guild, channel)
	for _, l := range running {
		err = errors.Join(err, s.endLesson(ctx, l.ID))
	}
	return err
}

func (s *service) endLesson(ctx context.Context, id string) error {
	_, err := s.lessons().Update(ctx, id, "", func(l *store.Lesson, _ *store.Change) error {
		l.Over = true
		return nil
	})
	return err
}

// classOf lists a lesson's pupils, without any that an older version kept after they were forgotten.
func classOf(l *store.Lesson) []string { return slices.DeleteFunc(l.Pupils(), store.Forgotten) }

// noticesOfPupil returns the tasks that redraw the notices of a user's lessons,
// on the server of their request.
func (s *service) noticesOfPupil(ctx context.Context, r chat.Request) (tasks []store.TaskID, err error) {
	attended, err := s.Store.LessonsOf(ctx, r.User)
	for _, l := range attended {
		if l.Guild == r.Guild {
			tasks = append(tasks, s.lessons().Redraw(l.ID))
		}
	}
	return tasks, err
}
