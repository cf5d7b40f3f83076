package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"referee/bot/sandbox"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/store"
)

var update = flag.Bool("update", false, "rewrite the files that the scripts compare with")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"referee": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "discord": discord, "addmatch": addMatch, "holdstore": holdStore, "ispng": isPNG, "listed": listed,
		},
	})
}

// exits runs a command, and checks its exit code: exits CODE COMMAND...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || fmt.Sprint(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// discord starts a stand-in for referee to reach, whose token is $TOKEN.
func discord(ts *testscript.TestScript, _ bool, _ []string) {
	server, err := sandbox.Start(sandbox.Config{})
	ts.Check(err)
	ts.Defer(func() { server.Close() })
	ts.Setenv("REFEREE_API_URL", server.APIURL())
	ts.Setenv("TOKEN", server.Token())
	ts.Check(os.WriteFile(ts.MkAbs("token.txt"), []byte(server.Token()), 0o600))
	ts.Check(os.WriteFile(ts.MkAbs("third-time.txt"), []byte("wrong\r\n\r\n \"Bot "+server.Token()+"\"\r\n"), 0o600))
}

// addMatch stores a live match, whether or not its move is legal: addmatch STORE ID [MOVE]
func addMatch(ts *testscript.TestScript, _ bool, args []string) {
	setup, err := catalogue.Games().ParseSetup("poison 21")
	ts.Check(err)
	play, err := match.Start(setup, 1)
	ts.Check(err)
	m := &store.Match{ID: args[1], Stage: store.Playing, Players: []string{"ada", "ben"}, Record: new(play.Record())}
	if len(args) > 2 {
		ts.Check(json.Unmarshal(fmt.Appendf(nil, `[{"kind": "move", "move": %q}]`, args[2]), &m.Record.Actions))
	}
	st, err := store.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(errors.Join(st.Commit(context.Background(), &store.Change{Put: []store.Document{m}}), st.Close()))
}

// holdStore keeps a store open for the rest of the script: holdstore STORE
func holdStore(ts *testscript.TestScript, _ bool, args []string) {
	st, err := store.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Defer(func() { st.Close() })
}

// isPNG checks that a file is a whole picture: ispng FILE
func isPNG(ts *testscript.TestScript, _ bool, args []string) {
	_, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
}

// listed checks how many moves the last solve listed: listed COUNT
func listed(ts *testscript.TestScript, _ bool, args []string) {
	var s struct{ Moves []string }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &s))
	if fmt.Sprint(len(s.Moves)) != args[0] {
		ts.Fatalf("%d moves are listed, want %s", len(s.Moves), args[0])
	}
}
