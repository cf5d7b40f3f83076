package site

import (
	"cmp"
	"crypto/rand"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var ownPages = Templates(files, "templates/*.html")

// A Layout says how much of the screen a page takes.
type Layout string

// All but Bare have the top bar.
const (
	Column Layout = "column" // as wide as is easy to read
	Wide   Layout = "wide"
	Full   Layout = "full" // exactly the rest of the screen, with no padding
	Bare   Layout = "bare"
)

// A Page says how a template is to be wrapped.
type Page struct {
	Title           string
	Styles, Scripts []string // under /assets/, such as "board/static/match.js"
	Layout          Layout   // "" is Column
	Status          int      // 0 is OK
	Data            any      // the template's dot
}

// A Set is a group of templates. Besides any functions of its own, it has:
//
//	T      a message and its arguments, as plain text in the visitor's language
//	say    the same for a [say.Text]
//	path   [Visit.Path]
//	action a path for a form, which works only for the visitor that it was shown to
//	nonce  a random value, by which a form that is sent twice can be known
//	visit  the [Visit]
type Set struct {
	master func() *template.Template // parsed when it is first needed
	idle   chan *boundSet
}

// A boundSet is a copy of a set, whose functions serve one visit at a time.
type boundSet struct {
	*template.Template
	visit *Visit
}

// T passes on a message from a template, where it has been extracted.
func (b *boundSet) T(message string, args ...any) string { return b.visit.T(message, args...) }

func (b *boundSet) funcs() template.FuncMap {
	return template.FuncMap{
		"T":      b.T,
		"say":    func(text say.Text) string { return b.visit.Language.Say(text) },
		"path":   func(parts ...string) string { return b.visit.Path(parts...) },
		"action": func(parts ...string) string { return b.visit.Path(parts...) + "?as=" + b.visit.Person.ID },
		"nonce":  rand.Text,
		"visit":  func() *Visit { return b.visit },
	}
}

// Templates is the set of files that match a pattern. If they are malformed, its
// first use panics.
func Templates(from fs.FS, pattern string, funcs ...template.FuncMap) *Set {
	parse := func() *template.Template {
		master := template.New("").Funcs(new(boundSet).funcs())
		for _, own := range funcs {
			master.Funcs(own)
		}
		return template.Must(master.ParseFS(from, pattern))
	}
	return &Set{master: sync.OnceValue(parse), idle: make(chan *boundSet, 16)}
}

// With adds the templates of other files to a set, and returns it.
func (s *Set) With(from fs.FS, pattern string) *Set {
	earlier := s.master
	s.master = sync.OnceValue(func() *template.Template { return template.Must(earlier().ParseFS(from, pattern)) })
	return s
}

// HTML executes a template.
func (v *Visit) HTML(set *Set, name string, data any) (template.HTML, error) {
	var bound *boundSet
	select {
	case bound = <-set.idle:
	default:
		bound = new(boundSet)
		bound.Template = template.Must(set.master().Clone()).Funcs(bound.funcs()) // the master is never executed
	}
	var html strings.Builder
	bound.visit = v
	err := bound.ExecuteTemplate(&html, name, data)
	bound.visit = nil
	select {
	case set.idle <- bound:
	default:
	}
	return template.HTML(html.String()), err //nolint:gosec // html/template wrote it.
}

// Fragment answers with a template alone.
func (v *Visit) Fragment(set *Set, name string, data any) error {
	return v.sendHTML(http.StatusOK, set, name, data)
}

// Page answers with a template, in the layout.
func (v *Visit) Page(set *Set, name string, p Page) error {
	content, err := v.HTML(set, name, p.Data)
	if err != nil {
		return err
	}
	p.Layout = cmp.Or(p.Layout, Column)
	return v.sendHTML(cmp.Or(p.Status, http.StatusOK), ownPages, "layout", struct {
		Page
		Content template.HTML
		Tabs    []tab
		Words   map[string]string
	}{p, content, v.tabs(), v.Site.scripts.in(v.T)})
}

func (v *Visit) sendHTML(status int, set *Set, name string, data any) error {
	html, err := v.HTML(set, name, data)
	if err == nil {
		v.send(status, "text/html; charset=utf-8", []byte(html))
	}
	return err
}

// A tab is a [Link], as one visitor sees it.
type tab struct {
	Path    string
	Label   say.Text
	Current bool
}

func (v *Visit) tabs() (tabs []tab) {
	for _, l := range v.Site.links {
		if v.Person.ID != "" && (l.Access != Teacher || v.Person.Teacher) {
			path := v.Path(l.Path)
			tabs = append(tabs, tab{path, l.Label, v.R.URL.Path == path || strings.HasPrefix(v.R.URL.Path, path+"/")})
		}
	}
	return tabs
}
