package roster

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"referee/rules/say"
	"referee/store"
)

// Classes lists the classes by name, and the IDs of any whose deletion has yet to finish.
func (r *Roster) Classes(ctx context.Context) (classes []Class, deleted []string, err error) {
	all, err := r.store.Classes(ctx)
	for _, c := range all {
		if c.Deleted {
			deleted = append(deleted, bare(c.Guild))
		} else {
			classes = append(classes, classOf(c))
		}
	}
	sortByName(classes, func(c Class) string { return c.Name })
	return classes, deleted, err
}

func sortByName[T any](items []T, name func(T) string) {
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(items, func(a, b T) int { return order.CompareString(name(a), name(b)) })
}

// MakeClass makes a class, in which the owner goes by the teacher's name. A
// second call with the same nonce and name returns the same class.
func (r *Roster) MakeClass(ctx context.Context, name, teacher, nonce string) (made Class, err error) {
	name, nameErr := checkName(name)
	teacher, teacherErr := checkName(teacher)
	if err := cmp.Or(nameErr, teacherErr); err != nil {
		return made, err
	}
	id := idFrom(nonce, name)
	err = r.change(ctx, func(change *store.Change) error {
		school, err := r.store.School(ctx)
		if err != nil {
			return err
		}
		all, err := r.store.Classes(ctx)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(all, func(c *store.Class) bool { return c.Guild == stored(id) }); i >= 0 {
			made = classOf(all[i])
			return nil
		}
		if len(all) >= MaxClasses {
			return &RefusalError{say.T("There are {n} classes, which is the most that there can be. Delete one first.", "n", MaxClasses)}
		}
		c := &store.Class{Guild: stored(id), Name: name, Owner: stored(idFrom(""))}
		if c.Code, err = r.freeCode(ctx); err != nil {
			return err
		}
		made = classOf(c)
		// Rewriting the school makes this conflict with any other new class.
		change.Put = append(change.Put, school, c, &store.Person{Guild: c.Guild, User: c.Owner, Name: teacher, Teacher: true, Joined: change.At})
		return nil
	})
	return made, err
}

func (r *Roster) freeCode(ctx context.Context) (string, error) {
	for {
		code := newCode(ClassCodeLength)
		if _, err := r.store.ClassWithCode(ctx, code); errors.Is(err, store.ErrNotFound) {
			return code, nil
		} else if err != nil {
			return "", err
		}
	}
}

// ClassWithCode returns the class that a tidy code is for, even if it is closed.
func (r *Roster) ClassWithCode(ctx context.Context, code string) (Class, error) {
	if len(code) != ClassCodeLength {
		return Class{}, ErrUnknown
	}
	c, err := r.store.ClassWithCode(ctx, code)
	if err != nil || c.Deleted {
		return Class{}, cmp.Or(unknownIfMissing(err), ErrUnknown)
	}
	return classOf(c), nil
}

// RenameClass changes a class's name.
func (r *Roster) RenameClass(ctx context.Context, id, name string) error {
	return r.changeClass(ctx, id, func(c *store.Class) (err error) {
		c.Name, err = checkName(name)
		return err
	})
}

// SetClosed stops new pupils from joining a class, or lets them again.
func (r *Roster) SetClosed(ctx context.Context, id string, closed bool) error {
	return r.changeClass(ctx, id, func(c *store.Class) error {
		c.Closed = closed
		return nil
	})
}

// ChangeCode gives a class a new code. Those who have joined stay.
func (r *Roster) ChangeCode(ctx context.Context, id string) error {
	return r.changeClass(ctx, id, func(c *store.Class) (err error) {
		c.Code, err = r.freeCode(ctx)
		return err
	})
}

// MarkDeleted shuts everybody out of a class, whose data the caller then removes.
func (r *Roster) MarkDeleted(ctx context.Context, id string) error {
	return r.changeClass(ctx, id, func(c *store.Class) error {
		c.Deleted = true
		return nil
	})
}

// Remaining lists the IDs of those who are still stored in a deleted class.
func (r *Roster) Remaining(ctx context.Context, class string) (ids []string, err error) {
	people, err := r.store.People(ctx, stored(class))
	for _, p := range people {
		ids = append(ids, bare(p.User))
	}
	return ids, err
}

func (r *Roster) changeClass(ctx context.Context, id string, act func(*store.Class) error) error {
	return r.change(ctx, func(change *store.Change) error {
		c, err := r.loadClass(ctx, id)
		if err != nil {
			return err
		}
		change.Put = append(change.Put, c)
		return act(c)
	})
}
