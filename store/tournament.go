package store

import (
	"context"
	"time"

	"referee/rules/match"
)

// A Tournament is rounds of pairings, or a ladder.
type Tournament struct {
	Version
	ID        string `json:"id"`
	Guild     string `json:"guild"`
	Organiser string `json:"organiser"`
	Notice    Board  `json:"notice"` // its standings, in its channel

	Setup  string            `json:"setup"`
	Format Format            `json:"format"`
	Fresh  bool              `json:"fresh,omitempty"`
	Clock  match.TimeControl `json:"clock,omitzero"`
	Rounds int               `json:"rounds,omitempty"` // 0 until it starts, if left to the format

	// Hints says whether its games have hints. It is nil in a tournament from
	// before organisers chose, whose duels follow the server's setting.
	Hints *bool `json:"hints,omitempty"`

	// Allowed is how long a round lasts, or a challenge waits for its reply.
	Allowed time.Duration `json:"allowed"`

	// Ends is when a ladder ends, or any other lapses if it has not started.
	Ends time.Time `json:"ends"`

	Stage    Stage     `json:"stage"` // Withdrawn if it was cancelled
	Round    int       `json:"round"` // from 1; 0 on a ladder
	Entrants []Entrant `json:"entrants,omitempty"`
	Ladder   []int     `json:"ladder,omitempty"` // entrants, top rung first
	Pairings []Pairing `json:"pairings,omitempty"`
	Paired   int       `json:"paired"` // how many pairings there have ever been
}

// A Format says how a tournament pairs its players.
type Format string

// The formats.
const (
	RoundRobin Format = "round robin"
	Swiss      Format = "swiss"
	Ladder     Format = "ladder"
)

// An Entrant is a player in a tournament.
type Entrant struct {
	User string `json:"user"`
	Name string `json:"name,omitempty"` // as it was on joining, for the download

	Points   float64 `json:"points"`
	Games    Tally   `json:"games"`
	Absences int     `json:"absences,omitempty"` // pairings missed in a row
	Out      bool    `json:"out,omitempty"`
}

// A Pairing is two games between two entrants, with seats swapped.
type Pairing struct {
	Number   int    `json:"number"`
	Round    int    `json:"round,omitempty"`
	Entrants [2]int `json:"entrants"` // the challenger first; the second is -1 in a bye
	Seed     uint64 `json:"seed"`

	Offered  bool      `json:"offered,omitempty"` // a challenge that awaits its reply
	Deadline time.Time `json:"deadline"`          // on the clock of [Match.Lapses]
	Channel  string    `json:"channel,omitempty"` // its thread, once it has one
	Match    string    `json:"match,omitempty"`   // the game being played

	Scored int        `json:"scored"` // how many of its games
	Points [2]float64 `json:"points"`
	Came   [2]bool    `json:"came"` // who has made a move in it

	// Missed counts the games that each side forfeited without playing them.
	Missed [2]int `json:"missed,omitzero"`

	// On a ladder, Message is the challenge's while it has buttons, and Answer
	// says how the challenge stopped awaiting its reply.
	Message string `json:"message,omitempty"`
	Answer  string `json:"answer,omitempty"`

	// Turned is set if the first to move never came, and the other starts instead.
	Turned bool `json:"turned,omitempty"`
}

const (
	tournamentBucket = "tournaments" // id: Tournament
	contestIndex     = "contests"    // guild, live tournament: its ID
)

// Tournaments returns up to limit of a server's live tournaments.
func (s *Store) Tournaments(ctx context.Context, guild string, limit int) ([]*Tournament, error) {
	return follow[*Tournament](ctx, s, contestIndex, keyOf(guild), 0, limit, tournamentBucket)
}

func (t *Tournament) address() (bucket string, key []byte) { return tournamentBucket, keyOf(t.ID) }

func (t *Tournament) owners() (guild string, users []string) {
	for _, e := range t.Entrants {
		users = append(users, e.User)
	}
	return t.Guild, append(users, t.Organiser)
}

func (t *Tournament) indexes() []row {
	if !t.Stage.Live() {
		return nil
	}
	return []row{{contestIndex, keyOf(t.Guild, t.ID), t.ID}}
}
