package bot

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
	"referee/rules/say"
)

// modestLink is the speed of upload that the bot counts on, in bytes a second.
const modestLink = 128 << 10

// send shows a reply. If it is a new public message, it returns its ID.
//
// A reply goes in the callback if it can. But uploading counts towards
// Discord's three seconds, so files that would not arrive in time, or that turn
// out not to, follow a deferral instead.
func (x *exchange) send(ctx context.Context, reply commands.Reply) (id string, err error) {
	switch {
	case reply.Form != nil:
		return "", x.do(ctx, x.callback(discordgo.InteractionResponseModal, modalOf(reply.Form)))
	case x.deferred:
	case x.in.pickedInPrivate() && reply.Mode != commands.Replace:
		// Only this kind of deferral leaves a private list within reach, to be reset.
		err = x.postpone(ctx, commands.Replace)
	case len(reply.Message.Files) == 0:
		id, err = x.sendInCallback(ctx, reply)
		return x.confirm(ctx, reply, id, err)
	case uploadTime(reply.Message.Files) < time.Until(x.due):
		hurry, cancel := context.WithDeadline(ctx, x.due)
		defer cancel()
		if id, err = x.sendInCallback(hurry, reply); err == nil || final(err) || hurry.Err() == nil {
			return x.confirm(ctx, reply, id, err)
		}
		if err = x.postpone(ctx, reply.Mode); refusalIn(err).code == alreadyAnswered {
			// It did arrive, and has alerted its users. An edit changes nothing, and gives its ID.
			err, reply.Message.Notify = nil, nil
		}
	default:
		err = x.postpone(ctx, reply.Mode)
	}
	if final(err) {
		return "", err
	}
	return x.sendLate(ctx, reply)
}

func uploadTime(files []commands.File) (total time.Duration) {
	for _, f := range files {
		total += time.Duration(len(f.Data)) * time.Second / modestLink
	}
	return total
}

func (x *exchange) sendInCallback(ctx context.Context, reply commands.Reply) (id string, err error) {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Mode == commands.Replace {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	c := x.callback(kind, newMessageOf(reply))
	if needsID(reply) || reply.Mode == commands.Private && reply.Supersedes != "" {
		c.path += "?with_response=true"
	}
	return x.upload(ctx, c, reply)
}

// sendLate shows a reply after a deferral.
func (x *exchange) sendLate(ctx context.Context, reply commands.Reply) (id string, err error) {
	if reply.Mode == x.awaiting {
		id, err = x.upload(ctx, x.original(http.MethodPatch, messageOf(reply.Message)), reply)
		if id, err = x.confirm(ctx, reply, id, err); err == nil && reply.Mode == commands.Public {
			x.alert(ctx, reply.Message.Notify)
		}
		return id, err
	}
	if x.awaiting != commands.Replace {
		// A first follow-up would take the place, and the audience, of the deferral.
		if err := x.do(ctx, x.original(http.MethodDelete, nil)); err != nil && refusalIn(err).code != unknownMessage {
			return "", err
		}
		x.awaiting = commands.Replace // nothing is left to fill in
	}
	if reply.Nonce != "" && x.obstacle.IsZero() && !x.in.pickedInPrivate() {
		// A follow-up takes no nonce: if word of it were lost, it would show twice.
		if id, err = (courier{x.rest}).Post(ctx, x.in.channelID(), reply.Nonce, reply.Message); !errors.Is(err, commands.ErrRefused) {
			return id, err
		}
	}
	x.followedUp = true
	return x.upload(ctx, x.followUp(newMessageOf(reply)), reply)
}

// alert calls users to a reply that has filled in a deferral. That was an edit,
// and an edit alerts nobody.
func (x *exchange) alert(ctx context.Context, users []string) {
	if len(users) == 0 {
		return
	}
	m := commands.Message{Notify: users}
	for _, user := range users {
		m.Text += "<@" + user + "> "
	}
	_ = x.do(ctx, x.followUp(messageOf(withNote(m, say.T("The message above is for you."))))) // the reply itself has been shown
}

// followUp is tried again after a fault although it may then show twice, which
// is better than not at all.
func (x *exchange) followUp(body message) call {
	return call{doing: "follow up", method: http.MethodPost, path: x.webhook(), token: x.in.Token, body: body}
}

// newMessageOf is [messageOf] for a message whose audience is not settled yet.
func newMessageOf(reply commands.Reply) message {
	body := messageOf(reply.Message)
	if reply.Mode == commands.Private {
		body.Flags = discordgo.MessageFlagsEphemeral
	}
	return body
}

// upload makes a call with a reply's files, and returns the message's ID if
// Discord gives it.
func (x *exchange) upload(ctx context.Context, c call, reply commands.Reply) (id string, err error) {
	var sent struct {
		ID       string // of a message
		Resource struct{ Message identified }
	}
	c.files, c.into = reply.Message.Files, &sent
	err = x.do(ctx, c)
	return cmp.Or(sent.Resource.Message.ID, sent.ID), err
}

func needsID(reply commands.Reply) bool { return reply.Mode == commands.Public && reply.Sent != nil }

// confirm looks for an interaction's first message if Discord's word on it was
// lost. If it is there after all, saying so saves it from being posted again.
func (x *exchange) confirm(ctx context.Context, reply commands.Reply, id string, err error) (string, error) {
	if !needsID(reply) || id != "" || err != nil && !uncertain(err) {
		return id, err
	}
	var found struct {
		ID    string
		Flags discordgo.MessageFlags
	}
	c := x.original(http.MethodGet, nil)
	c.into = &found
	if x.do(ctx, c) != nil || found.Flags&discordgo.MessageFlagsLoading != 0 {
		return "", err // the first press on a board also tells us its ID
	}
	return found.ID, nil
}
