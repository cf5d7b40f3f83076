// Package entrance is the pages by which people get in: with a class's code and
// a nickname, with a card, or with the teacher's link.
//
// The secret of a card or a link comes after the # of its URL. So it is in no
// proxy's log and no Referer, and a program that previews the link signs nobody in.
package entrance

import (
	"embed"
	"errors"
	"net/http"
	"strings"
	"time"

	"referee/bot/web/internal/roster"
	"referee/bot/web/internal/site"
	"referee/rules/say"
)

//go:embed static templates
var files embed.FS

var pages = site.Templates(files, "templates/*.html")

// CardURL returns the link that a card's QR code holds.
func CardURL(base, code string) string { return base + "/card#" + code }

// TeacherURL returns a teacher's link.
func TeacherURL(base, code string) string { return base + "/teacher#" + code }

type entrance struct {
	roster  *roster.Roster
	guesses *guesses
}

// Mount adds the pages to a site.
func Mount(s *site.Site) {
	e := entrance{s.Roster, newGuesses()}
	s.Assets("entrance", files)
	s.Handle("GET /{$}", site.Anyone, e.front)
	for _, way := range []string{"join", "card", "teacher"} {
		s.Handle("GET /"+way, site.Anyone, func(v *site.Visit) error { return e.askCode(v, form{Way: way}, nil) })
	}
	s.Handle("POST /enter", site.Anyone, e.enter)
	s.Handle("GET /join/{code}", site.Anyone, e.join)
	s.Handle("POST /join/{code}", site.Anyone, e.join)
	s.Handle("POST /sign-out", site.Anyone, signOut)
	s.Handle("GET /privacy", site.Anyone, func(v *site.Visit) error {
		v.Recognise()
		return v.Page(pages, "privacy", site.Page{Title: v.T("What Referee keeps about you")})
	})
}

// A form is what the entrance's templates show.
type form struct {
	Way     string // the page that was opened: "join", "card" or "teacher"
	Class   site.Class
	Typed   string
	Shared  bool
	Problem say.Text
	Taken   bool     // the problem is that somebody has that nickname
	Current *visitor // who is signed in on this device already
}

type visitor struct {
	Name, Home string
	Owner      bool
}

// signedIn returns whoever is signed in on the device, or nil.
func (e entrance) signedIn(v *site.Visit) *visitor {
	if owner, _ := e.roster.IsOwner(v.Context(), v.Token()); owner {
		return &visitor{v.T("Teacher"), homeOf(v.Token()), true}
	}
	// If the store cannot be read, signing in will say so.
	if _, person, err := e.roster.Identify(v.Context(), v.Token(), v.Token().Class()); err == nil {
		return &visitor{person.Name, homeOf(v.Token()), false}
	}
	return nil
}

func homeOf(token roster.Token) string {
	if token.Class() == "" {
		return "/classes"
	}
	return site.ClassPath(token.Class()) + "/"
}

func (e entrance) front(v *site.Visit) error {
	if current := e.signedIn(v); current != nil {
		return v.Redirect(current.Home)
	}
	return e.askCode(v, form{Way: "join"}, nil)
}

func (e entrance) askCode(v *site.Visit, f form, problem error) error {
	return e.show(v, "code", v.T("Join your class"), f, problem)
}

// show shows a form, with the visitor's mistake if they have made one.
func (e entrance) show(v *site.Visit, name, title string, f form, problem error) error {
	var status int
	if status, f.Problem = site.Explain(problem); problem != nil && status == 0 {
		return problem
	}
	f.Current = e.signedIn(v)
	nameBrowser(v)
	return v.Page(pages, name, site.Page{
		Title: title, Status: status, Data: f, Layout: site.Bare,
		Styles: []string{"entrance/static/entrance.css"}, Scripts: []string{"entrance/static/entrance.js"},
	})
}

