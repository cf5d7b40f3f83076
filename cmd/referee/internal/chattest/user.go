package chattest

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// ErrNoAnswer is wrapped by the error for an interaction that the bot did not
// answer in time, or deferred and then left.
var ErrNoAnswer = errors.New("the bot did not answer")

// A User is a person, standing in one place.
type User struct {
	ID, Name  string
	ChannelID string // where they stand

	chat *Chat
	dm   string
}

// In returns the same person standing in "general", "puzzles", "thread", "dm",
// or a thread that the bot has started.
func (u *User) In(place string) *User {
	u.chat.tb.Helper()
	moved := *u
	if moved.ChannelID = u.dm; place != "dm" {
		moved.ChannelID = u.chat.ChannelID(place)
	}
	return &moved
}

// WithLocale returns the same person using an app that is set to a locale, such as es-ES.
func (u *User) WithLocale(locale string) *User {
	changed, chat := *u, *u.chat
	changed.chat, chat.locale = &chat, locale
	return &changed
}

// Follow returns the same person standing in the first channel or thread that
// m mentions.
func (u *User) Follow(m Message) *User {
	u.chat.tb.Helper()
	_, rest, _ := strings.Cut(m.Content, "<#")
	id, _, found := strings.Cut(rest, ">")
	if !found {
		u.chat.tb.Fatalf("%s finds no channel to follow in %v", u.Name, m)
	}
	return u.In(id)
}

// GiveRole gives u a role, which is made if it is new, and returns its ID. Ben
// has "Teacher" from the start. A command names a role as role:@Teacher.
func (u *User) GiveRole(name string) (id string) {
	u.chat.tb.Helper()
	var role struct{ ID string }
	u.chat.must(u.chat.call(http.MethodPost, "/page/users/"+u.ID+"/roles", map[string]string{"name": name}, &role))
	return role.ID
}

// Mention returns how a message's text refers to u.
func (u *User) Mention() string { return "<@" + u.ID + ">" }

func (u *User) path(channel, rest string) string {
	return "/page/users/" + u.ID + "/channels/" + channel + "/" + rest
}

// pageAnswer is an answer as the page receives it.
type pageAnswer struct {
	Outcome, Rejected string
	Message           pageMessage
	Form              *Form
}

func (a *pageAnswer) err() error {
	switch {
	case !slices.Contains([]string{"offline", "ignored", "deferred"}, a.Outcome):
		return nil
	case a.Rejected != "":
		return fmt.Errorf("%w (%s); its last try was refused: %s", ErrNoAnswer, a.Outcome, a.Rejected)
	default:
		return fmt.Errorf("%w (%s)", ErrNoAnswer, a.Outcome)
	}
}

// interact starts an interaction and waits for its answer, through a deferral.
func (u *User) interact(what, channel, route string, body map[string]any) (Answer, error) {
	var a pageAnswer
	err := u.chat.call(http.MethodPost, u.path(channel, route+"?patience="+patience.String()), body, &a)
	if err == nil {
		err = a.err()
	}
	if err != nil {
		return Answer{}, fmt.Errorf("%s %s: %w", u.Name, what, err)
	}
	answer := Answer{u.chat.message(a.Message), a.Outcome == "updated", a.Outcome == "removed", a.Form}
	answer.ChannelID = channel
	return answer, nil
}

func (u *User) must(a Answer, err error) Answer {
	u.chat.tb.Helper()
	u.chat.must(err)
	return a
}

// Type sends a slash command and waits for the bot's answer, through a deferral.
func (u *User) Type(line string) Answer {
	u.chat.tb.Helper()
	return u.must(u.TryType(line))
}

// TryType is like [User.Type], but returns its failure.
func (u *User) TryType(line string) (Answer, error) {
	return u.interact(fmt.Sprintf("types %q", line), u.ChannelID, "command", map[string]any{"line": line})
}

// Press presses a button or picks an option, by its label in the snapshot m. If
// m has been edited since, the press is a stale one. It happens in m's channel,
// wherever u stands.
func (u *User) Press(m Message, label string) Answer {
	u.chat.tb.Helper()
	return u.must(u.TryPress(m, label))
}

// TryPress is like [User.Press], but returns its failure.
func (u *User) TryPress(m Message, label string) (Answer, error) {
	for _, t := range m.targets() {
		if t.label == label {
			return u.TryPressID(m, t.customID, t.values...)
		}
	}
	return Answer{}, fmt.Errorf("%s finds no %q on %v", u.Name, label, m)
}

