package store

import (
	"context"
	"math"
	"time"
)

// A Class is a server of the web classroom.
type Class struct {
	Version
	Guild string `json:"guild"`
	Name  string `json:"name"`

	Code   string `json:"code"`             // lets a new pupil in
	Closed bool   `json:"closed,omitempty"` // unless this is set

	// Owner is the user that the holder of the teacher's link is, in this class.
	Owner string `json:"owner"`

	// Deleted is set while the class's data is being removed.
	Deleted bool `json:"deleted,omitempty"`
}

// A Person is a pupil or a teacher, in one class.
type Person struct {
	Version
	Guild   string    `json:"guild"`
	User    string    `json:"user"`
	Name    string    `json:"name"` // as it was typed, so not safe to show as it is
	Teacher bool      `json:"teacher,omitempty"`
	Joined  time.Time `json:"joined"`

	Cards   []Credential `json:"cards,omitempty"`
	Devices []Credential `json:"devices,omitempty"`
}

// A School holds the ways in for whoever runs the web classroom. A store has at most one.
type School struct {
	Version
	URL string `json:"url,omitempty"` // where it was last served

	Links   []Credential `json:"links,omitempty"`
	Devices []Credential `json:"devices,omitempty"`
}

// A Credential is what is kept of a secret that signs somebody in.
type Credential struct {
	Hash  string    `json:"hash"`
	Salt  string    `json:"salt,omitempty"` // if the secret was derived from another
	Used  bool      `json:"used,omitempty"`
	Until time.Time `json:"until,omitzero"` // if it expires
}

const (
	classBucket  = "classrooms" // guild: Class
	personBucket = "people"     // guild, user: Person
	schoolBucket = "schools"    // "school": School

	classCodeIndex = "class_codes" // code, guild: guild
	cardIndex      = "cards"       // hash, guild, user: cardHolder
)

// Classes returns every class.
func (s *Store) Classes(ctx context.Context) ([]*Class, error) {
	return list[*Class](ctx, s, classBucket, nil, 0, math.MaxInt32)
}

// ClassWithCode returns the class that has a code, or [ErrNotFound].
func (s *Store) ClassWithCode(ctx context.Context, code string) (*Class, error) {
	return first(follow[*Class](ctx, s, classCodeIndex, keyOf(code), 0, 1, classBucket))
}

// People returns everyone in a class.
func (s *Store) People(ctx context.Context, guild string) ([]*Person, error) {
	return list[*Person](ctx, s, personBucket, keyOf(guild), 0, math.MaxInt32)
}

// PersonWithCard returns the person whose card has a hash, or [ErrNotFound].
func (s *Store) PersonWithCard(ctx context.Context, hash string) (*Person, error) {
	holder, err := first(list[cardHolder](ctx, s, cardIndex, keyOf(hash), 0, 1))
	if err != nil {
		return nil, err
	}
	p := &Person{Guild: holder.Guild, User: holder.User}
	return p, s.Load(ctx, p)
}

// School returns the school, which is blank if none is stored.
func (s *Store) School(ctx context.Context) (*School, error) { return loadOr(ctx, s, new(School)) }

type cardHolder struct {
	Guild string `json:"guild"`
	User  string `json:"user"`
}

func first[T any](found []T, err error) (none T, _ error) {
	switch {
	case err != nil:
		return none, err
	case len(found) == 0:
		return none, ErrNotFound
	}
	return found[0], nil
}

func (c *Class) address() (bucket string, key []byte)   { return classBucket, keyOf(c.Guild) }
func (c *Class) owners() (guild string, users []string) { return c.Guild, nil }
func (c *Class) indexes() []row                         { return []row{{classCodeIndex, keyOf(c.Code, c.Guild), c.Guild}} }

func (p *Person) address() (bucket string, key []byte)   { return personBucket, keyOf(p.Guild, p.User) }
func (p *Person) owners() (guild string, users []string) { return p.Guild, []string{p.User} }

func (p *Person) indexes() (rows []row) {
	for _, card := range p.Cards {
		rows = append(rows, row{cardIndex, keyOf(card.Hash, p.Guild, p.User), cardHolder{p.Guild, p.User}})
	}
	return rows
}

func (*School) address() (bucket string, key []byte)   { return schoolBucket, keyOf("school") }
func (*School) owners() (guild string, users []string) { return "", nil }
func (*School) indexes() []row                         { return nil }
