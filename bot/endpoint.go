package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

const (
	// maxDelivery is several times the largest interaction, which is a press on
	// a message that is at every limit.
	maxDelivery = 512 << 10

	// maxSkew allows for a clock that is a little wrong.
	maxSkew = 5 * time.Minute
)

// serveEndpoint takes interactions by HTTP until ctx ends, and calls first once
// it is listening. No request depends on another, so any number of
// processes may stand behind one address.
func (b *bot) serveEndpoint(ctx context.Context, first func(application)) error {
	app, err := b.rest.application(ctx)
	if err != nil {
		return err
	}
	key, err := publicKey(b.Endpoint.PublicKey, app.PublicKey)
	if err != nil {
		return err
	}
	b.identifyAs(cmp.Or(app.Bot.ID, app.ID))

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", b.Endpoint.Listen)
	if err != nil {
		return fmt.Errorf("listen for interactions: %w", err)
	}
	e := &endpoint{bot: b, key: key}
	server := &http.Server{
		Handler:     e,
		ReadTimeout: 5 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(b.Log.Handler(), slog.LevelWarn),
	}
	b.Log.Info("listening for interactions", "address", listener.Addr().String())
	if app.Endpoint == "" {
		b.Log.Warn("Discord will send nothing here until the Interactions Endpoint URL is set at https://discord.com/developers/applications")
	}
	b.Hooks.Connected(true)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return fmt.Errorf("listen for interactions: %w", server.Serve(listener)) })
	group.Go(func() error {
		first(app)
		// With no gateway, nothing says when the bot is removed from a server.
		for {
			b.servers.report(ctx, b.servers.reconcile(ctx, b.rest.guilds))
			e.heardFrom.Clear()
			if err := sleep(ctx, b.pace.census); err != nil {
				return err
			}
		}
	})
	<-ctx.Done()
	b.Hooks.Connected(false)
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), b.pace.acknowledge)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close() // whatever is still arriving is too late to answer
	}
	_ = group.Wait() // the cause is the first of its errors, unless ctx ended before that
	return context.Cause(ctx)
}

// publicKey reads the key that the host gave, which must be Discord's.
func publicKey(given, discords string) (ed25519.PublicKey, error) {
	const where = "copy the Public Key under General Information at https://discord.com/developers/applications"
	text := cmp.Or(strings.TrimSpace(given), discords)
	key, err := hex.DecodeString(text)
	switch {
	case err != nil || len(key) != ed25519.PublicKeySize:
		return nil, errors.New("the public key is not 64 hexadecimal digits: " + where)
	case discords != "" && !strings.EqualFold(text, discords):
		return nil, errors.New("the public key belongs to another application than the token: " + where)
	}
	return key, nil
}

type endpoint struct {
	bot *bot
	key ed25519.PublicKey

	// heardFrom holds the servers that have sent an interaction since the last
	// census. Without it, one that came and went between two would go unnoticed.
	heardFrom sync.Map
}

// ServeHTTP takes one delivery. The answer goes by the callback route, as it
// does from the gateway, since only that says which message it made.
func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "This address takes interactions from Discord.", http.StatusMethodNotAllowed)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxDelivery))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		http.Error(w, "That is too large for an interaction.", http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil || !e.authentic(r.Header, body) {
		http.Error(w, "The signature is wrong, or stale.", http.StatusUnauthorized)
		return
	}
	// One that is only partly understood still gets an answer.
	in := new(interaction)
	_ = json.Unmarshal(body, in)
	switch {
	case in.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(callback{Type: discordgo.InteractionResponsePong}) // Discord may have hung up
	case in.Token == "":
		http.Error(w, "That is not an interaction.", http.StatusBadRequest)
	case e.bot.accept(in):
		if _, known := e.heardFrom.LoadOrStore(in.Guild, true); !known && in.Guild != "" {
			e.bot.servers.join(in.Guild)
		}
		w.WriteHeader(http.StatusAccepted)
	default:
		http.Error(w, "The bot is stopping.", http.StatusServiceUnavailable)
	}
}

// authentic reports whether Discord signed a body, and did so just now.
func (e *endpoint) authentic(h http.Header, body []byte) bool {
	stamp := h.Get("X-Signature-Timestamp")
	signature, err := hex.DecodeString(h.Get("X-Signature-Ed25519"))
	if err != nil || !ed25519.Verify(e.key, append([]byte(stamp), body...), signature) {
		return false
	}
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if skew := time.Since(time.Unix(seconds, 0)); err != nil || skew.Abs() > maxSkew {
		e.bot.Log.Warn("an interaction was refused as stale: is this computer's clock right?", "age", skew.Round(time.Second))
		return false
	}
	return true
}
