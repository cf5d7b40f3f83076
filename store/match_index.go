package store

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"referee/rules/match"
)

const (
	matchBucket  = "matches" // id: Match
	liveIndex    = "live"    // user, newest first, match, rated: Entry
	placeIndex   = "places"  // guild, channel, live match: its ID
	timedIndex   = "timed"   // match whose clock is running: its ID; one for each platform
	historyIndex = "history" // user, newest first, match: its ID
	runIndex     = "runs"    // guild, setup, rank, match: its ID
	raceIndex    = "races"   // guild, game, newest first, match: its setup
)

// An Entry points to a player's live match.
type Entry struct {
	Match   string `json:"match"`
	Channel string `json:"channel"`
	Secret  bool   `json:"secret,omitempty"` // it has a view for that player alone
	Rated   bool   `json:"rated,omitempty"`  // it is between people, and may be rated

	// NoHints is set if its players may have no advice. A match that has been
	// live since format 1 may lack it.
	NoHints bool `json:"no_hints,omitempty"`
}

// Match returns a match by its ID.
func (s *Store) Match(ctx context.Context, id string) (*Match, error) {
	m := &Match{ID: id}
	if err := s.Load(ctx, m); err != nil {
		return nil, err
	}
	m.restoreBadge()
	return m, nil
}

// restoreBadge fills in [Result.Badge] for a result stored in format 1, which
// marked a badge only by starting its remark with a medal.
func (m *Match) restoreBadge() {
	if r := m.Result; r != nil && r.Note.IsZero() && strings.HasPrefix(r.Remark, "🏅") {
		r.Badge = true
	}
}

// Live lists the live matches that a user has joined, newest first.
func (s *Store) Live(ctx context.Context, user string) ([]Entry, error) {
	return list[Entry](ctx, s, liveIndex, keyOf(user), 0, math.MaxInt32)
}

// LiveIn returns the IDs of up to limit of a server's live matches, after
// skipping some. If channel is set, they are those of that channel alone.
func (s *Store) LiveIn(ctx context.Context, guild, channel string, skip, limit int) ([]string, error) {
	return list[string](ctx, s, placeIndex, placeKey(guild, channel), skip, limit)
}

// placeKey is the prefix of a channel's keys or, with no channel, its server's.
func placeKey(guild, channel string) []byte {
	if channel == "" {
		return keyOf(guild)
	}
	return keyOf(guild, channel)
}

// Timed returns the IDs of the platform's matches whose clocks are running.
func (s *Store) Timed(ctx context.Context) ([]string, error) {
	return list[string](ctx, s, indexOn(s.platform, timedIndex), nil, 0, math.MaxInt32)
}

// CountLive counts all live matches. It reads an index entry for each.
func (s *Store) CountLive(ctx context.Context) (int, error) {
	entries, err := s.db.scan(ctx, placeIndex, nil, 0, math.MaxInt32)
	return len(entries), err
}

// History returns up to limit of a user's finished matches, newest first.
func (s *Store) History(ctx context.Context, user string, limit int) ([]*Match, error) {
	return follow[*Match](ctx, s, historyIndex, keyOf(user), 0, limit, matchBucket)
}

// Runs returns up to limit of a server's team matches on one setup, best first.
func (s *Store) Runs(ctx context.Context, guild, setup string, limit int) ([]*Match, error) {
	return follow[*Match](ctx, s, runIndex, keyOf(guild, setup), 0, limit, matchBucket)
}

// Races returns the setup of each of a server's latest team matches in a game,
// newest first, up to limit.
func (s *Store) Races(ctx context.Context, guild, game string, limit int) ([]string, error) {
	return list[string](ctx, s, raceIndex, keyOf(guild, game), 0, limit)
}

func (m *Match) address() (bucket string, key []byte) { return matchBucket, keyOf(m.ID) }

func (m *Match) owners() (guild string, users []string) {
	return m.Guild, slices.Concat(m.Players, m.Terms.Invited, m.Terms.Seating, []string{m.Terms.Host, m.Terms.Chooser})
}

func (m *Match) indexes() []row {
	var rows []row
	if m.Stage.Live() {
		rows = append(rows, row{placeIndex, keyOf(m.Guild, m.Channel, m.ID), m.ID})
	}
	if m.Stage == Playing && m.Clock != nil {
		rows = append(rows, row{indexOn(PlatformOf(m.Channel), timedIndex), keyOf(m.ID), m.ID})
	}
	rated := m.Terms.Rated && len(m.Players) == 2 && !slices.Contains(m.Players, Referee)
	for _, user := range m.Players {
		switch {
		case user == Referee || Forgotten(user):
		case m.Stage.Live():
			entry := Entry{Match: m.ID, Channel: m.Channel, Secret: m.Terms.Secret, Rated: rated, NoHints: m.Terms.NoHints}
			rows = append(rows, row{liveIndex, keyOf(user, descending(m.Created.UnixMilli()), m.ID, rankIf(rated)), entry})
		case m.Result != nil:
			rows = append(rows, row{historyIndex, keyOf(user, descending(m.Result.Ended.UnixMilli()), m.ID), m.ID})
		}
	}
	if m.Result == nil || m.Result.Run == nil {
		return rows
	}
	run, setup := m.Result.Run, m.Record.Setup
	rank := rankIf(run.Won) + ascending(run.Hints) + descending(run.Moves) + ascending(run.Took)
	return append(rows,
		row{runIndex, keyOf(m.Guild, setup, rank, m.ID), m.ID},
		row{raceIndex, keyOf(m.Guild, m.Terms.Game, descending(m.Result.Ended.UnixMilli()), m.ID), setup},
	)
}

// successors keeps a match's record append-only.
func (m *Match) successors() func(Document) error {
	if m.Record == nil {
		return nil
	}
	setup, deal, actions := m.Record.Setup, m.Record.Deal, slices.Clone(m.Record.Actions)
	same := func(a, b match.Action) bool {
		return a.Kind == b.Kind && a.Seat == b.Seat && a.Move == b.Move && a.At.Equal(b.At)
	}
	return func(doc Document) error {
		next := doc.(*Match)
		if r := next.Record; r == nil || r.Setup != setup || r.Deal != deal || len(r.Actions) < len(actions) ||
			!slices.EqualFunc(actions, r.Actions[:len(actions)], same) {
			return fmt.Errorf("match %s: a record can only be appended to", next.ID)
		}
		return nil
	}
}
