package commands

import (
	"context"

	"referee/commands/internal/lesson"
)

// How lessons stand, for a platform that has pages. Strings are plain text in the
// language of the request, and a control is pressed with [Service.Handle].
type (
	// An Assignment is a lesson or homework, as one user sees it.
	Assignment = lesson.Assignment
	// A Task is one of its steps.
	Task = lesson.Task
	// A Mark is how one pupil stands in one task.
	Mark = lesson.Mark
	// An Action is something that can be done about it.
	Action = lesson.Action

	// A Wall is a whole class at work.
	Wall = lesson.Wall
	// A WallPupil is one pupil on it.
	WallPupil = lesson.WallPupil

	// A Markbook is a teacher's lessons, and everyone who took part.
	Markbook = lesson.Markbook
	// A MarkbookRow has one pupil's marks.
	MarkbookRow = lesson.MarkbookRow

	// A Plan is steps that a lesson or homework can be given.
	Plan = lesson.Plan
	// A StepKind is a kind of step, for building a plan.
	StepKind = lesson.StepKind
)

func (s *Service) lessons(r Request) lesson.Reader {
	return lesson.ReaderFor(lesson.Needs{Host: s.core, Store: s.core.Store(), Games: s.core.Games(), Thinker: s.core.Thinker()}, s.prefixed(r))
}

// Assignments lists what is open in a request's channel, with its user's own marks.
func (s *Service) Assignments(ctx context.Context, r Request) ([]Assignment, error) {
	return s.lessons(r).Assignments(ctx)
}

// Wall returns the pupils of a lesson or homework. It refuses anyone who may not run it.
func (s *Service) Wall(ctx context.Context, r Request, id string) (Wall, error) {
	return s.lessons(r).Wall(ctx, id)
}

// Markbook returns the marks that a request's user may read, which for a pupil are none.
func (s *Service) Markbook(ctx context.Context, r Request) (Markbook, error) {
	return s.lessons(r).Markbook(ctx)
}

// Plans lists a user's saved plans, and then the ready-made ones.
func (s *Service) Plans(ctx context.Context, r Request) ([]Plan, error) {
	return s.lessons(r).Plans(ctx)
}

// StepKinds lists the kinds of step that a plan can have.
func (s *Service) StepKinds(r Request) []StepKind { return s.lessons(r).StepKinds() }
