// Package office is the pages on which classes and their lists are kept, and
// each person's own page.
package office

import (
	"embed"

	"referee/bot/web/internal/site"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = site.Templates(files, "templates/*.html")

// Mount adds the pages to a site.
func Mount(s *site.Site) {
	s.Assets("office", files)
	s.Link(site.Link{Path: "/people", Label: say.T("Class list"), Access: site.Teacher})

	s.Handle("GET /classes", site.Owner, func(v *site.Visit) error { return showClasses(v, nil) })
	s.Handle("POST /classes", site.Owner, makeClass)
	s.Handle("GET /code", site.Teacher, func(v *site.Visit) error { return show(v, "me", site.Page{}, nil, nil) })
	s.Handle("GET /me", site.Member, func(v *site.Visit) error { return show(v, "me", site.Page{}, nil, nil) })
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
	page.Status, page.Data, page.Styles = status, view{text, data}, []string{"office/static/office.css"}
	return v.Page(pages, name, page)
}
