package store

import "context"

// Plans holds the lessons that one teacher has saved, to use again on any server.
type Plans struct {
	Version
	Teacher string `json:"teacher"`
	Saved   []Plan `json:"saved"` // the latest first
}

// A Plan is the steps of a lesson, as they are typed, under a name.
type Plan struct {
	Name  string `json:"name"`
	Steps string `json:"steps"`
}

const plansBucket = "plans" // teacher: Plans

// Plans returns a teacher's plans, of which there may be none.
func (s *Store) Plans(ctx context.Context, teacher string) (*Plans, error) {
	return loadOr(ctx, s, &Plans{Teacher: teacher})
}

func (p *Plans) address() (bucket string, key []byte)   { return plansBucket, keyOf(p.Teacher) }
func (p *Plans) owners() (guild string, users []string) { return "", []string{p.Teacher} }
func (p *Plans) indexes() []row                         { return nil }
