package matrix

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/cmdline"
	"referee/commands"
	"referee/rules/say"
)

// An exchange is one utterance, on its way to becoming a request.
type exchange struct {
	utterance
	where   *room
	request commands.Request
	mistake say.Text // if set, it is the whole answer
}

func (x *exchange) isDirect() bool { return x.request.Guild == "" }

// answer acts on an utterance, if it turns out to be for the bot. It gives an
// error only if the service has not dealt with it, so that it can be tried again.
func (a *adapter) answer(ctx context.Context, u utterance, judged func()) error {
	x, err := a.open(ctx, u)
	if x == nil {
		return err
	}
	if err := a.understand(ctx, x); err != nil {
		return err
	}
	if x.mistake.IsZero() && x.request.Command == "" && x.request.Control == "" {
		return nil // it was ordinary talk
	}
	if x.isDirect() {
		if err := a.directory.useDirect(ctx, u.sender, u.room); err != nil {
			return err
		}
	}
	if x.mistake.IsZero() && !a.progress.mayCarryOut(u.event) {
		x.mistake = say.T("I was stopped while I dealt with this, and cannot tell whether it counted. `!board` shows where things stand.")
	}
	var reply commands.Reply
	if x.mistake.IsZero() {
		a.savePosition(ctx)
		reply = a.service.Handle(ctx, x.request)
	} else {
		reply = commands.Reply{Mode: commands.Public, Refused: true, Message: inWords(a.service.LanguageFor(x.request), x.mistake)}
	}
	judged()
	posted, err := a.show(ctx, x, reply)
	if reply.Sent != nil {
		reply.Sent(ctx, posted, err)
	}
	a.report(ctx, "reply", err)
	kind := "command"
	if x.request.Control != "" {
		kind = "press"
	}
	a.Answered(kind, time.Since(u.arrived), reply.Refused)
	return ctx.Err()
}

// open says who is speaking, and where. It returns nil if they get no answer there.
func (a *adapter) open(ctx context.Context, u utterance) (*exchange, error) {
	r, err := a.rooms.get(ctx, u.room)
	if err != nil || !r.has(a.client.UserID) {
		return nil, err
	}
	x := &exchange{utterance: u, where: r, request: commands.Request{
		ID: u.event.String(), User: u.sender.String(), Name: r.nameOf(u.sender), Received: u.arrived,
	}}
	switch owner, club := a.directory.ownerOf(u.room), a.directory.clubIn(u.room); {
	case owner == u.sender:
		x.request.Channel = owner.String()
	case owner == "" && a.directory.roomOf(club) == u.room:
		x.request.Guild, x.request.Channel = club.String(), club.String()
		x.request.Manager, x.request.Roles = r.rightsOf(u.sender)
	default:
		return nil, nil
	}
	return x, nil
}

// understand fills in the request that an utterance makes, or its mistake, or neither.
func (a *adapter) understand(ctx context.Context, x *exchange) error {
	line, isLine := cmdline.Split(x.text)
	isLine = isLine && !x.reaction
	known := slices.IndexFunc(a.commands, func(c commands.Command) bool { return c.Name == line.Name })
	switch {
	case isLine && line.Name == commands.Choose:
		x.request.Command, x.request.Options = commands.Choose, map[string]string{commands.Choose: line.Rest}
		return nil
	case isLine && known >= 0 && (line.Name != "move" || x.about == ""):
		a.readCommand(x, a.commands[known], line.Rest)
		return nil
	}
	typed := x.text
	if isLine {
		typed = strings.TrimSpace(line.Name + " " + line.Rest)
	}
	p, err := a.postingMeant(ctx, x, typed, isLine)
	if err != nil {
		return err
	}
	takesText := p != nil && p.Answer != "" && x.about != "" && !x.reaction && (x.isDirect() || slices.Contains(p.For, x.sender))
	switch c, picked := p.pick(typed); {
	case isLine && known >= 0 && takesText && line.Rest != "": // "!move", in reply to one board of several
		x.press(p, p.Answer, line.Rest)
	case isLine && known >= 0:
		a.readCommand(x, a.commands[known], line.Rest)
	case picked:
		x.press(p, c.Control)
	case takesText && !isLine:
		x.press(p, p.Answer, typed)
	case p == deleted && !isLine && !x.reaction:
		x.mistake = say.T("That message has been replaced, so nothing was played. Please answer the latest one.")
	case isLine && !line.Spaced:
		x.mistake = cmdline.Unknown(line.Name, a.commands)
	}
	return nil
}

func (a *adapter) readCommand(x *exchange, c commands.Command, rest string) {
	described := commands.Described(a.service.LanguageFor(x.request))
	c = described[slices.IndexFunc(described, func(d commands.Command) bool { return d.Name == c.Name })]
	x.request.Command = c.Name
	x.request.Options, x.mistake = cmdline.Options(c, rest, roomNames{x.where, a.client.UserID, x.request.Channel})
}

func (x *exchange) press(p *posting, control string, values ...string) {
	x.request.Control, x.request.Values, x.request.Message = control, values, p.id().String()
}

// postingMeant returns the bot's message that an utterance answers, or nil.
//
// One that is no reply answers the latest message with such a choice. But other
// people's boards are passed over, and so are their pages while the user has a
// board of their own.
func (a *adapter) postingMeant(ctx context.Context, x *exchange, typed string, isLine bool) (*posting, error) {
	if x.about != "" {
		if p, err := a.postingAt(ctx, x.room, x.about); p != nil || err != nil || !isLine {
			return p, err
		}
	}
	var meant *posting
	_, err := a.search(ctx, x.room, recentPages, func(p *posting) bool {
		own, isBoard := x.isDirect() || slices.Contains(p.For, x.sender), p.Answer != ""
		_, offers := p.pick(typed)
		if offers && (own && isBoard || meant == nil && !isBoard) {
			meant = p
		}
		return own && (isBoard || meant != nil)
	})
	return meant, err
}

// show puts a reply in the room, and returns its ID if it is a new message.
func (a *adapter) show(ctx context.Context, x *exchange, reply commands.Reply) (string, error) {
	out := outgoing{Message: reply.Message, channel: x.request.Channel, nonce: cmp.Or(reply.Nonce, x.request.ID), answers: x}
	if out.Text == "" && out.Files == nil {
		return "", nil
	}
	if reply.Mode == commands.Replace {
		if err := a.edit(ctx, id.EventID(x.request.Message), out); !errors.Is(err, commands.ErrMessageGone) {
			return "", forService(err)
		}
	}
	out.quotes = reply.Refused || len(out.Files)+len(out.Choices) == 0
	posted, err := a.post(ctx, out)
	return posted.String(), forService(err)
}
