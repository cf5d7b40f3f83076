package bot

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
	"referee/rules/say"
)

// answerTimeout keeps well inside the 15 minutes that a token lasts.
const answerTimeout = 5 * time.Minute

type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// An exchange is the answering of one interaction.
type exchange struct {
	*rest
	in  *interaction
	due time.Time // when to stop hoping to answer in one step, and defer

	language *say.Language // of the bot's own words to the user
	obstacle say.Text      // what keeps the bot from the channel's routes, in words for the players

	deferred bool
	awaiting commands.Mode // what the deferral told Discord to expect

	followedUp bool // the reply is a message of its own, and not the interaction's original
}

// answer gives an interaction its one answer, deferring it if it is slow.
func (b *bot) answer(in *interaction, r commands.Request) (refused bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	x := &exchange{rest: b.rest, in: in, due: r.Received.Add(b.pace.acknowledge)}
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return false, x.suggest(ctx, b.suggestions(ctx, r, in.focused(), x.due))
	}

	replies := begin(b, func() commands.Reply { return b.service.Handle(ctx, r) })
	x.obstacle = in.obstacle(b.rest.shutOutOf(ctx, in))
	var reply commands.Reply
	select {
	case reply = <-replies:
	case <-time.After(time.Until(x.due)):
		err = x.postpone(ctx, likelyMode(r))
		reply = <-replies
	}
	x.language = reply.Message.Language
	var id string
	if err == nil || uncertain(err) {
		shown := x.adapt(reply)
		if id, err = x.send(ctx, shown); err == nil {
			b.supersede(x, r, shown, id)
		}
		x.explain(ctx, err)
	}
	if reply.Sent != nil {
		reply.Sent(ctx, id, err)
	}
	if err == nil && in.picked() && (reply.Mode != commands.Replace || reply.Form != nil) {
		x.resetList(ctx, reply)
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

// likelyMode guesses where a reply that is not ready yet will go.
func likelyMode(r commands.Request) commands.Mode {
	switch {
	case r.Message != "":
		return commands.Replace
	case slices.ContainsFunc(commands.Commands(), func(c commands.Command) bool { return c.Name == r.Command && c.Public }):
		return commands.Public
	}
	return commands.Private
}

// postpone acknowledges an interaction, and tells Discord where the reply will go.
func (x *exchange) postpone(ctx context.Context, mode commands.Mode) error {
	x.deferred, x.awaiting = true, mode
	switch mode {
	case commands.Replace:
		return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredMessageUpdate, nil))
	case commands.Public:
		return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredChannelMessageWithSource, nil))
	default:
		private := map[string]any{"flags": discordgo.MessageFlagsEphemeral}
		return x.do(ctx, x.callback(discordgo.InteractionResponseDeferredChannelMessageWithSource, private))
	}
}

// adapt fits a reply to what the bot may do here.
func (x *exchange) adapt(reply commands.Reply) commands.Reply {
	if reply.Form != nil && x.deferred {
		return commands.Reply{Message: commands.Message{Text: x.language.T("I was too slow to open that form. Please press the button again.")}}
	}
	hasFiles := reply.Message.Files != nil
	if hasFiles && x.in.lacks(attachFiles) {
		reply.Message = withoutFiles(reply.Message)
	}
	if !x.obstacle.IsZero() && (hasFiles || !reply.Refused && (reply.Sent != nil || x.in.Message.ID == "")) {
		reply.Message = withNote(reply.Message, x.obstacle)
	}
	return reply
}

// resetList lets the same option be picked again. Discord leaves it selected,
// and sends no second pick of it, until the message is edited. The edit changes
// nothing, so it cannot undo another that overtakes it.
func (x *exchange) resetList(ctx context.Context, reply commands.Reply) {
	nothing := map[string]any{"allowed_mentions": allowedMentions{Parse: []string{}}}
	c := x.original(http.MethodPatch, nothing)
	if pressedIsOriginal := x.in.onPrivate() || x.deferred && x.awaiting == commands.Replace || reply.Form != nil; !pressedIsOriginal {
		if !x.obstacle.IsZero() {
			return
		}
		c = editMessage(x.in.channelID(), x.in.Message.ID)
		c.body = nothing
	}
	_ = x.do(ctx, c) // the answer has been given, and the other options still work
}

// explain stands in for a reply that Discord has refused for what it holds or
// where it goes, so that the user is not left with silence.
func (x *exchange) explain(ctx context.Context, err error) {
	refusal := refusalIn(err)
	if !final(err) || slices.Contains([]int{unknownInteraction, alreadyAnswered, unknownWebhook, expiredToken}, refusal.code) {
		return
	}
	text := x.language.T("Discord would not let me show my answer: {reason} (code {code}). Any move that you made has counted, and `/board` shows where things stand.",
		"reason", reasonFor(refusal.code), "code", strconv.Itoa(refusal.code))
	_, _ = x.send(ctx, commands.Reply{Message: commands.Message{Text: text}}) // the first refusal is the one to log
}

// reasonFor puts one of Discord's refusals into words. Each stands alone, after a colon.
func reasonFor(code int) say.Text {
	switch code {
	case unknownMessage:
		return say.T("that message has been deleted")
	case tooLarge:
		return say.T("the file is too large")
	case missingAccess:
		return say.T("I need the **View Channel** permission here")
	case missingPermissions:
		return say.T("I need the **Send Messages** and **Attach Files** permissions here")
	case threadArchived:
		return say.T("this thread is archived")
	case threadLocked:
		return say.T("this thread is locked")
	case blockedByAutoMod:
		return say.T("this server's AutoMod blocked it")
	}
	return say.T("it refused the message")
}

func (x *exchange) callback(kind discordgo.InteractionResponseType, data any) call {
	path := "interactions/" + x.in.ID + "/" + x.in.Token + "/callback"
	return call{doing: "answer an interaction", method: http.MethodPost, path: path, token: x.in.Token, body: callback{kind, data}}
}

func (x *exchange) webhook() string { return "webhooks/" + x.in.Application + "/" + x.in.Token }

func (x *exchange) originalPath() string { return x.webhook() + "/messages/@original" }

func (x *exchange) original(method string, body any) call {
	return call{doing: "reach an interaction's answer", method: method, path: x.originalPath(), token: x.in.Token, body: body}
}
