package core

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/store"
)

// OffersLast is how long an offer is kept after it was last made, at the least.
const OffersLast = 30 * OneDay

// LongestOfferKey is long enough that two offers will never want the same key.
const LongestOfferKey = 9

// taskExpire deletes the offer that is its subject.
const taskExpire = "expire"

// KeepOffer stores an offer, and returns its key: the shortest, of at least so
// many letters, that stands for nothing else. The key is made from what is
// offered, so showing the same again mostly costs no write.
func (s *Service) KeepOffer(ctx context.Context, o store.Offer, shortest int) (key string, err error) {
	const letters = "bcdfghjkmnpqrstvwxz" // no vowels, so that no key is a word
	o.Named = s.usersNamedIn(o.Controls)
	meaning := meaningOf(&o)
	spelling := sha256.Sum256([]byte(meaning))
	for i, b := range spelling {
		spelling[i] = letters[int(b)%len(letters)]
	}
	load := func() (stored *store.Offer, err error) {
		for size := shortest; size <= LongestOfferKey; size++ {
			key = string(spelling[:size])
			if stored, err = s.Offer(ctx, key); err != nil || stored.Revision == 0 || meaningOf(stored) == meaning {
				break
			}
		}
		return stored, err
	}
	_, err = Revise(ctx, s, "", load, func(stored *store.Offer, change *store.Change) error {
		if meaningOf(stored) == meaning && change.At.Sub(stored.Made) < OneDay && sameRights(stored.Asker, o.Asker) {
			return ErrUnchanged
		}
		o.Version, o.Key, o.Made = stored.Version, stored.Key, change.At
		*stored = o
		Schedule(change, o.Key, taskExpire, s.GameTime().Add(OffersLast+OneDay))
		return nil
	})
	return key, err
}

// usersNamedIn lists the users that some controls are about, as a cell of the
// markbook is about a pupil. Such a control has the user's ID for its text.
func (s *Service) usersNamedIn(controls []string) (users []string) {
	for _, id := range controls {
		if c, _ := chat.ParseControl(id); s.config.Platform.IsID(c.Text) && !slices.Contains(users, c.Text) {
			users = append(users, c.Text)
		}
	}
	return users
}

// meaningOf is the same for two offers only if pressing them does the same.
func meaningOf(o *store.Offer) string {
	return fmt.Sprintf("%q %q %q %t %t", o.Controls, o.Channel, o.Asker.User, o.OnPrivate, o.Form)
}

func sameRights(stored, now store.Asker) bool {
	return stored.Manager == now.Manager && slices.Equal(stored.Roles, now.Roles) && now.Seen.Sub(stored.Seen) < time.Minute
}

// Offer returns the offer with a key. If there is none, it has no controls.
func (s *Service) Offer(ctx context.Context, key string) (*store.Offer, error) {
	o := &store.Offer{Key: s.config.Platform.Prefixed(key)}
	if err := s.store.Load(ctx, o); !errors.Is(err, store.ErrNotFound) {
		return o, err
	}
	return o, nil
}

func (s *Service) expire(ctx context.Context, _ chat.Courier, task store.Task) error {
	o, err := s.Offer(ctx, s.config.Platform.Bare(task.Subject))
	if err != nil || o.Revision == 0 || time.Since(o.Made) < OffersLast {
		return err
	}
	change := NewChange("")
	change.Delete = []store.Document{o}
	return s.Save(ctx, change)
}
