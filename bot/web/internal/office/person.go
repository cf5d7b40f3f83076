package office

import (
	"cmp"
	"context"
	"mime"
	"net/http"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/roster"
	"referee/bot/web/internal/site"
	"referee/rules/say"
)

// about finds the person that a teacher's route names. A co-teacher has no say
// over other teachers, or they could make a card and sign in as one.
func about(handle func(*site.Visit, site.Person) error) func(*site.Visit) error {
	return func(v *site.Visit) error {
		p, err := v.Site.Roster.Person(v.Context(), v.Class.ID, v.R.PathValue("person"))
		switch {
		case err != nil:
			return err
		case p.Teacher && !v.Person.Owner && p.ID != v.Person.ID:
			return errNotOwner
		}
		return handle(v, p)
	}
}

func only(p site.Person) func(site.Person) bool {
	return func(other site.Person) bool { return other.ID == p.ID }
}

// withCard is a person, and the card that the visitor's device has made for them, if any.
func withCard(v *site.Visit, p site.Person) (roster.Card, error) {
	cards, err := v.Site.Roster.Cards(v.Context(), v.Token(), v.Class.ID, only(p))
	return append(cards, roster.Card{Person: p})[0], err
}

func showPerson(v *site.Visit, p site.Person, problem error) error {
	card, err := withCard(v, p)
	return show(v, "person", site.Page{Title: p.Name}, card, cmp.Or(err, problem))
}

func rename(v *site.Visit, p site.Person) error {
	if err := v.Site.Roster.Rename(v.Context(), v.Class.ID, p.ID, v.R.PostFormValue("name")); err != nil {
		return showPerson(v, p, err)
	}
	return v.Redirect(v.Path("/people"))
}

func makeCard(v *site.Visit, p site.Person) error {
	if err := v.Site.Roster.MakeCards(v.Context(), v.Token(), v.Class.ID, only(p)); err != nil {
		return err
	}
	return v.Redirect(v.Path("/people/", p.ID))
}

// errSelf keeps a teacher from locking themselves out by accident.
var errSelf = site.Refuse(http.StatusForbidden, say.T("You cannot do that to yourself here. Tap your name at the top of the page instead."))

func resetCard(v *site.Visit, p site.Person) error {
	if p.ID == v.Person.ID {
		return errSelf
	}
	if err := shutOut(v, p); err != nil {
		return err
	}
	return makeCard(v, p)
}

func remove(v *site.Visit, p site.Person) error {
	if p.ID == v.Person.ID {
		return errSelf
	}
	if err := forget(v, p); err != nil {
		return err
	}
	return v.Redirect(v.Path("/people"))
}

func shutOut(v *site.Visit, p site.Person) error {
	defer v.Site.EndStaleVisits(v.Context())
	return v.Site.Roster.ShutOut(v.Context(), v.Class.ID, p.ID)
}

// forget deletes all that is kept about a person, once they can add no more to it.
func forget(v *site.Visit, p site.Person) error {
	if err := shutOut(v, p); err != nil {
		return err
	}
	return v.Site.Service.Forget(context.WithoutCancel(v.Context()), p.ID)
}

// sendData is /mydata, which a teacher can also get for a pupil.
func sendData(v *site.Visit, p site.Person) error {
	r := v.Request()
	r.Command, r.User, r.Name = "mydata", p.ID, ""
	message := v.Site.Service.Handle(v.Context(), r).Message
	if len(message.Files) == 0 {
		return site.Refuse(http.StatusServiceUnavailable, say.Plain(markup.Reader{Language: v.Language}.Plain(message.Text)))
	}
	file := message.Files[0]
	v.W.Header().Set("Content-Type", "application/octet-stream")
	v.W.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	_, _ = v.W.Write(file.Data) // there is nobody to tell that the client has gone
	return nil
}

func showMe(v *site.Visit) error {
	card, err := withCard(v, v.Person)
	return show(v, "me", site.Page{Title: v.Person.Name}, card, err)
}

func makeMyCard(v *site.Visit) error {
	if err := v.Site.Roster.MakeCards(v.Context(), v.Token(), v.Class.ID, only(v.Person)); err != nil {
		return err
	}
	return v.Redirect(v.Path("/me"))
}

// forgetMe is /forget.
func forgetMe(v *site.Visit) error {
	if v.Person.Owner {
		return site.Refuse(http.StatusForbidden, say.T("You made this class, so your data goes when you delete it."))
	}
	if err := forget(v, v.Person); err != nil {
		return err
	}
	v.Class, v.Person = site.Class{}, site.Person{}
	return show(v, "forgotten", site.Page{Title: v.T("Your data has been deleted")}, nil, nil)
}
