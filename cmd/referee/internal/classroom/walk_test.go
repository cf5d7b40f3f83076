package classroom_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/cmd/referee/internal/classroom"
	"referee/commands"
	"referee/store"
)

// These tests walk the server's table of routes, so they cover any that is added.

// A target is a class with things going on in it.
type target struct {
	school   *classroom.School
	class    *classroom.Class
	ada, ben *classroom.User
	match    string
	control  string // one of Ada's, in that match
}

// These are in no page but those of the target class.
const className, adaName, benName = "Quokkas", "Adalheidis", "Benedikta"

func newTarget(t *testing.T, setup string) target {
	school := classroom.Start(t)
	class := school.NewClass(className)
	at := target{school: school, class: class, ada: class.Join(adaName), ben: class.Join(benName)}
	at.match = at.ada.Challenge(at.ben, setup)
	at.control = at.ada.Board(at.match).Choices()[0].Control
	at.awaitNotice(t, at.ben)
	return at
}

// awaitNotice waits for a worker to post a user's first notice, after which
// nothing changes by itself.
func (at target) awaitNotice(t *testing.T, u *classroom.User) {
	watch := at.school.Store.Watch(store.UserTopic("web:" + u.ID))
	defer watch.Stop()
	for {
		notices, err := at.school.Store.Notices(t.Context(), "web:"+at.class.ID, "web:"+u.ID, 1)
		if err != nil {
			t.Fatal(err)
		} else if len(notices) > 0 {
			return
		}
		select {
		case <-watch.C:
		case <-time.After(time.Minute):
			t.Fatalf("%s has had no notice", u.Name)
		}
	}
}

func (at target) startLesson(t *testing.T) {
	if answer := at.class.Teacher.Run("lesson", "games", "poison"); answer.Refused || !strings.Contains(at.stored(t), `"teacher": "web:`) {
		t.Fatalf("no lesson has started: %s", answer.HTML)
	}
}

// A step is one request of a walk.
type step struct{ method, pattern, path string }

// steps fills each route in with the target's IDs, under the path of a class.
func (at target) steps(class string) (steps []step) {
	wildcard := regexp.MustCompile(`\{\w+(\.\.\.)?\}`)
	known := strings.NewReplacer("{$}", "", "{class}", class, "{person}", at.ada.ID, "{game}", "nim", "{seat}", "0", "{code}", "AAAAAAAA")
	for _, route := range at.school.Server.Routes() {
		names := []string{""}
		if strings.Contains(route.Path, "{command}") {
			names = nil
			for _, command := range commands.Commands() {
				names = append(names, command.Name)
			}
		}
		for _, name := range names {
			path := wildcard.ReplaceAllString(known.Replace(strings.ReplaceAll(route.Path, "{command}", name)), at.match)
			steps = append(steps, step{route.Method, route.Path, "/" + path})
		}
	}
	return steps
}

// take makes a request that names the target's people and things wherever it
// can. For a GET it also returns the first event, if the route has a stream.
func (at target) take(device *classroom.User, s step) (status int, body string) {
	form := url.Values{"control": {at.control}, "name": {"Changed"}, "names": {"Changed"}, "teacher": {"Changed"}, "confirm": {className}, "ratings": {"false"}}
	for value, names := range map[string]string{at.match: "match id watch", at.ada.ID: "person player pupil user", at.class.ID: "class guild"} {
		for name := range strings.FieldsSeq(names) {
			form.Set(name, value)
		}
	}
	queries := []string{"?"}
	if s.method == http.MethodGet {
		queries = append(queries, "?events&")
	}
	for _, query := range queries {
		response := device.Open(s.method, s.path+query+form.Encode(), "application/x-www-form-urlencoded", []byte(form.Encode()))
		var text []byte // cut short by an error, it is still checked
		if response.Header.Get("Content-Type") == "text/event-stream" {
			text, _ = bufio.NewReader(response.Body).ReadBytes('\n')
		} else {
			text, _ = io.ReadAll(response.Body)
		}
		response.Body.Close()
		status, body = response.StatusCode, body+string(text)
	}
	return status, body
}

