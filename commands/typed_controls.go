package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// A Choice is a control, on a platform with no buttons. Its value can be sent as
// a request's control.
type Choice struct {
	Item

	// These are set on a platform with replies.
	Key   string // a small number or a letter that picks it, unique within its message
	Quick bool   // it is one of the few that are worth offering to tap
}

const (
	few        = 6  // choices, all of which can be quick
	mostQuick  = 8  // on one message
	mostListed = 20 // moves on a board, where an example can stand for them
)

// A choiceGroup is one line of a message's choices.
type choiceGroup struct {
	title   say.Text
	choices []Choice
	isMenu  bool // of a game's moves, or a list
}

// listChoices ends a message with its controls, each under a code that can be
// typed. It is for a platform with no buttons. If not all fits, the message's
// own text keeps half the room, and the choices that come first are left out:
// those are moves, which can also be typed.
func (p presenter) listChoices(m *Message, rows []chat.Row, example string) {
	groups := p.choiceGroups(rows, m.Answer != "")
	if groups == nil {
		return
	}
	help := say.T("To choose, type its code like this: `/{command} {handle}`", "command", Choose, "handle", groups[len(groups)-1].choices[0].Value)
	if p.Has.Replies {
		giveKeys(groups)
		groups, help = withoutLongMenu(groups, m.Answer != "", example)
	}
	lines := append(chat.Each(groups, p.choiceLine), p.write(say.Small(help), p.Limits.Text))
	ending := func() string { return "\n" + strings.Join(lines, "\n") }
	room := p.Limits.Text - min(utf8.RuneCountInString(m.Text), p.Limits.Text/2)
	for len(groups) > 1 && utf8.RuneCountInString(ending()) > room {
		lines, groups = lines[1:], groups[1:]
	}
	for _, g := range groups {
		m.Choices = append(m.Choices, g.choices...)
	}
	end := chat.Clip(ending(), room)
	m.Text = chat.Clip(m.Text, max(p.Limits.Text-utf8.RuneCountInString(end), 1)) + end
}

// choiceGroups turns rows into choices. If they are few, all are quick. Otherwise
// the quick ones are a short menu of moves, and the buttons that stand out. A
// board is posted often, so its plain tools are never quick.
func (p presenter) choiceGroups(rows []chat.Row, isBoard bool) (groups []choiceGroup) {
	all, moves := 0, 0
	for _, row := range rows {
		n := len(listIn(row).Items)
		if all += n; row.Foldable || row.List != nil {
			moves += n
		}
	}
	quick := 0
	for _, row := range rows {
		list := listIn(row)
		g := choiceGroup{title: list.Prompt, isMenu: row.Foldable || row.List != nil}
		for _, item := range list.Items {
			standsOut := slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.ID == item.Value && (b.Style == Bold || b.Style == Agree) })
			c := Choice{Item: Item{Label: p.write(item.Label, p.Limits.Label), Value: p.sent.of(item.Value)}}
			if p.Has.Replies && quick < mostQuick && (all <= few && !isBoard || g.isMenu && moves <= few || standsOut) {
				c.Quick, quick = true, quick+1
			}
			g.choices = append(g.choices, c)
		}
		if g.choices != nil {
			groups = append(groups, g)
		}
	}
	return groups
}

func listIn(row chat.Row) *chat.List {
	return cmp.Or(row.List, chat.ListOf(row.Title, row.Buttons).List)
}

// withoutLongMenu leaves a wall of moves off a board, since they are quicker to
// type than to look for. It also returns what to say of choosing.
func withoutLongMenu(groups []choiceGroup, isBoard bool, example string) ([]choiceGroup, say.Text) {
	isLong := func(g choiceGroup) bool {
		return g.isMenu && len(g.choices) > few && !strings.EqualFold(g.choices[0].Key, g.choices[0].Label)
	}
	listed := 0
	for _, g := range groups {
		if isLong(g) {
			listed += len(g.choices)
		}
	}
	switch {
	case !isBoard:
		return groups, say.T("To choose, type a code such as `/{code}`.", "code", groups[0].choices[0].Key)
	case example == "" || listed <= mostListed:
		return groups, say.T("Type a code, or reply to this board with your move.")
	}
	groups = slices.DeleteFunc(groups, isLong)
	giveKeys(groups)
	return groups, say.T("Reply to this board with your move, or type it like this: `/move {move}`", "move", example)
}

// ownKey matches a label that can be its own key.
var ownKey = regexp.MustCompile(`^([0-9]{1,4}|[A-Za-z][0-9]{0,2})$`)

// giveKeys numbers the choices of a message. Where labels are numbers, another
// numbering would be misread as a move: so each of those labels is its own key,
// unless it is there twice, and the other choices get letters.
func giveKeys(groups []choiceGroup) {
	labels, numeric := map[string]int{}, false
	for _, g := range groups {
		for _, c := range g.choices {
			labels[strings.ToLower(c.Label)]++
			numeric = numeric || !strings.ContainsFunc(c.Label, unicode.IsLetter) && strings.ContainsFunc(c.Label, unicode.IsDigit)
		}
	}
	spell, used := strconv.Itoa, 0
	if numeric {
		spell = inLetters
	}
	for _, g := range groups {
		for i := range g.choices {
			c := &g.choices[i]
			if c.Key = strings.ToLower(c.Label); ownKey.MatchString(c.Key) && labels[c.Key] == 1 {
				continue
			}
			for labels[c.Key] > 0 {
				used++
				c.Key = spell(used)
			}
		}
	}
}

// inLetters counts a, b, … z, aa, ab, ….
func inLetters(n int) string {
	if n == 0 {
		return ""
	}
	return inLetters((n-1)/26) + string(rune('a'+(n-1)%26))
}

func (p presenter) choiceLine(g choiceGroup) string {
	parts := chat.Each(g.choices, func(c Choice) say.Text {
		switch {
		case c.Key == "":
			return say.Joined(" ", say.Code(c.Value), say.Plain(c.Label))
		case strings.EqualFold(c.Key, c.Label):
			return say.Code("/" + c.Label)
		}
		return say.Joined(" ", say.Code("/"+c.Key), say.Plain(c.Label))
	})
	return p.write(say.Joined(": ", g.title, say.Dotted(parts...)), p.Limits.Text*2)
}

// askInWords says what to type, in place of a form.
func (s *Service) askInWords(v visit, reply chat.Reply) chat.Reply {
	// Sending the form is a press on the message that opened it.
	form := reply.Form
	o := audience{channel: v.Channel, asker: v.asker, onPrivate: v.OnPrivate}.offer(form.ID)
	o.Form = true
	handle := s.handles.keep(o, shortestTypedKey)[form.ID]
	text := chat.Lines{say.Bold(form.Title)}
	if s.core.Platform().Has.Replies {
		text.Add(say.T("Reply to this message, or type `/{command} {handle}` and go on, with:", "command", Choose, "handle", handle))
	} else {
		text.Add(say.T("Type `/{command} {handle}` and then, on the same line:", "command", Choose, "handle", handle))
	}
	for _, field := range form.Fields {
		if field.Example == "" {
			text.Add(chat.Bulleted(field.Label))
		} else {
			text.Add(chat.Bulleted(say.T("{field}, such as {example}", "field", field.Label, "example", say.Code(field.Example))))
		}
	}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Answer: handle}, Harmless: reply.Harmless}
}
