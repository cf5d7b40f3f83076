package matrix

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"maunium.net/go/mautrix"

	"referee/bot/matrix/internal/patient"
)

// The errors that a host can put right.
var (
	ErrBadToken    = errors.New("the homeserver does not accept the token")
	ErrBadPassword = errors.New("the homeserver does not accept that name and password")
)

// setupTime is how long somebody at a terminal is kept waiting.
const setupTime = 30 * time.Second

// call makes one exchange with a homeserver, for somebody who is waiting.
func call(ctx context.Context, address, token string, exchange func(context.Context, *mautrix.Client) error) error {
	ctx, cancel := context.WithTimeout(patient.Once(ctx), setupTime)
	defer cancel()
	client, err := newClient(address, token, new(patient.Transport))
	if err != nil {
		return err
	}
	return exchange(ctx, client)
}

// Find returns the URL of a homeserver's client API, given that URL or the
// server's name.
func Find(ctx context.Context, address string) (string, error) {
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	address = strings.TrimRight(address, "/")
	var known mautrix.ClientWellKnown
	err := call(ctx, address, "", func(ctx context.Context, c *mautrix.Client) error {
		_, err := c.MakeRequest(ctx, http.MethodGet, address+"/.well-known/matrix/client", nil, &known)
		return err
	})
	// A password is about to go there, so https must not lead to http.
	if to, bad := url.Parse(known.Homeserver.BaseURL); err == nil && bad == nil && to.Host != "" && (to.Scheme == "https" || strings.HasPrefix(address, "http:")) {
		address = strings.TrimRight(to.String(), "/")
	}
	return address, call(ctx, address, "", func(ctx context.Context, c *mautrix.Client) error {
		switch versions, err := c.Versions(ctx); {
		case err != nil && statusOf(err) == 0:
			return fmt.Errorf("%s is out of reach: %w", address, err)
		case err != nil || len(versions.Versions) == 0:
			return fmt.Errorf("%s is not a Matrix homeserver", address)
		}
		return nil
	})
}

// SignIn exchanges a password for a token, which lasts until it is signed out.
func SignIn(ctx context.Context, url, user, password string) (token string, err error) {
	err = call(ctx, url, "", func(ctx context.Context, c *mautrix.Client) error {
		session, err := c.Login(ctx, &mautrix.ReqLogin{
			Type: mautrix.AuthTypePassword, Identifier: mautrix.UserIdentifier{Type: mautrix.IdentifierTypeUser, User: user},
			Password: password, InitialDeviceDisplayName: "Referee",
		})
		if err == nil {
			token = session.AccessToken
		}
		return err
	})
	if isRefusal(err) {
		err = fmt.Errorf("%w: %w", ErrBadPassword, err)
	}
	return token, err
}

// Whose returns the ID of the user whom a token signs in.
func Whose(ctx context.Context, url, token string) (user string, err error) {
	err = call(ctx, url, token, func(ctx context.Context, c *mautrix.Client) error {
		err := identify(ctx, c)
		user = c.UserID.String()
		return err
	})
	return user, err
}

// identify tells a client who it is.
func identify(ctx context.Context, c *mautrix.Client) error {
	who, err := c.Whoami(ctx)
	switch status := statusOf(err); {
	case err == nil:
		c.UserID = who.UserID
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return fmt.Errorf("%w: %w", ErrBadToken, err)
	}
	return err
}

// readAccountData leaves the value as it is if none is stored.
func readAccountData(ctx context.Context, c *mautrix.Client, name string, value any) error {
	if err := c.GetAccountData(ctx, name, value); statusOf(err) != http.StatusNotFound {
		return err
	}
	return nil
}
