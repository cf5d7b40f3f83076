package store

import "context"

// A Member holds the name that one user goes by on one server.
type Member struct {
	Version
	Guild string `json:"guild"`
	User  string `json:"user"`
	Name  string `json:"name"` // as they wrote it, so not safe to show as it is
}

const memberBucket = "members" // guild, user: Member

// Member returns a user's name on a server, which is "" if none is stored.
func (s *Store) Member(ctx context.Context, guild, user string) (*Member, error) {
	return loadOr(ctx, s, &Member{Guild: guild, User: user})
}

func (m *Member) address() (bucket string, key []byte)   { return memberBucket, keyOf(m.Guild, m.User) }
func (m *Member) owners() (guild string, users []string) { return m.Guild, []string{m.User} }
func (m *Member) indexes() []row                         { return nil }
