package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	xterm "golang.org/x/term"

	"referee/bot"
	"referee/cmd/referee/internal/config"
)

type setupCmd struct {
	Matrix bool `help:"Sign the bot in to a Matrix homeserver instead."`
}

const setupSteps = `Referee needs a Discord application of its own. It is free, and takes two minutes.
(For Matrix, run "referee setup --matrix" instead.)

  1. Open https://discord.com/developers/applications and sign in.
  2. Press New Application, and give it a name, such as "Referee".
  3. On the left, choose Bot. Leave the three privileged intents off.
  4. Press Reset Token, and then Copy. The token is the bot's password:
     show it to nobody.

`

// Run asks for a token, checks it, and saves it.
func (s setupCmd) Run(ctx context.Context, term terminal, c *config.Config, flags *cli) error {
	file := cmp.Or(flags.Config, config.DefaultFile)
	start, doctor := nextCommands(flags.Config)
	if s.Matrix {
		return setUpMatrix(ctx, term, c, file, start)
	}
	fmt.Fprint(term.out, setupSteps)
	token, link, err := askForToken(ctx, term, c.APIURL)
	if err != nil {
		return fmt.Errorf("%w. Nothing was saved", err)
	}
	if err := config.SaveToken(file, token); err != nil {
		return fmt.Errorf("save the token: %w", err)
	}
	fmt.Fprintf(term.out, "\nDiscord accepts the token, and it is saved in %s.\n", file)
	if c.Token != "" && c.Token != token {
		fmt.Fprintln(term.out, "DISCORD_TOKEN is set to another, and beats the file: unset it.")
	}
	_, err = fmt.Fprintf(term.out, "\n  5. Open this link, and choose a server that you manage:\n     %s\n  6. Start the bot: %s\n  7. In that server, type /play poison 21\n\n"+
		"If that gets no board, this finds out why: %s\n", link, start, doctor)
	return err
}

// serviceFile holds the settings of the Debian package's service.
const serviceFile = "/etc/referee/config.yaml"

// nextCommands returns what to type to start the bot and to examine it, given the
// flag --config. The service's bot must not be started by hand: run as root, it
// would make a store that the service cannot open.
func nextCommands(file string) (start, doctor string) {
	const run, examine = "referee run", "referee doctor --channel ID"
	switch file {
	case "":
		return run, examine
	case serviceFile:
		return "sudo systemctl enable --now referee", "sudo " + examine + " --config " + file
	}
	flag := ` --config "` + file + `"`
	return run + flag, examine + flag
}

// askForToken asks until it has a token that Discord accepts, or three times.
func askForToken(ctx context.Context, term terminal, apiURL string) (token, link string, err error) {
	const tries = 3
	lines := bufio.NewReader(term.in)
	fault := errors.New("no token was given")
	for try := range tries {
		if try > 0 {
			fmt.Fprintf(term.out, "That did not work: %v.\n", fault)
		}
		fmt.Fprint(term.out, "Paste the token, and press Enter. It will not show: ")
		pasted, err := readSecret(ctx, term.in, lines)
		fmt.Fprintln(term.out)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return "", "", err
		}
		switch token, err = config.CleanToken(pasted); {
		case err != nil:
			fault = fmt.Errorf("the token %w", err)
		case token != "":
			if link, fault = bot.Invite(ctx, bot.Config{Token: token, APIURL: apiURL}); !errors.Is(fault, bot.ErrBadToken) {
				return token, link, fault
			}
		}
	}
	return "", "", fault
}

// readSecret reads a line, which a terminal does not echo. If ctx ends first,
// it puts the terminal back as it was.
func readSecret(ctx context.Context, in *os.File, lines *bufio.Reader) (string, error) {
	read := func() ([]byte, error) { return lines.ReadBytes('\n') }
	if state, err := xterm.GetState(int(in.Fd())); err == nil {
		defer xterm.Restore(int(in.Fd()), state) //nolint:errcheck // Nothing more could be done.
		read = func() ([]byte, error) { return xterm.ReadPassword(int(in.Fd())) }
	}
	return readLine(ctx, read)
}

// readLine waits for a line, until ctx ends.
func readLine(ctx context.Context, read func() ([]byte, error)) (string, error) {
	var line []byte
	done := make(chan error, 1)
	go func() {
		var err error
		if line, err = read(); len(line) > 0 {
			err = nil // the last line need not end
		}
		done <- err
	}()
	select {
	case err := <-done:
		return string(line), err
	case <-ctx.Done():
		return "", errors.New("stopped")
	}
}
