package store

import (
	"context"
	"math"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// Work is all that one pupil has done in one lesson or homework. It outlasts the
// lesson, as a row of the teacher's markbook.
type Work struct {
	Version
	Guild  string `json:"guild"`
	Lesson string `json:"lesson"`
	Pupil  string `json:"pupil"`

	Step  int        `json:"step"`            // the one that they last opened
	Steps []StepWork `json:"steps,omitempty"` // as far as they have got
}

// StepWork is what a pupil has done in one step.
type StepWork struct {
	Attempts []Attempt `json:"attempts,omitempty"` // oldest first

	// Answer is the pupil's rule, or their answer to the teacher's question.
	Answer  string    `json:"answer,omitempty"`
	Why     string    `json:"why,omitempty"`
	Written time.Time `json:"written,omitzero"` // when they first wrote it
}

// An Attempt is one game, or one try at a question.
type Attempt struct {
	Match    string    `json:"match,omitempty"`
	Question *Question `json:"question,omitempty"`

	Position string    `json:"position"`        // a digest of where it starts
	Dealt    bool      `json:"dealt,omitempty"` // for this pupil, and not set for the class
	Revealed bool      `json:"revealed,omitempty"`
	Marked   time.Time `json:"marked,omitzero"` // zero while it is open

	// An attempt can be neither, as when a partner resigns.
	Succeeded bool `json:"succeeded,omitempty"`
	Failed    bool `json:"failed,omitempty"`

	Hints int   `json:"hints,omitempty"`
	Aided bool  `json:"aided,omitempty"` // by Undo, or by advice from outside the match
	Slip  *Slip `json:"slip,omitempty"`  // the first

	Unproved  bool       `json:"unproved,omitempty"` // some of the play could not be judged
	Decisions []Decision `json:"decisions,omitempty"`
}

// Open reports whether an attempt has yet to be marked.
func (a Attempt) Open() bool { return a.Marked.IsZero() }

// A Decision is a right choice that a pupil made.
type Decision struct {
	Position string  `json:"position"` // a digest
	Chance   float64 `json:"chance"`   // that a choice at random would be right
}

// A Slip is a proved mistake.
type Slip struct {
	Kind   SlipKind   `json:"kind"`
	Setup  string     `json:"setup,omitempty"`
	Turn   int        `json:"turn,omitempty"` // counts the pupil's own moves, from 1
	Move   rules.Move `json:"move,omitempty"`
	Better rules.Move `json:"better,omitempty"`
}

// A SlipKind says what sort of mistake a [Slip] was.
type SlipKind string

// The kinds of slip.
const (
	WrongSide   SlipKind = "side"
	WrongMove   SlipKind = "move"
	WrongAnswer SlipKind = "answer"
	GaveUp      SlipKind = "resign" // in a game that was not lost
)

// A Question is one that was put to a pupil. Its step's kind says which fields it uses.
type Question struct {
	Positions []match.Record `json:"positions,omitempty"`
	Page      string         `json:"page,omitempty"` // of a notebook, if the options are spots on it
	Seed      uint64         `json:"seed,omitempty"` // of a game's own exercise

	// These hold notation. With no options, any move may be picked.
	Options []string `json:"options,omitempty"`
	Right   []string `json:"right,omitempty"`
	Picked  []string `json:"picked,omitempty"`
}

// In returns the work on one step, for changing.
func (w *Work) In(step int) *StepWork {
	for len(w.Steps) <= step {
		w.Steps = append(w.Steps, StepWork{})
	}
	return &w.Steps[step]
}

const (
	workBucket = "work"  // lesson, pupil: Work
	testIndex  = "tests" // pupil, lesson, match: Test
)

// A Test is an open attempt at a dealt position, which must be made unaided.
type Test struct {
	Lesson string `json:"lesson"`
	Match  string `json:"match,omitempty"` // "" for any questions
}

// Work returns a pupil's work in a lesson, which is empty if they have done none.
func (s *Store) Work(ctx context.Context, l *Lesson, pupil string) (*Work, error) {
	return loadOr(ctx, s, &Work{Guild: l.Guild, Lesson: l.ID, Pupil: pupil})
}

// WorkIn returns every pupil's work in a lesson.
func (s *Store) WorkIn(ctx context.Context, lesson string) ([]*Work, error) {
	return list[*Work](ctx, s, workBucket, keyOf(lesson), 0, math.MaxInt32)
}

// TestsOf lists a pupil's tests.
func (s *Store) TestsOf(ctx context.Context, pupil string) ([]Test, error) {
	return list[Test](ctx, s, testIndex, keyOf(pupil), 0, math.MaxInt32)
}

func (w *Work) address() (bucket string, key []byte)   { return workBucket, keyOf(w.Lesson, w.Pupil) }
func (w *Work) owners() (guild string, users []string) { return w.Guild, []string{w.Pupil} }

func (w *Work) indexes() []row {
	var rows []row
	listed := map[string]bool{}
	for _, step := range w.Steps {
		for _, a := range step.Attempts {
			if a.Open() && a.Dealt && !a.Aided && !listed[a.Match] {
				listed[a.Match] = true
				rows = append(rows, row{testIndex, keyOf(w.Pupil, w.Lesson, a.Match), Test{w.Lesson, a.Match}})
			}
		}
	}
	return rows
}
