package classroom_test

import (
	"bytes"
	"context"
	"encoding/json"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"referee/cmd/referee/internal/classroom"
	"referee/store"
)

// everything returns all the documents in a store, as JSON.
func everything(t *testing.T, st *store.Store) string {
	var all bytes.Buffer
	if err := st.Verify(context.Background(), func(doc store.Document) error { return json.NewEncoder(&all).Encode(doc) }); err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestNoSecretReachesTheStoreOrTheLog(t *testing.T) {
	var logged bytes.Buffer
	file := filepath.Join(t.TempDir(), "referee.db")
	st, err := store.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	school := classroom.Start(t, func(o *classroom.Options) {
		log := slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug}))
		o.Web.Store, o.Web.Log, o.Commands.Log = st, log, log
	})
	class := school.NewClass("5B")
	ada := class.Join("Ada")
	card := strings.ReplaceAll(cardOf(class.Teacher, ada), "-", "")
	ada.Enter(card)
	last := func(text, separator string) string { return text[strings.LastIndex(text, separator)+1:] }
	secrets := []string{card, last(school.TeacherLink, "#"), last(ada.Cookie().Value, "."), last(class.Teacher.Cookie().Value, ".")}
	if data := ada.Get("/me/data").Body; !strings.Contains(data, `"Ada"`) || strings.Contains(data, "hash") {
		t.Errorf("Ada's data is %s; want her name, and no hash", data)
	}
	decoded := everything(t, st)

	// Each of these now fails, and is logged.
	st.Close()
	for _, failed := range []classroom.Response{ada.Enter(card), ada.Enter(school.TeacherLink), ada.Get("/me"), ada.Get("//join/" + class.Code)} {
		expect(t, failed, http.StatusInternalServerError, "Something went wrong")
	}
	school.Stop()
	raw, err := os.ReadFile(file)
	if err != nil || strings.Count(logged.String(), "a page failed") != 4 || strings.Contains(logged.String(), class.Code) {
		t.Errorf("%v; the log is:\n%s", err, &logged)
	}
	for _, secret := range secrets {
		if strings.Contains(decoded+string(raw)+logged.String(), secret) {
			t.Errorf("%q is in the store or the log", secret)
		}
	}
}

// ends waits for the server to end a stream.
func ends(stream classroom.Stream) {
	for stream.Next(new(any)) {
	}
	stream.Close()
}

func TestARemovedPupilIsGoneAtOnce(t *testing.T) {
	for name, remove := range map[string]func(target) classroom.Response{
		"by the teacher": func(at target) classroom.Response { return at.class.Teacher.Post("/people/"+at.ada.ID+"/remove", nil) },
		"by herself":     func(at target) classroom.Response { return at.ada.Post("/me/forget", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			at := newTarget(t, "coins 10")
			at.ada.Tap(at.match, at.control)
			card, home, board := cardOf(at.class.Teacher, at.ada), at.ada.Follow("/"), at.ada.Follow("/match/"+at.match+"/events")
			expect(t, remove(at), http.StatusOK)
			ends(home)
			ends(board)
			expect(t, at.ada.Get("/"), http.StatusUnauthorized)
			expect(t, at.ada.Enter(card), http.StatusNotFound)
			if all := everything(t, at.school.Store); strings.Contains(all, at.ada.ID) || strings.Contains(all, adaName) {
				t.Errorf("the store still has her:\n%s", all)
			}
			if status := at.ben.Board(at.match).Parts["status"]; !strings.Contains(status, "a former player resigned") {
				t.Errorf("Ben's board says %q; want her to have resigned", status)
			}
		})
	}
}

func TestADeletedClassLeavesNothing(t *testing.T) {
	for name, remove := range map[string]func(*testing.T, target){
		"by its teacher": func(t *testing.T, at target) {
			expect(t, at.class.Teacher.Post("/class/delete", fields("confirm", "no")), http.StatusUnprocessableEntity, "type its name")
			stream := at.ben.Follow("/")
			expect(t, at.class.Teacher.Post("/class/delete", fields("confirm", className)), http.StatusOK, "Your classes")
			ends(stream)
		},
		"just before a crash": func(t *testing.T, at target) {
			at.school.Stop()
			class, err := at.school.Store.ClassWithCode(t.Context(), at.class.Code)
			if err == nil {
				class.Deleted = true
				err = at.school.Store.Commit(t.Context(), &store.Change{Put: []store.Document{class}})
			}
			if err != nil {
				t.Fatal(err)
			}
			at.school.Resume()
		},
	} {
		t.Run(name, func(t *testing.T) {
			at := newTarget(t, "coins 10")
			kept := at.school.NewClass("6C").Join("Cy")
			at.startLesson(t)
			at.ben.Run("settings", "language", "en")
			remove(t, at)
			expect(t, at.ada.Get("/"), http.StatusUnauthorized)
			trace := regexp.MustCompile(strings.Join([]string{at.class.ID, at.class.Teacher.ID, at.ada.ID, at.ben.ID, className, adaName}, "|"))
			for deadline := time.Now().Add(time.Minute); trace.MatchString(everything(t, at.school.Store)); time.Sleep(10 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatalf("the store still has:\n%s", everything(t, at.school.Store))
				}
			}
			expect(t, kept.Get("/"), http.StatusOK)
		})
	}
}

