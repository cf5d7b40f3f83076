// Referee is a Discord bot that referees maths strategy games, plays them, and
// teaches their secrets. Run "referee --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"referee/rules"
)

// version is set by the linker in a release.
var version string

type cli struct {
	Config  string           `help:"Read settings from FILE instead of config.yaml." placeholder:"FILE"`
	Version kong.VersionFlag `help:"Print the version."`

	Solve solveCmd `cmd:"" help:"Play some moves, and judge the position."`
	Draw  drawCmd  `cmd:"" help:"Play some moves, and draw the board."`
}

// A terminal is where a command writes.
type terminal struct{ out, err io.Writer }

// A usageError is a bad flag or setting.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], terminal{out: os.Stdout, err: os.Stderr})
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
		kong.Description("A Discord bot that referees maths strategy games."),
		kong.Vars{"version": "referee " + buildVersion()},
		kong.Writers(term.out, term.err),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(term),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return usageError{fmt.Errorf("%w (see referee --help)", err)}
	}
	return command.Run()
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