// PressID presses a control that need not be on m: a select if there are
// values, and otherwise a button.
func (u *User) PressID(m Message, customID string, values ...string) Answer {
	u.chat.tb.Helper()
	return u.must(u.TryPressID(m, customID, values...))
}

// TryPressID is like [User.PressID], but returns its failure.
func (u *User) TryPressID(m Message, customID string, values ...string) (Answer, error) {
	return u.interact(fmt.Sprintf("presses %q", customID), m.ChannelID, "press",
		map[string]any{"message": m.ID, "customId": customID, "values": values, "raw": true})
}

// Submit fills in the form that a opened, with one value for each input.
func (u *User) Submit(a Answer, values ...string) Answer {
	u.chat.tb.Helper()
	return u.must(u.TrySubmit(a, values...))
}

// TrySubmit is like [User.Submit], but returns its failure.
func (u *User) TrySubmit(a Answer, values ...string) (Answer, error) {
	if a.Form == nil {
		return Answer{}, fmt.Errorf("%s was given no form, but %v", u.Name, a.Message)
	}
	return u.interact(fmt.Sprintf("submits %q", values), a.ChannelID, "submit", map[string]any{"form": a.Form.ID, "values": values})
}

// Suggest returns the values offered for the last option in line.
func (u *User) Suggest(line string) []Choice {
	u.chat.tb.Helper()
	var reply struct {
		Suggestions []struct{ Label, Value string }
		Answer      pageAnswer
	}
	u.chat.must(u.chat.call(http.MethodPost, u.path(u.ChannelID, "suggest"), map[string]string{"line": line}, &reply))
	if err := reply.Answer.err(); err != nil {
		u.chat.tb.Fatalf("%s starts typing %q: %v", u.Name, line, err)
	}
	var choices []Choice
	for _, s := range reply.Suggestions {
		if s.Value != "" {
			choices = append(choices, Choice{s.Label, s.Value})
		}
	}
	return choices
}

// Messages returns what u sees where they stand, oldest first.
func (u *User) Messages() []Message {
	u.chat.tb.Helper()
	var list []pageMessage
	u.chat.must(u.chat.call(http.MethodGet, u.path(u.ChannelID, "messages"), nil, &list))
	messages := make([]Message, len(list))
	for i, p := range list {
		messages[i] = u.chat.message(p)
	}
	return messages
}

// Reload returns m as it is now.
func (u *User) Reload(m Message) Message {
	u.chat.tb.Helper()
	now, err := u.TryReload(m)
	u.chat.must(err)
	return now
}

// TryReload is like [User.Reload], but returns its failure.
func (u *User) TryReload(m Message) (Message, error) {
	var p pageMessage
	if err := u.chat.call(http.MethodGet, u.path(m.ChannelID, "messages/"+m.ID), nil, &p); err != nil {
		return Message{}, fmt.Errorf("%s reloads %v: %w", u.Name, m, err)
	}
	return u.chat.message(p), nil
}

// Await returns the newest message here that is ok, waiting for one if need
// be. what describes it, for the failure.
func (u *User) Await(what string, ok func(Message) bool) Message {
	u.chat.tb.Helper()
	var seen []Message
	found := -1
	if !poll(func() bool {
		seen = u.Messages()
		slices.Reverse(seen)
		found = slices.IndexFunc(seen, ok)
		return found >= 0
	}) {
		u.chat.tb.Fatalf("%s waited in vain for %s; the newest messages are %v", u.Name, what, seen[:min(5, len(seen))])
	}
	return seen[found]
}

// Delete deletes a message that u can see, as a moderator would.
func (u *User) Delete(m Message) {
	u.chat.tb.Helper()
	u.chat.must(u.chat.call(http.MethodDelete, u.path(m.ChannelID, "messages/"+m.ID), nil, nil))
}

// CloseDMs makes the bot's messages to u's DM fail, other than its answers.
func (u *User) CloseDMs() {
	u.chat.tb.Helper()
	u.setDMsClosed(true)
}

// OpenDMs undoes [User.CloseDMs].
func (u *User) OpenDMs() {
	u.chat.tb.Helper()
	u.setDMsClosed(false)
}

func (u *User) setDMsClosed(closed bool) {
	u.chat.tb.Helper()
	u.chat.must(u.chat.call(http.MethodPatch, "/page/users/"+u.ID, map[string]bool{"dmsClosed": closed}, nil))
}
