package bot

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

// answerTimeout keeps well inside the 15 minutes that a token lasts.
const answerTimeout = 2 * time.Minute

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
func (b *bot) answer(in *interaction, r commands.Request) (refused bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	x := &exchange{rest: b.rest, in: in}
	due := r.Received.Add(b.pace.acknowledge)
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return false, x.suggest(ctx, b.suggestions(ctx, r, in.focused(), due))
	}

	replies := begin(b, func() commands.Reply { return b.service.Handle(ctx, r) })
	var reply commands.Reply
	select {
	case reply = <-replies:
	case <-time.After(time.Until(due)):
		err = x.postpone(ctx, r)
		reply = <-replies
	}
	var id string
	if err == nil || uncertain(err) {
		id, err = x.send(ctx, x.adapt(reply))
		x.explain(ctx, err)
	}
	if reply.Sent != nil {
		reply.Sent(ctx, id, err)
	}
	return reply.Refused, err
}

// begin starts some work that the bot will wait for before it stops. If that
// panics, its result is the zero value.
func begin[T any](b *bot, work func() T) <-chan T {
	result := make(chan T, 1)
	b.handling.Go(func() {
		defer close(result)
		defer b.survive()
		result <- work()
	})
	return result
}

// suggestions cannot be deferred, so none are better than late ones.
func (b *bot) suggestions(ctx context.Context, r commands.Request, option string, due time.Time) []commands.Item {
	ctx, cancel := context.WithDeadline(ctx, due)
	defer cancel()
	select {
	case items := <-begin(b, func() []commands.Item { return b.service.Suggest(ctx, r, option) }):
		return items
	case <-ctx.Done():
		return nil
	}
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
	if missing := x.in.missingToPost(); missing != "" && !reply.Refused && (reply.Sent != nil || x.in.Message.ID == "") {
		reply.Message = withNote(reply.Message, "I need the **"+missing+"** permission here. Until then, a board may change only when its buttons are pressed.")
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
			if err := x.do(ctx, x.original(http.MethodDelete, nil)); err != nil && refusalIn(err).code != unknownMessage {
				return "", err
			}
			x.awaiting = commands.Replace // nothing is left to fill in
		}
		if reply.Nonce != "" && x.in.missingToPost() == "" {
			// A follow-up takes no nonce: if word of it were lost, it would show twice.
			return courier{x.rest}.Post(ctx, x.in.channelID(), reply.Nonce, reply.Message)
		}
		c = call{doing: "follow up", method: http.MethodPost, path: x.webhook(), token: x.in.Token, body: body, once: true}
	}
	var sent struct {
		ID       string // of a message
		Resource struct{ Message identified }
	}
	c.files, c.into = reply.Message.Files, &sent
	err = x.do(ctx, c)
	if id = cmp.Or(sent.Resource.Message.ID, sent.ID); !needsID || id != "" || c.once || err != nil && !uncertain(err) {
		return id, err
	}

	// Discord's word on the message was lost. If it is there after all, saying
	// so saves it from being posted a second time.
	var found struct {
		ID    string
		Flags discordgo.MessageFlags
	}
	c = x.original(http.MethodGet, nil)
	c.into = &found
	if x.do(ctx, c) != nil || found.Flags&discordgo.MessageFlagsLoading != 0 {
		return "", err // the first press on a board also tells us its ID
	}
	return found.ID, nil
}

// explain stands in for a reply that Discord has refused for what it holds or
// where it goes, so that the user is not left with silence.
func (x *exchange) explain(ctx context.Context, err error) {
	refusal := refusalIn(err)
	if !final(err) || slices.Contains([]int{unknownInteraction, alreadyAnswered, unknownWebhook, expiredToken}, refusal.code) {
		return
	}
	text := fmt.Sprintf("Discord would not let me show my answer: %s (code %d). Any move that you made has counted, and `/board` shows where things stand.",
		cmp.Or(reasons[refusal.code], "it refused the message"), refusal.code)
	_, _ = x.send(ctx, commands.Reply{Message: commands.Message{Text: text}}) // the first refusal is the one to log
}

// reasons puts the refusals that a user can do something about into words.
var reasons = map[int]string{
	unknownMessage:     "that message has been deleted",
	tooLarge:           "the file is too large",
	missingAccess:      "I need the **View Channel** permission here",
	missingPermissions: "I need the **Send Messages** and **Attach Files** permissions here",
	threadArchived:     "this thread is archived",
	threadLocked:       "this thread is locked",
	blockedByAutoMod:   "this server's AutoMod blocked it",
}

func (x *exchange) callback(kind discordgo.InteractionResponseType, data any) call {
	path := "interactions/" + x.in.ID + "/" + x.in.Token + "/callback"
	return call{doing: "answer an interaction", method: http.MethodPost, path: path, token: x.in.Token, body: callback{kind, data}}
}

func (x *exchange) webhook() string { return "webhooks/" + x.in.Application + "/" + x.in.Token }

func (x *exchange) original(method string, body any) call {
	return call{doing: "reach an interaction's answer", method: method, path: x.webhook() + "/messages/@original", token: x.in.Token, body: body}
}
