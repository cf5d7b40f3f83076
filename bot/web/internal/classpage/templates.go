package classpage

import (
	"html/template"
	"io/fs"
	"net/url"
	"slices"
	"time"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/site"
	"referee/rules/say"
)

// Templates is [site.Templates], with the pieces that pages share.
func Templates(own fs.FS) *site.Set {
	funcs := template.FuncMap{"title": markup.Title, "date": say.Date, "due": due, "cover": cover, "explorable": explorable, "offers": offers}
	return site.Templates(own, "templates/*.html", funcs).With(files, "templates/*.html")
}

func due(v *site.Visit, at time.Time) template.HTML {
	return markup.Reader{Language: v.Language}.Say(say.T("Due {when}", "when", say.Time(at)))
}

// cover returns the path of a setup's picture. A browser keeps that, so each language has its own.
func cover(v *site.Visit, setup string) string {
	return v.Path("/cover?", url.Values{"setup": {setup}, "lang": {v.Language.String()}}.Encode())
}

// A signpost leads to a command's page.
type signpost struct{ Command, Symbol string }

// explorable lists the commands that have no other link, of those that the service has.
func explorable(v *site.Visit) []signpost {
	return slices.DeleteFunc([]signpost{
		{"puzzle", "🧩"},
		{"notebook", "📓"},
		{"review", "🔍"},
		{"master", "🏅"},
		{"invent", "💡"},
		{"profile", "⭐"},
		{"leaderboard", "🏆"},
		{"settings", "⚙️"},
	}, func(s signpost) bool { return !offers(v, s.Command) })
}

func offers(v *site.Visit, command string) bool {
	_, ok := v.Site.Service.Command(v.Request(), command)
	return ok
}
