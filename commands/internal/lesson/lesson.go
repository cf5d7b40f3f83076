package lesson

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
	"referee/store"
)

const (
	maxSteps  = 12
	maxPupils = 60

	// lessonLapse is how long a lesson lasts after its teacher last moved it on.
	lessonLapse = 24 * time.Hour

	partLesson = "lesson"
)

const (
	verbAttend        chat.Verb = "Lj"
	verbAgain         chat.Verb = "La" // its text is the match that it is on
	verbAlone         chat.Verb = "Ls"
	verbNextStep      chat.Verb = "Ln" // from step n; asks before it skips a step, unless its stamp is stampSure
	verbReveal        chat.Verb = "Lr" // at step n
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
		Commands: []chat.Command{{Name: "lesson", About: say.T("Take a class through some games, or return to this channel's lesson"), Public: true, Run: s.lessonCommand, Options: []chat.Option{
			{Name: "games", About: say.T("A ready-made lesson, or setups such as: poison 10; poison 21"), Suggest: s.suggestLessons},
			{Name: "pairs", About: say.T("Pupils play each other, and not the referee"), Kind: chat.SwitchOption},
			{Name: "level", About: say.T("How well the referee plays (expert, unless you say)"), Choices: core.LevelNames()},
		}}},
		Verbs: core.VerbTable{
			verbAttend:        s.pressAttend,
			verbAgain:         s.pressAttend,
			verbAlone:         s.pressAttend,
			verbNextStep:      s.pressTeach,
			verbReveal:        s.pressTeach,
			verbEndLesson:     s.pressTeach,
			verbTeacherView:   s.pressTeacherView,
			verbClassNotebook: s.pressClassNotebook,
		},
		Tasks:           core.TaskTable{partLesson: s.lessons().Work},
		Notices:         s.noticesOfPupil,
		UnplayedButtons: againButton,
		Ended:           s.lessons().Wake,
		Vacated:         s.endLessonsIn,
		KeepsSecret:     s.keepLessonSecret,
		Caption:         func(t *core.LoadedMatch) say.Text { return say.Small(t.CaptionIn(partLesson)) },
		AfterButtons:    againButton,
		Exporting:       exportLesson,
		Forgetting:      s.forgetInLesson,
	}
}

// lessonCommand is /lesson.
func (s *service) lessonCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	running, err := s.Store.LessonsIn(ctx, r.Guild, r.Channel)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(running) > 0 && store.Forgotten(running[0].Teacher) {
		// An older version left such a lesson running.
		if err := s.endLessonsIn(ctx, r.Guild, r.Channel); err != nil {
			return chat.Reply{}, err
		}
		running = nil
	}
	switch {
	case len(running) > 0 && len(r.Options) > 0:
		return chat.Reply{}, rules.RefuseWith(say.T("This channel has a lesson already. `/lesson` alone brings it back, and its teacher can end it there."))
	case len(running) > 0 && r.User == running[0].Teacher:
		return s.pressTeacherView(ctx, r, chat.Control{Subject: running[0].ID})
	case len(running) > 0:
		return s.lessons().Repost(ctx, running[0].ID, running[0])
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err == nil {
		err = checkMayStartLesson(r, server)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	setups, err := s.readPlan(r.Options["games"])
	if err != nil {
		return chat.Reply{}, err
	}
	l := &store.Lesson{
		ID: chat.IDFrom(r.ID), Guild: r.Guild, Teacher: r.User, Notice: store.Board{Channel: r.Channel},
		Setups: setups, Seed: deal.Seed(core.NewRand()), Level: cmp.Or(rules.Level(r.Options["level"]), rules.Expert),
		Pairs: r.Options["pairs"] == "true", Lapses: s.GameTime().Add(lessonLapse).UTC(),
	}
	return s.lessons().Create(ctx, r, l.ID, l)
}

// setupAt returns the setup of one step.
func (s *service) setupAt(l *store.Lesson, step int) (rules.Setup, error) {
	return s.Games.ParseSetup(l.Setups[step])
}

var errLessonOver = rules.RefuseWith(say.T("That lesson is over."))

func (s *service) endLessonsIn(ctx context.Context, guild, channel string) error {
	running, err := s.Store.LessonsIn(ctx, guild, channel)
	for _, l := range running {
		_, failed := s.lessons().Update(ctx, l.ID, "", func(l *store.Lesson, _ *store.Change) error {
			l.Over = true
			return nil
		})
		err = errors.Join(err, failed)
	}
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

// checkMayStartLesson refuses a user who may not run lessons.
func checkMayStartLesson(r chat.Request, server *store.Server) error {
	switch role := server.TeacherRole; {
	case r.Guild == "":
		return rules.RefuseWith(say.T("A lesson needs other people, so start it in a server's channel."))
	case r.Manager, role == r.Guild, slices.Contains(r.Roles, role): // the role of everyone has the server's ID
		return nil
	case role != "":
		return rules.RefuseWith(say.T("Running a lesson takes the role {role}, or the **Manage Server** permission.", "role", chat.RoleName(r.Guild, role)))
	}
	return rules.RefuseWith(say.T("Running a lesson takes the **Manage Server** permission. Somebody who has it can let others, with `/settings teachers:`."))
}
