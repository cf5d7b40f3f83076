package lesson

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/commands/internal/nickname"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// A class is a stored lesson or homework, with its steps read.
type class struct {
	*store.Lesson
	steps []plan.Step
}

func (s *service) read(l *store.Lesson) (class, error) {
	steps, err := plan.Of(s.Games, l)
	return class{l, steps}, err
}

func (s *service) load(ctx context.Context, id string) (class, error) {
	l, err := s.lessons().Load(ctx, id)
	if err != nil {
		return class{}, err
	}
	return s.read(l)
}

// loadAt loads the lesson that a control names, for a step that came with the control.
func (s *service) loadAt(ctx context.Context, r chat.Request, c chat.Control, step int) (class, error) {
	l, err := s.load(ctx, c.Subject)
	if err == nil && (r.Guild != l.Guild || step < 0 || step >= len(l.steps)) {
		err = chat.ErrUnknownControl
	}
	return l, err
}

func isHomework(l *store.Lesson) bool { return !l.Due.IsZero() }

func (l class) control(v chat.Verb, step int) chat.Control {
	return chat.Control{Verb: v, Subject: l.ID, N: step}
}

// required counts the steps that are no extension.
func (l class) required() int {
	if l.steps[len(l.steps)-1].Extension {
		return len(l.steps) - 1
	}
	return len(l.steps)
}

func (l class) seedOf(step int) uint64 { return l.Seed + uint64(step) }

// setPosition returns the position that a step sets, for a desk of so many pupils.
func (l class) setPosition(step, pupils int) (*match.Match, error) {
	return l.stepFor(step, pupils).Start(l.seedOf(step))
}

func (l class) stepFor(step, pupils int) plan.Step {
	s := l.steps[step]
	if s.Setup.Game.Team {
		s.Setup.Seats = pupils
	}
	return s
}

// summary is what a pupil's work on a step adds up to.
func (l class) summary(w *store.Work, step int) evidence.Summary {
	work := w.In(step)
	sum := evidence.Weigh(work.Attempts, question.InARow(l.steps[step]))
	if l.steps[step].Kind == plan.Ask && work.Answer != "" {
		sum.Standing = evidence.Answered
	}
	return sum
}

// mayLeaveAfter is how many failures let a pupil go on without having done a step.
const mayLeaveAfter = 5

// furthest is the last step that a pupil may open.
func (l class) furthest(w *store.Work) int {
	if !l.OwnPace {
		return l.Step
	}
	for step := range l.steps {
		if sum := l.summary(w, step); !sum.Standing.Done() && sum.Failures < mayLeaveAfter {
			return step
		}
	}
	return len(l.steps) - 1
}

// mayOpen reports whether a pupil may work on a step now.
func (l class) mayOpen(w *store.Work, step int) bool {
	return step == l.furthest(w) || l.OwnPace && step < l.furthest(w)
}

// present is the step that a pupil is on: the one that they are in the middle
// of, or else the furthest that they may open.
func (l class) present(w *store.Work) int {
	if l.OwnPace && w.Step < len(l.steps) && (openAttempt(w, w.Step) != nil || !l.summary(w, w.Step).Standing.Done()) {
		return w.Step
	}
	return l.furthest(w)
}

// finished reports whether a pupil has done every step but the extension.
func (l class) finished(w *store.Work) bool {
	for step := range l.required() {
		if !l.summary(w, step).Standing.Done() {
			return false
		}
	}
	return true
}

// doneAt is when a pupil did a step, or zero if they have not.
func (l class) doneAt(w *store.Work, step int) time.Time {
	switch sum := l.summary(w, step); {
	case sum.Standing == evidence.Answered:
		return w.In(step).Written
	case sum.Success != nil:
		return sum.Success.Marked
	}
	return time.Time{}
}

func (l class) late(w *store.Work, step int) bool {
	return isHomework(l.Lesson) && !l.steps[step].Extension && l.doneAt(w, step).After(l.Due)
}

