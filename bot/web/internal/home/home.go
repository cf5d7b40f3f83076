// Package home is a pupil's first page: what the teacher has set, their games and
// challenges, and the way to everything else.
package home

import (
	"cmp"
	"embed"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/games"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var (
	pages  = classpage.Templates(files)
	styles = []string{"home/static/home.css"}
	page   = classpage.Page{Templates: pages, Name: "home", Regions: []string{"set", "notices", "matches"}, Gap: time.Second, Load: load}
)

// Mount adds the first page of a class. A teacher is served desk in its place.
func Mount(s *site.Site, desk func(*site.Visit) error) {
	s.Assets("home", files)
	s.Link(site.Link{Path: "/", Label: say.T("Home"), Access: site.Member})
	s.Handle("GET /tasks/{lesson}", site.Member, taskPage.Serve)
	s.Handle("GET /{$}", site.Member, func(v *site.Visit) error {
		if v.Person.Teacher {
			return desk(v)
		}
		return page.Serve(v)
	})
}

// A home is the data of the template of that name.
type home struct {
	classpage.View
	Assignments []commands.Assignment
	Pinned      []commands.Message

	Playing, Finished, ToWatch []classpage.Tile
	Games                      []commands.Game
}

func load(v *site.Visit, view classpage.View) (site.Page, error) {
	const mostToWatch = 5
	ctx, r, service := v.Context(), v.Request(), v.Site.Service
	assignments, err1 := service.Assignments(ctx, r)
	pinned, err2 := service.Pinned(ctx, r)
	matches, err3 := service.Matches(ctx, r)
	all, err4 := service.Games(ctx, r)
	tiles := func(wanted func(commands.Listing) bool) []classpage.Tile {
		return view.Tiles(v.Person.ID, matches, wanted)
	}
	h := home{
		View: view, Assignments: assignments, Pinned: pinned,
		Playing:  tiles(func(l commands.Listing) bool { return l.Mine && !l.Over || l.Open }),
		Finished: tiles(func(l commands.Listing) bool { return l.Over }),
		ToWatch:  tiles(func(l commands.Listing) bool { return !l.Mine && !l.Gathering }),
	}
	h.ToWatch = h.ToWatch[:min(len(h.ToWatch), mostToWatch)]
	h.Games = sample(games.Families(all))
	return site.Page{Title: v.T("Home"), Layout: site.Wide, Styles: styles, Data: h}, cmp.Or(err1, err2, err3, err4)
}

// sample picks a few games, from each family in turn.
func sample(families [][]commands.Game) (picked []commands.Game) {
	const most = 5
	for i := range most {
		for _, family := range families {
			if i < len(family) && len(picked) < most {
				picked = append(picked, family[i])
			}
		}
	}
	return picked
}
