package lesson

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
	"referee/store"
)

const maxTitle = 60

// The paces of a live lesson.
const paceTeacher, paceOwn = "teacher", "own"

func (s *service) gamesOption() chat.Option {
	return chat.Option{Name: "games", About: say.T("A game, a saved plan, or steps such as: poison 10; who wins: poison 21"), Suggest: s.suggestLessons, IsProse: plan.HoldsProse}
}

func levelOption() chat.Option {
	return chat.Option{Name: "level", About: say.T("How well the referee plays (expert, unless you say)"), Choices: core.LevelNames()}
}

func titleOption() chat.Option {
	return chat.Option{Name: "title", About: say.T("What to call it, for the class and in your markbook")}
}

func (s *service) lessonCommand() chat.Command {
	return chat.Command{Name: "lesson", About: say.T("Take a class through some games, or return to this channel's lesson"), Public: true, Run: s.runLesson, Options: []chat.Option{
		s.gamesOption(),
		{Name: "pairs", About: say.T("Pupils play each other, and not the referee"), Kind: chat.SwitchOption},
		levelOption(),
		{Name: "pace", About: say.T("Who moves the class on: you, or each pupil by succeeding"), Choices: []string{paceTeacher, paceOwn}},
		titleOption(),
	}}
}

// runLesson is /lesson.
func (s *service) runLesson(ctx context.Context, r chat.Request) (chat.Reply, error) {
	running, err := s.Store.LessonsIn(ctx, r.Guild, r.Channel)
	if err != nil {
		return chat.Reply{}, err
	}
	homework := slices.ContainsFunc(running, isHomework)
	if running = slices.DeleteFunc(running, isHomework); len(running) > 0 && store.Forgotten(running[0].Teacher) {
		// An older version left such a lesson running.
		if err := s.endLesson(ctx, running[0].ID); err != nil {
			return chat.Reply{}, err
		}
		running = nil
	}
	switch {
	case len(running) > 0 && len(r.Options) > 0:
		return chat.Reply{}, rules.RefuseWith(say.Paged(say.T("This channel has a lesson already. `/lesson` alone brings it back, and its teacher can end it there."),
			say.T("The class has a lesson already. End that one first.")))
	case len(running) > 0 && r.User == running[0].Teacher:
		return s.pressTeacherView(ctx, r, chat.Control{Subject: running[0].ID})
	case len(running) > 0:
		return s.lessons().Repost(ctx, running[0].ID, running[0])
	case homework && len(r.Options) == 0:
		return s.listHomework(ctx, r)
	}
	l := &store.Lesson{Pairs: r.Options["pairs"] == "true", OwnPace: r.Options["pace"] == paceOwn, Lapses: s.GameTime().Add(lessonLapse).UTC()}
	if l.Pairs && l.OwnPace {
		return chat.Reply{}, rules.RefuseWith(say.T("Pupils who go at their own pace play the referee. Leave out `pairs` or `pace`."))
	}
	return s.create(ctx, r, l)
}

// create fills in a new lesson or homework from a request's options, and posts it.
func (s *service) create(ctx context.Context, r chat.Request, l *store.Lesson) (chat.Reply, error) {
	if err := s.checkMayTeach(ctx, r); err != nil {
		return chat.Reply{}, err
	}
	steps, savedAs, err := s.readPlan(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if l.OwnPace {
		steps = plan.Extended(s.Games, steps)
	}
	l.ID, l.Guild, l.Teacher, l.Notice = chat.IDFrom(r.ID), r.Guild, r.User, store.Board{Channel: r.Channel}
	l.Title, l.Created = chat.Clip(cmp.Or(strings.Join(strings.Fields(r.Options["title"]), " "), savedAs), maxTitle), time.Now().UTC()
	l.Seed, l.Level = deal.Seed(core.NewRand()), cmp.Or(rules.Level(r.Options["level"]), rules.Expert)
	for i := range steps {
		if err := s.checkQuestion(ctx, class{l, steps}, i); err != nil {
			return chat.Reply{}, err
		}
	}
	plan.Put(l, steps)
	return s.lessons().Create(ctx, r, l.ID, l)
}

// checkQuestion makes sure that a step's question can be marked. If its own
// position cannot be proved, the step is changed to deal smaller ones.
func (s *service) checkQuestion(ctx context.Context, l class, i int) error {
	step := &l.steps[i]
	if step.Kind == plan.Play || step.Kind == plan.Ask {
		return nil
	}
	set, err := l.setPosition(i, 1)
	if err != nil {
		return err
	}
	for _, dealt := range []bool{step.Fresh, true} {
		a, err := core.Think(ctx, s.Thinker, question.Order{Step: *step, Set: set, Dealt: dealt}.Pose)
		if err != nil || a.Question != nil {
			step.Fresh = dealt
			return err
		}
	}
	return rules.RefuseWith(say.T("I cannot use step {n}.", "n", i+1),
		say.T("I ask only what I can prove, and found no such question in `{setup}`. Try a smaller setup, or let the class play it.", "setup", step.Setup.Short()))
}

func (s *service) checkMayTeach(ctx context.Context, r chat.Request) error {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return err
	}
	return s.checkMayStartLesson(r, server)
}

// checkMayStartLesson refuses a user who may not run lessons.
func (s *service) checkMayStartLesson(r chat.Request, server *store.Server) error {
	switch role := server.TeacherRole; {
	case r.Guild == "":
		return rules.RefuseWith(say.T("A lesson needs other people, so start it in a server's channel."))
	case core.MayTeach(r, server):
		return nil
	case role != "":
		return rules.RefuseWith(say.T("Running a lesson takes the role {role}, or the **{permission}** permission.", "permission", s.Platform().ManagerRight, "role", chat.RoleName(r.Guild, role)))
	}
	return rules.RefuseWith(say.Paged(say.T("Running a lesson takes the **{permission}** permission. Somebody who has it can let others, with `/settings teachers:`.", "permission", s.Platform().ManagerRight),
		say.T("That is for the teacher.")))
}