var (
	errNotACode = site.Refuse(http.StatusUnprocessableEntity,
		say.T("A class code has {short} letters, and the code on a card has {long}. Check yours, and try again.",
			"short", roster.ClassCodeLength, "long", roster.CardCodeLength))
	errWrongCode = site.Refuse(http.StatusNotFound, say.T("That code is not right. Check each letter, or ask your teacher."))
	errWrongLink = site.Refuse(http.StatusNotFound,
		say.T("That teacher's link no longer works. For a new one, run “referee classroom --new-link” on the computer that serves this classroom."))
	errTooFast = site.Refuse(http.StatusTooManyRequests, say.T("There have been too many wrong codes. Wait a minute, and try again."))
)

// enter takes a code of any kind, or a whole link that has been pasted.
func (e entrance) enter(v *site.Visit) error {
	typed := v.R.PostFormValue("code")
	code, stay := roster.TidyCode(typed[strings.LastIndexAny(typed, "#/")+1:]), stayOf(v)
	var token roster.Token
	var err error
	switch len(code) {
	case roster.ClassCodeLength:
		if _, err = e.classWithCode(v, code); err == nil && stay == roster.Briefly {
			return v.Redirect("/join/" + code + "?shared=on")
		} else if err == nil {
			return v.Redirect("/join/" + code)
		}
	case roster.CardCodeLength:
		err = e.guess(v, func() (err error) {
			token, err = e.roster.UseCard(v.Context(), code, stay)
			return err
		})
	case roster.LinkCodeLength: // too long to guess, so pupils' mistakes never keep the teacher out
		typed = ""
		if token, err = e.roster.UseLink(v.Context(), code, v.Token(), stay); errors.Is(err, roster.ErrUnknown) {
			err = errWrongLink
		}
	default:
		err = errNotACode
	}
	if err != nil {
		return e.askCode(v, form{Way: "join", Typed: typed, Shared: stay == roster.Briefly}, err)
	}
	return signIn(v, token)
}

// guess looks a code up, if the visitor has a guess left.
func (e entrance) guess(v *site.Visit, lookUp func() error) error {
	refund, ok := e.guesses.take(time.Now(), v.Address(), browserOf(v))
	if !ok {
		v.W.Header().Set("Retry-After", "60")
		return errTooFast
	}
	err := lookUp()
	if errors.Is(err, roster.ErrUnknown) {
		return errWrongCode
	}
	refund()
	return err
}

func (e entrance) classWithCode(v *site.Visit, code string) (class site.Class, err error) {
	err = e.guess(v, func() error {
		class, err = e.roster.ClassWithCode(v.Context(), code)
		return err
	})
	if err == nil && class.Closed {
		err = roster.ErrClosed
	}
	return class, err
}

// join asks for a nickname, and takes it.
func (e entrance) join(v *site.Visit) error {
	class, err := e.classWithCode(v, roster.TidyCode(v.R.PathValue("code")))
	if err != nil {
		return e.askCode(v, form{Way: "join"}, err)
	}
	v.SpeakAsIn(class.ID, "")
	f := form{Class: class, Typed: v.R.PostFormValue("name"), Shared: stayOf(v) == roster.Briefly}
	if v.R.Method == http.MethodPost {
		// Whoever comes Back to the form has joined already.
		if _, me, err := e.roster.Identify(v.Context(), v.Token(), class.ID); err == nil && !me.Teacher && strings.EqualFold(me.Name, roster.TidyName(f.Typed)) {
			return v.Redirect(homeOf(v.Token()))
		}
		var token roster.Token
		if token, err = e.roster.Join(v.Context(), class.ID, f.Typed, v.R.PostFormValue("nonce"), stayOf(v)); err == nil {
			return signIn(v, token)
		}
		if taken, ok := errors.AsType[*roster.NameTakenError](err); ok {
			f.Typed, f.Taken = taken.Free, true
		}
	}
	return e.show(v, "nickname", class.Name, f, err)
}

func stayOf(v *site.Visit) roster.Stay {
	if v.R.FormValue("shared") != "" {
		return roster.Briefly
	}
	return roster.AllYear
}

func signIn(v *site.Visit, token roster.Token) error {
	if err := v.SignIn(token, stayOf(v)); err != nil {
		return err
	}
	return v.Redirect(homeOf(token))
}

func signOut(v *site.Visit) error {
	if err := v.SignOut(); err != nil {
		return err
	}
	return v.Redirect("/")
}
