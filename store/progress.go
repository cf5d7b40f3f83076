package store

import (
	"context"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// Progress is how far one user has got with mastery and puzzles, on one server.
// It outlasts seasons.
type Progress struct {
	Version
	Guild string `json:"guild,omitempty"` // "" in direct messages
	User  string `json:"user"`

	Mastery map[string]Mastery `json:"mastery"` // by game
	Grades  map[string]int     `json:"grades"`  // of their next puzzle, by game

	Solved int `json:"solved,omitempty"`

	// Streak counts the days running, up to StreakDay, whose puzzles they solved
	// at the first try.
	Streak    int       `json:"streak,omitempty"`
	StreakDay time.Time `json:"streak_day,omitzero"`

	// The latest puzzle of their own, and the latest daily one that they opened.
	Own   *Puzzle `json:"own,omitempty"`
	Daily *Puzzle `json:"daily,omitempty"`
}

// Mastery is the way to one game's badge.
type Mastery struct {
	// Run has an entry for each win in a row: whether the player chose to start.
	Run []bool `json:"run,omitempty"`

	// Opening is how many moves had been played in the last position won.
	Opening int `json:"opening,omitempty"`

	// Match is set from when a position is dealt until its match has a result.
	// If that match dies without one, the run is broken.
	Match string `json:"match,omitempty"`

	Earned time.Time `json:"earned,omitzero"` // when the badge first was
}

// A Puzzle is a position with its winning moves, and what one player has made of it.
type Puzzle struct {
	ID      string       `json:"id"`
	Day     time.Time    `json:"day,omitzero"` // if it is a daily one: midnight UTC of its date
	Grade   int          `json:"grade"`        // 0 if the player chose the position
	From    match.Record `json:"from"`
	Answers []rules.Move `json:"answers,omitempty"`

	// Rules is a setup whose rules the next puzzle keeps, if the player gave one.
	Rules string `json:"rules,omitempty"`

	Found  []rules.Move `json:"found,omitempty"`
	Misses int          `json:"misses,omitempty"`
	Shown  bool         `json:"shown,omitempty"` // they asked for the answer
}

// A Daily is a server's latest daily puzzle.
type Daily struct {
	Version
	Guild  string `json:"guild,omitempty"` // "" for all direct messages
	Puzzle Puzzle `json:"puzzle"`
	Posted string `json:"posted,omitempty"` // the channel, once it has been
}

const (
	progressBucket = "progress" // guild, user: Progress
	dailyBucket    = "dailies"  // guild: Daily
)

// Progress returns a user's progress, which is blank if they have made none.
func (s *Store) Progress(ctx context.Context, guild, user string) (*Progress, error) {
	return loadOr(ctx, s, &Progress{Guild: guild, User: user, Mastery: map[string]Mastery{}, Grades: map[string]int{}})
}

// Daily returns a server's latest daily puzzle, which is blank if it has had none.
func (s *Store) Daily(ctx context.Context, guild string) (*Daily, error) {
	return loadOr(ctx, s, &Daily{Guild: guild})
}

func (p *Progress) address() (bucket string, key []byte) {
	return progressBucket, keyOf(p.Guild, p.User)
}
func (p *Progress) owners() (guild string, users []string) { return p.Guild, []string{p.User} }
func (p *Progress) indexes() []row                         { return nil }

func (d *Daily) address() (bucket string, key []byte)   { return dailyBucket, keyOf(d.Guild) }
func (d *Daily) owners() (guild string, users []string) { return d.Guild, nil }
func (d *Daily) indexes() []row                         { return nil }
