// Package games is the pages on which the games are browsed, and set up to be played.
package games

import (
	"embed"
	"html/template"
	"slices"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/forms"
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = classpage.Templates(files)

// Mount adds the list of games, each game's page, and their pictures.
func Mount(s *site.Site) {
	s.Assets("games", files)
	s.Link(site.Link{Path: "/games", Label: say.T("Games"), Access: site.Member})
	s.Handle("GET /games", site.Member, list)
	s.Handle("GET /games/{game}", site.Member, show)
	s.Handle("GET /setup", site.Member, preview)
	s.Handle("GET /cover", site.Member, newCovers().serve)
}

// Families splits a list of games into its families.
func Families(games []commands.Game) (families [][]commands.Game) {
	for i, game := range games {
		if i == 0 || game.Family != games[i-1].Family {
			families = append(families, nil)
		}
		families[len(families)-1] = append(families[len(families)-1], game)
	}
	return families
}

func list(v *site.Visit) error {
	games, err := v.Site.Service.Games(v.Context(), v.Request())
	if err != nil {
		return err
	}
	return v.Page(pages, "games", site.Page{Title: v.T("Games"), Layout: site.Wide, Data: Families(games)})
}

// A gamePage is the data of the template "game".
type gamePage struct {
	markup.Reader
	Game       commands.Game
	Problem    template.HTML // with the setup that was asked for
	Classmates []site.Person
	Levels     []commands.Item
	Clocks     []commands.Item
}

func show(v *site.Visit) error {
	r, page := v.Request(), gamePage{Reader: classpage.Reader(v)}
	var err error
	if page.Game, err = v.Site.Service.Game(v.Context(), r, v.R.PathValue("game")); err != nil {
		return refusedAs(site.ErrNotFound, err)
	}
	if setup := v.R.FormValue("setup"); setup != "" {
		game, err := v.Site.Service.Game(v.Context(), r, setup)
		if reason, refused := classpage.Refusal(err); refused {
			page.Problem = page.HTML(reason)
		} else if page.Game = game; err != nil {
			return err
		}
	}
	if page.Classmates, err = v.People(); err != nil {
		return err
	}
	page.Classmates = slices.DeleteFunc(page.Classmates, func(p site.Person) bool { return p.ID == v.Person.ID })
	page.Levels, page.Clocks = forms.Items(v, "play", "level"), forms.Items(v, "play", "clock")
	return v.Page(pages, "game", site.Page{
		Title: page.Game.Title, Layout: site.Wide, Data: page,
		Styles: classpage.Styles("games/static/game.css"), Scripts: []string{"games/static/game.js"},
	})
}

// refusedAs returns an error of the site's in place of a refusal.
func refusedAs(instead, err error) error {
	if _, refused := classpage.Refusal(err); refused {
		return instead
	}
	return err
}

// preview answers with the parts of a game's page that depend on its setup.
func preview(v *site.Visit) error {
	reader := classpage.Reader(v)
	game, err := v.Site.Service.Game(v.Context(), v.Request(), v.R.FormValue("setup"))
	if reason, refused := classpage.Refusal(err); refused {
		return v.JSON(map[string]any{"problem": reader.HTML(reason)})
	}
	if err != nil {
		return err
	}
	parts := map[string]template.HTML{}
	for _, name := range []string{"game-heading", "game-picture", "game-rules", "game-choices", "game-more"} {
		if parts[name], err = v.HTML(pages, name, gamePage{Reader: reader, Game: game}); err != nil {
			return err
		}
	}
	return v.JSON(map[string]any{"setup": game.Setup, "parts": parts})
}
