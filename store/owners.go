package store

import (
	"context"
	"slices"
)

// Every document is also indexed by its owners, so that all the data on a user
// or a server can be found.
const (
	userIndex  = "users"  // user, bucket, the document's key: pointer
	guildIndex = "guilds" // guild, bucket, the document's key: pointer
)

type pointer struct {
	Bucket string `json:"bucket"`
	Key    string `json:"key"`
}

func ownerRows(doc Document) []row {
	bucket, key := doc.address()
	to := &pointer{bucket, string(key)}
	under := func(index, owner string) row {
		return row{index, keyOf(owner, bucket, to.Key[:len(key)-1]), to}
	}
	users := UsersOf(doc)
	rows := make([]row, 0, len(users)+1)
	if guild, _ := doc.owners(); guild != "" {
		rows = append(rows, under(guildIndex, guild))
	}
	for _, user := range users {
		rows = append(rows, under(userIndex, user))
	}
	return rows
}

// UsersOf lists the users that a document holds data on, each once.
func UsersOf(doc Document) []string {
	_, users := doc.owners()
	users = slices.Clone(users)
	slices.Sort(users)
	users = slices.Compact(users)
	return slices.DeleteFunc(users, func(user string) bool { return user == Referee || Forgotten(user) })
}

// GuildOf returns the server that a document belongs to, if any.
func GuildOf(doc Document) string {
	guild, _ := doc.owners()
	return guild
}

// KindOf names the kind of a document, in the plural: "matches".
func KindOf(doc Document) string {
	bucket, _ := doc.address()
	return bucket
}

// OfUser returns up to limit of the documents that hold data on a user.
func (s *Store) OfUser(ctx context.Context, user string, limit int) ([]Document, error) {
	return s.owned(ctx, userIndex, user, limit)
}

// OfGuild returns up to limit of a server's documents.
func (s *Store) OfGuild(ctx context.Context, guild string, limit int) ([]Document, error) {
	return s.owned(ctx, guildIndex, guild, limit)
}

// owned passes over damaged documents, which [Store.Verify] reports.
func (s *Store) owned(ctx context.Context, index, owner string, limit int) ([]Document, error) {
	const page = 256
	var docs []Document
	for skip := 0; ; skip += page {
		pointers, err := list[pointer](ctx, s, index, keyOf(owner), skip, page)
		if err != nil || len(pointers) == 0 {
			return docs, err
		}
		for _, p := range pointers {
			sealed, err := s.db.get(ctx, p.Bucket, []byte(p.Key))
			if err != nil {
				return nil, err
			}
			if blank, ok := kinds[p.Bucket]; ok {
				if doc := blank(); unseal(sealed[0], doc) == nil {
					docs = append(docs, doc)
				}
			}
			if len(docs) == limit {
				return docs, nil
			}
		}
	}
}
