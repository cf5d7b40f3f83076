package store

import (
	"context"

	"referee/rules"
	"referee/rules/match"
)

// A Vote is a game in which a whole class plays the referee, and votes on each
// move. A server has at most one.
type Vote struct {
	Version
	Guild   string `json:"guild"`
	ID      string `json:"id"` // tells it from the one before
	Teacher string `json:"teacher"`

	Record match.Record `json:"record"`
	Level  rules.Level  `json:"level"`
	Seat   rules.Seat   `json:"seat"` // the class's

	Ballots []Ballot `json:"ballots,omitempty"` // on the present move, oldest first
}

// A Ballot is the move that one user wants.
type Ballot struct {
	User string     `json:"user"`
	Move rules.Move `json:"move"`
}

const voteBucket = "votes" // guild: Vote

// Vote returns a server's vote. If it has none, its ID is "".
func (s *Store) Vote(ctx context.Context, guild string) (*Vote, error) {
	return loadOr(ctx, s, &Vote{Guild: guild})
}

func (v *Vote) address() (bucket string, key []byte) { return voteBucket, keyOf(v.Guild) }
func (v *Vote) indexes() []row                       { return nil }

func (v *Vote) owners() (guild string, users []string) {
	for _, b := range v.Ballots {
		users = append(users, b.User)
	}
	return v.Guild, append(users, v.Teacher)
}
