package web

import (
	"referee/bot/web/internal/entrance"
	"referee/bot/web/internal/live"
	"referee/bot/web/internal/office"
	"referee/bot/web/internal/picture"
	"referee/bot/web/internal/site"
)

// mount adds every group of pages. Their links stand in this order in the top bar.
func mount(s *site.Site) {
	live.Mount(s)
	picture.Mount(s)
	entrance.Mount(s)
	s.Handle("GET /{$}", site.Member, func(v *site.Visit) error { return v.Redirect(v.Path("/me")) })
	office.Mount(s)
}
