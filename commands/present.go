package commands

import (
	"context"
	"slices"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// A presenter puts what the features have to say into one language, and into
// the markup and the limits of one platform.
type presenter struct {
	chat.Platform
	language *say.Language
}

func (p presenter) write(text say.Text, limit int) string {
	return chat.Clip(p.language.Write(text, p.Markup), limit)
}

func (p presenter) reply(r chat.Reply) Reply {
	reply := Reply{Mode: r.Mode, Message: p.message(r.Message), Refused: r.Refused, Nonce: r.Nonce, Supersedes: r.Supersedes, Sent: r.Sent}
	if f := r.Form; f != nil {
		reply.Form = &Form{ID: f.ID, Title: p.write(f.Title, p.Limits.FormText), Fields: chat.Each(f.Fields, func(f chat.Field) Field {
			return Field{Label: p.write(f.Label, p.Limits.FormText), Example: f.Example}
		})}
	}
	return reply
}

func (p presenter) message(m chat.Message) Message {
	shown := Message{Text: p.write(m.Text, p.Limits.Text), Notify: m.Notify, Rows: p.rows(m.Rows)}
	for _, f := range m.Files {
		shown.Files = append(shown.Files, File{Name: f.Name, Data: f.Data, Alt: p.write(f.Alt, p.Limits.Alt)})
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

func (c presentingCourier) Post(ctx context.Context, channel, nonce string, m chat.Message) (string, error) {
	return c.courier.Post(ctx, channel, nonce, c.message(m))
}

func (c presentingCourier) Edit(ctx context.Context, channel, id string, m chat.Message) error {
	return c.courier.Edit(ctx, channel, id, c.message(m))
}

func (c presentingCourier) StartThread(ctx context.Context, channel string, name say.Text) (string, error) {
	return c.courier.StartThread(ctx, channel, c.write(name, c.Limits.ThreadName))
}