func TestOnlyLocalNamesAreAnswered(t *testing.T) {
	device := classroom.Start(t).Stranger()
	for host, want := range map[string]int{
		"192.168.1.23:8088": http.StatusOK, "[fd00::1]:8088": http.StatusOK, "laptop:8088": http.StatusOK, "Laptop.local": http.StatusOK,
		"rebound.example:8088": http.StatusMisdirectedRequest, "192.168.1.23.example": http.StatusMisdirectedRequest,
	} {
		device.Header.Set("Host", host)
		page := device.Get("//")
		if policy := page.Header.Get("Content-Security-Policy"); page.Status != want || !strings.HasPrefix(policy, "default-src 'self';") {
			t.Errorf("%s gets %d, with the policy %q; want %d", host, page.Status, policy, want)
		}
	}
}

func TestABodyBeyondTheLimitIsRefused(t *testing.T) {
	class := classroom.Start(t).NewClass("5B")
	expect(t, class.Teacher.Post("/people", fields("names", strings.Repeat("Ada\n", 20_000))), http.StatusRequestEntityTooLarge, "too much")
}

func TestAClassIsServedBehindATLSProxy(t *testing.T) {
	proxy := httptest.NewUnstartedServer(nil)
	public := "https://" + proxy.Listener.Addr().String()
	school := classroom.Start(t, func(o *classroom.Options) { o.Web.URL = public })
	behind, _ := url.Parse(school.URL)
	proxy.Config.Handler = &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(behind)
		r.SetXForwarded()
		// All the test's devices are on loopback, so each says where it would be.
		r.Out.Header.Set("X-Forwarded-For", r.In.Header.Get("X-Forwarded-For")+", "+r.In.Header.Get("From"))
	}}
	proxy.StartTLS()
	defer proxy.Close()
	deviceAt := func(address string) *classroom.User {
		device := classroom.At(t, public, "").Stranger()
		device.Client.Transport = proxy.Client().Transport
		device.Header = http.Header{"Origin": {public}, "From": {address}}
		return device
	}
	teacher := deviceAt("192.0.2.1")
	teacher.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	if cookie := teacher.Enter(school.TeacherLink).Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("the cookie is %q; want it Secure", cookie)
	}
	teacher.Client.CheckRedirect = nil
	link := teacher.Post("//classes", fields("name", "5B")).Find(`href="(` + public + `/join/\w+)`)

	// One home guesses until it is stopped, whatever address it claims. Another gets in.
	guesser := deviceAt("192.0.2.66")
	guesser.Client.Jar = nil
	for n := 0; guesser.Enter("AAAAAAAA").Status != http.StatusTooManyRequests; n++ {
		if guesser.Header.Set("X-Forwarded-For", "10.0.0."+string(rune('0'+n%10))); n == 1000 {
			t.Fatal("1,000 wrong codes were looked up")
		}
	}
	expect(t, deviceAt("192.0.2.7").Enter(link), http.StatusOK, "Welcome to 5B")
	expect(t, guesser.Enter(school.TeacherLink), http.StatusUnauthorized) // it was taken, but this device keeps no cookie
}

func TestTheFirstPagesAreUnder200kB(t *testing.T) {
	at := newTarget(t, "coins 10")
	// A lazy picture is fetched only when it is scrolled to.
	needs := regexp.MustCompile(`(?:<link [^>]*href|<script [^>]*src|<img [^>]*src)="(/[^"]+)"[^>]*>|(?:from|import) "(\.[^"]+)"`)
	for name, first := range map[string]struct {
		device *classroom.User
		path   string
	}{"the entrance": {at.school.Stranger(), "/"}, "home": {at.ada, "/c/" + at.class.ID + "/"}, "a board": {at.ada, "/c/" + at.class.ID + "/match/" + at.match}} {
		size, fetched := 0, map[string]bool{}
		var fetch func(string)
		fetch = func(file string) {
			if fetched[file] {
				return
			}
			fetched[file] = true
			got := first.device.Get("/" + file)
			expect(t, got, http.StatusOK)
			size += len(got.Body)
			for _, m := range needs.FindAllStringSubmatch(got.Body, -1) {
				if m[2] != "" {
					fetch(path.Join(path.Dir(file), m[2]))
				} else if !strings.Contains(m[0], `loading="lazy"`) {
					fetch(html.UnescapeString(m[1]))
				}
			}
		}
		fetch(first.path)
		if t.Logf("%s: %d kB in %d files", name, size/1000, len(fetched)); size >= 200_000 || len(fetched) < 4 {
			t.Errorf("%s is too heavy, or its files were not found", name)
		}
	}
}
