package store

// A Lesson is run by a teacher, on one server.
type Lesson struct {
	Version
	ID    string `json:"id"`
	Guild string `json:"guild"`
}

const lessonBucket = "lessons" // id: Lesson

func (l *Lesson) address() (bucket string, key []byte)   { return lessonBucket, keyOf(l.ID) }
func (l *Lesson) owners() (guild string, users []string) { return l.Guild, nil }
func (l *Lesson) indexes() []row                         { return nil }
