//go:build unix

package process

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/store/pgtest"
)

func TestKillingTheBotLosesNothing(t *testing.T) {
	t.Parallel()
	kills := 15
	if os.Getenv("CI") == "true" {
		kills = 200
	}
	h := newHost(t)
	bot := h.run()
	c := newClub(h, 1)
	for kill := range kills {
		stop := c.play(true)
		c.awaitSteps(1 + rand.N(12))
		time.Sleep(rand.N(5 * time.Millisecond))
		stop()
		bot.kill()
		if strings.Contains(bot.said(), "level=ERROR") {
			t.Fatalf("before kill %d, the bot logged an error", kill+1)
		}

		// Some more die as they start.
		began := time.Now()
		if bot = h.run(); kill%10 == 0 {
			took := time.Since(began)
			bot.kill()
			bot = h.start("run")
			time.Sleep(rand.N(took))
			bot.kill()
			bot = h.run()
		}
	}
	c.finish()
	bot.kill()
	h.do(0, "The store is sound", "check")
	c.audit(h.store)
}

// Each move is pressed three times at once, and the sandbox deals the presses
// out between the processes.
func TestTwoProcessesShareADatabaseThroughThickAndThin(t *testing.T) {
	t.Parallel()
	database, h := pgtest.Start(t), newHost(t)
	h.store = database.URL(t)
	first, second := h.start("run"), h.run()
	first.await("Referee is running")
	c := newClub(h, 3)
	stop := c.play(true)
	defer stop()

	c.awaitSteps(40)
	first.kill()
	c.awaitSteps(20)
	third := h.run()
	c.awaitSteps(20)
	must(t, database.Crash())
	must(t, database.Resume())
	c.awaitSteps(40)

	stop()
	c.finish()
	second.stop()
	third.stop()
	c.audit(h.store)
}

// The answer to a press is held up on its way to the sandbox, while the bot is told to stop.
func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	target, err := url.Parse(h.discord.URL())
	must(t, err)
	forward := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }}
	hold := make(chan func(), 1)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/callback") && len(hold) > 0 {
			(<-hold)()
		}
		forward.ServeHTTP(w, r)
	}))
	defer proxy.Close()

	bot := h.run("REFEREE_API_URL=" + proxy.URL + "/api")
	ada := chattest.Open(t, h.discord.URL()).User("Ada")
	board := ada.Type("/play poison 21 level:expert").Message
	hold <- func() {
		err := bot.cmd.Process.Signal(syscall.SIGTERM)
		if time.Sleep(500 * time.Millisecond); err != nil || !bot.running() {
			t.Errorf("the bot did not wait for its answer to get through: %v", err)
		}
	}
	board = ada.Press(board, "1").Message
	bot.exits(0)

	h.run()
	says(t, board, "17 children")
	says(t, ada.Press(board, "1").Message, "13 children")
}

func says(tb testing.TB, m chattest.Message, text string) {
	tb.Helper()
	if !strings.Contains(m.Content, text) {
		tb.Fatalf("want %q in %v", text, m)
	}
}
