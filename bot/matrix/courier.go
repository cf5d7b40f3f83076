package matrix

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/markup"
	"referee/commands"
	"referee/rules/say"
)

// An outgoing message is one that is about to be sent.
type outgoing struct {
	commands.Message
	channel string // a club, or the user whose direct room it is for
	nonce   string

	answers *exchange // if it is a reply
	quotes  bool      // it should show whose words it answers
}

// Post sends a message that is no reply.
func (a *adapter) Post(ctx context.Context, channel, nonce string, m commands.Message) (string, error) {
	posted, err := a.post(ctx, outgoing{Message: m, channel: channel, nonce: cmp.Or(nonce, rand.Text())})
	return posted.String(), forService(err)
}

// Edit changes a message. If more than its words change, it moves to the foot of the room.
func (a *adapter) Edit(ctx context.Context, channel, message string, m commands.Message) error {
	return forService(a.edit(ctx, id.EventID(message), outgoing{Message: m, channel: channel}))
}

// StartThread is never called, as the platform has no threads.
func (*adapter) StartThread(context.Context, string, string) (string, error) {
	return "", commands.ErrRefused
}

// forService tells the service when trying again will not help.
func forService(err error) error {
	if isRefusal(err) {
		return fmt.Errorf("%w: %w", commands.ErrRefused, err)
	}
	return err
}

// roomFor returns the room that a channel stands for. Every message goes through
// here, so a direct room is checked before each one.
func (a *adapter) roomFor(ctx context.Context, channel string) (*room, error) {
	if strings.HasPrefix(channel, "@") {
		return a.directRoom(ctx, id.UserID(channel), false)
	}
	return a.rooms.get(ctx, a.directory.roomOf(id.RoomID(channel)))
}

func (a *adapter) post(ctx context.Context, out outgoing) (id.EventID, error) {
	p, err := a.send(ctx, out, new(posting))
	if err != nil {
		return "", err
	}
	if !a.postings.current.Contains(p.id()) { // or else the nonce has brought back an earlier post
		a.offer(p)
	}
	return p.id(), nil
}

func (a *adapter) edit(ctx context.Context, message id.EventID, out outgoing) error {
	defer a.editing.lock(message)()
	r, err := a.roomFor(ctx, out.channel)
	if err != nil {
		return err
	}
	old, err := a.currentPosting(ctx, r.id, message)
	switch {
	case err != nil:
		return err
	case old == nil:
		return commands.ErrMessageGone
	case out.Retired:
		return a.remove(ctx, old)
	case old.Look == lookOf(out.Message):
		return a.reword(ctx, r, old, out)
	}
	out.nonce, out.Notify = old.event.String()+out.Text, nil // an edit alerts nobody
	p, err := a.send(ctx, out, &posting{First: message})
	if err != nil {
		return err
	}
	a.offer(p)
	a.report(ctx, "delete an old message", a.remove(ctx, old))
	return nil
}

// send makes a posting: its files, and then its words, which are what a phone
// shows last. The same nonce and look give the same events again.
func (a *adapter) send(ctx context.Context, out outgoing, p *posting) (*posting, error) {
	files, err := a.upload(ctx, &out)
	if err != nil {
		return nil, err
	}
	r, err := a.roomFor(ctx, out.channel)
	if err != nil {
		return nil, err
	}
	p.room, p.Look, p.words = r.id, lookOf(out.Message), digest(out.Text)
	content, setting := a.compose(ctx, r, out, p)

	defer a.sending.lock(r.id)()
	for i, file := range files {
		if file.MsgType == event.MsgImage {
			file.Body = markup.Hush(setting.Render(file.Body).Plain, bystanders(r, a.client.UserID)...)
		}
		sent, err := a.sendEvent(ctx, r.id, event.EventMessage, digest(out.nonce, p.Look, i), file)
		if err != nil {
			return nil, err
		}
		p.Files = append(p.Files, sent)
	}
	p.event, err = a.sendEvent(ctx, r.id, event.EventMessage, digest(out.nonce, p.Look), fitted(content, p))
	return p, err
}

// reword changes a posting's text where it stands.
func (a *adapter) reword(ctx context.Context, r *room, p *posting, out outgoing) error {
	if p.words == digest(out.Text) {
		return nil
	}
	out.Notify = nil
	content, _ := a.compose(ctx, r, out, new(posting))
	_, err := a.sendEvent(ctx, r.id, event.EventMessage, rand.Text(), editOf(p.event, content))
	if err == nil {
		p.words = digest(out.Text)
	}
	return err
}

// remove deletes a posting's events, and with them its reactions are hidden.
func (a *adapter) remove(ctx context.Context, p *posting) error {
	for _, e := range append(slices.Clone(p.Files), p.event) {
		if _, err := a.client.RedactEvent(ctx, p.room, e, mautrix.ReqRedact{TxnID: digest("remove", e)}); err != nil {
			return err
		}
	}
	p.gone.Store(true)
	return nil
}

// offer remembers a new posting, and puts its reactions under it. Those are only
// a convenience, so they give way to messages while there is a rate limit.
func (a *adapter) offer(p *posting) {
	const limitedLately = 20 * time.Second
	a.postings.add(p)
	a.background.Go(func() {
		for _, c := range p.Choices {
			if now, _ := a.postings.current.Peek(p.id()); c.Tap == "" || now != p || p.gone.Load() || a.transport.LimitedWithin(limitedLately) {
				continue
			}
			reaction := event.ReactionEventContent{RelatesTo: event.RelatesTo{Type: event.RelAnnotation, EventID: p.event, Key: c.Tap}}
			if _, err := a.sendEvent(a.work, p.room, event.EventReaction, digest(p.event, c.Tap), reaction); err != nil {
				return
			}
		}
	})
}

// remark says something of the adapter's own, which holds no secret. If it has a
// topic, it is not repeated when the attempt is.
func (a *adapter) remark(ctx context.Context, r *room, topic string, text say.Text) error {
	language := a.service.LanguageOf(a.directory.clubIn(r.id).String())
	if owner := a.directory.ownerOf(r.id); owner != "" {
		language = a.service.LanguageFor(commands.Request{User: owner.String()})
	}
	content, _ := a.compose(ctx, r, outgoing{Message: inWords(language, text)}, new(posting))
	if _, err := a.sendEvent(ctx, r.id, event.EventMessage, digest(r.id, cmp.Or(topic, rand.Text())), content); !isRefusal(err) {
		return err
	}
	return nil // the bot may not speak there
}

func inWords(language *say.Language, text say.Text) commands.Message {
	return commands.Message{Text: language.Write(text, markup.Tokens), Language: language}
}

func (a *adapter) sendEvent(ctx context.Context, room id.RoomID, kind event.Type, transaction string, content any) (id.EventID, error) {
	sent, err := a.client.SendMessageEvent(ctx, room, kind, content, mautrix.ReqSendEvent{TransactionID: digest(room, transaction)})
	if err != nil {
		return "", err
	}
	return sent.EventID, nil
}

// lookOf is the same for two messages that differ only in their words.
func lookOf(m commands.Message) string {
	parts := []any{m.Answer, m.Choices}
	for _, f := range m.Files {
		parts = append(parts, sha256.Sum256(f.Data))
	}
	return digest(parts...)
}

func digest(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return base64.RawURLEncoding.EncodeToString(sum[:12])
}
