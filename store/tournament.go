package store

// A Tournament is run by a teacher, on one server.
type Tournament struct {
	Version
	ID    string `json:"id"`
	Guild string `json:"guild"`
}

const tournamentBucket = "tournaments" // id: Tournament

func (t *Tournament) address() (bucket string, key []byte)   { return tournamentBucket, keyOf(t.ID) }
func (t *Tournament) owners() (guild string, users []string) { return t.Guild, nil }
func (t *Tournament) indexes() []row                         { return nil }
