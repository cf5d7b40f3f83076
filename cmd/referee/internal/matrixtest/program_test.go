package matrixtest

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"referee/bot/sandbox"
)

// buildDir is made and deleted by TestMain.
var buildDir string

// built returns the program as it is shipped, whatever GOFLAGS says.
var built = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "referee")
	if out, err := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-o", path, "referee/cmd/referee").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
})

// A host is a folder to run the real program in.
type host struct {
	t   *testing.T
	dir string
	env []string
}

func (h host) command(args ...string) *exec.Cmd {
	path, err := built()
	must(h.t, err)
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Env = h.dir, append([]string{"REFEREE_BACKUPS=0"}, h.env...)
	endWithParent(cmd)
	return cmd
}

// setUp answers the questions of "referee setup --matrix".
func (h host) setUp(answers ...string) (said string, err error) {
	cmd := h.command("setup", "--matrix")
	cmd.Stdin = strings.NewReader(strings.Join(answers, "\n") + "\n")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// run starts the program, and waits until it has said some things.
func (h host) run(wanted ...string) (kill func()) {
	cmd, said := h.command("run"), new(lockedText)
	cmd.Stdout, cmd.Stderr = said, said
	must(h.t, cmd.Start())
	kill = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
		if h.t.Failed() {
			h.t.Logf("referee said:\n%s", said)
		}
	})
	h.t.Cleanup(kill)
	for _, text := range wanted {
		if !eventually(func() bool { return strings.Contains(said.String(), text) }) {
			h.t.Fatalf("referee never said %q", text)
		}
	}
	return kill
}

func TestTheMainStoryWithAClientThatIsNotOurs(t *testing.T) {
	t.Parallel()
	const folder = "../../../../.ci/matrix"
	server := shared(t)
	_, noNode := exec.LookPath("node")
	if _, noClient := os.Stat(folder + "/node_modules/matrix-js-sdk"); noNode != nil || noClient != nil {
		t.Skip("Node.js and matrix-js-sdk are not both installed: run .ci/matrix/install")
	}
	bot, h := server.Register(t, "Referee"), host{t: t, dir: t.TempDir()}
	if said, err := h.setUp(server.URL, bot.ID, Password); err != nil {
		t.Fatal(said)
	}
	kill := h.run("running on Matrix. Invite " + bot.ID)

	story, complaints := exec.Command("node", folder+"/story.js", server.URL, bot.ID), new(lockedText)
	story.Stderr = complaints
	endWithParent(story)
	in, noIn := story.StdinPipe()
	out, noOut := story.StdoutPipe()
	must(t, errors.Join(noIn, noOut, story.Start()))
	var steps []string
	for lines := bufio.NewScanner(out); lines.Scan(); {
		switch steps = append(steps, lines.Text()); lines.Text() {
		case "kill":
			kill()
			fmt.Fprintln(in)
		case "start":
			kill = h.run("running on Matrix")
		}
	}
	if err := story.Wait(); err != nil || strings.Join(steps, " ") != "kill start done" {
		t.Fatalf("the story got as far as %q: %v\n%s", steps, err, complaints)
	}
}

func TestSetupSavesATokenAndNoPassword(t *testing.T) {
	t.Parallel()
	server := shared(t)
	bot, h := server.Register(t, "Referee"), host{t: t, dir: t.TempDir()}
	file := filepath.Join(h.dir, "config.yaml")
	const before = "# mine\nthink: 1s\n"
	must(t, os.WriteFile(file, []byte(before), 0o600))
	saved := func() string {
		text, err := os.ReadFile(file)
		must(t, err)
		return string(text)
	}

	said, err := h.setUp(server.URL+"/nowhere", server.URL, bot.ID, "wrong")
	if err == nil || saved() != before || !strings.Contains(said, "is not a Matrix homeserver") || !strings.Contains(said, "does not accept that name and password") {
		t.Errorf("with mistakes, setup gave %v, and said:\n%s", err, said)
	}
	said, err = h.setUp(server.URL, bot.ID, Password)
	if err != nil || !strings.HasPrefix(saved(), before+`matrix_url: "`+server.URL+`"`) || strings.Contains(saved()+said, Password) {
		t.Errorf("with a password, setup saved %q, and said:\n%s", saved(), said)
	}
	said, err = h.setUp("", "", "not-a-token", "", bot.Token)
	if err != nil || strings.Count(saved(), "matrix_token") != 1 || !strings.Contains(saved(), bot.Token) || strings.Contains(said, bot.Token) {
		t.Errorf("with a token, setup saved %q, and said:\n%s", saved(), said)
	}
}

func TestMatrixIsServedBesideDiscordAndTheWeb(t *testing.T) {
	t.Parallel()
	c := newClub(t, shared(t))
	discord, err := sandbox.Start(sandbox.Config{})
	must(t, err)
	t.Cleanup(func() { must(t, discord.Close()) })
	alone := host{t, t.TempDir(), []string{"REFEREE_MATRIX_URL=" + c.server.URL, "REFEREE_MATRIX_TOKEN=revoked"}}
	if said, err := alone.command("run").CombinedOutput(); err == nil || !strings.Contains(string(said), "referee setup --matrix") {
		t.Errorf("alone with a bad token, the bot gave %v, and said:\n%s", err, said)
	}
	all := alone
	all.env = append(all.env, "DISCORD_TOKEN="+discord.Token(), "REFEREE_API_URL="+discord.APIURL(), "REFEREE_WEB_LISTEN=127.0.0.1:0")
	all.run("Matrix is not served", "To add it to a server")()

	all.env = append(all.env, "REFEREE_MATRIX_TOKEN="+c.bot.Token)
	all.run("running on Matrix", "To add it to a server", "classroom")
	c.admitBot(c.room)
	c.ada.Say(c.room, "!play poison 21")
	c.shows("poison 21", "Ada, your turn")
}
