package store

import (
	"context"
	"math"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// A Lesson takes a class through some steps, at its teacher's pace or their own.
// One that is due at some time is homework. What each pupil does is their [Work].
type Lesson struct {
	Version
	ID      string `json:"id"`
	Guild   string `json:"guild"`
	Teacher string `json:"teacher"`
	Notice  Board  `json:"notice"` // its message, in its channel

	Title   string    `json:"title,omitempty"`
	Created time.Time `json:"created,omitzero"` // zero in format 1
	OwnPace bool      `json:"own_pace,omitempty"`
	Due     time.Time `json:"due,omitzero"`

	// Steps says what is done with each of Setups. With none, each is played.
	Steps []LessonStep `json:"steps,omitempty"`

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

	Claims []ClassClaim `json:"claims,omitempty"` // oldest first
}

// A LessonStep says what pupils do with a setup.
type LessonStep struct {
	Kind  string       `json:"kind,omitempty"`  // "" plays it
	Moves []rules.Move `json:"moves,omitempty"` // lead to the position that is set
	Words string       `json:"words,omitempty"` // the teacher's own question

	Fresh     bool `json:"fresh,omitempty"` // every position is dealt, the first too
	Extension bool `json:"extension,omitempty"`
}

// A ClassClaim is a pupil's word on how a position ends under best play.
type ClassClaim struct {
	ID       int          `json:"id"`
	By       string       `json:"by"`
	Topic    string       `json:"topic"` // the rules, or the position, that the class is discussing
	Label    string       `json:"label"` // the position, in notation
	Position match.Record `json:"position"`
	Result   rules.Result `json:"result"` // for the mover

	Stood  int  `json:"stood,omitempty"` // how many challenges have failed
	Beaten bool `json:"beaten,omitempty"`
}

// A Desk is a pupil or a pair, and the match in front of them.
type Desk struct {
	Pupils []string `json:"pupils"`
	Match  string   `json:"match,omitempty"`
	Step   int      `json:"step"`            // of that match
	Alone  bool     `json:"alone,omitempty"` // the pupil wants no partner

	// Message is the desk's message, while it shows no match.
	Message string `json:"message,omitempty"`
}

// A LessonGame is one match of a lesson.
type LessonGame struct {
	Match  string   `json:"match"`
	Step   int      `json:"step"`
	Pupils []string `json:"pupils"`

	Over    bool     `json:"over,omitempty"`
	Winners []string `json:"winners,omitempty"`
	Marked  bool     `json:"marked,omitempty"` // in its pupils' work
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

// EveryLesson returns all of a server's lessons, running or over, in no order.
func (s *Store) EveryLesson(ctx context.Context, guild string) ([]*Lesson, error) {
	pointers, err := list[pointer](ctx, s, guildIndex, keyOf(guild, lessonBucket), 0, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	keys := make([][]byte, len(pointers))
	for i, p := range pointers {
		keys[i] = []byte(p.Key)
	}
	sealed, err := s.db.get(ctx, lessonBucket, keys...)
	return sound[*Lesson](sealed), err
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
