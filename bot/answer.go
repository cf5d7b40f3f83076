package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

const (
	// deferAfter leaves a second of the three that Discord allows.
	deferAfter = 2 * time.Second

	// answerTimeout keeps well inside the 15 minutes that a token lasts.
	answerTimeout = 2 * time.Minute
)

type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// An exchange is the answering of one interaction.
type exchange struct {
	*rest
	in *interaction

	deferred bool
	awaiting commands.Mode // what the deferral told Discord to expect
}

// answer gives an interaction its one answer, deferring it if it is slow.
func (b *bot) answer(in *interaction, r commands.Request) error {
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	x := &exchange{rest: b.rest, in: in}
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return x.suggest(ctx, b.service.Suggest(ctx, r, in.focused()))
	}

	replies := make(chan commands.Reply, 1)
	go func() { replies <- b.service.Handle(ctx, r) }()
	var reply commands.Reply
	var err error
	select {
	case reply = <-replies:
	case <-time.After(deferAfter):
		err = x.postpone(ctx, r)
		reply = <-replies
	}
	var id string
	if err == nil {
		id, err = x.send(ctx, x.adapt(reply))
	}
	if reply.Sent != nil {
		reply.Sent(ctx, id, err)
	}
	return err
}

func (x *exchange) suggest(ctx context.Context, items []commands.Item) error {
	choices := make([]choice, len(items))
	for i, item := range items {
		choices[i] = choice{Name: item.Label, Value: item.Value}
	}
	data := map[string]any{"choices": choices}
	return x.do(ctx, x.callback(discordgo.InteractionApplicationCommandAutocompleteResult, data))
}

// postpone acknowledges an interaction. Whether the reply will be private is
// fixed now, so it has to be guessed.
func (x *exchange) postpone(ctx context.Context, r commands.Request) error {
	x.deferred = true
	switch {
	case r.Message != "":
		x.awaiting = commands.Replace
		return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredMessageUpdate, nil))
	case slices.ContainsFunc(commands.Commands(), func(c commands.Command) bool { return c.Name == r.Command && c.Public }):
		x.awaiting = commands.Public
		return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredChannelMessageWithSource, nil))
	}
	private := map[string]any{"flags": discordgo.MessageFlagsEphemeral}
	return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredChannelMessageWithSource, private))
}

// adapt fits a reply to what the bot may do here.
func (x *exchange) adapt(reply commands.Reply) commands.Reply {
	if reply.Form != nil && x.deferred {
		return commands.Reply{Message: commands.Message{Text: "I was too slow to open that form. Please press the button again."}}
	}
	if reply.Message.Files != nil && x.in.lacks(attachFiles) {
		reply.Message = withoutFiles(reply.Message)
	}
	if missing := x.in.missingToPost(); missing != "" && reply.Sent != nil {
		reply.Message = withNote(reply.Message, "I need the **"+missing+"** permission here. Until then, this board may change only when its buttons are pressed.")
	}
	return reply
}

// send shows a reply. If it is a new public message, it returns its ID.
func (x *exchange) send(ctx context.Context, reply commands.Reply) (id string, err error) {
	if reply.Form != nil {
		return "", x.do(ctx, x.callback(discordgo.InteractionResponseModal, modalOf(reply.Form)))
	}
	body := messageOf(reply.Message)
	if reply.Mode == commands.Private && (!x.deferred || x.awaiting != commands.Private) {
		body.Flags = discordgo.MessageFlagsEphemeral
	}
	var sent struct {
		ID       string // of a message
		Resource struct{ Message struct{ ID string } }
	}
	needsID := reply.Mode == commands.Public && reply.Sent != nil
	var c call
	switch {
	case !x.deferred && reply.Mode == commands.Replace:
		c = x.callback(discordgo.InteractionResponseUpdateMessage, body)
	case !x.deferred:
		c = x.callback(discordgo.InteractionResponseChannelMessageWithSource, body)
		if needsID {
			c.path += "?with_response=true"
		}
	case reply.Mode == x.awaiting:
		c = x.original(http.MethodPatch, body)
	default:
		if x.awaiting != commands.Replace {
			// A first follow-up would take the place, and the audience, of the deferral.
			err = x.do(ctx, x.original(http.MethodDelete, nil))
		}
		c = call{doing: "follow up", method: http.MethodPost, path: x.webhook(), body: body, once: true}
	}
	c.files, c.into = reply.Message.Files, &sent
	if err = errors.Join(err, x.do(ctx, c)); err != nil || !needsID {
		return "", err
	}
	if id = sent.Resource.Message.ID + sent.ID; id == "" {
		// A retry that found the interaction answered has not seen the answer.
		c = x.original(http.MethodGet, nil)
		c.into = &sent
		_ = x.do(ctx, c) // the first press on the board also tells us its ID
		id = sent.ID
	}
	return id, nil
}

func (x *exchange) callback(kind discordgo.InteractionResponseType, data any) call {
	path := "interactions/" + x.in.ID + "/" + x.in.Token + "/callback"
	return call{doing: "answer an interaction", method: http.MethodPost, path: path, body: callback{kind, data}}
}

func (x *exchange) webhook() string { return "webhooks/" + x.in.Application + "/" + x.in.Token }

func (x *exchange) original(method string, body any) call {
	return call{doing: "reach an interaction's answer", method: method, path: x.webhook() + "/messages/@original", body: body}
}
