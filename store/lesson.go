package store

import (
	"context"
	"math"
	"time"

	"referee/rules"
)

// A Lesson takes a class through some setups, at its teacher's pace.
type Lesson struct {
	Version
	ID      string `json:"id"`
	Guild   string `json:"guild"`
	Teacher string `json:"teacher"`
	Notice  Board  `json:"notice"` // its message, in its channel

	Setups []string    `json:"setups"`
	Seed   uint64      `json:"seed"` // the whole class gets the same deals
	Level  rules.Level `json:"level"`
	Pairs  bool        `json:"pairs,omitempty"`

	Step     int       `json:"step"`
	Revealed []string  `json:"revealed,omitempty"` // the games whose secret is out
	Lapses   time.Time `json:"lapses"`             // on the clock of [Match.Lapses]
	Over     bool      `json:"over,omitempty"`

	Desks []Desk       `json:"desks,omitempty"`
	Games []LessonGame `json:"games,omitempty"` // oldest first
}

// A Desk is a pupil or a pair, and the match in front of them.
type Desk struct {
	Pupils []string `json:"pupils"`
	Match  string   `json:"match,omitempty"`
	Step   int      `json:"step"`            // of that match
	Alone  bool     `json:"alone,omitempty"` // the pupil wants no partner
}

// A LessonGame is one match of a lesson.
type LessonGame struct {
	Match  string   `json:"match"`
	Step   int      `json:"step"`
	Pupils []string `json:"pupils"`

	Over    bool     `json:"over,omitempty"`
	Winners []string `json:"winners,omitempty"`
}

// Pupils lists those who have joined.
func (l *Lesson) Pupils() []string {
	var pupils []string
	for _, desk := range l.Desks {
		pupils = append(pupils, desk.Pupils...)
	}
	return pupils
}

const (
	lessonBucket = "lessons" // id: Lesson
	pupilIndex   = "pupils"  // pupil, running lesson: its ID
	classIndex   = "classes" // guild, channel, running lesson: its ID
)

// LessonsOf returns the running lessons that a pupil has joined.
func (s *Store) LessonsOf(ctx context.Context, pupil string) ([]*Lesson, error) {
	return follow[*Lesson](ctx, s, pupilIndex, keyOf(pupil), 0, math.MaxInt32, lessonBucket)
}

// LessonsIn returns a server's running lessons or, if channel is set, that channel's.
func (s *Store) LessonsIn(ctx context.Context, guild, channel string) ([]*Lesson, error) {
	return follow[*Lesson](ctx, s, classIndex, placeKey(guild, channel), 0, math.MaxInt32, lessonBucket)
}

func (l *Lesson) address() (bucket string, key []byte) { return lessonBucket, keyOf(l.ID) }

func (l *Lesson) owners() (guild string, users []string) {
	return l.Guild, append(l.Pupils(), l.Teacher)
}

func (l *Lesson) indexes() []row {
	if l.Over {
		return nil
	}
	rows := []row{{classIndex, keyOf(l.Guild, l.Notice.Channel, l.ID), l.ID}}
	for _, pupil := range l.Pupils() {
		rows = append(rows, row{pupilIndex, keyOf(pupil, l.ID), l.ID})
	}
	return rows
}