// stored returns the documents of the target class, less any that hold data on some users.
func (at target) stored(t *testing.T, except ...string) string {
	docs, err := at.school.Store.OfGuild(t.Context(), "web:"+at.class.ID, math.MaxInt)
	if err != nil {
		t.Fatal(err)
	}
	docs = slices.DeleteFunc(docs, func(doc store.Document) bool {
		return slices.ContainsFunc(except, func(user string) bool { return slices.Contains(store.UsersOf(doc), "web:"+user) })
	})
	text, _ := json.MarshalIndent(docs, "", " ")
	return string(text)
}

// endsTheVisit reports whether a route does what it should by signing its user out.
func (s step) endsTheVisit() bool {
	return s.pattern == "/sign-out" || strings.HasSuffix(s.pattern, "/me/forget")
}

func TestNoRouteShowsOrChangesAnotherClass(t *testing.T) {
	t.Parallel()
	at := newTarget(t, "coins 10")
	at.startLesson(t)
	other := at.school.NewClass("6C")
	before := at.stored(t, at.class.Teacher.ID)
	for who, device := range map[string]*classroom.User{
		"a stranger": at.school.Stranger(), "a pupil": other.Join("Eve"), "a co-teacher": addCoTeacher(at.school, other, "Mr Okafor"),
	} {
		for _, class := range []string{at.class.ID, other.ID} {
			for _, s := range slices.DeleteFunc(at.steps(class), step.endsTheVisit) {
				status, body := at.take(device, s)
				if strings.Contains(s.path, "/c/"+at.class.ID) && status != http.StatusUnauthorized {
					t.Errorf("%s gets %d from %s %s of another class", who, status, s.method, s.path)
				}
				if strings.Contains(s.pattern, "{match}") && strings.Contains(s.pattern, "{class}") && s.method == http.MethodGet && status == http.StatusOK {
					t.Errorf("%s gets another class's match from %s", who, s.path)
				}
				for _, secret := range []string{className, adaName, benName, at.ben.ID, at.class.Code} {
					if strings.Contains(body, secret) {
						t.Errorf("%s sees %q in %s %s", who, secret, s.method, s.path)
					}
				}
			}
		}
	}
	if after := at.stored(t, at.class.Teacher.ID); after != before {
		t.Errorf("the class was\n%s\nand is now\n%s", before, after)
	}
}

func TestNoRouteLetsAPupilActAsTheTeacherOrAnotherPupil(t *testing.T) {
	t.Parallel()
	at := newTarget(t, "coins 10")
	eve, card := at.class.Join("Eve"), cardOf(at.class.Teacher, at.ada)
	before := at.stored(t, eve.ID)
	teachers := regexp.MustCompile(`^/c/\{class\}/(people|cards|teachers|class/|code|markbook|projector|plan)|^/classes`)
	for _, s := range slices.DeleteFunc(at.steps(at.class.ID), step.endsTheVisit) {
		status, body := at.take(eve, s)
		if teachers.MatchString(s.pattern) && status != http.StatusForbidden && status != http.StatusUnauthorized {
			t.Errorf("a pupil gets %d from the teacher's %s %s", status, s.method, s.pattern)
		}
		if strings.Contains(body, card) || strings.Contains(body, at.class.Code) {
			t.Errorf("a pupil sees a code in %s %s", s.method, s.path)
		}
	}
	if after := at.stored(t, eve.ID); after != before {
		t.Errorf("the class was\n%s\nand is now\n%s", before, after)
	}

	// Nor does her secret work with anybody else's ID.
	secret := eve.Cookie().Value[strings.LastIndex(eve.Cookie().Value, "."):]
	for _, claim := range []string{at.class.ID + "." + at.ada.ID, at.class.ID + "." + at.class.Teacher.ID, "."} {
		for _, token := range []string{claim + secret, claim + "."} {
			device := at.school.Stranger()
			device.Header.Set("Cookie", "referee="+token)
			expect(t, device.Get("//c/"+at.class.ID+"/me"), http.StatusUnauthorized)
		}
	}
}

