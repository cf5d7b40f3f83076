package site

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"referee/bot/web/internal/roster"
	"referee/commands"
	"referee/rules/say"
)

type (
	// A Class is a server with one channel, and its ID is that of both.
	Class = roster.Class

	// A Person is a pupil or a teacher.
	Person = roster.Person
)

// personHeader comes with each request from a script, and names whom its page was made for.
const personHeader = "Referee-Person"

// A Visit is one request, and who made it.
type Visit struct {
	W    http.ResponseWriter
	R    *http.Request
	Site *Site

	Language *say.Language

	// These are set on the routes of a class.
	Class  Class
	Person Person

	received time.Time
	names    map[string]string
}

func (s *Site) newVisit(w http.ResponseWriter, r *http.Request) *Visit {
	v := &Visit{W: w, R: r, Site: s, received: time.Now()}
	v.Language = s.Service.LanguageFor(v.Request())
	return v
}

// asked returns the language that the browser asks for, or nil.
func (v *Visit) asked() *say.Language { return say.Negotiate(v.R.Header.Get("Accept-Language")) }

// Recognise lets a page outside any class speak the language of whoever is signed in on the device.
func (v *Visit) Recognise() {
	if class, person, err := v.Site.Roster.Identify(v.Context(), v.Token(), v.Token().Class()); err == nil {
		v.SpeakAsIn(class.ID, person.ID)
	}
}

// SpeakAsIn gives the visit the language that a person gets in a class. For a newcomer, the person is "".
func (v *Visit) SpeakAsIn(class, person string) {
	v.Language = v.Site.Service.LanguageFor(commands.Request{Language: v.asked(), Guild: class, User: person})
}

// Context ends when the client goes, the server stops, or the visitor is signed
// out or removed.
func (v *Visit) Context() context.Context { return v.R.Context() }

// Request returns a request from the visitor, with nothing yet asked. If they
// send the header Idempotency-Key twice, both requests have the same ID.
func (v *Visit) Request() commands.Request {
	id := sha256.Sum256([]byte(v.Person.ID + " " + cmp.Or(v.R.Header.Get("Idempotency-Key"), rand.Text())))
	r := commands.Request{
		ID: fmt.Sprintf("%x", id[:12]), Received: v.received, Language: v.asked(),
		Guild: v.Class.ID, Channel: v.Class.ID,
		User: v.Person.ID, Name: v.Person.Name, Manager: v.Person.Teacher,
	}
	if v.Person.Owner {
		r.GuildLanguage = r.Language
	}
	return r
}

// People lists the visitor's class by name.
func (v *Visit) People() ([]Person, error) { return v.Site.Roster.People(v.Context(), v.Class.ID) }

// NameOf returns the name of somebody in the visitor's class, or "" for anybody else.
func (v *Visit) NameOf(id string) string {
	name, known := v.names[id]
	if !known {
		if v.names == nil {
			v.names = map[string]string{}
		}
		person, _ := v.Site.Roster.Person(v.Context(), v.Class.ID, id) // a page does without a name that cannot be read
		name, v.names[id] = person.Name, person.Name
	}
	return name
}

// T puts a message into the visitor's language.
func (v *Visit) T(template string, args ...any) string { return v.Language.T(template, args...) }

// Path joins parts into a path within the visitor's class.
func (v *Visit) Path(parts ...string) string { return ClassPath(v.Class.ID) + strings.Join(parts, "") }

// ClassPath is what the paths within a class start with.
func ClassPath(class string) string { return "/c/" + class }

// JoinCode returns the class's code, as it is shown.
func (v *Visit) JoinCode() string { return roster.Grouped(v.Class.Code) }

// JoinURL returns the link that lets a new pupil into the class.
func (v *Visit) JoinURL() string { return v.BaseURL() + "/join/" + v.Class.Code }

// BaseURL returns the address to give to other devices. On a computer with
// several, the one that the visitor has used is known to work.
func (v *Visit) BaseURL() string {
	used, err := netip.ParseAddrPort(v.R.Host)
	if v.Site.Public == nil && err == nil && used.Addr().IsGlobalUnicast() {
		return "http://" + used.String()
	}
	return v.Site.URL()
}

// Redirect sends the visitor to another page.
func (v *Visit) Redirect(url string) error {
	http.Redirect(v.W, v.R, url, http.StatusSeeOther)
	return nil
}

// JSON answers with a value.
func (v *Visit) JSON(value any) error {
	body, err := json.Marshal(value)
	if err == nil {
		v.send(http.StatusOK, "application/json", body)
	}
	return err
}

// ReadJSON decodes the body of the request.
func (v *Visit) ReadJSON(into any) error { return badRequest(json.NewDecoder(v.R.Body).Decode(into)) }

// KeepWriting gives a stream time for its next write.
func (v *Visit) KeepWriting() {
	_ = http.NewResponseController(v.W).SetWriteDeadline(time.Now().Add(WriteTimeout)) // if this fails, so does the write
}

// Flush sends what has been written so far.
func (v *Visit) Flush() error { return http.NewResponseController(v.W).Flush() }

func (v *Visit) send(status int, contentType string, body []byte) {
	v.W.Header().Set("Content-Type", contentType)
	v.W.WriteHeader(status)
	_, _ = v.W.Write(body) // there is nobody to tell that the client has gone
}
