package matrix

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"image/png"
	"mime"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/markup"
	"referee/commands"
)

// roomForContent leaves some of an event's 65,536 bytes for what the homeserver adds.
const roomForContent = 60_000

// compose writes a message's words for a room, and notes in p what it offers.
//
// A message that alerts nobody is a notice, for which no client's usual rules
// make a sound. One that does is ordinary text, with bystanders' names hushed.
func (a *adapter) compose(ctx context.Context, r *room, out outgoing, p *posting) (*event.MessageEventContent, markup.Setting) {
	setting := markup.Setting{Language: out.Language, Now: time.Now(), User: r.mention, Place: func(channel string) markup.Link {
		return a.linkTo(ctx, channel, out)
	}}
	if strings.HasPrefix(out.channel, "@") { // a direct room does not know the other players
		setting.User = func(user string) markup.Link {
			link := r.mention(user)
			link.Words = cmp.Or(a.rooms.nameOf(id.UserID(user)), link.Words)
			return link
		}
	}
	content := &event.MessageEventContent{MsgType: event.MsgNotice, Format: event.FormatHTML, Mentions: new(event.Mentions)}
	body := setting.Render(out.Text)
	if x := out.answers; x != nil && out.quotes && x.room == r.id {
		switch {
		case !x.reaction && x.thread != "":
			content.RelatesTo = new(event.RelatesTo).SetThread(x.thread, "").SetReplyTo(x.event)
		case !x.reaction:
			content.RelatesTo = new(event.RelatesTo).SetReplyTo(x.event)
		case !x.isDirect() && !slices.Contains(body.Users, x.sender.String()):
			body = setting.Render(markup.Tokens.User(x.sender.String()) + ": " + out.Text)
		}
	}
	content.Body, content.FormattedBody = markup.Hush(body.Plain), markup.Hush(body.HTML)
	for _, user := range out.Notify {
		content.Mentions.Add(id.UserID(user))
	}
	if len(out.Notify) > 0 {
		involved := append(slices.Clone(content.Mentions.UserIDs), a.client.UserID)
		if out.answers != nil {
			involved = append(involved, out.answers.sender)
		}
		content.MsgType, content.Body = event.MsgText, markup.Hush(body.Plain, bystanders(r, involved...)...)
	}

	if out.answers != nil {
		body.Users = append(body.Users, out.answers.sender.String())
	}
	for _, user := range slices.Compact(slices.Sorted(slices.Values(body.Users))) {
		p.For = append(p.For, id.UserID(user))
	}
	p.Answer, p.Choices = out.Answer, choicesOf(out.Message, setting)
	return content, setting
}

// bystanders lists the names of a room's members, but for some who may be alerted.
func bystanders(r *room, alerted ...id.UserID) (names []string) {
	for user, name := range r.members {
		if !slices.Contains(alerted, user) {
			names = append(names, name, user.Localpart())
		}
	}
	return names
}

// linkTo names a channel, for a message that may be read somewhere else.
func (a *adapter) linkTo(ctx context.Context, channel string, out outgoing) markup.Link {
	if strings.HasPrefix(channel, "@") {
		return markup.Link{Words: out.Language.T("our direct chat")}
	}
	roomID := a.directory.roomOf(id.RoomID(channel))
	link := markup.Link{Words: out.Language.T("your club's room"), URL: roomID.URI(a.client.UserID.Homeserver()).MatrixToURL()}
	// A room's name is not for the members of another to read.
	if channel != out.channel && !strings.HasPrefix(out.channel, "@") {
		return markup.Link{Words: out.Language.T("another room")}
	}
	if r, err := a.rooms.get(ctx, roomID); err == nil {
		link.Words = cmp.Or(markup.Name(r.name), r.alias.String(), link.Words)
	}
	return link
}

// choicesOf gives each quick choice its reaction. A reaction can be any text, so
// it is the label itself, where that is short and says which choice it is.
func choicesOf(m commands.Message, setting markup.Setting) []choice {
	const longestTap = 24
	choices, labels := make([]choice, len(m.Choices)), map[string]int{}
	for i, c := range m.Choices {
		choices[i] = choice{Key: c.Key, Label: setting.Render(c.Label).Plain, Control: c.Value}
		labels[choices[i].Label]++
	}
	for i := range choices {
		c := &choices[i]
		if !m.Choices[i].Quick {
			continue
		}
		if c.Tap = c.Label; labels[c.Label] > 1 || utf8.RuneCountInString(c.Label) > longestTap {
			c.Tap = c.Key
		}
		if len(c.Tap) == 1 && c.Tap[0] >= '0' && c.Tap[0] <= '9' {
			c.Tap += "\ufe0f\u20e3" // the digit as an emoji
		}
	}
	return choices
}

// upload returns the events of a message's files. If the homeserver refuses a
// file, the message says so, and a picture's description stands in for it.
func (a *adapter) upload(ctx context.Context, out *outgoing) (files []*event.MessageEventContent, err error) {
	for _, f := range out.Files {
		kind, _, _ := strings.Cut(mime.TypeByExtension(path.Ext(f.Name)), ";")
		info := &event.FileInfo{MimeType: cmp.Or(kind, "application/octet-stream"), Size: len(f.Data)}
		stored, err := a.client.UploadBytesWithName(ctx, f.Data, info.MimeType, f.Name)
		if isRefusal(err) {
			a.report(ctx, "upload a file", err)
			out.Text = cmp.Or(f.Alt, out.Language.T("The homeserver would not take my file.")) + "\n" + out.Text
			continue
		} else if err != nil {
			return nil, err
		}
		// With no file name beside it, a picture's body is its description, and no caption.
		file := &event.MessageEventContent{MsgType: event.MsgFile, Body: f.Name, URL: stored.ContentURI.CUString(), Info: info, Mentions: new(event.Mentions)}
		if size, err := png.DecodeConfig(bytes.NewReader(f.Data)); err == nil {
			file.MsgType, file.Body, info.Width, info.Height = event.MsgImage, cmp.Or(f.Alt, f.Name), size.Width, size.Height
		}
		files = append(files, file)
	}
	return files, nil
}

// fitted returns the content of a posting's last event. If that is too large,
// it goes without its HTML.
func fitted(content *event.MessageEventContent, p *posting) *event.Content {
	whole := &event.Content{Parsed: content, Raw: map[string]any{"bot.referee.posting": p}}
	if isTooLarge(whole) {
		content.Format, content.FormattedBody = "", ""
	}
	return whole
}

// editOf returns the event that gives an earlier one new words.
func editOf(original id.EventID, content *event.MessageEventContent) *event.MessageEventContent {
	content.RelatesTo = nil
	edit := &event.MessageEventContent{
		MsgType: event.MsgNotice, Body: "* " + content.Body, Mentions: new(event.Mentions),
		NewContent: content, RelatesTo: new(event.RelatesTo).SetReplace(original),
	}
	if isTooLarge(edit) {
		content.Format, content.FormattedBody = "", ""
	}
	return edit
}

func isTooLarge(content any) bool {
	encoded, err := json.Marshal(content)
	return err != nil || len(encoded) > roomForContent
}
