package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"go.etcd.io/bbolt"

	"referee/rules/rating"
)

// Match returns a match by its ID.
func (b *Bolt) Match(_ context.Context, id string) (*Match, error) {
	m, err := view(b, func(tx *bbolt.Tx) (*Match, error) { return get[*Match](tx, matchBucket, keyOf(id)) })
	if err != nil {
		return nil, fmt.Errorf("match %s: %w", id, err)
	}
	return m, nil
}

// Live lists the live matches that a user has joined, newest first.
func (b *Bolt) Live(_ context.Context, user string) ([]Entry, error) {
	return view(b, func(tx *bbolt.Tx) ([]Entry, error) {
		return slices.Collect(scan[Entry](tx, liveIndex, keyOf(user))), nil
	})
}

// History returns up to limit of a user's finished matches, newest first.
func (b *Bolt) History(_ context.Context, user string, limit int) ([]*Match, error) {
	return view(b, func(tx *bbolt.Tx) ([]*Match, error) {
		return follow[*Match](tx, scan[string](tx, historyIndex, keyOf(user)), 0, limit, matchBucket), nil
	})
}

// Standing returns a user's standing, which is a fresh one if they have none.
func (b *Bolt) Standing(_ context.Context, guild, game, user string) (*Standing, error) {
	s, err := view(b, func(tx *bbolt.Tx) (*Standing, error) {
		return get[*Standing](tx, standingBucket, keyOf(guild, game, user))
	})
	if errors.Is(err, ErrNotFound) {
		return &Standing{Guild: guild, Game: game, User: user, Rating: rating.Initial()}, nil
	}
	return s, err
}

// Page returns up to limit standings of a table, best first, after skipping some.
func (b *Bolt) Page(_ context.Context, t Table, skip, limit int) ([]*Standing, error) {
	return view(b, func(tx *bbolt.Tx) ([]*Standing, error) {
		users := scan[string](tx, tableIndex, keyOf(t.Guild, t.Game, string(t.Kind)))
		return follow[*Standing](tx, users, skip, limit, standingBucket, t.Guild, t.Game), nil
	})
}

// Runs returns up to limit of a server's team matches on one setup, best first.
func (b *Bolt) Runs(_ context.Context, guild, setup string, limit int) ([]*Match, error) {
	return view(b, func(tx *bbolt.Tx) ([]*Match, error) {
		return follow[*Match](tx, scan[string](tx, runIndex, keyOf(guild, setup)), 0, limit, matchBucket), nil
	})
}

// Races returns the setup of each of a server's latest team matches in a game,
// newest first, up to limit.
func (b *Bolt) Races(_ context.Context, guild, game string, limit int) ([]string, error) {
	return view(b, func(tx *bbolt.Tx) ([]string, error) {
		var setups []string
		for setup := range scan[string](tx, raceIndex, keyOf(guild, game)) {
			if len(setups) == limit {
				break
			}
			setups = append(setups, setup)
		}
		return setups, nil
	})
}

// Verify reads the whole store. It checks every checksum, and passes every
// match to visit. It returns what is wrong, with visit's errors.
func (b *Bolt) Verify(ctx context.Context, visit func(*Match) error) error {
	var faults []error
	err := b.db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
			return bucket.ForEach(func(key, sealed []byte) error {
				var m Match
				err := unseal(sealed, new(any))
				if err == nil && string(name) == matchBucket {
					if err = unseal(sealed, &m); err == nil {
						err = visit(&m)
					}
				}
				if err != nil {
					faults = append(faults, fmt.Errorf("%s %s: %w", name, bytes.TrimSpace(bytes.ReplaceAll(key, []byte{0}, []byte{' '})), err))
				}
				return ctx.Err()
			})
		})
	})
	return errors.Join(append(faults, err)...)
}

func view[T any](b *Bolt, read func(*bbolt.Tx) (T, error)) (value T, err error) {
	err = b.db.View(func(tx *bbolt.Tx) error {
		value, err = read(tx)
		return err
	})
	return value, err
}

// scan yields the values whose keys have a prefix. It passes over damaged
// ones, which [Bolt.Verify] reports.
func scan[T any](tx *bbolt.Tx, bucket string, prefix []byte) iter.Seq[T] {
	return func(yield func(T) bool) {
		b := tx.Bucket([]byte(bucket))
		if b == nil {
			return
		}
		c := b.Cursor()
		for key, sealed := c.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, sealed = c.Next() {
			var value T
			if unseal(sealed, &value) == nil && !yield(value) {
				return
			}
		}
	}
}

// follow loads a page of the sound documents that an index names. A document's
// key is the given parts and then its name.
func follow[T any](tx *bbolt.Tx, names iter.Seq[string], skip, limit int, bucket string, parts ...string) []T {
	var page []T
	for name := range names {
		if skip--; skip >= 0 {
			continue
		}
		if len(page) == limit {
			break
		}
		if doc, err := get[T](tx, bucket, keyOf(append(slices.Clip(parts), name)...)); err == nil {
			page = append(page, doc)
		}
	}
	return page
}
