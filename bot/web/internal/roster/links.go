package roster

import (
	"context"
	"time"

	"referee/store"
)

// maxLinks is how many teacher's links work at once.
const maxLinks = 32

// AddLink returns the code of one more teacher's link, which cannot be shown
// again. It lasts until a time or, if that is zero, until it is replaced.
func (r *Roster) AddLink(ctx context.Context, until time.Time) (code string, err error) {
	code = newCode(LinkCodeLength)
	return code, r.changeSchool(ctx, func(s *store.School) error {
		s.Links = keep(s.Links, store.Credential{Hash: hashOf(code), Until: until}, maxLinks)
		return nil
	})
}

// ReplaceLinks makes a teacher's link in place of all the others, and signs the
// owner out everywhere. It also returns where the classroom was last served.
func (r *Roster) ReplaceLinks(ctx context.Context) (url, code string, err error) {
	code = newCode(LinkCodeLength)
	err = r.changeSchool(ctx, func(s *store.School) error {
		if s.Revision == 0 {
			return store.ErrNotFound
		}
		url, s.Links, s.Devices = s.URL, []store.Credential{{Hash: hashOf(code), Used: true}}, nil
		return nil
	})
	return url, code, err
}

// NoteURL records where the classroom is served.
func (r *Roster) NoteURL(ctx context.Context, url string) error {
	return r.changeSchool(ctx, func(s *store.School) error {
		s.URL = url
		return nil
	})
}

// HasOwner reports whether the owner is signed in on any device.
func (r *Roster) HasOwner(ctx context.Context) (bool, error) {
	s, err := r.store.School(ctx)
	return err == nil && len(unexpired(s.Devices)) > 0, err
}

// UseLink signs the owner in. A device that is theirs already keeps the token that
// it holds, and so can still print the cards that it has made.
func (r *Roster) UseLink(ctx context.Context, code string, held Token, stay Stay) (token Token, err error) {
	err = r.changeSchool(ctx, func(s *store.School) error {
		i := find(s.Links, code)
		if i < 0 {
			return ErrUnknown
		}
		s.Links[i].Used = true
		if _, _, secret := held.parts(); stay == AllYear && held.Class() == "" && lasts(s.Devices, secret) {
			token = held
		} else {
			token = Token(".." + addDevice(&s.Devices, stay))
		}
		return nil
	})
	return token, err
}

// lasts reports whether a device is signed in for longer than a shared one would be.
func lasts(devices []store.Credential, secret string) bool {
	i := find(devices, secret)
	return i >= 0 && time.Until(devices[i].Until) > time.Duration(Briefly)
}

func (r *Roster) changeSchool(ctx context.Context, act func(*store.School) error) error {
	return r.change(ctx, func(change *store.Change) error {
		s, err := r.store.School(ctx)
		if err != nil {
			return err
		}
		change.Put = append(change.Put, s)
		return act(s)
	})
}
