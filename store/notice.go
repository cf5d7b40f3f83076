package store

import (
	"context"
	"encoding/json"
	"slices"
	"time"
)

// A Notice is a message that was posted to a server which has no chat to keep it.
type Notice struct {
	Version
	Guild  string    `json:"guild"`
	ID     string    `json:"id"`
	Posted time.Time `json:"posted"`

	For   []string `json:"for,omitempty"`   // the only users who are shown it, if any
	Named []string `json:"named,omitempty"` // the users whom it mentions
	Match string   `json:"match,omitempty"` // the match that it is about, if any
	Stage Stage    `json:"stage,omitempty"` // which that match was at

	Message json.RawMessage `json:"message"`
}

const (
	noticeBucket = "notices"      // guild, id: Notice
	readerIndex  = "noticeboards" // guild, reader or "", newest first, notice: its ID
)

// Notices returns up to limit of a server's notices, newest first: those that
// are for one user or, if that is "", those for everybody.
func (s *Store) Notices(ctx context.Context, guild, reader string, limit int) ([]*Notice, error) {
	return follow[*Notice](ctx, s, readerIndex, keyOf(guild, reader), 0, limit, noticeBucket, guild)
}

func (n *Notice) address() (bucket string, key []byte) { return noticeBucket, keyOf(n.Guild, n.ID) }

func (n *Notice) owners() (guild string, users []string) {
	return n.Guild, slices.Concat(n.For, n.Named)
}

func (n *Notice) indexes() []row {
	readers := n.For
	if len(readers) == 0 {
		readers = []string{""}
	}
	var rows []row
	for _, reader := range readers {
		rows = append(rows, row{readerIndex, keyOf(n.Guild, reader, descending(n.Posted.UnixMicro()), n.ID), n.ID})
	}
	return rows
}
