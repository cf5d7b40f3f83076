package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// ErrBadToken means that Discord does not accept the token.
var ErrBadToken = errors.New("the token was refused by Discord. To get the right one, open " +
	"https://discord.com/developers/applications, choose your application, then Bot, then Reset Token. " +
	"It is not the client secret or the public key")

// The permissions that the invite link asks for. None is privileged.
const (
	viewChannel   = 1 << 10
	sendMessages  = 1 << 11
	embedLinks    = 1 << 14
	attachFiles   = 1 << 15
	createThreads = 1 << 35
	sendInThreads = 1 << 38

	wanted uint64 = viewChannel | sendMessages | embedLinks | attachFiles | createThreads | sendInThreads
)

// An application is what the host made in Discord's Developer Portal.
type application struct {
	ID        string
	Bot       user
	PublicKey string `json:"verify_key"`
	Endpoint  string `json:"interactions_endpoint_url"`
}

// Invite checks a token, and returns the link that adds its bot to a server.
// It opens no gateway connection, and changes nothing. If the token is wrong,
// its error wraps [ErrBadToken].
func Invite(ctx context.Context, config Config) (link string, err error) {
	r, err := newREST(config.withDefaults(), usualPace)
	if err != nil {
		return "", err
	}
	defer r.close()
	app, err := r.application(ctx)
	if err != nil {
		return "", err
	}
	return app.invite(), nil
}

func (r *rest) application(ctx context.Context) (app application, err error) {
	err = r.do(ctx, call{doing: "check the token", method: http.MethodGet, path: "applications/@me", into: &app})
	if err == nil && app.ID == "" {
		err = errors.New("check the token: the answer names no application")
	}
	return app, err
}

func (a application) invite() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, wanted)
}
