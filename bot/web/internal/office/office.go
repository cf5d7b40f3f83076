// Package office is the pages on which classes and their lists are kept, and
// each person's own page.
package office

import (
	"context"
	"embed"
	"html/template"

	"referee/bot/web/internal/entrance"
	"referee/bot/web/internal/roster"

	"referee/bot/web/internal/site"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = site.Templates(files, "templates/*.html", template.FuncMap{"qr": qrCode, "grouped": roster.Grouped, "cardURL": entrance.CardURL, "spoken": spokenURL})

// Mount adds the pages to a site.
func Mount(s *site.Site) {
	s.Assets("office", files)
	s.Link(site.Link{Path: "/people", Label: say.T("Class list"), Access: site.Teacher})
	s.Go(func(ctx context.Context) { finishDeleting(ctx, s) })

	s.Handle("GET /classes", site.Owner, func(v *site.Visit) error { return showClasses(v, nil) })
	s.Handle("POST /classes", site.Owner, makeClass)

	s.Handle("GET /code", site.Teacher, showCode)
	s.Handle("GET /code.svg", site.Teacher, sendQR)
	s.Handle("GET /code/joined", site.Teacher, showJoined)
	s.Handle("POST /class/name", site.Teacher, onList(renameClass))
	s.Handle("POST /class/joining", site.Teacher, onList(setJoining))
	s.Handle("POST /class/code", site.Teacher, onList(changeCode))
	s.Handle("POST /class/delete", site.Teacher, deleteClass)

	s.Handle("GET /people", site.Teacher, func(v *site.Visit) error { return showList(v, nil) })
	s.Handle("POST /people/check", site.Teacher, checkPasted)
	s.Handle("POST /people", site.Teacher, addPupils)
	s.Handle("POST /teachers", site.Teacher, addTeacher)
	s.Handle("GET /cards", site.Teacher, showCards)
	s.Handle("POST /cards", site.Teacher, makeCards)

	s.Handle("GET /people/{person}", site.Teacher, about(func(v *site.Visit, p site.Person) error { return showPerson(v, p, nil) }))
	s.Handle("GET /people/{person}/data", site.Teacher, about(sendData))
	s.Handle("POST /people/{person}/name", site.Teacher, about(rename))
	s.Handle("POST /people/{person}/card", site.Teacher, about(makeCard))
	s.Handle("POST /people/{person}/reset", site.Teacher, about(resetCard))
	s.Handle("POST /people/{person}/remove", site.Teacher, about(remove))

	s.Handle("GET /me", site.Member, showMe)
	s.Handle("GET /me/data", site.Member, func(v *site.Visit) error { return sendData(v, v.Person) })
	s.Handle("POST /me/card", site.Member, makeMyCard)
	s.Handle("POST /me/forget", site.Member, forgetMe)
}

// A view is the dot of each template here.
type view struct {
	Problem say.Text
	Data    any
}

// show shows a page, with the visitor's mistake if they have made one.
func show(v *site.Visit, name string, page site.Page, data any, problem error) error {
	status, text := site.Explain(problem)
	if problem != nil && status == 0 {
		return problem
	}
	page.Status, page.Data = status, view{text, data}
	page.Styles, page.Scripts = []string{"office/static/office.css"}, []string{"office/static/office.js"}
	return v.Page(pages, name, page)
}
