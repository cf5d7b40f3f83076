package lesson

import (
	"context"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// taskReveal posts the answer to the step that its detail numbers.
const taskReveal = "lesson-reveal"

// reached returns the steps that Reveal gives away. The class is done with those
// before the present one, and at its own pace it has no present one.
func (l class) reached() []plan.Step {
	if l.OwnPace {
		return l.steps
	}
	return l.steps[:l.Step+1]
}

// answerShown reports whether the class has had the answer to the present step.
// In format 1, what is revealed is a game's name and not a setup.
func (l class) answerShown() bool {
	setup := l.steps[l.Step].Setup
	return slices.Contains(l.Revealed, setup.String()) || slices.Contains(l.Revealed, setup.Game.Name)
}

// secretIsOut reports whether a lesson has revealed a game's rules, or is homework past its time.
func (s *service) secretIsOut(l class, game *rules.Game) bool {
	return isHomework(l.Lesson) && time.Now().After(l.Due) || s.hasRevealed(l.Lesson, game)
}

func (s *service) hasRevealed(l *store.Lesson, game *rules.Game) bool {
	return slices.ContainsFunc(l.Revealed, func(text string) bool {
		setup, err := s.Games.ParseSetup(text)
		return err == nil && setup.Game.SameRules(game)
	})
}

func (s *service) reveal(l class, change *store.Change) error {
	if l.answerShown() {
		return rules.RefuseWith(say.T("The secret of {game} is out already.", "game", chat.Title(l.steps[l.Step].Setup.Game)))
	}
	for i, step := range l.reached() {
		// At their own pace, the class gets each game's answer for its last setup.
		sameGame := func(later plan.Step) bool { return later.Setup.Game.SameRules(step.Setup.Game) }
		if !l.OwnPace && i == l.Step || l.OwnPace && i < l.required() && !slices.ContainsFunc(l.steps[i+1:l.required()], sameGame) {
			core.Schedule(change, l.ID, taskReveal+":"+strconv.Itoa(i), s.GameTime())
		}
		if !slices.Contains(l.Revealed, step.Setup.String()) {
			l.Revealed = append(l.Revealed, step.Setup.String())
		}
	}
	return nil
}

// postAnswer is the task of showing the class the first stage of an answer.
func (s *service) postAnswer(ctx context.Context, c chat.Courier, task store.Task) error {
	l, err := s.load(ctx, task.Subject)
	if err != nil {
		return err
	}
	m, err := s.answerPage(ctx, l, chat.Control{Verb: verbRevealPage, Subject: l.ID, Stamp: core.TaskDetail(task)}, s.SharedLanguage(l.Guild))
	if err == nil {
		_, err = c.Post(ctx, l.Notice.Channel, chat.IDFrom(l.ID+task.Name), m)
	}
	return err
}

// answerPage shows a stage of the answer to a step, which must have been revealed.
func (s *service) answerPage(ctx context.Context, l class, page chat.Control, language *say.Language) (chat.Message, error) {
	step, err := strconv.Atoi(page.Stamp)
	if err != nil || step < 0 || step >= len(l.steps) || !s.hasRevealed(l.Lesson, l.steps[step].Setup.Game) {
		return chat.Message{}, chat.ErrUnknownControl
	}
	set, err := l.setPosition(step, 1)
	if err != nil {
		return chat.Message{}, err
	}
	m, err := s.AnswerMessage(ctx, set, page, language)
	if m.Language = language; page.N == 0 {
		m.Text = say.Lines(m.Text, say.Small(say.T("Hints, reviews and notebooks now tell all.")))
	}
	return m.Under(say.Heading(2, say.T("The secret of {game}", "game", chat.Title(set.Setup().Game)))), err
}

// pressRevealPage turns the class's page for the teacher. Anyone else gets a copy of their own.
func (s *service) pressRevealPage(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	forClass := checkRunsLesson(r, l.Lesson) == nil && !r.OnPrivate
	language := s.OwnLanguage(r)
	if forClass {
		language = s.SharedLanguage(l.Guild)
	}
	m, err := s.answerPage(ctx, l, c, language)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case forClass:
		return chat.Reply{Mode: chat.Replace, Message: m}, nil
	}
	step, _ := strconv.Atoi(c.Stamp) // it has been checked
	return chat.Panel(r, m), s.Advise(ctx, core.Advice{To: r, Game: l.steps[step].Setup.Game, Strategy: true})
}

// keepLessonSecret refuses to give away the strategy of a game that one of a user's
// lessons is about, or of another with the same rules, until any of them reveals it.
// In a classroom, every pupil is in the class's lessons even before they join.
func (s *service) keepLessonSecret(ctx context.Context, r chat.Request, game *rules.Game) error {
	running, err := s.Store.LessonsOf(ctx, r.User)
	if s.Platform().Has.Pages && !r.Manager && err == nil {
		var ofClass []*store.Lesson
		ofClass, err = s.Store.LessonsIn(ctx, r.Guild, r.Channel)
		running = append(running, ofClass...)
	}
	kept := false
	for _, stored := range running {
		if s.hasRevealed(stored, game) {
			return err
		}
		l, unread := s.read(stored)
		kept = kept || unread == nil && r.User != l.Teacher && !s.secretIsOut(l, game) &&
			slices.ContainsFunc(l.steps, func(step plan.Step) bool { return step.Setup.Game.SameRules(game) })
	}
	if kept {
		return rules.RefuseWith(say.T("Your class is still looking for the secret of this game, so I keep it until your teacher presses **Reveal**."))
	}
	return err
}
