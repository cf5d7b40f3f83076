package classroom

import (
	"bufio"
	"bytes"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// What is here makes the requests that the pages' scripts make, with no browser.

// An Answer is what a command or a press gets.
type Answer struct {
	Match   string // the match whose page comes next, if any
	Refused bool
	HTML    string
	Board   *Board
}

// A Board is a match's page, as its script is given it.
type Board struct {
	Stage, Typed string
	YourTurn     bool
	Revision     uint64
	Parts        map[string]string
	Picture      struct {
		Src, Alt string
		Targets  []Control
	}
}

// A Control is a button, or a shape in a picture.
type Control struct{ Control, Label string }

var (
	button = regexp.MustCompile(`(?s)<(?:button[^>]* data-control|option value)="([^"]+)">(?:<span>)?([^<]*)`)
	tag    = regexp.MustCompile(`<[^>]*>`)
)

// ControlsIn lists the enabled controls in a piece of a page.
func ControlsIn(page string) (controls []Control) {
	for _, match := range button.FindAllStringSubmatch(page, -1) {
		controls = append(controls, Control{html.UnescapeString(match[1]), html.UnescapeString(match[2])})
	}
	return controls
}

// TextIn returns a piece of a page without its tags.
func TextIn(page string) string { return html.UnescapeString(tag.ReplaceAllString(page, "")) }

// Choices lists what the user can tap, on the picture and under it.
func (b Board) Choices() []Control {
	return slices.Concat(b.Picture.Targets, ControlsIn(b.Parts["menu"]))
}

// Controls is Choices, and every other button on the page.
func (b Board) Controls() []Control {
	return slices.Concat(b.Choices(), ControlsIn(b.Parts["question"]+b.Parts["tools"]))
}

// Run sends a command's form. Its options come in pairs.
func (u *User) Run(command string, options ...string) Answer {
	u.school.tb.Helper()
	form := url.Values{}
	for pair := range slices.Chunk(options, 2) {
		form.Set(pair[0], pair[1])
	}
	return u.answer(u.Post("/do/"+command, form))
}

// Tap presses a control on a match's page.
func (u *User) Tap(match, control string, values ...string) Answer {
	u.school.tb.Helper()
	return u.answer(u.Post("/match/"+match+"/press", url.Values{"control": {control}, "value": values}))
}

// PressInPanel presses a control of an earlier answer.
func (u *User) PressInPanel(control string) Answer {
	u.school.tb.Helper()
	return u.answer(u.Post("/press", url.Values{"control": {control}, "private": {"on"}}))
}

func (u *User) answer(r Response) (a Answer) {
	u.school.tb.Helper()
	if err := json.Unmarshal([]byte(r.Body), &a); err != nil {
		u.school.tb.Errorf("%s answers %d: %s", r.URL.Path, r.Status, TextIn(r.Body))
	}
	return a
}

// Board loads a match's page.
func (u *User) Board(match string) (b Board) {
	u.school.tb.Helper()
	_, state, _ := strings.Cut(u.Get("/match/"+match).Body, `id="state">`)
	u.school.check(json.NewDecoder(strings.NewReader(state)).Decode(&b))
	return b
}

// Challenge starts a game in which the user moves first, and returns its ID.
func (u *User) Challenge(rival *User, setup string) string {
	u.school.tb.Helper()
	asked := u.Run("play", "game", setup, "opponent", rival.ID, "first", "me")
	if asked.Match == "" {
		u.school.tb.Fatalf("there is no challenge: %s", TextIn(asked.HTML))
	}
	controls := rival.Board(asked.Match).Controls()
	rival.Tap(asked.Match, controls[slices.IndexFunc(controls, func(c Control) bool { return c.Label == "Accept" })].Control)
	return asked.Match
}

// A Stream is a page's server-sent events.
type Stream struct {
	io.Closer
	lines *bufio.Reader
}

// Follow opens a stream, which lasts until it is closed or the test ends.
func (u *User) Follow(path string) Stream {
	u.school.tb.Helper()
	response := u.Open(http.MethodGet, path+"?events", "", nil) //nolint:bodyclose // The stream's user does.
	if response.Header.Get("Content-Type") != "text/event-stream" {
		u.school.tb.Errorf("%s answers %s, and is no stream", path, response.Status)
	}
	return Stream{response.Body, bufio.NewReader(response.Body)}
}

// Next waits for an event and decodes it. It reports false if the stream has ended.
func (s Stream) Next(into any) bool {
	for {
		line, err := s.lines.ReadBytes('\n')
		if err != nil {
			return false
		}
		if data, ok := bytes.CutPrefix(line, []byte("data:")); ok {
			return json.Unmarshal(data, into) == nil
		}
	}
}
