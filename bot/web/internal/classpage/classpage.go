// Package classpage is what the pages of a class share. It answers presses, keeps
// a page up to date, and tells every screen of a pause, a vote or a notice.
package classpage

import (
	"embed"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/panel"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

// Mount adds the routes that every page's script uses.
func Mount(s *site.Site) {
	s.Assets("classpage", files)
	s.Handle("POST /press", site.Member, func(v *site.Visit) error { return Answer(v, panel.ReadPress(v.R, v.Request())) })
	s.Handle("GET /state", site.Member, func(v *site.Visit) error {
		state, err := v.Site.Service.ClassState(v.Context(), v.Request())
		if err != nil {
			return err
		}
		return v.JSON(alertsOf(v, state))
	})
	s.Handle("GET /notices/{notice}", site.Member, showNotice)
}

// Answer has the service handle a request, and answers with its reply as a panel.
func Answer(v *site.Visit, r commands.Request) error {
	answer := panel.Of(v.Context(), Reader(v), v.Site.Service.Handle(v.Context(), r))
	answer.Reload = v.Site.Service.LanguageFor(r) != v.Language
	return v.JSON(answer)
}

// Reader is the visitor, who may know the names in their class as they are now.
func Reader(v *site.Visit) markup.Reader {
	names := sync.OnceValue(func() map[string]string {
		people, _ := v.People() // a page does without names that cannot be read
		names := map[string]string{}
		for _, person := range people {
			names[person.ID] = person.Name
		}
		return names
	})
	return markup.Reader{Language: v.Language, Commands: v.Path("/do/"), Name: func(user string) string { return names()[user] }}
}

// Refusal returns what to tell the visitor, if an error is their own mistake.
func Refusal(err error) (string, bool) {
	refusal, ok := errors.AsType[commands.Refusal](err)
	return string(refusal), ok
}

// alerts are what class.js shows over any page.
type alerts struct {
	Language string `json:"language"` // that the visitor now reads

	Paused bool            `json:"paused"`
	Voting bool            `json:"voting"`
	Set    []commands.Call `json:"set,omitempty"`
	Notice noticeHeader    `json:"notice,omitzero"`
}

type noticeHeader struct {
	ID       string `json:"id"`
	Headline string `json:"headline"`
	Match    string `json:"match,omitempty"` // that it is about
	Asks     bool   `json:"asks,omitempty"`  // it has buttons
}

// newsFor is how long a notice is called to the attention of those who have not seen it.
const newsFor = 15 * time.Minute

func alertsOf(v *site.Visit, state commands.ClassState) alerts {
	pupil := !v.Person.Teacher
	a := alerts{Language: v.Site.Service.LanguageFor(v.Request()).String(), Paused: pupil && state.Paused, Voting: pupil && state.Vote != ""}
	if pupil {
		a.Set = state.Set
	}
	if len(state.Notices) > 0 && time.Since(state.Notices[0].Posted) < newsFor {
		n := state.Notices[0]
		a.Notice = noticeHeader{n.ID, View{Reader: Reader(v)}.Headline(n.Message), n.Match, len(n.Message.Rows) > 0}
	}
	return a
}

// Headline returns a message's first line, as plain text.
func (w View) Headline(m commands.Message) string {
	first, _, _ := strings.Cut(m.Text, "\n")
	return w.Plain(strings.TrimLeft(first, "# "))
}

func showNotice(v *site.Visit) error {
	state, err := v.Site.Service.ClassState(v.Context(), v.Request())
	i := slices.IndexFunc(state.Notices, func(n commands.Notice) bool { return n.ID == v.R.PathValue("notice") })
	switch {
	case err != nil:
		return err
	case i < 0:
		return site.Refuse(http.StatusNotFound, say.T("That notice has been taken down."))
	}
	return v.JSON(panel.Answer{HTML: panel.Shared(Reader(v), state.Notices[i].Message, state.Notices[i].ID)})
}

// Noticeboard returns the notices that say more than the tile of a match does.
func (w View) Noticeboard() []commands.Notice {
	return slices.DeleteFunc(slices.Clone(w.Notices), func(n commands.Notice) bool { return n.Match != "" && len(n.Message.Rows) == 0 })
}
