package roster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"referee/rules/say"
	"referee/store"
)

// A Token is what a signed-in device keeps: "CLASS.PERSON.SECRET", or for the
// owner "..SECRET".
type Token string

func (t Token) parts() (class, person, secret string) {
	class, rest, _ := strings.Cut(string(t), ".")
	person, secret, _ = strings.Cut(rest, ".")
	return class, person, secret
}

// Class returns the ID of the class that a token claims to be for, or "" for the owner's.
func (t Token) Class() string {
	class, _, _ := t.parts()
	return class
}

// A Stay is how long a device stays signed in.
type Stay time.Duration

// The stays of a shared device, and of one's own.
const (
	Briefly = Stay(2 * time.Hour)
	AllYear = Stay(365 * 24 * time.Hour)
)

// maxDevices is how many can be signed in as one person. One more signs the oldest out.
const maxDevices = 16

// addDevice adds a device to a list, and returns its secret.
func addDevice(devices *[]store.Credential, stay Stay) string {
	secret := rand.Text()
	*devices = keep(*devices, store.Credential{Hash: hashOf(secret), Until: time.Now().UTC().Add(time.Duration(stay))}, maxDevices)
	return secret
}

func signIn(p *store.Person, stay Stay) Token {
	return Token(bare(p.Guild) + "." + bare(p.User) + "." + addDevice(&p.Devices, stay))
}

// IsOwner reports whether a token is the owner's.
func (r *Roster) IsOwner(ctx context.Context, token Token) (bool, error) {
	class, _, secret := token.parts()
	if class != "" || secret == "" {
		return false, nil
	}
	school, err := r.store.School(ctx)
	return err == nil && find(school.Devices, secret) >= 0, err
}

// Identify says who a token's holder is in a class. If they are not in it, or
// have been signed out, it gives [ErrUnknown].
func (r *Roster) Identify(ctx context.Context, token Token, class string) (Class, Person, error) {
	c, err := r.loadClass(ctx, class)
	if err != nil {
		return Class{}, Person{}, err
	}
	p, err := r.holder(ctx, token, c)
	if err != nil {
		return Class{}, Person{}, err
	}
	return classOf(c), personOf(c, p), nil
}

func (r *Roster) holder(ctx context.Context, token Token, c *store.Class) (*store.Person, error) {
	class, id, secret := token.parts()
	if class == bare(c.Guild) {
		p, err := r.loadPerson(ctx, class, id)
		if err == nil && find(p.Devices, secret) < 0 {
			err = ErrUnknown
		}
		return p, err
	}
	if owner, err := r.IsOwner(ctx, token); !owner {
		return nil, cmp.Or(err, ErrUnknown)
	}
	p, err := r.loadPerson(ctx, bare(c.Guild), bare(c.Owner))
	if errors.Is(err, ErrUnknown) { // they have had their own data deleted, and start afresh
		err = r.changePeople(ctx, bare(c.Guild), func(change *store.Change, _ *store.Class, people []*store.Person) error {
			if i := slices.IndexFunc(people, func(p *store.Person) bool { return p.User == c.Owner }); i >= 0 {
				p = people[i]
				return nil
			}
			p = &store.Person{Guild: c.Guild, User: c.Owner, Name: namesOf(people).free(say.T("Teacher").String()), Teacher: true, Joined: change.At}
			change.Put = append(change.Put, p)
			return nil
		})
	}
	return p, err
}

// SignOut makes a token useless, if it is not already.
func (r *Roster) SignOut(ctx context.Context, token Token) error {
	class, id, secret := token.parts()
	drop := func(devices *[]store.Credential) error {
		i := find(*devices, secret)
		if i < 0 {
			return ErrUnknown
		}
		*devices = slices.Delete(*devices, i, i+1)
		return nil
	}
	var err error
	if class == "" {
		err = r.changeSchool(ctx, func(s *store.School) error { return drop(&s.Devices) })
	} else {
		err = r.changePerson(ctx, class, id, func(p *store.Person) error { return drop(&p.Devices) })
	}
	if errors.Is(err, ErrUnknown) {
		return nil
	}
	return err
}

// ShutOut signs a person out everywhere, and makes their cards useless.
func (r *Roster) ShutOut(ctx context.Context, class, id string) error {
	return r.changePerson(ctx, class, id, func(p *store.Person) error {
		p.Cards, p.Devices = nil, nil
		return nil
	})
}
