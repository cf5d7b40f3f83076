// Package projector is the page for the big screen, and the page on which pupils
// vote while it shows the count.
//
// The teacher is signed in there, but the whole class is looking. So it shows only
// what every pupil may see, and a game only as a spectator sees it, with no names.
package projector

import (
	"cmp"
	"embed"
	"errors"
	"html/template"
	"slices"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/picture"
	"referee/bot/web/internal/site"
	"referee/commands"
)

//go:embed static templates
var files embed.FS

var (
	pages  = classpage.Templates(files)
	styles = []string{"projector/static/projector.css"}
	page   = classpage.Page{Templates: pages, Name: "projector", Regions: []string{"slide"}, Gap: time.Second / 4, Load: load}
)

// Mount adds the projector and the pupils' ballot.
func Mount(s *site.Site) {
	s.Assets("projector", files)
	s.Handle("GET /projector", site.Teacher, page.Serve)
	s.Handle("GET /vote", site.Member, ballotPage.Serve)
}

// A slide is the data of the template of that name. The first of its parts that is set is shown.
type slide struct {
	classpage.View
	Board  *board
	Notice *commands.Notice
	Count  *count
	Lesson *lesson
	Pinned []commands.Message // beside the code to join with
}

// A board is a match with nothing in it that says whose it is.
type board struct {
	Title, Setup string
	Status, Last template.HTML
	Picture      *shownPicture
}

type shownPicture struct {
	URL template.URL
	Alt string
}

func pictureOf(file commands.File) *shownPicture {
	if p := picture.Of(file); p != nil {
		return &shownPicture{template.URL(p.Src), p.Alt}
	}
	return nil
}

func load(v *site.Visit, view classpage.View) (site.Page, error) {
	s := slide{View: view}
	return site.Page{
		Title: v.T("Projector"), Layout: site.Bare, Styles: styles, Scripts: []string{"projector/static/projector.js"}, Data: &s,
	}, s.choose(v)
}

// isNews reports whether a notice takes the screen by itself: for a while, and
// only until the class moves on.
func (s *slide) isNews(n commands.Notice) bool {
	const stays = 15 * time.Minute
	movedOn := slices.ContainsFunc(s.Set, func(c commands.Call) bool { return c.Moved.After(n.Posted) })
	return s.Vote == "" && !movedOn && time.Since(n.Posted) < stays
}

// choose fills in what the address asks for or, failing that, what is going on.
func (s *slide) choose(v *site.Visit) (err error) {
	match, notice := v.R.FormValue("match"), v.R.FormValue("notice")
	if match != "" {
		if s.Board, err = boardOf(v, match); !errors.Is(err, commands.ErrNoBoard) {
			return err
		}
	}
	i := slices.IndexFunc(s.Notices, func(n commands.Notice) bool {
		return !n.Own && (n.ID == notice || notice == "" && s.isNews(n))
	})
	switch {
	case v.R.FormValue("show") == "code":
		return nil
	case i >= 0:
		s.Notice = &s.Notices[i]
		return nil
	case s.Vote != "":
		s.Count, err = countOf(v)
		return err
	}
	s.Lesson, err = lessonOf(v)
	asPupil := v.Request()
	asPupil.Manager = false
	pinned, failed := v.Site.Service.Pinned(v.Context(), asPupil)
	for _, m := range pinned {
		s.Pinned = append(s.Pinned, commands.Message{Text: m.Text})
	}
	return cmp.Or(err, failed)
}

func boardOf(v *site.Visit, match string) (*board, error) {
	b, err := v.Site.Service.Board(v.Context(), v.Request(), commands.BoardQuery{Match: match, Watching: true})
	if err != nil {
		return nil, err
	}
	nameless := markup.Reader{Language: v.Language, Name: func(string) string { return v.T("Player") }}
	return &board{Title: nameless.Plain(b.Title), Setup: b.Setup, Status: nameless.HTML(b.Status), Last: nameless.HTML(b.Last), Picture: pictureOf(b.Picture)}, nil
}

// A lesson is how far the class has got, with nothing of any one pupil.
type lesson struct {
	commands.Assignment
	Joined, Finished int
}

func lessonOf(v *site.Visit) (*lesson, error) {
	assignments, err := v.Site.Service.Assignments(v.Context(), v.Request())
	if len(assignments) == 0 || assignments[0].Homework {
		return nil, err
	}
	wall, err := v.Site.Service.Wall(v.Context(), v.Request(), assignments[0].ID)
	l := &lesson{Assignment: wall.Assignment, Joined: len(wall.Pupils)}
	for _, pupil := range wall.Pupils {
		if pupil.Finished {
			l.Finished++
		}
	}
	return l, err
}
