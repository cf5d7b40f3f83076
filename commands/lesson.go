package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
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
	verbAttend        verb = "Lj"
	verbAgain         verb = "La" // its text is the match that it is on
	verbAlone         verb = "Ls"
	verbNextStep      verb = "Ln" // from step n; asks before it skips a step, unless its stamp is stampSure
	verbReveal        verb = "Lr" // at step n
	verbEndLesson     verb = "Le" // asks first, unless its stamp is stampSure
	verbTeacherView   verb = "Lt"
	verbClassNotebook verb = "Lb" // for the whole channel if n is 1
)

// stampSure marks the yes of a question to the teacher.
const stampSure = "sure"

func (s *Service) lessons() event[*store.Lesson] {
	return event[*store.Lesson]{
		host:   s,
		store:  s.store,
		kind:   partLesson,
		named:  func(id string) *store.Lesson { return &store.Lesson{ID: id} },
		notice: func(l *store.Lesson) *store.Board { return &l.Notice },
		show:   s.lessonNotice,
		step:   s.stepLesson,
		alarm: func(l *store.Lesson) time.Duration {
			if l.Over {
				return 0
			}
			return max(l.Lapses.Sub(s.uptime()), time.Second)
		},
	}
}

func (s *Service) lessonFeature() feature {
	return feature{
		commands: []Command{{Name: "lesson", About: "Take a class through some games, or return to this channel's lesson", Public: true, run: s.lesson, Options: []Option{
			{Name: "games", About: "A ready-made lesson, or setups such as: poison 10; poison 21", suggest: s.suggestLessons},
			{Name: "pairs", About: "Pupils play each other, and not the referee", Kind: SwitchOption},
			{Name: "level", About: "How well the referee plays (expert, unless you say)", Choices: levelNames()},
		}}},
		verbs: verbTable{
			verbAttend:        s.pressAttend,
			verbAgain:         s.pressAttend,
			verbAlone:         s.pressAttend,
			verbNextStep:      s.pressTeach,
			verbReveal:        s.pressTeach,
			verbEndLesson:     s.pressTeach,
			verbTeacherView:   s.pressTeacherView,
			verbClassNotebook: s.pressClassNotebook,
		},
		tasks:           taskTable{partLesson: s.lessons().work},
		notices:         s.noticesOfPupil,
		unplayedButtons: (*table).againButton,
		ended:           s.lessons().wake,
		vacated:         s.endLessonsIn,
		keepsSecret:     s.keepLessonSecret,
		caption:         partCaption(partLesson),
		afterButtons:    (*table).againButton,
		exporting:       exportLesson,
		forgetting:      s.forgetInLesson,
	}
}

// partCaption shows the note of a match that is part of something of this kind.
func partCaption(kind string) func(*table) string {
	return func(t *table) string {
		if t.Terms.Part.Kind != kind {
			return ""
		}
		return small(t.Terms.Part.Note)
	}
}

// lesson is /lesson.
func (s *Service) lesson(ctx context.Context, r Request) (Reply, error) {
	running, err := s.store.LessonsIn(ctx, r.Guild, r.Channel)
	if err != nil {
		return Reply{}, err
	}
	if len(running) > 0 && store.Forgotten(running[0].Teacher) {
		// An older version left such a lesson running.
		if err := s.endLessonsIn(ctx, r.Guild, r.Channel); err != nil {
			return Reply{}, err
		}
		running = nil
	}
	switch {
	case len(running) > 0 && len(r.Options) > 0:
		return Reply{}, rules.Refuse("This channel has a lesson already. `/lesson` alone brings it back, and its teacher can end it there.")
	case len(running) > 0 && r.User == running[0].Teacher:
		return s.pressTeacherView(ctx, r, control{subject: running[0].ID})
	case len(running) > 0:
		return s.lessons().repost(ctx, running[0].ID, running[0])
	}
	server, err := s.store.Server(ctx, r.Guild)
	if err == nil {
		err = checkTeacher(r, server)
	}
	if err != nil {
		return Reply{}, err
	}
	setups, err := s.readPlan(r.Options["games"])
	if err != nil {
		return Reply{}, err
	}
	l := &store.Lesson{
		ID: idFrom(r.ID), Guild: r.Guild, Teacher: r.User, Notice: store.Board{Channel: r.Channel},
		Setups: setups, Seed: deal.Seed(chance()), Level: cmp.Or(rules.Level(r.Options["level"]), rules.Expert),
		Pairs: r.Options["pairs"] == "true", Lapses: s.uptime().Add(lessonLapse).UTC(),
	}
	return s.lessons().create(ctx, r, l.ID, l)
}

// setupAt returns the setup of one step.
func (s *Service) setupAt(l *store.Lesson, step int) (rules.Setup, error) {
	return s.config.Games.ParseSetup(l.Setups[step])
}

// checkTeaches refuses anyone but a lesson's teacher, or a manager of its server.
func checkTeaches(r Request, l *store.Lesson) error {
	if r.Guild != l.Guild || r.User != l.Teacher && !r.Manager {
		return rules.Refuse("That is for the teacher, %s.", mention(l.Teacher))
	}
	return nil
}

var errLessonOver = rules.Refuse("That lesson is over.")

