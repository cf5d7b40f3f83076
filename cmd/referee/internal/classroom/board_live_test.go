package classroom_test

import (
	"bufio"
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
	"referee/commands"
	"referee/rules/catalogue"
	"referee/rules/say"
	"referee/store"
)

// duel starts a match in which Ada has the first seat, and Ben the second.
func (tb *table) duel(t *testing.T, setup string, options ...string) string {
	t.Helper()
	id := tb.start(t, setup, append(options, "opponent", tb.ben.ID)...)
	tb.ben.Press(tb.board(t, tb.ben, id).Menu[0].Buttons[0].ID)
	return id
}

func (tb *table) board(t *testing.T, user *classroom.User, id string) commands.Board {
	t.Helper()
	board, err := tb.Service.Board(t.Context(), user.Request(), commands.BoardQuery{Match: id})
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// move plays for a seat of a duel, behind the browser's back.
func (tb *table) move(t *testing.T, seat int, id, move string) {
	t.Helper()
	user := []*classroom.User{tb.ada, tb.ben}[seat]
	if reply := user.Press(tb.board(t, user, id).Typed, move); reply.Refused {
		t.Fatalf("%s: %s", move, reply.Message.Text)
	}
}

func TestADuelFromChallengeToRematch(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	id := tb.start(t, "poison 6", "opponent", tb.ben.ID, "clock", "30m", "rated", "false")
	ada, ben := tb.open(t, browser.Phone, tb.ada, id), tb.open(t, browser.Phone, tb.ben, id)
	teacher := tb.open(t, browser.Laptop, tb.class.Teacher, id)
	ben.Check("challenge")
	ben.checkFits("a challenge")
	ben.Press("Accept")

	ada.Press("Hint")
	ada.AwaitText("Hint 1 of 3")
	ada.look("hint")
	ada.Press("Back to the game")
	ada.Await("her clock to run", `/^2\d:/.test(document.querySelector(".you .seat-clock").textContent)`)
	ada.Press("3")
	teacher.AwaitText("take 3")
	ada.Press("Take back")
	ben.AwaitText("asks to take back")
	ben.checkFits("a take-back")
	ben.Check("take-back")
	ben.Press("Allow it")

	ada.Press("1")
	ben.Press("2")
	ada.Press("2")
	ben.Press("Resign")
	ben.Press("Yes, resign")
	teacher.AwaitText("wins!")
	teacher.Check("watching")
	ada.AwaitText("wins!")
	ada.checkFits("a result")
	ada.Check("result")

	ada.Press("Rematch")
	ben.AwaitText("Ada asks for a rematch")
	ben.checkFits("a rematch")
	ben.look("rematch")
	ben.Press("Accept")
	ben.AwaitText("Your turn.")
	ada.AwaitText("Waiting for")
}

func TestNothingIsLost(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	id := tb.duel(t, "nim 5 6 7")
	p := tb.open(t, browser.Phone, tb.ada, id)
	online := func() { p.Await("the connection", `!document.querySelector(".offline").textContent`) }

	// Half a move outlasts a reload, a visit to another page, and other news of the match.
	p.Press("B")
	p.AwaitText("pile B")
	p.Reload()
	p.AwaitText("pile B")
	p.Go(tb.ada.URL("/me"))
	browser.Eval[bool](p.Page, "setTimeout(() => history.back(), 100), true")
	p.AwaitText("pile B")
	tb.ada.Command("hint")
	p.AwaitText("1 hint")

	// A move that is made with no network is played when that returns.
	p.TapAt(p.target("B6"))
	p.SetOffline(true)
	p.Press("Choose 1")
	p.AwaitText("You are offline")
	p.SetOffline(false)
	p.AwaitText("Waiting for")
	p.wantPlayed("take 1 from B")
	online()

	// A phone that was asleep catches up.
	p.SetHidden(true)
	tb.move(t, 1, id, "take 1 from C")
	p.SetHidden(false)
	p.AwaitText("take 1 from C")

	// So does one whose server has been away, with a move made meanwhile in another tab.
	tb.Stop()
	p.AwaitText("You are offline")
	p.Check("offline")
	tb.Resume()
	tb.move(t, 0, id, "take 2 from A")
	p.AwaitText("take 2 from A")
	online()
}

func TestACaptionIsShownWithoutItsMarkup(t *testing.T) {
	t.Parallel()
	school := classroom.Start(t)
	ada := school.NewClass("5B").Join("Ada")
	id := ada.Command("play", "game", "poison").Message.Match
	m, err := school.Store.Match(t.Context(), id)
	if err == nil {
		m.Terms.Part = store.Part{Kind: "lesson", Caption: say.Plain("Step 1")}
		err = school.Store.Commit(t.Context(), &store.Change{Put: []store.Document{m}})
	}
	if err != nil {
		t.Fatal(err)
	}
	if event := events(t, ada, "/match/"+id+"/events")(); !strings.Contains(event, "Step 1") || strings.Contains(event, "-# ") {
		t.Errorf("the board is %s", event)
	}
}

// events returns a function that waits for the next event of a stream.
func events(t *testing.T, user *classroom.User, path string) func() string {
	t.Helper()
	response := user.Open(http.MethodGet, path, "", nil)
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() string {
		t.Helper()
		for {
			line, err := lines.ReadString('\n')
			if err != nil {
				t.Fatalf("the stream %s ended: %v", path, err)
			}
			if data, ok := strings.CutPrefix(line, "data:"); ok {
				return data
			}
		}
	}
}

func TestARivalsSecretMoveSendsNoEvent(t *testing.T) {
	t.Parallel()
	school := classroom.Start(t)
	class := school.NewClass("5B")
	tb := &table{School: school, class: class, ada: class.Join("Ada"), ben: class.Join("Ben")}
	id := tb.duel(t, "sonar")
	next := events(t, tb.ben, "/match/"+id+"/events")
	next()
	for range 5 {
		tb.move(t, 0, id, "random")
	}
	tb.ben.Command("resign")
	if event := next(); !strings.Contains(event, `"stage":"finished"`) {
		t.Errorf("Ben heard of something before the end: %.300s", event)
	}
}

// A channel stands in for Discord, and keeps the latest text of its one board.
type channel struct {
	mu    sync.Mutex
	board string
}

func (*channel) OpenDM(context.Context, string) (string, error) { return "", commands.ErrRefused }

func (*channel) StartThread(context.Context, string, string) (string, error) {
	return "", commands.ErrRefused
}

func (*channel) Post(context.Context, string, string, commands.Message) (string, error) {
	return "", commands.ErrRefused
}

func (c *channel) Edit(_ context.Context, _, _ string, m commands.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.board = m.Text
	return nil
}

func (c *channel) shows(text string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Contains(c.board, text)
}

func TestOpenBoardFromAChat(t *testing.T) {
	t.Parallel()
	st, err := store.Open(filepath.Join(t.TempDir(), "referee.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = st.Close() })
	discord, err := commands.New(t.Context(), commands.Config{
		Games: catalogue.Games(), Log: slog.Default(), WebURL: "https://games.example",
		Think: 100 * time.Millisecond, ThinkBytes: 16 << 20, ChallengeLapse: time.Hour, MatchLapse: time.Hour,
	}, st)
	if err != nil {
		t.Fatal(err)
	}
	var chat channel
	var running sync.WaitGroup
	running.Go(func() { discord.Run(t.Context(), &chat) })
	t.Cleanup(running.Wait)
	tb := newTable(t, func(o *classroom.Options) { o.Web.Store, o.Web.Others = st, []*commands.Service{discord} })

	r := commands.Request{ID: "1", User: "101", Name: "<b>*Zoë*", Guild: "1", Channel: "10", Command: "play", Options: map[string]string{"game": "fifteen"}}
	posted := discord.Handle(t.Context(), r)
	posted.Sent(t.Context(), "500", nil)
	tools := posted.Message.Rows[len(posted.Message.Rows)-1].Buttons
	r.ID, r.Command, r.Message = "2", "", "500"
	r.Control = tools[slices.IndexFunc(tools, func(b commands.Button) bool { return b.Label == "Open board" })].ID
	link := regexp.MustCompile(`<https://games\.example(/open/(\w+)/0)#(\w+)>`).FindStringSubmatch(discord.Handle(t.Context(), r).Message.Text)
	path, id, secret := "/"+link[1], link[2], link[3]

	// A preview gets nothing, and takes nothing away. Nor does a member of a class.
	preview := tb.Stranger()
	if page := preview.Get(path); page.Status != http.StatusOK || strings.Contains(page.Body, "Fifteen") {
		t.Errorf("a preview got %d: %s", page.Status, page.Body)
	}
	for _, refused := range []classroom.Response{
		preview.Get(path + "/events"), preview.Get(path + "/picture"), preview.Post(path+"/press", nil),
		preview.Post(path+"/enter", url.Values{"secret": {"GUESS"}}), tb.ada.Get("/match/" + id),
	} {
		if refused.Status != http.StatusNotFound {
			t.Errorf("%s gave %d", refused.URL, refused.Status)
		}
	}

	p := &boardPage{tb.browser.Open(browser.Phone, preview.URL(path)+"#"+secret), t, tb, id}
	p.TapAt(p.target("5"))
	p.wantLastMove("5$")
	for !chat.shows("claim 5") {
		time.Sleep(10 * time.Millisecond)
	}
	p.AwaitText("<b>*Zoë*")
	p.Await("the secret to leave the address", `!location.hash && !document.cookie`)
	p.Check("link")
	p.Press("Hint")
	p.AwaitText("Hint 1 of 3")

	p.Go(tb.ada.URL("/me"))
	p.AwaitText("You are not signed in")
	p.Go(preview.URL("//open/"+id+"/1") + "#" + secret)
	p.AwaitText("This link has run out")
}
