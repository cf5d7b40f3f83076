package office

import (
	"cmp"
	"net/http"
	"slices"

	"referee/bot/web/internal/classlist"
	"referee/bot/web/internal/roster"
	"referee/bot/web/internal/site"
	"referee/rules/say"
)

func showList(v *site.Visit, problem error) error {
	var list struct{ Pupils, Teachers []site.Person }
	people, err := v.People()
	for _, p := range people {
		if p.Teacher {
			list.Teachers = append(list.Teachers, p)
		} else {
			list.Pupils = append(list.Pupils, p)
		}
	}
	return show(v, "list", site.Page{Title: v.T("Class list")}, list, cmp.Or(err, problem))
}

// onList does what a form on the class list asks, and shows the list again.
func onList(act func(*site.Visit) error) func(*site.Visit) error {
	return func(v *site.Visit) error {
		if err := act(v); err != nil {
			return showList(v, err)
		}
		return v.Redirect(v.Path("/people"))
	}
}

// checkPasted shows what was found in a pasted list, to be corrected before it is added.
func checkPasted(v *site.Visit) error {
	names, leftOut := classlist.Read(v.R.PostFormValue("list"))
	if len(names) == 0 {
		return showList(v, site.Refuse(http.StatusUnprocessableEntity, say.T("I found no names in that. Put each pupil on a line of their own.")))
	}
	return showPasted(v, names, leftOut)
}

func showPasted(v *site.Visit, names, leftOut []string) error {
	data := struct{ Names, LeftOut, Present, Numbered []string }{Names: names, LeftOut: leftOut}
	newcomers, err := v.Site.Roster.Newcomers(v.Context(), v.Class.ID, names)
	for i, n := range newcomers {
		if n.Present {
			data.Present = append(data.Present, n.Name)
		} else if n.Name != roster.TidyName(names[i]) {
			data.Numbered = append(data.Numbered, n.Name)
		}
		names[i] = n.Name
	}
	return show(v, "pasted", site.Page{Title: v.T("Check the names")}, data, err)
}

// addPupils takes each line as it stands, since the teacher has checked it.
func addPupils(v *site.Visit) error {
	names := classlist.Lines(v.R.PostFormValue("names"))
	err := v.Site.Roster.AddPupils(v.Context(), v.Class.ID, names)
	if status, _ := site.Explain(err); status != 0 {
		return showPasted(v, names, nil)
	} else if err != nil {
		return err
	}
	return v.Redirect(v.Path("/people"))
}

func addTeacher(v *site.Visit) error {
	if !v.Person.Owner {
		return errNotOwner
	}
	id, err := v.Site.Roster.AddTeacher(v.Context(), v.Class.ID, v.R.PostFormValue("teacher"))
	if err != nil {
		return showList(v, err)
	}
	return makeCard(v, site.Person{ID: id})
}

func isPupil(p site.Person) bool { return !p.Teacher }

func showCards(v *site.Visit) error {
	var data struct {
		Cards   []roster.Card
		Missing int // pupils for whom this device has made no card
	}
	people, err := v.People()
	if err == nil {
		data.Cards, err = v.Site.Roster.Cards(v.Context(), v.Token(), v.Class.ID, isPupil)
	}
	data.Missing = len(slices.DeleteFunc(people, func(p site.Person) bool { return p.Teacher })) - len(data.Cards)
	return show(v, "cards", site.Page{Title: v.T("Pupils' cards"), Layout: site.Wide}, data, err)
}

func makeCards(v *site.Visit) error {
	if err := v.Site.Roster.MakeCards(v.Context(), v.Token(), v.Class.ID, isPupil); err != nil {
		return err
	}
	return v.Redirect(v.Path("/cards"))
}