// pressTeach moves the class on, reveals the secret, or ends the lesson.
func (s *Service) pressTeach(ctx context.Context, r Request, c control) (Reply, error) {
	if question, asks := s.askTeacher(ctx, r, c); asks {
		return panel(r, question), nil
	}
	l, err := s.lessons().update(ctx, c.subject, r.ID, func(l *store.Lesson, change *store.Change) error {
		switch err := checkTeaches(r, l); {
		case err != nil:
			return err
		case l.Over:
			return errLessonOver
		case c.verb == verbEndLesson:
			l.Over = true
			return nil
		case c.n != l.Step || c.verb == verbNextStep && l.Step == len(l.Setups)-1:
			return rules.Refuse("The class has moved on already, to step %d of %d.", l.Step+1, len(l.Setups))
		}
		l.Lapses = s.uptime().Add(lessonLapse).UTC()
		if c.verb == verbReveal {
			return s.reveal(l, change)
		}
		l.Step++
		s.pairUp(l, change)
		return nil
	})
	if err != nil {
		return Reply{}, err
	}
	return s.teacherView(ctx, r, l)
}

// askTeacher asks before the lesson ends, and before the class leaves a step
// that it has only just reached, as a second tap on Next step would make it.
func (s *Service) askTeacher(ctx context.Context, r Request, c control) (question Message, asks bool) {
	l, err := s.lessons().load(ctx, c.subject)
	if err != nil || c.stamp == stampSure || l.Over || checkTeaches(r, l) != nil {
		return Message{}, false
	}
	var yes string
	switch {
	case c.verb == verbEndLesson:
		question.Text, yes = "End the lesson? Unfinished games are called off, and it cannot be taken up again.", "Yes, end it"
	case c.verb == verbNextStep && c.n == l.Step && l.Step > 0 && !s.stepBegun(ctx, l):
		question.Text, yes = fmt.Sprintf("The class is on step %d, and nobody has made a move in it yet. Skip it? There is no way back.", l.Step+1), "Yes, skip it"
	default:
		return Message{}, false
	}
	c.stamp = stampSure
	question.Rows = buttonRows(control{verb: verbTeacherView, subject: l.ID}.button("Back", Plain), c.button(yes, Danger))
	return question, true
}

// stepBegun reports whether any pupil has moved in the present step.
func (s *Service) stepBegun(ctx context.Context, l *store.Lesson) bool {
	return slices.ContainsFunc(l.Games, func(g store.LessonGame) bool {
		if g.Step != l.Step {
			return false
		}
		t, err := s.load(ctx, g.Match)
		return err == nil && t.play != nil && slices.ContainsFunc(t.people(), func(seat rules.Seat) bool { return t.play.Moves(seat) > 0 })
	})
}

func (s *Service) reveal(l *store.Lesson, change *store.Change) error {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return err
	}
	game := setup.Game
	if slices.Contains(l.Revealed, game.Name) {
		return rules.Refuse("The secret of %s is out already.", game.Title)
	}
	// The class is done with the games before it, too.
	for _, text := range l.Setups[:l.Step+1] {
		if earlier, err := s.config.Games.Find(text); err == nil && !slices.Contains(l.Revealed, earlier.Name) {
			l.Revealed = append(l.Revealed, earlier.Name)
		}
	}
	text := lines{"## The secret of " + game.Title, "🤔 *" + game.Manual.Question + "*", game.Manual.Answer}
	text.add(small("Hints, reviews and notebooks now tell all."))
	say(change, l.ID, "reveal "+game.Name, s.uptime(), l.Notice.Channel, text.String())
	return nil
}

// keepLessonSecret refuses to give away the strategy of a game that a user's
// lesson has yet to reveal, or of one that is the same game in another dress.
func (s *Service) keepLessonSecret(ctx context.Context, user string, game *rules.Game) error {
	running, err := s.store.LessonsOf(ctx, user)
	for _, l := range running {
		var taught, revealed bool
		for _, text := range l.Setups {
			if other, err := s.config.Games.Find(text); err == nil && sameRules(game, other) {
				taught, revealed = true, revealed || slices.Contains(l.Revealed, other.Name)
			}
		}
		if taught && !revealed && user != l.Teacher {
			return rules.Refuse("Your class is still looking for the secret of this game, so I keep it until your teacher presses **Reveal**.")
		}
	}
	return err
}

func sameRules(a, b *rules.Game) bool {
	code := func(g *rules.Game) reflect.Type {
		m, err := match.Start(g.Default(), 1)
		if err != nil {
			return nil
		}
		return reflect.TypeOf(m.State())
	}
	return a.Name == b.Name || a.Family == b.Family && code(a) == code(b)
}

func (s *Service) endLessonsIn(ctx context.Context, guild, channel string) error {
	running, err := s.store.LessonsIn(ctx, guild, channel)
	for _, l := range running {
		_, failed := s.lessons().update(ctx, l.ID, "", func(l *store.Lesson, _ *store.Change) error {
			l.Over = true
			return nil
		})
		err = errors.Join(err, failed)
	}
	return err
}

// forgetInLesson takes a pupil out of the class, and ends a teacher's lesson.
func (s *Service) forgetInLesson(change *store.Change, doc store.Document, user string) {
	l, ok := doc.(*store.Lesson)
	if !ok {
		return
	}
	for i, desk := range l.Desks {
		l.Desks[i].Pupils = othersThan(user, desk.Pupils)
	}
	l.Over = l.Over || l.Teacher == user
	s.lessons().forget(change, l.ID, l, user)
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
func (s *Service) noticesOfPupil(ctx context.Context, r Request) (tasks []store.TaskID, err error) {
	attended, err := s.store.LessonsOf(ctx, r.User)
	for _, l := range attended {
		if l.Guild == r.Guild {
			tasks = append(tasks, s.lessons().redraw(l.ID))
		}
	}
	return tasks, err
}