func openAttempt(w *store.Work, step int) *store.Attempt {
	if attempts := w.In(step).Attempts; len(attempts) > 0 && attempts[len(attempts)-1].Open() {
		return &attempts[len(attempts)-1]
	}
	return nil
}

// begin adds an open attempt to a pupil's work.
func begin(w *store.Work, step int, a store.Attempt) {
	w.Step, w.In(step).Attempts = step, append(w.In(step).Attempts, a)
}

// works returns the work of each pupil of a lesson, in the order that they sit.
func (s *service) works(ctx context.Context, l *store.Lesson) ([]*store.Work, error) {
	stored, err := s.Store.WorkIn(ctx, l.ID)
	return chat.Each(classOf(l), func(pupil string) *store.Work {
		if i := slices.IndexFunc(stored, func(w *store.Work) bool { return w.Pupil == pupil }); i >= 0 {
			return stored[i]
		}
		return &store.Work{Pupil: pupil}
	}), err
}

// stagedWorks puts some pupils' work into a change, and returns it.
func (s *service) stagedWorks(ctx context.Context, l *store.Lesson, pupils []string, change *store.Change) (works []*store.Work, err error) {
	for _, pupil := range pupils {
		w, err := core.Staged(change, func(w *store.Work) bool { return w.Pupil == pupil }, func() (*store.Work, error) { return s.Store.Work(ctx, l, pupil) })
		if err != nil {
			return nil, err
		}
		works = append(works, w)
	}
	return works, nil
}

// reviseWork changes a pupil's work, and has the lesson's notice count it.
func (s *service) reviseWork(ctx context.Context, l *store.Lesson, pupil, cause string, act func(*store.Work) error) (*store.Work, error) {
	load := func() (*store.Work, error) { return s.Store.Work(ctx, l, pupil) }
	return core.Revise(ctx, s, cause, load, func(w *store.Work, change *store.Change) error {
		read, err := s.read(l)
		if err != nil {
			return err
		}
		before := read.stepsDone(w)
		if err = act(w); err == nil && read.stepsDone(w) != before {
			core.Schedule(change, l.ID, s.lessons().Redraw(l.ID).Name, s.GameTime())
		}
		return err
	})
}

func (l class) stepsDone(w *store.Work) (n int) {
	for step := range l.steps {
		if l.summary(w, step).Standing.Done() {
			n++
		}
	}
	return n
}

// typed shows what a user typed as plain text, in at most so many characters.
func typed(text string, room int) say.Text { return say.Plain(nickname.Markdown(text, room)) }

// label says what a step is, in about so many characters.
func label(step plan.Step, room int) say.Text {
	return step.Label(func(position string) say.Text { return say.Code(chat.Clip(position, room)) }, func(words string) say.Text { return typed(words, room) })
}

// plainLabel is [label] for where there is no Markdown.
func plainLabel(step plan.Step) say.Text { return step.Label(say.Plain, say.Plain) }

// title names a lesson. Show writes the teacher's own name for it.
func (l class) title(show func(string) say.Text) say.Text {
	name := chat.Title(l.steps[l.Step].Setup.Game)
	if l.Title != "" {
		name = show(l.Title)
	}
	if isHomework(l.Lesson) {
		return say.T("Homework: {title}", "title", name)
	}
	return say.T("Lesson: {game}", "game", name)
}

func (l class) heading() say.Text {
	return l.title(func(title string) say.Text { return typed(title, 2*maxTitle) })
}

func (l class) stepHeading(step int) say.Text {
	return say.Heading(3, say.T("Step {n} of {total}: {task}", "n", step+1, "total", len(l.steps), "task", label(l.steps[step], 60)))
}

// errOver refuses work on a lesson that has ended.
func (l class) errOver() error {
	if isHomework(l.Lesson) {
		return rules.RefuseWith(say.T("That homework is closed."))
	}
	return rules.RefuseWith(say.T("That lesson is over."))
}
