package world

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"referee/bot/sandbox/internal/wire"
)

// A Seat is a user, in a channel.
type Seat struct {
	User, Channel wire.ID
	Locale        string // of the user's app, if it is not the server's
}

func (w *World) sit(s Seat) (*User, *Channel, error) {
	u, c := w.roster.user(s.User), w.roster.channel(s.Channel)
	switch {
	case u == nil:
		return nil, nil, errNoUser
	case c == nil || !c.visibleTo(u.ID):
		return nil, nil, errNoChannel
	}
	return u, c, nil
}

// seen returns a message that can be seen from a seat.
func (w *World) seen(s Seat, id wire.ID) (*Message, error) {
	if _, _, err := w.sit(s); err != nil {
		return nil, err
	}
	m, err := w.shelf.message(s.Channel, id)
	if err == nil && (m == nil || !m.visibleTo(s.User)) {
		return nil, errNoMessage
	}
	return m, err
}

// Message returns a message that can be seen from a seat.
func (w *World) Message(s Seat, id wire.ID) (*Message, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.seen(s, id)
}

// Messages returns the newest messages that can be seen from a seat, oldest
// first. A limit of zero means all.
func (w *World) Messages(s Seat, limit int) ([]*Message, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, _, err := w.sit(s); err != nil {
		return nil, err
	}
	return w.newest(s, limit)
}

func (w *World) newest(s Seat, limit int) ([]*Message, error) {
	list := []*Message{}
	err := w.shelf.walk(s.Channel, func(m *Message) bool {
		if m.visibleTo(s.User) {
			list = append(list, m)
		}
		return limit == 0 || len(list) < limit
	})
	slices.Reverse(list)
	return list, err
}

// A Place is a channel that a user can see, and the newest message there.
type Place struct {
	Channel
	Latest wire.ID `json:"latest"`
}

// Places lists the channels that a user can see.
func (w *World) Places(user wire.ID) ([]Place, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var places []Place
	for _, c := range w.roster.Channels {
		if !c.visibleTo(user) {
			continue
		}
		last, err := w.newest(Seat{User: user, Channel: c.ID}, 1)
		if err != nil {
			return nil, err
		}
		place := Place{Channel: c}
		if len(last) > 0 {
			place.Latest = last[0].ID
		}
		places = append(places, place)
	}
	return places, nil
}

// Dismiss deletes a message that can be seen from a seat. Every user may
// moderate.
func (w *World) Dismiss(s Seat, id wire.ID) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	m, err := w.seen(s, id)
	if err != nil {
		return err
	}
	return w.remove(m)
}

// Offered lists the commands that can be used from a seat.
func (w *World) Offered(s Seat) ([]wire.Command, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	u, c, err := w.sit(s)
	if err != nil {
		return nil, err
	}
	context := wire.InServer
	if c.Type == wire.DMChannel {
		context = wire.InBotDM
	}
	return slices.DeleteFunc(slices.Clone(w.roster.Commands), func(cmd wire.Command) bool {
		return !cmd.Offered(context, u.permissions())
	}), nil
}

// Type sends the bot a command, which was typed as line. If one of its
// arguments is focused, it asks for suggestions instead.
func (w *World) Type(s Seat, line string, data wire.CommandData) (*Pending, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, c, err := w.sit(s)
	if err != nil {
		return nil, err
	}
	in := &interaction{Cause: Cause{Line: line}, question: wire.Question{Type: wire.Typed}}
	if focus := find(data.Arguments(), func(a wire.Argument) bool { return a.Focused }); focus != nil {
		in.question = wire.Question{Type: wire.Completing, Focused: focus.Type}
	} else {
		data.Resolved = w.resolve(data.Arguments(), c)
	}
	return w.start(in, s, nil, data), nil
}

// A Press is a click on a button, or a pick from a select.
type Press struct {
	Message  wire.ID  `json:"message"`
	CustomID string   `json:"customId"`
	Values   []string `json:"values"`
	// Raw sends the press even if the message has no such control, as a client
	// does that shows an old version of it.
	Raw bool `json:"raw"`
}

// A pick is what a user has selected on one version of a message.
type pick struct {
	message  wire.ID
	revision int
	choice   string
}

// Press sends the bot a press.
func (w *World) Press(s Seat, p Press) (*Pending, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	m, err := w.seen(s, p.Message)
	if err != nil {
		return nil, err
	}
	control := m.control(p.CustomID)
	if !p.Raw {
		if err := p.check(control); err != nil {
			return nil, err
		}
	}
	data := wire.ComponentData{CustomID: p.CustomID, Type: wire.Button}
	in := &interaction{question: wire.Question{Type: wire.Pressed}}
	if len(p.Values) > 0 || control != nil && control.Type == wire.Select {
		data.Type, data.Values = wire.Select, append([]string{}, p.Values...)
		in.pick = pick{m.ID, m.Revision, fmt.Sprintf("%q %q", p.CustomID, p.Values)}
		if !p.Raw && w.picks[s.User] == in.pick {
			return nil, Refusal("That option is still selected. Discord sends it again only once the message has been edited.")
		}
	}
	return w.start(in, s, m, data), nil
}

func (m *Message) control(customID string) *wire.Component {
	for _, row := range m.Rows {
		if c := find(row.Components, func(c wire.Component) bool { return c.URL == "" && c.CustomID == customID }); c != nil {
			return c
		}
	}
	return nil
}

func (p *Press) check(c *wire.Component) error {
	if c == nil || c.Disabled {
		return Refusal("That control is no longer on the message.")
	}
	for _, value := range p.Values {
		if !slices.ContainsFunc(c.Options, func(o wire.SelectOption) bool { return o.Value == value }) {
			return Refusal("That is not one of the options.")
		}
	}
	if least, most := c.Picks(); c.Type == wire.Select && (len(p.Values) < least || len(p.Values) > most) {
		return Refusal(fmt.Sprintf("Pick %d to %d options.", least, most))
	}
	return nil
}

// Submit sends the bot a form, with a value for each of its inputs.
func (w *World) Submit(s Seat, form wire.ID, values []string) (*Pending, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	u, c, err := w.sit(s)
	if err != nil {
		return nil, err
	}
	opener := w.interactions[form]
	if opener == nil || opener.modal == nil || opener.User != u.ID || opener.channel != c.ID {
		return nil, Refusal("That form has expired. Open it again.")
	}
	if err := checkValues(opener.modal.Inputs(), values); err != nil {
		return nil, err
	}
	var source *Message
	if opener.source != 0 {
		if source, err = w.seen(s, opener.source); err != nil {
			return nil, err
		}
	}
	in := &interaction{question: wire.Question{Type: wire.Submitted}}
	return w.start(in, s, source, wire.ModalData{CustomID: opener.modal.CustomID, Components: opener.modal.Filled(values)}), nil
}

func checkValues(inputs []wire.Input, values []string) error {
	if len(values) != len(inputs) {
		return Refusal(fmt.Sprintf("The form takes %d values, not %d.", len(inputs), len(values)))
	}
	for i, input := range inputs {
		n, least := utf8.RuneCountInString(values[i]), max(1, input.MinLength)
		if (n > 0 || input.Required) && (n < least || n > input.MaxLength) {
			return Refusal(fmt.Sprintf("%s takes %d to %d characters.", input.Label, least, input.MaxLength))
		}
	}
	return nil
}
