//go:build unix

package process

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/rules/catalogue"
)

var (
	soak     = flag.Duration("soak", 10*time.Minute, "how long BenchmarkSoak runs")
	spell    = flag.Duration("spell", 30*time.Second, "how long each other crowd plays")
	memoryMB = flag.Int("memory", 0, "the bot's memory_mb, if not its default")
)

// A watched bot is a real process, with its metrics.
type watched struct {
	*chattest.Chat
	tb      testing.TB
	metrics string
	pid     int
}

// watch starts a bot, and guards it.
func watch(b *testing.B) watched {
	h := newHost(b)
	w := guard(b, h.run(watchedEnv()...))
	w.Chat = chattest.Open(b, h.discord.URL())
	return w
}

func watchedEnv() []string {
	env := []string{"REFEREE_MONITOR_LISTEN=0"}
	if *memoryMB != 0 {
		env = append(env, fmt.Sprint("REFEREE_MEMORY_MB=", *memoryMB))
	}
	return env
}

// guard puts a bot under a hard cap: it is killed, and the benchmark fails, if it
// ever holds more memory than its budget.
func guard(b *testing.B, bot *process) watched {
	w := watched{tb: b, metrics: "http://" + bot.await(loggedAddress) + "/metrics", pid: bot.cmd.Process.Pid}
	var guarding sync.WaitGroup
	b.Cleanup(guarding.Wait)
	guarding.Go(func() {
		for budget := float64(cmp.Or(*memoryMB, 256)); b.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
			if peak := w.peakMB(); peak > budget {
				b.Errorf("the bot was killed, having reached %.0f MB of its %.0f", peak, budget)
				bot.kill()
				return
			}
		}
	})
	return w
}

// statusMB reads a size from the kernel's account of the bot. It is 0 on a
// system that has no such account.
func (w watched) statusMB(field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kB float64
	_, _ = fmt.Sscan(rest, &kB)
	return kB * 1024 / 1e6
}

func (w watched) residentMB() float64 { return w.statusMB("VmRSS") }
func (w watched) peakMB() float64     { return w.statusMB("VmHWM") }

// reportResident reports the memory that the bot holds now. What is not its own
// is pages of files, mostly its program's, which the system can drop.
func (w watched) reportResident(b *testing.B) {
	if w.residentMB() == 0 {
		b.Skip("this system does not say how much memory a process has")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(w.residentMB(), "MB-resident")
	b.ReportMetric(w.statusMB("RssAnon"), "MB-its-own")
}

func (w watched) metric(name string) float64 {
	response, err := http.Get(w.metrics)
	must(w.tb, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(w.tb, err)
	value, err := strconv.ParseFloat(regexp.MustCompile(`(?m)^` + name + ` (.*)$`).FindStringSubmatch(string(text))[1], 64)
	must(w.tb, err)
	return value
}

// A crowd plays all the games against expert, and notes how long each answer takes.
type crowd struct {
	mu          sync.Mutex
	waits       []time.Duration
	moves, late int
}

// run has each player tap about twice a second, until the time is up.
func (c *crowd) run(w watched, players int, d time.Duration) {
	ctx, cancel := context.WithTimeout(w.tb.Context(), d)
	defer cancel()
	together(players, func(i int) {
		u, rng := w.player(i), rand.New(rand.NewPCG(uint64(i), 1))
		var board chattest.Message
		for time.Sleep(rand.N(time.Second)); ctx.Err() == nil && !w.tb.Failed(); time.Sleep(rand.N(time.Second)) {
			board = c.act(w.tb, u, board, rng)
		}
	})
}

// together runs f for each number below n, all at once, and waits for them.
func together(n int, f func(i int)) {
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() { f(i) })
	}
	running.Wait()
}

func (w watched) player(i int) *chattest.User { return w.User(fmt.Sprint("Player ", i)).In("dm") }

// moveLabels lists a board's controls, less those that every board has.
func moveLabels(board chattest.Message) []string {
	return slices.DeleteFunc(board.Labels(), func(label string) bool {
		return slices.Contains([]string{"Hint", "Rules", "Resign", "Text", "Undo"}, label)
	})
}

// act does what a player might do next, and returns their board.
func (c *crowd) act(tb testing.TB, u *chattest.User, board chattest.Message, rng *rand.Rand) chattest.Message {
	if board.ID != "" {
		board, _ = u.TryReload(board)
	}
	labels := moveLabels(board)
	began := time.Now()
	var answer chattest.Answer
	var err error
	switch games := catalogue.Games(); {
	case board.ID == "" || slices.Contains(labels, "Rematch"):
		answer, err = u.TryType("/play " + games[rng.IntN(len(games))].Name + " level:expert")
	case len(labels) == 0 || strings.Contains(board.Content, "is thinking"):
		return board
	case rng.IntN(20) == 0:
		answer, err = u.TryPress(board, "Hint")
	default:
		answer, err = u.TryPress(board, labels[rng.IntN(len(labels))])
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waits = append(c.waits, time.Since(began))
	switch {
	case errors.Is(err, chattest.ErrNoAnswer):
		c.late++
	case err != nil:
		tb.Error(err)
	case answer.Updated && !slices.Contains(answer.Labels(), "Back"):
		c.moves++
	case !answer.Private && answer.Form == nil:
		return answer.Message
	}
	return board
}

func (c *crowd) report(b *testing.B, d time.Duration) {
	slices.Sort(c.waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(c.waits))/d.Seconds(), "taps/s")
	b.ReportMetric(float64(c.moves)/d.Seconds(), "moves/s")
	b.ReportMetric(c.waits[len(c.waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(c.waits[len(c.waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(c.late), "late")
}

// BenchmarkLoad runs crowds of growing size.
func BenchmarkLoad(b *testing.B) {
	d := *spell
	for _, players := range []int{35, 100, 300} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			w, c := watch(b), new(crowd)
			for b.Loop() {
				c.run(w, players, d)
			}
			c.report(b, time.Duration(b.N)*d)
			b.ReportMetric(w.peakMB(), "MB-peak")
			b.ReportMetric(w.metric("process_cpu_seconds_total")/b.Elapsed().Seconds(), "cores")
		})
	}
}

// BenchmarkSoak logs the goroutines and the heap as a long run goes on.
func BenchmarkSoak(b *testing.B) {
	const spells = 5
	w, c := watch(b), new(crowd)
	for b.Loop() {
		for i := range spells {
			c.run(w, 35, *soak/spells)
			// Thinking ends, and its tables go.
			time.Sleep(15 * time.Second)
			b.Logf("spell %d: %.0f goroutines, a heap goal of %.0f MB, %.0f MB resident",
				i+1, w.metric("go_goroutines"), w.metric("go_memstats_next_gc_bytes")/1e6, w.residentMB())
		}
	}
	c.report(b, time.Duration(b.N)**soak)
}

// BenchmarkLiveMatches reports the memory of a bot that has started 10,000
// matches, of all the games, and is waiting for their players.
func BenchmarkLiveMatches(b *testing.B) {
	w, games := watch(b), catalogue.Games()
	for b.Loop() {
		var starting sync.WaitGroup
		for i := range 100 {
			u := w.User(fmt.Sprint("Player ", b.Elapsed())).In("dm")
			starting.Go(func() {
				for n := range 100 {
					if _, err := u.TryType("/play " + games[(i+n)%len(games)].Name); err != nil {
						b.Error(err)
					}
				}
			})
			if i%4 == 3 {
				starting.Wait()
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(w.residentMB(), "MB-resident")
}
