package commands

import (
	"strings"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// listChoices ends a message with its controls, each under a handle that can be
// typed. It is for a platform with no buttons. If not all fits, the message's
// own text keeps half the room, and the choices that come first are left out:
// those are moves, which can also be typed.
func (p presenter) listChoices(m *Message, rows []chat.Row) {
	var lines []string
	var counts []int // of the choices on each line
	for _, row := range rows {
		list := row.List
		if list == nil {
			list = chat.ListOf(row.Title, row.Buttons).List
		}
		var parts []say.Text
		for _, item := range list.Items {
			item.Value = p.handles.add(offer{audience: p.audience, control: item.Value})
			m.Choices = append(m.Choices, p.item(item))
			parts = append(parts, say.Joined(" ", say.Code(item.Value), say.Plain(p.write(item.Label, p.Limits.Label))))
		}
		if parts != nil {
			lines = append(lines, p.write(say.Joined(": ", list.Prompt, say.Dotted(parts...)), p.Limits.Text*2))
			counts = append(counts, len(parts))
		}
	}
	if lines == nil {
		return
	}
	example := m.Choices[len(m.Choices)-counts[len(counts)-1]].Value
	help := p.write(say.Small(say.T("To choose, type its code like this: `/{command} {handle}`", "command", Choose, "handle", example)), p.Limits.Text)
	ending := func() string { return "\n" + strings.Join(lines, "\n") + "\n" + help }
	room := p.Limits.Text - min(utf8.RuneCountInString(m.Text), p.Limits.Text/2)
	for len(lines) > 1 && utf8.RuneCountInString(ending()) > room {
		lines, m.Choices, counts = lines[1:], m.Choices[counts[0]:], counts[1:]
	}
	end := chat.Clip(ending(), room)
	m.Text = chat.Clip(m.Text, max(p.Limits.Text-utf8.RuneCountInString(end), 1)) + end
}

// askInWords says what to type, in place of a form.
func (s *Service) askInWords(v visit, form *chat.Form) chat.Reply {
	// Sending the form is a press on the message that opened it.
	to := audience{channel: v.Channel, asker: v.asker, onPrivate: v.OnPrivate}
	handle := s.handles.add(offer{audience: to, control: form.ID, form: true})
	text := chat.Lines{say.Bold(form.Title)}
	text.Add(say.T("Type `/{command} {handle}` and then, on the same line:", "command", Choose, "handle", handle))
	for _, field := range form.Fields {
		if field.Example == "" {
			text.Add(chat.Bulleted(field.Label))
		} else {
			text.Add(chat.Bulleted(say.T("{field}, such as {example}", "field", field.Label, "example", say.Code(field.Example))))
		}
	}
	return chat.Privately(text.Text())
}
