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

// stampSure marks the yes of a question to the teacher.
const stampSure = "sure"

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
		err = checkTeacher(r, server)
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

// checkTeaches refuses anyone but a lesson's teacher, or a manager of its server.
func checkTeaches(r chat.Request, l *store.Lesson) error {
	if r.Guild != l.Guild || r.User != l.Teacher && !r.Manager {
		return rules.RefuseWith(say.T("That is for the teacher, {teacher}.", "teacher", chat.Mention(l.Teacher)))
	}
	return nil
}

var errLessonOver = rules.RefuseWith(say.T("That lesson is over."))

// pressTeach moves the class on, reveals the secret, or ends the lesson.
func (s *service) pressTeach(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if question, asks := s.askTeacher(ctx, r, c); asks {
		return chat.Panel(r, question), nil
	}
	l, err := s.lessons().Update(ctx, c.Subject, r.ID, func(l *store.Lesson, change *store.Change) error {
		switch err := checkTeaches(r, l); {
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

// askTeacher asks before the lesson ends, and before the class leaves a step
// that it has only just reached, as a second tap on Next step would make it.
func (s *service) askTeacher(ctx context.Context, r chat.Request, c chat.Control) (question chat.Message, asks bool) {
	l, err := s.lessons().Load(ctx, c.Subject)
	if err != nil || c.Stamp == stampSure || l.Over || checkTeaches(r, l) != nil {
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

func (s *service) reveal(l *store.Lesson, change *store.Change) error {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return err
	}
	game := setup.Game
	if slices.Contains(l.Revealed, game.Name) {
		return rules.RefuseWith(say.T("The secret of {game} is out already.", "game", chat.Title(game)))
	}
	// The class is done with the games before it, too.
	for _, text := range l.Setups[:l.Step+1] {
		if earlier, err := s.Games.Find(text); err == nil && !slices.Contains(l.Revealed, earlier.Name) {
			l.Revealed = append(l.Revealed, earlier.Name)
		}
	}
	text := chat.Lines{say.Heading(2, say.T("The secret of {game}", "game", chat.Title(game))), chat.Ponder(game), say.Marked(game.Manual.Answer)}
	text.Add(say.Small(say.T("Hints, reviews and notebooks now tell all.")))
	core.OweMessage(change, l.ID, "reveal "+game.Name, s.GameTime(), l.Notice.Channel, text.Text())
	return nil
}

// keepLessonSecret refuses to give away the strategy of a game that a user's
// lesson has yet to reveal, or of one that is the same game in another dress.
func (s *service) keepLessonSecret(ctx context.Context, user string, game *rules.Game) error {
	running, err := s.Store.LessonsOf(ctx, user)
	for _, l := range running {
		var taught, revealed bool
		for _, text := range l.Setups {
			if other, err := s.Games.Find(text); err == nil && game.SameRules(other) {
				taught, revealed = true, revealed || slices.Contains(l.Revealed, other.Name)
			}
		}
		if taught && !revealed && user != l.Teacher {
			return rules.RefuseWith(say.T("Your class is still looking for the secret of this game, so I keep it until your teacher presses **Reveal**."))
		}
	}
	return err
}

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

// classOf lists a lesson's pupils, without any that an older version kept after they were forgotten.
func classOf(l *store.Lesson) []string { return slices.DeleteFunc(l.Pupils(), store.Forgotten) }

func exportLesson(doc store.Document, user string) (any, bool) {
	l, ok := doc.(*store.Lesson)
	if !ok {
		return nil, false
	}
	own := slices.DeleteFunc(l.Games, func(g store.LessonGame) bool { return !slices.Contains(g.Pupils, user) })
	return map[string]any{"id": l.ID, "guild": l.Guild, "teacher": l.Teacher, "setups": l.Setups, "games": own}, true
}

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

// checkTeacher refuses a user who may not run lessons.
func checkTeacher(r chat.Request, server *store.Server) error {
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
