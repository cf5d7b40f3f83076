package web

import (
	"referee/bot/web/internal/board"
	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/desk"
	"referee/bot/web/internal/entrance"
	"referee/bot/web/internal/forms"
	"referee/bot/web/internal/games"
	"referee/bot/web/internal/home"
	"referee/bot/web/internal/language"
	"referee/bot/web/internal/live"
	"referee/bot/web/internal/office"
	"referee/bot/web/internal/panel"
	"referee/bot/web/internal/picture"
	"referee/bot/web/internal/projector"
	"referee/bot/web/internal/site"
)

// mount adds every group of pages. Their links stand in this order in the top bar.
func mount(s *site.Site) {
	live.Mount(s)
	picture.Mount(s)
	panel.Mount(s)
	classpage.Mount(s)
	board.Mount(s)
	entrance.Mount(s)
	home.Mount(s, desk.Serve)
	games.Mount(s)
	desk.Mount(s)
	projector.Mount(s)
	office.Mount(s)
	forms.Mount(s)
	language.Mount(s)
}
