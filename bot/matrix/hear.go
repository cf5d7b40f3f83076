package matrix

import (
	"html"
	"regexp"
	"strings"
	"time"

	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/cmdline"
	"referee/bot/matrix/internal/markup"
)

// longestLine is more bytes than any command needs.
const longestLine = 4000

// An utterance is a message or a reaction that may be meant for the bot.
type utterance struct {
	event   id.EventID
	room    id.RoomID
	sender  id.UserID
	arrived time.Time

	text     string     // or the reaction's key
	about    id.EventID // what it replies or reacts to, if anything
	thread   id.EventID // the root of the thread that it is in, if any
	reaction bool
}

// hear reports whether an event may be meant for the bot. An edit never is, and
// nor is a notice, which is what other bots send.
func (a *adapter) hear(room id.RoomID, e *event.Event) (utterance, bool) {
	u := utterance{event: e.ID, room: room, sender: e.Sender}
	// A control's ID has a bar between its fields, and one field can be a user.
	if e.Sender == a.client.UserID || e.StateKey != nil || strings.Contains(e.Sender.String(), "|") {
		return u, false
	}
	switch e.Type.Type {
	case event.EventReaction.Type:
		to := contentOf[event.ReactionEventContent](&e.Content).RelatesTo
		u.text, u.about, u.reaction = to.GetAnnotationKey(), to.GetAnnotationID(), true
		return u, u.about != ""
	case event.EventMessage.Type:
		m := contentOf[event.MessageEventContent](&e.Content)
		if m.MsgType != event.MsgText || m.RelatesTo.GetReplaceID() != "" {
			return u, false
		}
		u.text, u.about, u.thread = textOf(m), m.RelatesTo.GetNonFallbackReplyTo(), m.RelatesTo.GetThreadParent()
		_, isCommand := cmdline.Split(u.text)
		return u, u.text != "" && len(u.text) <= longestLine && (isCommand || u.about != "" || a.directory.ownerOf(room) != "")
	}
	return u, false
}

var (
	quotedLines = regexp.MustCompile(`\A(>.*\n)+`)
	quotedHTML  = regexp.MustCompile(`(?s)\A<mx-reply>.*</mx-reply>`)
	anchor      = regexp.MustCompile(`(?s)<a [^>]*?href=["']([^"']+)["'][^>]*>.*?</a>`)
	lineBreak   = regexp.MustCompile(`<br ?/?>|</p>`)
	tag         = regexp.MustCompile(`<[^>]*>`)
)

// textOf returns what a user typed, without the quotation that older clients put
// before a reply. A mention is only a name in the plain body, so if there is one
// the text is taken from the HTML, with the ID in its place.
func textOf(m *event.MessageEventContent) string {
	text, mentions := m.Body, false
	if m.RelatesTo.GetReplyTo() != "" {
		text = quotedLines.ReplaceAllString(text, "")
	}
	formatted := anchor.ReplaceAllStringFunc(quotedHTML.ReplaceAllString(m.FormattedBody, ""), func(link string) string {
		uri, err := id.ParseMatrixURIOrMatrixToURL(html.UnescapeString(anchor.FindStringSubmatch(link)[1]))
		if err != nil || uri == nil {
			return link
		}
		mentions = true
		return html.EscapeString(uri.PrimaryIdentifier())
	})
	if mentions && m.Format == event.FormatHTML {
		text = html.UnescapeString(tag.ReplaceAllString(lineBreak.ReplaceAllString(formatted, " "), ""))
	}
	return strings.TrimSpace(strings.ReplaceAll(text, markup.Joiner, ""))
}
