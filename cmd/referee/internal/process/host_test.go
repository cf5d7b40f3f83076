//go:build unix

package process

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/store/pgtest"
)

func TestAWrongTokenStopsTheBot(t *testing.T) {
	t.Parallel()
	newHost(t).do(1, "refused by Discord.*Reset Token", "DISCORD_TOKEN=wrong", "run")
}

func TestWithNoTokenItIsASandboxThatRemembers(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	visit := func(p *process) *chattest.User { return chattest.Open(t, p.await(`ready at (\S+)\n`)).User("Ada") }
	first := h.start("DISCORD_TOKEN=", "REFEREE_SANDBOX_LISTEN=127.0.0.1:0", "REFEREE_SANDBOX_DATA=toys")
	first.await("this is the sandbox")
	board := visit(first).Type("/play poison 21 level:expert").Message
	first.kill()

	second := h.start("sandbox", "--listen", "127.0.0.1:0", "--data", "toys")
	says(t, visit(second).Press(board, "1").Message, "17 children")
	second.stop()
	if _, err := os.Stat(h.store); err == nil {
		t.Error("the sandbox made the real store")
	}
}

func TestARunningClubMovesToPostgresAndBack(t *testing.T) {
	t.Parallel()
	database, h := pgtest.Start(t), newHost(t)
	bot := h.run()
	ada := chattest.Open(t, h.discord.URL()).User("Ada")
	board := ada.Type("/play poison 21 level:expert").Message
	h.do(1, "in use by another process", "run")

	for i, next := range []string{database.URL(t), filepath.Join(h.dir, "back.db")} {
		h.do(0, "Backed up", "backup", "club.backup")
		h.do(1, "stop the bot first", "restore", "--replace", "club.backup")
		bot.stop()
		h.store = next
		h.do(0, "Restored", "restore", "club.backup")
		h.do(0, `(?s)replaced-.*Restored`, "restore", "--replace", "club.backup")
		bot = h.run()
		board = ada.Press(board, "1").Message
		says(t, board, fmt.Sprint(17-4*i, " children"))
	}
}

func TestTheBotTakesItsOwnBackups(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.run("REFEREE_BACKUP_EVERY=1s")
	var taken []string
	if !eventually(func() bool {
		taken, _ = filepath.Glob(filepath.Join(h.dir, "backups", "club-*.backup"))
		return taken != nil
	}) {
		t.Fatal("there is no backup")
	}
	bot.stop()
	h.do(0, "Restored", "restore", "--replace", taken[0])
}

func wantReply(t *testing.T, method, url string, status int, text string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	must(t, err)
	var body []byte
	if !eventually(func() bool {
		reply, err := http.DefaultClient.Do(request)
		must(t, err)
		defer reply.Body.Close()
		body, err = io.ReadAll(reply.Body)
		return err == nil && reply.StatusCode == status && strings.Contains(string(body), text)
	}) {
		t.Fatalf("%s does not give %d and %q, but:\n%s", url, status, text, body)
	}
}

const loggedAddress = `address=(127\.0\.0\.1:\d+)\n`

func TestTheMonitorIsOnLoopbackAndSeesPlay(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	base := "http://" + h.run("REFEREE_MONITOR_LISTEN=0").await(loggedAddress)
	chattest.Open(t, h.discord.URL()).User("Ada").Type("/play nim")
	wantReply(t, http.MethodGet, base+"/readyz", http.StatusOK, "ok")
	wantReply(t, http.MethodGet, base+"/metrics", http.StatusOK, `referee_interactions_total{kind="command"} 1`)
	wantReply(t, http.MethodGet, base+"/metrics", http.StatusOK, "referee_live_matches 1")

	must(t, h.discord.Close())
	wantReply(t, http.MethodGet, base+"/readyz", http.StatusServiceUnavailable, "not connected")
}

func TestTheEndpointWantsASignature(t *testing.T) {
	t.Parallel()
	base := "http://" + newHost(t).run("REFEREE_ENDPOINT_LISTEN=0").await(loggedAddress)
	wantReply(t, http.MethodPost, base, http.StatusUnauthorized, "signature")
}

// Direct messages go to shard 0.
func TestAShardHearsOnlyWhatIsItsOwn(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run("REFEREE_SHARDS=2", "REFEREE_SHARD=1")
	ada := chattest.Open(t, h.discord.URL()).User("Ada").In("dm")
	if answer, err := ada.TryType("/help"); err == nil {
		t.Errorf("shard 1 answered a direct message with %v", answer.Message)
	}
}

// BenchmarkIdle reports the memory of a connected bot that nobody is using.
func BenchmarkIdle(b *testing.B) {
	for name, locate := range map[string]func(*testing.B, *host){
		"file":     func(*testing.B, *host) {},
		"postgres": func(b *testing.B, h *host) { h.store = pgtest.Start(b).URL(b) },
	} {
		b.Run(name, func(b *testing.B) {
			h := newHost(b)
			locate(b, h)
			bot := h.run("REFEREE_MONITOR_LISTEN=0")
			for b.Loop() {
				time.Sleep(time.Second)
			}
			watched{tb: b, pid: bot.cmd.Process.Pid}.reportResident(b)
		})
	}
}
