//go:build unix

package process

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"referee/bot/sandbox"
)

// patience bounds every wait. It is met only when a test is about to fail.
const patience = 90 * time.Second

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "referee"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var binary = sync.OnceValues(func() (string, error) {
	// go test caches a pass until something that the test has read changes.
	const root = "../../../.."
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		return "", err
	}
	// It has no race detector, whatever GOFLAGS says. A benchmark builds it as a
	// release does, for which most packages have to be compiled again.
	path := filepath.Join(buildDir, "referee")
	build := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-o", path)
	if flag.Lookup("test.bench").Value.String() != "" {
		build.Env, build.Args = append(os.Environ(), "CGO_ENABLED=0"), append(build.Args, "-trimpath", "-ldflags=-s -w")
	}
	build.Args = append(build.Args, "referee/cmd/referee")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
})

// A host is a folder to run referee in, with a sandbox for Discord.
type host struct {
	tb      testing.TB
	dir     string
	discord *sandbox.Server
	store   string
}

func newHost(tb testing.TB) *host {
	tb.Helper()
	discord, err := sandbox.Start(sandbox.Config{})
	must(tb, err)
	tb.Cleanup(func() { must(tb, discord.Close()) })
	dir := tb.TempDir()
	return &host{tb: tb, dir: dir, discord: discord, store: filepath.Join(dir, "club.db")}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// A process is a referee that has been started.
type process struct {
	tb    testing.TB
	cmd   *exec.Cmd
	ended chan struct{}

	mu     sync.Mutex
	output strings.Builder
}

// start starts referee. Words with = in them are its environment, and the rest its arguments.
func (h *host) start(words ...string) *process {
	h.tb.Helper()
	path, err := binary()
	must(h.tb, err)
	p := &process{tb: h.tb, cmd: exec.Command(path), ended: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = h.dir, p, p
	p.cmd.Env = []string{"DISCORD_TOKEN=" + h.discord.Token(), "REFEREE_API_URL=" + h.discord.APIURL(), "REFEREE_STORE=" + h.store}
	for _, word := range words {
		if strings.Contains(word, "=") {
			p.cmd.Env = append(p.cmd.Env, word)
		} else {
			p.cmd.Args = append(p.cmd.Args, word)
		}
	}
	must(h.tb, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the state is kept
		close(p.ended)
	}()
	h.tb.Cleanup(func() {
		p.kill()
		if said := p.said(); strings.Contains(said, h.discord.Token()) || h.tb.Failed() && strings.Contains(said, "level=") {
			h.tb.Errorf("%v said:\n%s", p.cmd.Args[1:], said)
		}
	})
	return p
}

// run starts the bot, and waits until it is ready.
func (h *host) run(env ...string) *process {
	h.tb.Helper()
	p := h.start(append(env, "run")...)
	p.await("Referee is running")
	return p
}

// do runs a command to its end.
func (h *host) do(wantCode int, wantText string, words ...string) {
	h.tb.Helper()
	p := h.start(words...)
	p.exits(wantCode)
	p.await(wantText)
}

func (p *process) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(b)
}

func (p *process) said() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (p *process) running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

// await waits for output that matches a pattern, and returns its last group.
func (p *process) await(pattern string) string {
	p.tb.Helper()
	var found []string
	wanted := regexp.MustCompile(pattern)
	eventually(func() bool {
		over := !p.running()
		found = wanted.FindStringSubmatch(p.said())
		return found != nil || over
	})
	if found == nil {
		p.tb.Fatalf("want %q from %v, which said:\n%s", pattern, p.cmd.Args[1:], p.said())
	}
	return found[len(found)-1]
}

func (p *process) exits(code int) {
	p.tb.Helper()
	if !eventually(func() bool { return !p.running() }) || p.cmd.ProcessState.ExitCode() != code {
		p.tb.Fatalf("%v did not exit with %d, and said:\n%s", p.cmd.Args[1:], code, p.said())
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.ended
}

func (p *process) stop() {
	p.tb.Helper()
	must(p.tb, p.cmd.Process.Signal(syscall.SIGTERM))
	p.exits(0)
}

// eventually reports whether done came true before patience ran out.
func eventually(done func() bool) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for !done() {
		if ctx.Err() != nil {
			return false
		}
		time.Sleep(2 * time.Millisecond)
	}
	return true
}
