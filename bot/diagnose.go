package bot

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"time"

	"referee/bot/internal/doctor"
	"referee/commands"
)

// Diagnose tries each thing that the bot relies on, using the channel with the
// given ID, and prints a pass or a remedy for each. It is safe beside a running
// bot, and prints no secret. It returns an error if any check fails.
func Diagnose(ctx context.Context, config Config, channel string, out io.Writer) error {
	b, err := newBot(config, nil, usualPace)
	if err != nil {
		return err
	}
	defer b.rest.close()
	return doctor.Run(ctx, patient{b, courier{b.rest}}, channel, out)
}

// A patient is a bot that is not running, as the doctor sees it.
type patient struct {
	bot *bot
	courier
}

func (p patient) Application(ctx context.Context) (doctor.Application, error) {
	app, err := p.application(ctx)
	_, keyFault := publicKey(p.bot.Endpoint.PublicKey, app.PublicKey)
	return doctor.Application{
		ID: app.ID, Invite: app.invite(),
		HasEndpointURL: app.Endpoint != "", ListensByHTTP: p.bot.Endpoint.Listen != "", KeyFault: keyFault,
	}, err
}

func (p patient) Commands(ctx context.Context, application string) (count int, current bool, err error) {
	have, err := p.registered(ctx, application)
	return len(have.commands), have.is(ourCommands()), err
}

func (p patient) Register(ctx context.Context, application string) error {
	have, err := p.registered(ctx, application)
	if err != nil {
		return err
	}
	return p.register(ctx, have, ourCommands())
}

func (p patient) Identify(ctx context.Context) error {
	address, wait, err := p.findGateway(ctx)
	if err != nil {
		return err
	}
	if wait > 0 {
		return fmt.Errorf("the bot has connected too often today, so it was not tried: wait %v", wait.Round(time.Minute))
	}
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	ready := false
	err = p.bot.newSession().Listen(ctx, address, func(event string, _ []byte) {
		if event == "READY" {
			ready = true
			hangUp()
		}
	})
	if fatal := fatalClose(err); fatal != nil {
		return fatal
	} else if ready {
		return nil
	}
	return p.redact(call{doing: "connect"}, err)
}

func (p patient) Call(ctx context.Context, doing, method, path string, body, into any) error {
	c := call{doing: doing, method: method, path: path, body: body, into: into}
	if m, ok := body.(commands.Message); ok {
		whole := messageOf(m)
		if method == http.MethodPost {
			whole.Nonce, whole.EnforceNonce = rand.Text()[:20], true
		}
		c.body, c.files = whole, m.Files
	}
	return p.do(ctx, c)
}
