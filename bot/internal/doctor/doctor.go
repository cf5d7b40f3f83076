// Package doctor tries each thing that the bot relies on Discord for, and says
// how to put right whatever fails.
//
// It is safe beside a running bot: it never replaces commands, identifies at
// most once, and removes what it posts.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"

	"referee/commands"
)

// A Bot reaches Discord by the same code as a running bot does. Its errors hold
// no secret, and a refusal has a method "Code() int" that gives Discord's code.
type Bot interface {
	Application(ctx context.Context) (Application, error)

	// Commands says how many slash commands are registered, and whether they are
	// this version's.
	Commands(ctx context.Context, application string) (count int, current bool, err error)
	Register(ctx context.Context, application string) error

	// Identify opens a gateway session, and ends it as soon as it is ready.
	Identify(ctx context.Context) error

	// Call makes a REST call. Its body may be a [commands.Message], with files.
	Call(ctx context.Context, doing, method, path string, body, into any) error
	StartThread(ctx context.Context, channel, name string) (id string, err error)
}

// An Application is what the host has set up.
type Application struct {
	ID, Invite string

	HasEndpointURL bool  // in the Developer Portal
	ListensByHTTP  bool  // in the host's settings
	KeyFault       error // what is wrong with the public key, if it listens
}

// An examination is one run of the checks.
type examination struct {
	bot    Bot
	out    io.Writer
	app    Application
	failed int

	missing []string // the permissions that the bot turned out to lack
}

const portal = "https://discord.com/developers/applications"

// Run makes the checks in a channel, and prints a line for each. It returns an
// error if any failed.
func Run(ctx context.Context, bot Bot, channel string, out io.Writer) error {
	e := &examination{bot: bot, out: out}
	var err error
	if e.app, err = bot.Application(ctx); err != nil {
		e.fail("Token", err, "Nothing else can be tried until Discord answers and accepts the token. \"referee setup\" saves a new one.")
		return errors.New("the token could not be used")
	}
	e.pass("Token", "Discord accepts it.")
	e.checkDelivery()
	e.checkCommands(ctx)
	e.checkGateway(ctx)
	e.checkChannel(ctx, channel)
	switch {
	case ctx.Err() != nil:
		return errors.New("stopped before every check was made")
	case e.failed > 0:
		return fmt.Errorf("%d of the checks failed", e.failed)
	}
	_, err = fmt.Fprintln(out, "\nNo check failed. Only a person can send a command: with the bot running, type /play poison 21 in that channel.")
	return err
}

func (e *examination) pass(check, finding string) { e.print("pass", check, finding) }
func (e *examination) skip(check, reason string)  { e.print("skip", check, reason) }

func (e *examination) fail(check string, fault error, remedy string) {
	if errors.Is(fault, context.Canceled) {
		return
	}
	e.failed++
	e.print("FAIL", check, fault.Error())
	e.print("", "", remedy)
}

func (e *examination) print(verdict, check, text string) {
	fmt.Fprintf(e.out, "%-4s  %-11s  %s\n", verdict, check, text)
}

// tryLater is the remedy for a fault that the doctor has no better one for.
const tryLater = "Try again in a few minutes, and see https://discordstatus.com. If it lasts, report these lines to Referee's makers."

// checkDelivery checks that Discord sends interactions where the bot listens.
func (e *examination) checkDelivery() {
	const check = "Delivery"
	switch app := e.app; {
	case app.HasEndpointURL && !app.ListensByHTTP:
		e.fail(check, errors.New("the application has an Interactions Endpoint URL, so nothing will come over the gateway"),
			"Clear it under General Information at "+portal+", or set endpoint_listen.")
	case !app.ListensByHTTP:
		e.pass(check, "Interactions come over the gateway.")
	case app.KeyFault != nil:
		e.fail(check, app.KeyFault, "Or leave endpoint_public_key empty, and the bot asks Discord for it.")
	case !app.HasEndpointURL:
		e.fail(check, errors.New("endpoint_listen is set, but the application has no Interactions Endpoint URL"),
			"Start the bot, and then set the URL under General Information at "+portal+".")
	default:
		e.pass(check, "Interactions go to the application's Interactions Endpoint URL. Whether that reaches this computer was not tried.")
	}
}

// checkCommands registers the commands only if there are none to disturb.
func (e *examination) checkCommands(ctx context.Context) {
	const check = "Commands"
	count, current, err := e.bot.Commands(ctx, e.app.ID)
	switch {
	case err != nil:
		e.fail(check, err, tryLater)
	case current:
		e.pass(check, fmt.Sprintf("All %d are registered.", count))
	case count > 0:
		e.skip(check, "Other commands are registered, and a running bot may be using them. \"referee run\" will replace them.")
	default:
		if err := e.bot.Register(ctx, e.app.ID); err != nil {
			e.fail(check, err, tryLater)
			return
		}
		e.pass(check, fmt.Sprintf("Discord accepts all %d. They stay registered, ready for the bot.", len(commands.Commands())))
	}
}

func (e *examination) checkGateway(ctx context.Context) {
	const check = "Gateway"
	if e.app.ListensByHTTP {
		e.skip(check, "It is not used, since endpoint_listen is set.")
	} else if err := e.bot.Identify(ctx); err != nil {
		e.fail(check, err, "If that gives no cause, a firewall may be blocking WebSockets, as a school's often does: allow *.discord.gg on port 443.")
	} else {
		e.pass(check, "It accepts the bot.")
	}
}
