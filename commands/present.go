package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// A presenter puts what the features have to say into one language, and into
// the markup and the limits of one platform.
type presenter struct {
	chat.Platform
	language *say.Language

	handles  handles
	audience audience // of the controls
	sent     sentIDs  // of the message that is being presented
}

func (p presenter) write(text say.Text, limit int) string {
	written := p.language.Write(text, p.Markup)
	if p.CommandPrefix != "" {
		written = strings.ReplaceAll(written, "`/", "`"+p.CommandPrefix) // a command is always in backticks
	}
	return chat.Clip(written, limit)
}

func (p presenter) reply(r chat.Reply) Reply {
	reply := Reply{Mode: r.Mode, Message: p.message(r.Message), Refused: r.Refused, Nonce: r.Nonce, Supersedes: r.Supersedes, Sent: r.Sent}
	if f := r.Form; f != nil {
		reply.Form = &Form{ID: p.handlesFor(f.ID).of(f.ID), Title: p.write(f.Title, p.Limits.FormText), Fields: chat.Each(f.Fields, func(f chat.Field) Field {
			return Field{Label: p.write(f.Label, p.Limits.FormText), Example: f.Example}
		})}
	}
	return reply
}

func (p presenter) message(m chat.Message) Message {
	p.language = cmp.Or(m.Language, p.language)
	shown := Message{Text: p.write(m.Text, p.Limits.Text), Match: m.Match, Language: p.language}
	for _, user := range m.Notify {
		shown.Notify = append(shown.Notify, p.Bare(user))
	}
	if !p.Has.Replies {
		m.Answer = ""
	}
	p.sent = p.handlesFor(append(controlsIn(m.Rows), m.Answer)...)
	shown.Answer, shown.Retired = p.sent.of(m.Answer), m.Retired
	if p.Has.Buttons {
		shown.Rows = p.rows(m.Rows)
	} else {
		p.listChoices(&shown, m.Rows, m.Example)
	}
	for _, f := range m.Files {
		file := File{Name: f.Name, Data: f.Data, Alt: p.write(f.Alt, p.Limits.Alt)}
		file.Targets, file.Pieces = tapsOn(f, m.Taps)
		shown.Files = append(shown.Files, file)
	}
	return shown
}

func (p presenter) item(i chat.Item) Item {
	return Item{Label: p.write(i.Label, p.Limits.ItemText), Value: i.Value, Detail: p.write(i.Detail, p.Limits.ItemText)}
}

// suggestions keeps as many as fit, each once.
func (p presenter) suggestions(items []chat.Item) (fit []Item) {
	for _, item := range items {
		fresh := !slices.ContainsFunc(fit, func(earlier Item) bool { return earlier.Value == item.Value })
		if fresh && len(fit) < p.Limits.ListItems && utf8.RuneCountInString(item.Value) <= p.Limits.ItemText {
			fit = append(fit, p.item(item))
		}
	}
	return fit
}

// A presentingCourier is an adapter's courier, as the features use it.
type presentingCourier struct {
	courier
	presenter
}

func (c presentingCourier) OpenDM(ctx context.Context, user string) (string, error) {
	channel, err := c.courier.OpenDM(ctx, c.Bare(user))
	return c.Prefixed(channel), err
}

func (c presentingCourier) Post(ctx context.Context, channel, nonce string, m chat.Message) (string, error) {
	c.audience = audience{channel: channel}
	return c.courier.Post(ctx, c.Bare(channel), nonce, c.message(m))
}

// Edit reports every message gone where there are no edits, so that features
// post afresh whatever must be seen.
func (c presentingCourier) Edit(ctx context.Context, channel, id string, m chat.Message) error {
	if !c.Has.Edits {
		return ErrMessageGone
	}
	c.audience = audience{channel: channel}
	return c.courier.Edit(ctx, c.Bare(channel), id, c.message(m))
}

func (c presentingCourier) StartThread(ctx context.Context, channel string, name string) (string, error) {
	if !c.Has.Threads {
		return "", ErrRefused
	}
	thread, err := c.courier.StartThread(ctx, c.Bare(channel), chat.Clip(name, c.Limits.ThreadName))
	return c.Prefixed(thread), err
}
