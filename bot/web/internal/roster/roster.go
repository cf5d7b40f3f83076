// Package roster keeps the classes, who is in each, and the secrets that sign
// them in. It knows nothing of HTTP, or of games.
//
// Whoever holds a teacher's link is the owner: they alone make classes, and they
// teach every one. Everybody else belongs to one class, and gets in with its code
// or with a card. Each way in ends in a token, which a device keeps. Of a link,
// a card or a token, only a hash is stored.
//
// IDs here are bare. The store holds them after the platform's name.
package roster

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"referee/rules/say"
	"referee/store"
)

// Platform is the web's name in the store.
const Platform = "web"

// The limits of a school.
const (
	MaxClasses = 200
	MaxPeople  = 300 // in a class
)

// ErrUnknown means that no class or person has that ID, code or token.
var ErrUnknown = errors.New("no such class or person")

// A RefusalError is a user's mistake, fit to show.
type RefusalError struct{ Text say.Text }

func (r *RefusalError) Error() string { return r.Text.String() }

// A Class is a group of pupils and their teachers.
type Class struct {
	ID, Name string
	Code     string // lets a new pupil in
	Closed   bool   // unless this is set
}

// A Person is a pupil or a teacher, in one class.
type Person struct {
	ID, Name string
	Teacher  bool
	Owner    bool // they hold the teacher's link
	Absent   bool // no device is signed in as them
}

// A Roster is safe for concurrent use, and several processes may share its store.
type Roster struct {
	store *store.Store

	// writing keeps a class that joins all at once from retrying against itself.
	// It is the store's revisions that keep the roster right.
	writing sync.Mutex
}

// New returns the roster that a store holds.
func New(st *store.Store) *Roster { return &Roster{store: st.For(Platform)} }

// change commits what build puts in a change, and builds it again for as long
// as somebody else commits first.
func (r *Roster) change(ctx context.Context, build func(*store.Change) error) (err error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	const tries = 200 // each conflict means that somebody else got through
	for range tries {
		change := &store.Change{At: time.Now().UTC()}
		if err = build(change); err == nil && len(change.Put) > 0 {
			err = r.store.Commit(ctx, change)
		}
		if !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return err
}

func (r *Roster) loadClass(ctx context.Context, id string) (*store.Class, error) {
	c := &store.Class{Guild: stored(id)}
	if err := r.load(ctx, c, id); err != nil {
		return nil, err
	}
	if c.Deleted {
		return nil, ErrUnknown
	}
	return c, nil
}

func (r *Roster) loadPerson(ctx context.Context, class, id string) (*store.Person, error) {
	p := &store.Person{Guild: stored(class), User: stored(id)}
	return p, r.load(ctx, p, class, id)
}

// load fills in a document that is named by IDs which a visitor may have made up.
func (r *Roster) load(ctx context.Context, doc store.Document, ids ...string) error {
	for _, id := range ids {
		if !isID(id) {
			return ErrUnknown
		}
	}
	return unknownIfMissing(r.store.Load(ctx, doc))
}

func unknownIfMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrUnknown
	}
	return err
}

func stored(id string) string { return Platform + ":" + id }
func bare(id string) string   { return strings.TrimPrefix(id, Platform+":") }

func classOf(c *store.Class) Class {
	return Class{ID: bare(c.Guild), Name: c.Name, Code: c.Code, Closed: c.Closed}
}

func personOf(c *store.Class, p *store.Person) Person {
	owner := p.User == c.Owner
	return Person{ID: bare(p.User), Name: p.Name, Teacher: p.Teacher, Owner: owner, Absent: !owner && len(unexpired(p.Devices)) == 0}
}