func TestNoRouteTakesAFormFromAnotherSite(t *testing.T) {
	t.Parallel()
	at := newTarget(t, "coins 10")
	for name, value := range map[string]string{"Origin": "http://127.0.0.1:1", "Sec-Fetch-Site": "same-site"} {
		at.class.Teacher.Header.Set(name, value)
		for _, s := range at.steps(at.class.ID) {
			if s.method == http.MethodGet {
				continue
			}
			if status, _ := at.take(at.class.Teacher, s); status != http.StatusForbidden {
				t.Errorf("%s %s with %s gets %d", s.method, s.path, name, status)
			}
		}
		at.class.Teacher.Header.Del(name)
	}
}

func TestNoLinkChangesAnythingAndNamesStayText(t *testing.T) {
	t.Parallel()
	at := newTarget(t, "coins 10")
	const markup = `</script><x-y z="'>[a](//b)`
	at.class.Teacher.Post("/people/"+at.ada.ID+"/name", fields("name", markup))
	at.class.Teacher.Post("/class/name", fields("name", markup))
	at.class.Teacher.Post("/cards", nil)
	at.ada.Run("resign")
	outside := regexp.MustCompile(`(src|href)=\\?"(https?:)?//[^1]|<x-y|\\u003cx-y z=\\"|<script>| style=`)
	before, shown := at.stored(t), 0
	for _, device := range []*classroom.User{at.class.Teacher, at.ada, at.ben} {
		for _, s := range at.steps(at.class.ID) {
			if s.method != http.MethodGet || strings.HasSuffix(s.path, "/data") {
				continue
			}
			_, body := at.take(device, s)
			if found := outside.FindString(body); found != "" {
				t.Errorf("%s has %q", s.path, found)
			}
			shown += strings.Count(body, "x-y")
		}
	}
	if after := at.stored(t); after != before || shown == 0 {
		t.Errorf("the name was shown %d times. The class was\n%s\nand is now\n%s", shown, before, after)
	}
	for _, command := range []string{"leaderboard", "profile"} {
		if got := at.ada.Run(command).HTML; outside.MatchString(got) {
			t.Errorf("%s is %s", command, got)
		}
	}
}

func TestNoRouteGivesAByteOfARivalsFleet(t *testing.T) {
	t.Parallel()
	at := newTarget(t, "sonar players=2")
	clock := regexp.MustCompile(`"(now|revision)":\d+|name="nonce" value="\w+"`)
	seen := func() map[string]string {
		bodies := map[string]string{}
		for _, device := range []*classroom.User{at.ben, at.class.Teacher} {
			for _, s := range at.steps(at.class.ID) {
				if s.method == http.MethodGet && !strings.HasSuffix(s.path, "/people/"+at.ada.ID+"/data") && !strings.Contains(s.path, "/do/") {
					_, body := at.take(device, s)
					bodies[fmt.Sprint(device.Name, " at ", s.path)] = clock.ReplaceAllString(body, "")
				}
			}
		}
		return bodies
	}
	place := func(ship string) {
		if answer := at.ada.Tap(at.match, at.ada.Board(at.match).Typed, "place "+ship); answer.Refused {
			t.Fatal(answer.HTML)
		}
	}
	place("triangle (1,1) (5,1) (1,4)")
	first, own := seen(), at.ada.Board(at.match).Picture
	place("triangle (-7,-7) (-3,-7) (-7,-4)")
	second := seen()
	if now := at.ada.Board(at.match).Picture; now.Src == own.Src {
		t.Fatal("Ada's own picture has not changed")
	}
	for _, where := range slices.Sorted(maps.Keys(first)) {
		if first[where] != second[where] {
			t.Errorf("%s sees that the ship has moved:\n%.2000s\n%.2000s", where, first[where], second[where])
		}
	}
	pressed := at.class.Teacher.Get("/people/" + at.ada.ID + "/data").Body
	for _, control := range at.ada.Board(at.match).Controls() {
		if control.Label != "Resign" {
			pressed += at.ben.Post("/match/"+at.match+"/press", fields("control", control.Control)).Body //nolint:modernize // a handful of short answers
		}
	}
	if strings.Contains(pressed, "(-3,-7)") {
		t.Error("Ada's data or her controls give her fleet away")
	}
}
