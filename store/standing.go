package store

import (
	"context"
	"math"
	"strconv"
	"time"

	"referee/rules/rating"
)

// A Standing is one player's record in one season of one server, in one game or
// overall.
type Standing struct {
	Version
	Guild  string `json:"guild"`
	Season int    `json:"season,omitempty"`
	Game   string `json:"game"` // or [Overall]
	User   string `json:"user"`

	Duels  Tally         `json:"duels"` // against people, rated or not
	Rated  int           `json:"rated"` // how many of those were rated
	Rating rating.Rating `json:"rating"`

	Solo Tally `json:"solo"` // against the referee

	// Levels counts the levels beaten, from 0 to 4: beating one counts for
	// those below it. Overall, it is the sum over all games.
	Levels int `json:"levels"`

	// Badges counts the games mastered: at most 1, but for the overall standing.
	Badges int `json:"badges,omitempty"`

	// Meetings holds the latest rated duels, in the overall standing.
	Meetings []Meeting `json:"meetings,omitempty"`
}

// Overall is the game of a standing that covers all games.
const Overall = ""

// A Tally counts results.
type Tally struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`

	// Undone counts wins over the referee that needed Undo, and so are not Won.
	Undone int `json:"undone,omitempty"`
}

// Played is the number of results.
func (t Tally) Played() int { return t.Won + t.Drawn + t.Lost + t.Undone }

// A Meeting is a rated duel, as one of its players remembers it.
type Meeting struct {
	Opponent string    `json:"opponent"`
	At       time.Time `json:"at"`
}

// A Table is one of a server's leaderboards.
type Table struct {
	Scope
	Kind TableKind
}

// A Scope is what a standing or a table covers.
type Scope struct {
	Guild  string
	Season int
	Game   string // or [Overall]
}

func (s Scope) parts(more ...string) []string {
	return append([]string{s.Guild, strconv.Itoa(s.Season), s.Game}, more...)
}

// Scope returns what the standing covers.
func (s *Standing) Scope() Scope { return Scope{Guild: s.Guild, Season: s.Season, Game: s.Game} }

// A TableKind says what a table ranks.
type TableKind string

// The kinds of table. Ties go to more wins, and then to fewer games.
const (
	// DuelTable ranks by rating, with players who have none at the end.
	DuelTable TableKind = "duels"
	// SoloTable ranks by levels beaten and badges, added up.
	SoloTable TableKind = "solo"
)

const (
	standingBucket = "standings" // guild, season, game, user: Standing
	tableIndex     = "tables"    // guild, season, game, kind, rank, user: the user
)

// Standing returns a user's standing, which is a fresh one if they have none.
func (s *Store) Standing(ctx context.Context, in Scope, user string) (*Standing, error) {
	return loadOr(ctx, s, &Standing{Guild: in.Guild, Season: in.Season, Game: in.Game, User: user, Rating: rating.Initial()})
}

// Page returns up to limit standings of a table, best first, after skipping some.
func (s *Store) Page(ctx context.Context, t Table, skip, limit int) ([]*Standing, error) {
	return follow[*Standing](ctx, s, tableIndex, keyOf(t.parts(string(t.Kind))...), skip, limit, standingBucket, t.parts()...)
}

func (s *Standing) address() (bucket string, key []byte) {
	return standingBucket, keyOf(s.Scope().parts(s.User)...)
}

func (s *Standing) owners() (guild string, users []string) {
	for _, m := range s.Meetings {
		users = append(users, m.Opponent)
	}
	return s.Guild, append(users, s.User)
}

func (s *Standing) indexes() []row {
	var rows []row
	add := func(kind TableKind, rank string, t Tally) {
		if t.Played() > 0 {
			rank += descending(t.Won) + ascending(t.Played())
			rows = append(rows, row{tableIndex, keyOf(s.Scope().parts(string(kind), rank, s.User)...), s.User})
		}
	}
	add(DuelTable, rankIf(s.Rated > 0)+descending(int64(math.Round(1000*s.Rating.Value))), s.Duels)
	add(SoloTable, descending(s.Levels+s.Badges), s.Solo)
	return rows
}
