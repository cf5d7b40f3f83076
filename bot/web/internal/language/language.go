// Package language is the page behind the globe in the top bar. There anyone
// chooses their language, and a teacher the class's language and time zone.
package language

import (
	"embed"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/site"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = site.Templates(files, "templates/*.html")

// Mount adds the page, and the route that takes its forms.
func Mount(s *site.Site) {
	s.Assets("language", files)
	s.Handle("GET /language", site.Member, func(v *site.Visit) error { return show(v, v.R.Referer(), "") })
	s.Handle("POST /language", site.Member, choose)
}

// A page is the data of the template "language".
type page struct {
	Own, Class choices
	TimeZone   string
	Back       string // the page to return to
	Problem    template.HTML
}

// choices is the data of the template of that name.
type choices struct {
	Languages []*say.Language
	Current   string // a tag, or "" if none is chosen
}

func show(v *site.Visit, from string, problem template.HTML) error {
	class, err := v.Site.Service.ClassState(v.Context(), v.Request())
	if err != nil {
		return err
	}
	shown := site.Page{Title: v.T("Language"), Styles: []string{"language/static/language.css"}, Data: page{
		Own: choices{say.Languages(), v.Language.String()}, Class: choices{say.Languages(), class.Language},
		TimeZone: class.TimeZone, Back: wayBack(v, from), Problem: problem,
	}}
	if problem != "" {
		shown.Status = http.StatusUnprocessableEntity
	}
	return v.Page(pages, "language", shown)
}

// choose passes a form on to /settings, which knows who may change what.
func choose(v *site.Visit) error {
	r, from := v.Request(), v.R.PostFormValue("back")
	r.Command, r.Options = "settings", map[string]string{}
	for _, option := range []string{"language", "for", "timezone"} {
		if value := strings.TrimSpace(v.R.PostFormValue(option)); value != "" {
			r.Options[option] = value
		}
	}
	if reply := v.Site.Service.Handle(v.Context(), r); reply.Refused {
		return show(v, from, classpage.Reader(v).HTML(reply.Message.Text))
	}
	return v.Redirect(wayBack(v, from))
}

// wayBack returns the path of an address within the visitor's class, and for any other, their first page.
func wayBack(v *site.Visit, address string) string {
	if from, err := url.Parse(address); err == nil && strings.HasPrefix(from.Path, v.Path("/")) && !strings.Contains(from.Path, "..") {
		return from.RequestURI()
	}
	return v.Path("/")
}
