// Package matrix is the adapter for Matrix. It signs in as an ordinary user, and
// cannot read encrypted rooms.
//
// A room is a club. The service knows a club by the ID of its first room, which
// outlasts an upgrade, and a direct room by the ID of its user, so that no secret
// is addressed to a room that somebody else may since have entered.
//
// The adapter keeps nothing on disk. How far it has read, and which rooms are
// direct or upgraded, are in its account's data; what a message offers is in the
// message itself.
package matrix

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/cmdline"
	"referee/bot/matrix/internal/markup"
	"referee/bot/matrix/internal/patient"
	"referee/commands"
	"referee/rules/say"
)

// Config says how to reach Matrix.
type Config struct {
	URL   string // of the homeserver's client API
	Token string
	Log   *slog.Logger // nil logs nothing

	// InvitesFrom lists the servers and users whose invitations are accepted,
	// besides the bot's own server. "*" is anyone.
	InvitesFrom []string

	// These may be nil. Ready is called once, when the bot is first connected,
	// and Answered when it has done with a "command" or a "press".
	Ready     func(user string)
	Connected func(connected bool)
	Answered  func(kind string, latency time.Duration, refused bool)
}

// withDefaults fills in what was left out, so that nothing else need ask.
func (c Config) withDefaults() Config {
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler)).With("platform", "matrix")
	if c.Ready == nil {
		c.Ready = func(string) {}
	}
	if c.Connected == nil {
		c.Connected = func(bool) {}
	}
	if c.Answered == nil {
		c.Answered = func(string, time.Duration, bool) {}
	}
	return c
}

// Platform describes Matrix, for the service that [Run] is given.
func Platform() commands.Platform {
	return commands.Platform{
		Name: "matrix", Title: "Matrix", Markup: markup.Tokens, CommandPrefix: cmdline.Prefix,
		ManagerRight: say.T("Moderator|#the name of power level 50 on Matrix"),
		Has:          commands.Abilities{Edits: true, Replies: true},
		Limits: commands.Limits{
			Text: 6000, Alt: 4000, Download: 8 << 20,
			ListItems: 25, ControlID: 200, Label: 80, ItemText: 100, FormText: 100,
		},
	}
}

// drainTime is how long the commands in hand get to finish, once Run is told to stop.
const drainTime = 5 * time.Second

type adapter struct {
	Config
	service   *commands.Service
	commands  []commands.Command
	client    *mautrix.Client
	transport *patient.Transport

	rooms     *roomCache
	directory directory
	postings  *postings
	progress  *progress
	queue     *queue
	sending   keyedLock[id.RoomID] // keeps a picture and its words together
	editing   keyedLock[id.EventID]
	opening   keyedLock[id.UserID] // keeps a user to one direct room

	work       context.Context // outlasts the order to stop, by drainTime
	background sync.WaitGroup
}

// Run serves Matrix, and runs the service, until ctx ends. It waits for a
// homeserver that is out of reach, and gives [ErrBadToken] only at the start.
func Run(ctx context.Context, config Config, service *commands.Service) error {
	transport := new(patient.Transport)
	client, err := newClient(config.URL, config.Token, transport)
	if err != nil {
		return err
	}
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	a := &adapter{
		Config: config.withDefaults(), service: service, commands: commands.Commands(), client: client, transport: transport,
		rooms: newRoomCache(client), postings: newPostings(), queue: newQueue(), work: work,
	}

	service.SetOffline(ctx, true)
	tasks, stopTasks := context.WithCancel(work)
	var serving sync.WaitGroup
	serving.Go(func() { service.Run(tasks, a) })

	err = a.listen(ctx)

	defer time.AfterFunc(drainTime, abandon).Stop()
	a.queue.wait()
	if a.progress != nil {
		a.savePosition(patient.Once(work))
	}
	stopTasks()
	serving.Wait()
	a.background.Wait()
	return err
}

func newClient(url, token string, transport *patient.Transport) (*mautrix.Client, error) {
	client, err := mautrix.NewClient(url, "", token)
	if err != nil {
		return nil, fmt.Errorf("the homeserver's address: %w", err)
	}
	client.Client, client.UserAgent = &http.Client{Transport: transport}, "Referee "+client.UserAgent
	return client, nil
}

// report logs a failure, unless it comes of stopping.
func (a *adapter) report(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		a.Log.Warn("could not "+doing, "err", err)
	}
}

// statusOf returns the HTTP status of a failed call, or 0 if no answer came.
func statusOf(err error) int {
	if failure, ok := errors.AsType[mautrix.HTTPError](err); ok && failure.Response != nil {
		return failure.Response.StatusCode
	}
	return 0
}

// isRefusal reports whether the homeserver would refuse the same call again.
func isRefusal(err error) bool {
	status := statusOf(err)
	return status >= http.StatusBadRequest && status < http.StatusInternalServerError && status != http.StatusUnauthorized && status != http.StatusRequestTimeout
}
