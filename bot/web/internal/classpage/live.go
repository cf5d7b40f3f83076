package classpage

import (
	"context"
	"html/template"
	"reflect"
	"time"

	"referee/bot/web/internal/live"
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/panel"
	"referee/bot/web/internal/site"
	"referee/commands"
)

// A View is what every live page knows. It is made afresh after each change.
type View struct {
	markup.Reader
	commands.ClassState
}

// Shared shows a message that is not the visitor's alone.
func (w View) Shared(m commands.Message, notice string) template.HTML {
	return panel.Shared(w.Reader, m, notice)
}

// A Page keeps itself up to date with its class. The same address serves it and,
// with the parameter "events", its changes.
type Page struct {
	Templates *site.Set
	Name      string // of the whole page's template

	// Regions are the templates that can change. The page has each of them inside
	// an element whose data-live is its name.
	Regions []string

	// Gap is the least time between two looks at the class. A move in any game is a change.
	Gap time.Duration

	// Changes, if set, names all that the regions depend on. While that stays the same, they are not loaded.
	Changes func(commands.ClassState) string

	// Load returns the page as it is now.
	Load func(*site.Visit, View) (site.Page, error)
}

// An update is one event of a page's stream.
type update struct {
	Regions map[string]template.HTML `json:"regions"` // those that have changed
	Alerts  alerts                   `json:"alerts"`
}

// Serve answers with the page, or with its stream.
func (p Page) Serve(v *site.Visit) error {
	if v.R.Form.Has("events") {
		s := &stream{page: p, visit: v, sent: map[string]template.HTML{}}
		return live.States(v, v.Site.Service.WatchClass(v.Request()), s.next)
	}
	state, err := v.Site.Service.ClassState(v.Context(), v.Request())
	if err != nil {
		return err
	}
	page, err := p.Load(v, View{Reader(v), state})
	if err != nil {
		return err
	}
	page.Styles, page.Scripts = Styles(page.Styles...), append(page.Scripts, "classpage/static/live.js")
	return v.Page(p.Templates, p.Name, page)
}

// Styles lists what a page with panels needs, and then its own.
func Styles(own ...string) []string {
	return append([]string{"panel/static/panel.css", "picture/static/picture.css"}, own...)
}

// A stream is what one open page has been told so far.
type stream struct {
	page  Page
	visit *site.Visit

	looked  time.Time
	changes string
	alerts  alerts
	sent    map[string]template.HTML
}

// next returns the next [update], or nil if the page would stay as it is.
func (s *stream) next(ctx context.Context) (any, error) {
	select {
	case <-time.After(s.page.Gap - time.Since(s.looked)):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	s.looked = time.Now()
	state, err := s.visit.Site.Service.ClassState(ctx, s.visit.Request())
	if err != nil {
		return nil, err
	}
	next := update{Alerts: alertsOf(s.visit, state)}
	if next.Regions, err = s.changedRegions(state); err != nil || len(next.Regions) == 0 && reflect.DeepEqual(next.Alerts, s.alerts) {
		return nil, err
	}
	s.alerts = next.Alerts
	return next, nil
}

func (s *stream) changedRegions(state commands.ClassState) (map[string]template.HTML, error) {
	changed := map[string]template.HTML{}
	if s.page.Changes != nil {
		was := s.changes
		if s.changes = s.page.Changes(state); s.changes == was && len(s.sent) > 0 {
			return changed, nil
		}
	}
	page, err := s.page.Load(s.visit, View{Reader(s.visit), state})
	if err != nil {
		return nil, err
	}
	for _, region := range s.page.Regions {
		html, err := s.visit.HTML(s.page.Templates, region, page.Data)
		if err != nil {
			return nil, err
		}
		if was, ok := s.sent[region]; !ok || was != html {
			s.sent[region], changed[region] = html, html
		}
	}
	return changed, nil
}
