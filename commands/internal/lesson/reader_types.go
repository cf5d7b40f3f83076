package lesson

import "time"

// These are what a [Reader] returns. Their strings are plain text in the language
// of whoever asked, their IDs are bare, and each control can be pressed as it is.

// An Action is something that can be done, under a name that never changes.
type Action struct{ Name, Label, Control string }

// A Task is one step of a lesson.
type Task struct {
	Kind      string // "play", or the word that a plan has for it
	Label     string
	Extension bool
}

// A Mark is how one pupil stands in one task.
type Mark struct {
	// Standing is "not-started", "trying", "stuck", "succeeded", "not-judged", "answered" or "found".
	Standing      string
	Symbol, Label string

	Attempts, Hints int
	Slip, Wrote     string // for the teacher only
	Late            bool

	// Control opens the cell for a teacher, and the task for a pupil who may open it.
	Control string
}

// An Assignment is a lesson or homework, as one user sees it.
type Assignment struct {
	ID, Title               string
	Homework, OwnPace, Over bool
	Set, Due                time.Time // in the server's time zone
	Tasks                   []Task

	Step             int // the user's present task, from 0
	Joined, Finished bool
	Marks            []Mark // the user's own, by task
	Match            string // their live match, if any

	// Actions are "open", "tasks", "write", "claims" and "alone", or those of a [Wall].
	Actions []Action
}

// A Wall is a whole class at work. Its actions are "view", "next", "reveal",
// "notebook", "markbook", "download", "save", "claims" and "end".
type Wall struct {
	Assignment
	Pupils []WallPupil
}

// A WallPupil is one pupil, and how they stand in the task that they are on.
type WallPupil struct {
	User, Name string
	Match      string // their latest in this task, or "" on a question
	Step       int
	Mark       Mark
	Finished   bool
}

// A Markbook is a teacher's lessons, oldest first, and everyone who took part.
type Markbook struct {
	Lessons  []Assignment
	Rows     []MarkbookRow
	Download string // a control
}

// A MarkbookRow has one pupil's marks, by lesson and then by task.
type MarkbookRow struct {
	User, Name string
	Marks      [][]Mark
}

// A Plan is steps that a lesson or homework can be given, by its Name or its Text.
type Plan struct {
	Name, Title, Text string
	Tasks             []Task
	Saved             bool   // by this teacher, and not ready-made
	Delete            string // a control, if it is saved
}

// A StepKind is a kind of step. One is written as the Name, a colon, and then a
// setup or, if Words is set, a question.
type StepKind struct {
	Name, Label, About, Example string
	Words                       bool
	Games                       []string // those that it suits
}
