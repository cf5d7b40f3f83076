package store

import (
	"context"
	"math"
)

// An Invention is a setup that a server has given a name and a story.
type Invention struct {
	ID    string `json:"id"`
	Setup string `json:"setup"`

	// These are as they were written, so not safe to show as they are.
	Name  string `json:"name"`
	Story string `json:"story,omitempty"`
}

// Invented is what a match keeps of the invention that it was a game of, so that
// it outlasts any change to that.
type Invented struct {
	Name  string `json:"name"`
	Table string `json:"table"` // the game of the standings that it counts on
}

// A Proposal is one user's invention, which a teacher has yet to accept.
type Proposal struct {
	Version
	Guild string `json:"guild"`
	User  string `json:"user"`
	Invention
}

const proposalBucket = "proposals" // guild, user: Proposal

// Proposal returns a user's proposal on a server, which has no setup if there is none.
func (s *Store) Proposal(ctx context.Context, guild, user string) (*Proposal, error) {
	return loadOr(ctx, s, &Proposal{Guild: guild, User: user})
}

// Proposals returns all that wait on a server.
func (s *Store) Proposals(ctx context.Context, guild string) ([]*Proposal, error) {
	return list[*Proposal](ctx, s, proposalBucket, keyOf(guild), 0, math.MaxInt32)
}

func (p *Proposal) address() (bucket string, key []byte) {
	return proposalBucket, keyOf(p.Guild, p.User)
}
func (p *Proposal) owners() (guild string, users []string) { return p.Guild, []string{p.User} }
func (p *Proposal) indexes() []row                         { return nil }
