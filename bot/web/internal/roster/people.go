package roster

import (
	"context"
	"slices"
	"time"

	"referee/rules/say"
	"referee/store"
)

// ErrClosed refuses a pupil who is too late to join.
var ErrClosed = &RefusalError{say.T("This class is not taking new pupils just now. Ask your teacher to open it, or to give you a card.")}

// People lists a class by name.
func (r *Roster) People(ctx context.Context, class string) ([]Person, error) {
	c, all, err := r.loadAll(ctx, class)
	people := make([]Person, len(all))
	for i, p := range all {
		people[i] = personOf(c, p)
	}
	sortByName(people, func(p Person) string { return p.Name })
	return people, err
}

// Person returns somebody in a class.
func (r *Roster) Person(ctx context.Context, class, id string) (Person, error) {
	c, err := r.loadClass(ctx, class)
	if err != nil {
		return Person{}, err
	}
	p, err := r.loadPerson(ctx, class, id)
	return personOf(c, p), err
}

func (r *Roster) loadAll(ctx context.Context, class string) (*store.Class, []*store.Person, error) {
	c, err := r.loadClass(ctx, class)
	if err != nil {
		return nil, nil, err
	}
	people, err := r.store.People(ctx, c.Guild)
	return c, people, err
}

// changePeople is [Roster.change] for whatever depends on who else is in a
// class. It rewrites the class too, so that any two such changes conflict.
func (r *Roster) changePeople(ctx context.Context, class string, build func(*store.Change, *store.Class, []*store.Person) error) error {
	return r.change(ctx, func(change *store.Change) error {
		c, people, err := r.loadAll(ctx, class)
		if err != nil {
			return err
		}
		change.Put = append(change.Put, c)
		return build(change, c, people)
	})
}

func (r *Roster) changePerson(ctx context.Context, class, id string, act func(*store.Person) error) error {
	return r.change(ctx, func(change *store.Change) error {
		p, err := r.loadPerson(ctx, class, id)
		if err != nil {
			return err
		}
		change.Put = append(change.Put, p)
		return act(p)
	})
}

func checkRoom(people int) error {
	if people > MaxPeople {
		return &RefusalError{say.T("A class can have at most {n} people.", "n", MaxPeople)}
	}
	return nil
}

// Join adds a pupil to a class, and signs their device in. If their form is sent
// twice, its nonce makes the second call sign in the pupil that the first added.
func (r *Roster) Join(ctx context.Context, class, name, nonce string, stay Stay) (token Token, err error) {
	if name, err = checkName(name); err != nil {
		return "", err
	}
	user := stored(idFrom(nonce, class, name))
	err = r.changePeople(ctx, class, func(change *store.Change, c *store.Class, people []*store.Person) error {
		const doubleTap = 30 * time.Second
		p := &store.Person{Guild: c.Guild, User: user, Name: name, Joined: change.At}
		switch i := slices.IndexFunc(people, func(p *store.Person) bool { return p.User == user }); {
		case c.Closed:
			return ErrClosed
		case i < 0:
		case change.At.Sub(people[i].Joined) < doubleTap && len(people[i].Devices) > 0:
			p, people = people[i], nil
		default:
			p.User = stored(idFrom(""))
		}
		if err := checkRoom(len(people) + 1); err != nil {
			return err
		}
		token = signIn(p, stay)
		change.Put = append(change.Put, p)
		return namesOf(people).check(name)
	})
	return token, err
}

// A Newcomer is what becomes of one name on a list.
type Newcomer struct {
	Name    string // with a number after it, if the list has it twice
	Present bool   // the class has somebody of that name already, so nobody is added
}

// Newcomers says what [Roster.AddPupils] would do.
func (r *Roster) Newcomers(ctx context.Context, class string, names []string) ([]Newcomer, error) {
	_, people, err := r.loadAll(ctx, class)
	if err != nil {
		return nil, err
	}
	return newcomers(people, names)
}

func newcomers(people []*store.Person, names []string) (list []Newcomer, _ error) {
	if err := checkRoom(len(names)); err != nil {
		return nil, err
	}
	present, listed, size := namesOf(people), namesOf(nil), len(people)
	for _, typed := range names {
		name, err := checkName(typed)
		if err != nil {
			return nil, &RefusalError{say.T("“{name}” will not do as a name, which needs from 1 to {n} letters.", "name", typed, "n", MaxName)}
		}
		name = listed.free(name)
		listed.add(name)
		if list = append(list, Newcomer{Name: name, Present: present.has(name)}); !present.has(name) {
			size++
		}
	}
	return list, checkRoom(size)
}

// AddPupils adds a list of pupils, who will get in with cards. Adding the same
// list again changes nothing.
func (r *Roster) AddPupils(ctx context.Context, class string, names []string) error {
	return r.changePeople(ctx, class, func(change *store.Change, c *store.Class, people []*store.Person) error {
		list, err := newcomers(people, names)
		for _, n := range list {
			if !n.Present {
				change.Put = append(change.Put, &store.Person{Guild: c.Guild, User: stored(idFrom("")), Name: n.Name, Joined: change.At})
			}
		}
		return err
	})
}

// AddTeacher adds a co-teacher, who will get in with a card, and returns their ID.
func (r *Roster) AddTeacher(ctx context.Context, class, name string) (id string, err error) {
	if name, err = checkName(name); err != nil {
		return "", err
	}
	id = idFrom("")
	return id, r.changePeople(ctx, class, func(change *store.Change, c *store.Class, people []*store.Person) error {
		if err := checkRoom(len(people) + 1); err != nil {
			return err
		}
		change.Put = append(change.Put, &store.Person{Guild: c.Guild, User: stored(id), Name: name, Teacher: true, Joined: change.At})
		return namesOf(people).check(name)
	})
}

// Rename changes a person's name, on the class's tables too.
func (r *Roster) Rename(ctx context.Context, class, id, name string) (err error) {
	if name, err = checkName(name); err != nil {
		return err
	}
	return r.changePeople(ctx, class, func(change *store.Change, _ *store.Class, people []*store.Person) error {
		i := slices.IndexFunc(people, func(p *store.Person) bool { return p.User == stored(id) })
		if i < 0 {
			return ErrUnknown
		}
		p := people[i]
		listed, err := r.store.Member(ctx, p.Guild, p.User)
		if err != nil {
			return err
		}
		p.Name, listed.Name = name, name
		change.Put = append(change.Put, p, listed)
		return namesOf(slices.Delete(people, i, i+1)).check(name)
	})
}
