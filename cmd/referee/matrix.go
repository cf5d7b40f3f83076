package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"referee/bot/matrix"
	"referee/cmd/referee/internal/config"
	"referee/commands"
)

func serveMatrix(ctx context.Context, h *host, service *commands.Service) error {
	c := h.config
	settings := matrix.Config{
		URL: c.MatrixURL, Token: c.MatrixToken, InvitesFrom: c.MatrixInvitesFrom, Log: h.log, Answered: h.hooks.Answered,
		Ready: func(user string) {
			fmt.Fprintf(h.out, "Referee is running on Matrix. Invite %s to a room that is not encrypted.\n", user)
		},
	}
	if c.Token == "" && h.hooks.Connected != nil { // the monitor follows one connection, and Discord's comes first
		settings.Connected = h.hooks.Connected
		settings.Connected(false)
	}
	err := matrix.Run(ctx, settings, service)
	if err == nil {
		return nil
	}
	err = fmt.Errorf("cannot sign in to Matrix: %w. Check matrix_url, or run \"referee setup --matrix\"", err)
	if len(h.services) == 1 {
		return err
	}
	h.log.Error("Matrix is not served, but the other platforms are", "err", err)
	return nil
}

const matrixSteps = `Referee needs a Matrix account of its own, not yours.

  1. Make one in any Matrix app, or ask whoever runs your homeserver for one.
     Give it the display name "Referee".

`

// setUpMatrix signs the bot's account in, and saves its token.
func setUpMatrix(ctx context.Context, term terminal, c *config.Config, file, start string) error {
	fmt.Fprint(term.out, matrixSteps)
	ask := &asker{ctx: ctx, term: term, lines: bufio.NewReader(term.in)}
	var url, token, user string
	err := ask.untilRight(func() (err error) {
		address := cmp.Or(ask.line("The homeserver, such as example.org: "), c.MatrixURL)
		if address == "" {
			return errors.New("no homeserver was given")
		}
		url, err = matrix.Find(ctx, address)
		return err
	})
	if err == nil {
		err = ask.untilRight(func() (err error) {
			if token, err = ask.matrixToken(url); err == nil {
				user, err = matrix.Whose(ctx, url, token)
			}
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("%w. Nothing was saved", err)
	}
	if err := config.SaveMatrix(file, url, token); err != nil {
		return fmt.Errorf("save the token: %w", err)
	}
	fmt.Fprintf(term.out, "\n%s is signed in. Its token is saved in %s, and its password nowhere.\n", user, file)
	if c.MatrixToken != "" && c.MatrixToken != token {
		fmt.Fprintln(term.out, "REFEREE_MATRIX_TOKEN is set to another, and beats the file: unset it.")
	}
	_, err = fmt.Fprintf(term.out, "\n  2. Start the bot: %s\n  3. Make a room with encryption turned off, and invite %s\n  4. In that room, type !play poison 21\n", start, user)
	return err
}

// An asker puts questions at a terminal. Once its input has failed, every answer is "".
type asker struct {
	ctx   context.Context
	term  terminal
	lines *bufio.Reader
	err   error
}

func (a *asker) line(prompt string) string {
	return strings.TrimSpace(a.read(prompt, func() (string, error) {
		return readLine(a.ctx, func() ([]byte, error) { return a.lines.ReadBytes('\n') })
	}))
}

func (a *asker) secret(prompt string) string {
	defer fmt.Fprintln(a.term.out)
	return strings.TrimRight(a.read(prompt, func() (string, error) { return readSecret(a.ctx, a.term.in, a.lines) }), "\r\n")
}

func (a *asker) read(prompt string, read func() (string, error)) (answer string) {
	if a.err == nil {
		fmt.Fprint(a.term.out, prompt)
		answer, a.err = read()
	}
	return answer
}

// untilRight tries something three times, or until the input ends.
func (a *asker) untilRight(try func() error) error {
	var fault error
	for range 3 {
		if fault != nil {
			fmt.Fprintf(a.term.out, "That did not work: %v.\n", fault)
		}
		switch err := try(); {
		case err == nil:
			return nil
		case errors.Is(a.err, io.EOF):
			return cmp.Or(fault, err)
		case a.err != nil:
			return a.err
		default:
			fault = err
		}
	}
	return fault
}

// matrixToken signs in with a password, or takes a token for an account that has none.
func (a *asker) matrixToken(url string) (string, error) {
	if name := a.line("The bot's user name, or just Enter to paste a token instead: "); name != "" {
		password := a.secret("Its password. It will not show: ")
		if password == "" {
			return "", errors.New("no password was given")
		}
		return matrix.SignIn(a.ctx, url, name, password)
	}
	switch token, err := config.CleanToken(a.secret("Its access token. It will not show: ")); {
	case err != nil:
		return "", fmt.Errorf("the token %w", err)
	case token == "":
		return "", errors.New("no name or token was given")
	default:
		return token, nil
	}
}
