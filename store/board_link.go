package store

import (
	"context"
	"strconv"
	"time"

	"referee/rules"
)

// A BoardLink lets one player of a chat's match play it on a web page.
type BoardLink struct {
	Version
	Match string     `json:"match"`
	Seat  rules.Seat `json:"seat"`
	Guild string     `json:"guild,omitempty"`
	User  string     `json:"user"`

	// Invitations are the secrets of links that were sent to the player, and
	// Passes those of the browsers that opened one.
	Invitations []LinkSecret `json:"invitations,omitempty"`
	Passes      []LinkSecret `json:"passes,omitempty"`
}

// A LinkSecret is what is kept of a secret.
type LinkSecret struct {
	Hash    []byte    `json:"hash"`
	Expires time.Time `json:"expires"`
}

const boardLinkBucket = "links" // match, seat: BoardLink

// BoardLink returns a seat's link, which has no secrets if none is stored.
func (s *Store) BoardLink(ctx context.Context, match string, seat rules.Seat) (*BoardLink, error) {
	return loadOr(ctx, s, &BoardLink{Match: match, Seat: seat})
}

func (l *BoardLink) address() (bucket string, key []byte) {
	return boardLinkBucket, keyOf(l.Match, strconv.Itoa(int(l.Seat)))
}
func (l *BoardLink) owners() (guild string, users []string) { return l.Guild, []string{l.User} }
func (l *BoardLink) indexes() []row                         { return nil }
