// Package desk is the teacher's pages: the desk with its wall of boards, the plan
// of a lesson, and the markbook.
package desk

import (
	"cmp"
	"embed"
	"slices"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var (
	pages    = classpage.Templates(files)
	styles   = []string{"desk/static/desk.css"}
	deskPage = classpage.Page{Templates: pages, Name: "desk", Regions: []string{"desk-top", "desk-work", "notices", "desk-games"}, Gap: time.Second / 2, Load: loadDesk}
)

// Mount adds the plan and the markbook.
func Mount(s *site.Site) {
	s.Assets("desk", files)
	s.Link(site.Link{Path: "/markbook", Label: say.T("Markbook"), Access: site.Teacher})
	s.Handle("GET /markbook", site.Teacher, markbookPage.Serve)
	s.Handle("GET /plan", site.Teacher, showPlan)
}

// Serve answers with the desk, which is a teacher's first page.
func Serve(v *site.Visit) error { return deskPage.Serve(v) }

// A desk is the data of the template of that name.
type desk struct {
	classpage.View
	Pupils int
	Walls  []wall
	Pinned []commands.Message

	Own, Others []classpage.Tile // the matches that are in no lesson
}

func loadDesk(v *site.Visit, view classpage.View) (site.Page, error) {
	ctx, r, service := v.Context(), v.Request(), v.Site.Service
	pupils, err1 := pupilsOf(v)
	assignments, err2 := service.Assignments(ctx, r)
	pinned, err3 := service.Pinned(ctx, r)
	matches, err4 := service.Matches(ctx, r)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return site.Page{}, err
	}
	d := desk{View: view, Pupils: len(pupils), Pinned: pinned}
	for _, assignment := range assignments {
		w, err := wallOf(v, view, assignment, pupils)
		if err != nil {
			return site.Page{}, err
		}
		d.Walls = append(d.Walls, w)
		matches = slices.DeleteFunc(matches, func(l commands.Listing) bool { return w.shows(l.ID) })
	}
	d.Own = view.Tiles(v.Person.ID, matches, func(l commands.Listing) bool { return l.Mine && !l.Over })
	d.Others = view.Tiles(v.Person.ID, matches, func(l commands.Listing) bool { return !l.Mine })
	page := site.Page{Title: v.T("Teacher's desk"), Layout: site.Wide, Styles: styles, Data: d}
	if view.TimeZone == "" {
		page.Scripts = []string{"desk/static/zone.js"}
	}
	return page, nil
}

// pupilsOf lists the pupils of the visitor's class, by name.
func pupilsOf(v *site.Visit) ([]site.Person, error) {
	people, err := v.People()
	return slices.DeleteFunc(people, func(p site.Person) bool { return p.Teacher }), err
}
