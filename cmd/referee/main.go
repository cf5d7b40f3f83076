// Referee is a Discord bot that referees maths strategy games, plays them, and
// teaches their secrets. Run "referee --help" for its commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"referee/cmd/referee/internal/config"
	"referee/rules"
)

// version is set by the linker in a release.
var version string

type cli struct {
	Config   string           `placeholder:"FILE" help:"Read settings from this file (default config.yaml, if there is one)."`
	Store    string           `placeholder:"FILE|URL" help:"Keep matches and ratings in this file, or at this postgres:// URL."`
	APIURL   string           `name:"api-url" placeholder:"URL" help:"Reach Discord's REST API at this address."`
	LogLevel string           `placeholder:"LEVEL" help:"Log at this level: debug, info, warn or error."`
	Version  kong.VersionFlag `help:"Print the version."`

	Auto      autoCmd      `cmd:"" default:"1" hidden:""`
	Setup     setupCmd     `cmd:"" help:"Get the bot a token for Discord or Matrix, step by step."`
	Run       runCmd       `cmd:"" help:"Serve whichever of Discord, Matrix and the classroom is set up."`
	Classroom classroomCmd `cmd:"" help:"Serve the web classroom on the local network. It needs no token."`
	Doctor    doctorCmd    `cmd:"" help:"Try each thing that the bot needs of Discord, and say how to fix what fails."`
	Sandbox   sandboxCmd   `cmd:"" help:"Run the bot against a local stand-in for Discord, with a chat page."`
	Solve     solveCmd     `cmd:"" help:"Play some moves, and judge the position."`
	Analyse   analyseCmd   `cmd:"" aliases:"analyze" help:"Find the pattern of a game of one pile."`
	Draw      drawCmd      `cmd:"" help:"Play some moves, and draw the board."`
	Sheet     sheetCmd     `cmd:"" help:"Write a worksheet, its key, or blank boards, as a PDF."`
	Check     checkCmd     `cmd:"" help:"Check the settings and the store."`
	Backup    backupCmd    `cmd:"" help:"Copy the whole store to a file, even while the bot runs."`
	Restore   restoreCmd   `cmd:"" help:"Make the store from a backup."`
}

const description = `Referees maths strategy games, plays them and teaches their secrets: on Discord, on Matrix, or in a web classroom.

With no command, it runs the bot if a token is set, and otherwise the sandbox. Teachers can start with "referee classroom". config.example.yaml explains every setting.`

// dataFlag is on each command that a teacher uses, so that one folder names the
// classroom to all of them. It reaches them as the setting of the store.
type dataFlag struct {
	Data string `placeholder:"DIR" help:"The folder that holds the store and its backups (default referee-data)."`
}

// storeName is that of the store in such a folder.
const storeName = "referee.db"

// A terminal is where a command reads and writes.
type terminal struct {
	in       *os.File
	out, err io.Writer
}

// A usageError is a bad flag or setting.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one kills at once.
	context.AfterFunc(ctx, stop)
	err := run(ctx, os.Args[1:], terminal{in: os.Stdin, out: os.Stdout, err: os.Stderr})
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "referee:", err)
		os.Exit(exitCode(err))
	}
}

func run(ctx context.Context, args []string, term terminal) error {
	var c cli
	parser, err := kong.New(&c,
		kong.Name("referee"),
		kong.Description(description),
		kong.Vars{"version": "referee " + buildVersion()},
		kong.Writers(term.out, term.err),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(term),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(withMinusAsText(withWordsAsFlags(args)))
	if err != nil {
		return usageError{fmt.Errorf("%w (see %s --help)", err, commandOf(err))}
	}
	load := config.Load
	if command.Command() == "setup" {
		load = config.ForSetup
	}
	if dir := cmp.Or(c.Classroom.Data, c.Check.Data, c.Backup.Data, c.Restore.Data); dir != "" {
		if c.Store != "" {
			return usageError{errors.New("--data and --store both say where the store is: give only one")}
		}
		c.Store = filepath.Join(dir, storeName)
	}
	settings, err := load(c.Config, map[string]string{
		"store": c.Store, "api_url": c.APIURL, "log_level": c.LogLevel,
		"sandbox_listen": c.Sandbox.Listen, "sandbox_data": c.Sandbox.Data, "web_listen": c.Classroom.Listen,
	}, os.Getenv)
	if err == nil {
		err = installLanguages(settings.LanguagesDir)
	}
	if err != nil {
		return usageError{err}
	}
	return command.Run(settings)
}

// withWordsAsFlags reads "help solve" as "solve --help", and "version" as "--version".
func withWordsAsFlags(args []string) []string {
	if len(args) > 0 && (args[0] == "help" || args[0] == "version") {
		return append(slices.Clone(args[1:]), "--"+args[0])
	}
	return args
}

// commandOf names the command whose arguments could not be parsed.
func commandOf(err error) string {
	if failed, ok := errors.AsType[*kong.ParseError](err); ok {
		if command := failed.Context.Selected(); command != nil && !command.Hidden {
			return "referee " + command.Name
		}
	}
	return "referee"
}

// withMinusAsText keeps a move such as "-3 4 45" from being taken for a flag.
func withMinusAsText(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) > 1 && arg[0] == '-' && arg[1] >= '0' && arg[1] <= '9' && i > 0 && !strings.HasPrefix(args[i-1], "--") {
			args[i] = " " + arg
		}
	}
	return args
}

// exitCode is 2 for a bad setup, move, flag or setting, and 1 for the rest.
func exitCode(err error) int {
	var refusal *rules.Refusal
	if errors.As(err, &refusal) || errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
