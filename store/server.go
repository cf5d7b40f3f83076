package store

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"
)

// A Server holds the settings of one server. The zero value of each is its default.
type Server struct {
	Version
	Guild string `json:"guild"`

	Channels      []string `json:"channels,omitempty"` // if any, the only ones in which games start
	TeacherRole   string   `json:"teacher_role,omitempty"`
	NoDuelHints   bool     `json:"no_duel_hints,omitempty"`
	NoRatings     bool     `json:"no_ratings,omitempty"`
	PuzzleChannel string   `json:"puzzle_channel,omitempty"`

	// TimeZone is an IANA name, or an offset such as "UTC+05:30". It is "" for UTC.
	TimeZone string `json:"time_zone,omitempty"`

	// Language is the tag of the language that its managers chose. Without one,
	// it is Locale, which is what its platform says if that is not English.
	Language string `json:"language,omitempty"`
	Locale   string `json:"locale,omitempty"`

	// ShortDays are recent days, each as midnight UTC of its date, that a change
	// of TimeZone cut short or skipped. Missing one breaks no streak.
	ShortDays []time.Time `json:"short_days,omitempty"`

	Inventions []Invention `json:"inventions,omitempty"`

	// SeasonEnds holds when each past season ended.
	SeasonEnds []time.Time `json:"season_ends,omitempty"`

	// Paused is when its teacher paused the class, on the clock of [Match.Lapses].
	Paused time.Time `json:"paused,omitzero"`

	// Left is when the bot was removed, unless it has been added again.
	Left time.Time `json:"left,omitzero"`
}

// Season numbers the present season, from 0.
func (s *Server) Season() int { return len(s.SeasonEnds) }

// Preferences are what one user has chosen, on every server.
type Preferences struct {
	Version
	User string `json:"user"`

	Nameless    bool `json:"nameless,omitempty"` // tables do not show who they are
	NoReminders bool `json:"no_reminders,omitempty"`

	Language string `json:"language,omitempty"` // a tag, if they chose one
}

const (
	serverBucket      = "servers"     // guild: Server
	preferencesBucket = "preferences" // user: Preferences
)

// Server returns a server's settings, which are the defaults if it has none.
func (s *Store) Server(ctx context.Context, guild string) (*Server, error) {
	return loadOr(ctx, s, &Server{Guild: guild})
}

// Servers returns every server of the platform that has been stored.
func (s *Store) Servers(ctx context.Context) ([]*Server, error) {
	servers, err := list[*Server](ctx, s, serverBucket, nil, 0, math.MaxInt32)
	return slices.DeleteFunc(servers, func(server *Server) bool { return PlatformOf(server.Guild) != s.platform }), err
}

// Preferences returns a user's preferences, which are the defaults if they have none.
func (s *Store) Preferences(ctx context.Context, user string) (*Preferences, error) {
	return loadOr(ctx, s, &Preferences{User: user})
}

// loadOr returns the stored document that fresh names, or else fresh itself.
func loadOr[T Document](ctx context.Context, s *Store, fresh T) (T, error) {
	if err := s.Load(ctx, fresh); err != nil && !errors.Is(err, ErrNotFound) {
		var none T
		return none, err
	}
	return fresh, nil
}

func (s *Server) address() (bucket string, key []byte)   { return serverBucket, keyOf(s.Guild) }
func (s *Server) owners() (guild string, users []string) { return s.Guild, nil }
func (s *Server) indexes() []row                         { return nil }

func (p *Preferences) address() (bucket string, key []byte)   { return preferencesBucket, keyOf(p.User) }
func (p *Preferences) owners() (guild string, users []string) { return "", []string{p.User} }
func (p *Preferences) indexes() []row                         { return nil }
