package web

import (
	"context"

	"referee/commands"
)

// A courier sends nothing, since pages ask for what they show.
type courier struct{}

func (courier) OpenDM(_ context.Context, user string) (string, error) { return user, nil }

func (courier) Post(_ context.Context, _, nonce string, _ commands.Message) (string, error) {
	return nonce, nil
}

func (courier) Edit(context.Context, string, string, commands.Message) error { return nil }

func (courier) StartThread(context.Context, string, string) (string, error) {
	return "", commands.ErrRefused
}
