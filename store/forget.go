package store

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

const aliasPrefix = "forgotten-"

// Forgotten reports whether an ID is one that [Change.Forget] put in a user's place.
func Forgotten(user string) bool { return strings.HasPrefix(user, aliasPrefix) }

// Forget takes a user out of a document. If it is theirs alone, or only a notice or an
// offer, it is deleted. If others share it, their ID gives way to an alias that is used nowhere else.
func (c *Change) Forget(doc Document, user string) error {
	if kind := KindOf(doc); kind == noticeBucket || kind == offerBucket || slices.Equal(UsersOf(doc), []string{user}) {
		c.Delete = append(c.Delete, doc)
		return nil
	}
	kept, err := copyOf(doc)
	if err != nil {
		return err
	}
	alias := aliasPrefix + rand.Text()[:8]
	for _, field := range userFields(kept) {
		if *field == user {
			*field = alias
		}
	}
	bucket, key := doc.address()
	switch _, keptKey := kept.address(); {
	case slices.Contains(UsersOf(kept), user):
		return fmt.Errorf("forget a user: one of the %s holds them in a field that cannot be replaced", bucket)
	case bytes.Equal(keptKey, key):
		c.Put = append(c.Put, kept)
	default: // it is stored under their ID, and only mentions the others
		c.Delete = append(c.Delete, doc)
	}
	return nil
}

// copyOf returns a copy that shares no memory with a document.
func copyOf(doc Document) (Document, error) {
	text, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	copied := kinds[KindOf(doc)]()
	return copied, json.Unmarshal(text, copied)
}

// userFields points to every field that holds a user's ID, in the kinds of
// document that several users can share.
func userFields(doc Document) []*string {
	var fields []*string
	addLists := func(lists ...[]string) {
		for _, users := range lists {
			for i := range users {
				fields = append(fields, &users[i])
			}
		}
	}
	switch d := doc.(type) {
	case *Match:
		fields = append(fields, &d.Terms.Host, &d.Terms.Chooser)
		addLists(d.Players, d.Advised, d.Terms.Invited, d.Terms.Seating)
		for i := range d.Boards {
			fields = append(fields, &d.Boards[i].User)
		}
	case *Standing:
		fields = append(fields, &d.User)
		for i := range d.Meetings {
			fields = append(fields, &d.Meetings[i].Opponent)
		}
	case *Lesson:
		fields = append(fields, &d.Teacher)
		for _, desk := range d.Desks {
			addLists(desk.Pupils)
		}
		for _, game := range d.Games {
			addLists(game.Pupils, game.Winners)
		}
		for i := range d.Claims {
			fields = append(fields, &d.Claims[i].By)
		}
	case *Vote:
		fields = append(fields, &d.Teacher)
		for i := range d.Ballots {
			fields = append(fields, &d.Ballots[i].User)
		}
	case *Tournament:
		fields = append(fields, &d.Organiser)
		for i := range d.Entrants {
			fields = append(fields, &d.Entrants[i].User)
		}
	}
	return fields
}
