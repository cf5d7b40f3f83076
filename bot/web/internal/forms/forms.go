// Package forms gives every command a page: a form made from its options, and its
// reply. So a new command needs no page of its own.
package forms

import (
	"embed"
	"net/http"
	"net/url"
	"strings"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = classpage.Templates(files)

// Mount adds the page of each command, and the route that runs it.
func Mount(s *site.Site) {
	s.Assets("forms", files)
	s.Link(site.Link{Path: "/do/puzzle", Label: say.T("Puzzles"), Access: site.Member})
	s.Handle("GET /do/{command}", site.Member, show)
	s.Handle("POST /do/{command}", site.Member, run)
}

// elsewhere holds the commands that other pages stand in for.
var elsewhere = map[string]string{
	"board": "/", "help": "/", "hint": "/", "move": "/", "resign": "/", "pause": "/", "resume": "/",
	"games": "/games", "play": "/games", "contest": "/games", "rules": "/games",
	"mydata": "/me", "forget": "/me",
}

// forTeachers holds those whose page is the teacher's. A pupil finds them at home.
var forTeachers = map[string]string{
	"lesson": "/plan", "homework": "/plan?for=homework", "plans": "/plan", "markbook": "/markbook", "tournament": "", "vote": "",
}

// onlyShow holds the commands that do no harm, so their page runs them as it opens.
var onlyShow = map[string]bool{"puzzle": true, "review": true, "profile": true, "leaderboard": true, "notebook": true, "settings": true, "invent": true}

// A commandPage is the data of the template "command".
type commandPage struct {
	commands.Command
	Fields []field
	AtOnce bool
}

func show(v *site.Visit) error {
	name, with := v.R.PathValue("command"), v.R.FormValue("with")
	own, teachers := forTeachers[name]
	switch to, moved := elsewhere[name]; {
	case to == "/games" && with != "":
		return v.Redirect(v.Path("/games/", url.PathEscape(strings.Fields(with + " x")[0]), "?setup=", url.QueryEscape(with)))
	case moved:
		return v.Redirect(v.Path(to))
	case teachers && !v.Person.Teacher:
		return v.Redirect(v.Path("/"))
	case own != "":
		return v.Redirect(v.Path(own))
	}
	command, ok := v.Site.Service.Command(v.Request(), name)
	if !ok {
		return site.ErrNotFound
	}
	page := commandPage{Command: command, Fields: fieldsOf(v, command, with)}
	// A link can fill in a form, but only its reader can send one that changes settings.
	page.AtOnce = onlyShow[name] && (name != "settings" || with == "") && (len(page.Fields) == 0 || !page.Fields[0].Required || with != "")
	layout := site.Column
	if onlyShow[name] && name != "settings" {
		layout = site.Wide
	}
	return v.Page(pages, "command", site.Page{
		Title: v.Language.Say(markup.Title(name)), Layout: layout, Data: page,
		Styles: classpage.Styles("forms/static/forms.css"), Scripts: []string{"forms/static/command.js"},
	})
}

func run(v *site.Visit) error {
	r := v.Request()
	command, ok := v.Site.Service.Command(r, v.R.PathValue("command"))
	// To be forgotten, a pupil must leave the class too, which their own page sees to.
	if !ok || command.Name == "forget" {
		return site.ErrNotFound
	}
	r.Command, r.Options = command.Name, map[string]string{}
	for _, o := range command.Options {
		value := v.R.PostFormValue(o.Name)
		if value == typedInstead {
			value = v.R.PostFormValue(o.Name + "-typed")
		}
		switch value = strings.TrimSpace(value); {
		case value != "" && o.Kind == commands.UserOption && v.NameOf(value) == "":
			return site.Refuse(http.StatusBadRequest, say.T("That person is not in this class."))
		case value != "" && isOffered(o):
			r.Options[o.Name] = value
		case o.Required:
			return site.Refuse(http.StatusBadRequest, say.T("Fill this in first: {question}", "question", o.About))
		}
	}
	return classpage.Answer(v, r)
}
