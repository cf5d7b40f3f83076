package commands

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A handle is a few letters and a number that stand for a control. It is used
// where the control's own ID will not do: it has to be typed, it is too long, or
// it has been sent by direct message and so must remember where it came from.
//
// The letters are the key of a [store.Offer], which holds all such controls of
// one message, and the number says which of them is meant.

// Choose is the command that presses a control on a platform with no buttons,
// and sends a form on one with no forms. Its one option has the same name, and
// holds all that was typed after the command.
const Choose = "choose"

const (
	shortestTypedKey = 4
	longestHandle    = core.LongestOfferKey + 3

	// rightsLast is how long a user's roles in a channel are believed, for a
	// control that they press somewhere else.
	rightsLast = 15 * time.Minute
)

var handleParts = regexp.MustCompile(`^([a-z]{4,9})([1-9][0-9]{0,2})$`)

var errUnknownHandle = rules.RefuseWith(say.T("That is not one of the choices that I have offered you here lately. " +
	"`/board` brings your game back with its choices, and `/help` lists the commands."))

// An audience is those to whom a message offers its controls.
type audience struct {
	channel string // anyone there, unless asker is set
	// asker is the user whom a private reply answers. Only they may use its
	// controls, and a press counts as made in the channel, wherever it is made.
	asker     *store.Asker
	onPrivate bool // a press counts as one on a private message
}

// offer returns what is stored of some controls that the audience is offered.
func (a audience) offer(controls ...string) store.Offer {
	o := store.Offer{Controls: controls, Channel: a.channel, OnPrivate: a.onPrivate}
	if a.asker != nil {
		o.Asker = *a.asker
	}
	return o
}

// A visit is a request, as the features should see it, and how it was made.
type visit struct {
	Request
	asker     *store.Asker
	elsewhere bool // it was made outside Channel, on a reply that came from there
	direct    bool // it was made in a direct message
	typed     bool // it names a control in words, so is on no message that could be replaced
}

func newVisit(r Request) visit {
	return visit{Request: r, direct: r.Guild == "", asker: &store.Asker{
		User: r.User, Guild: r.Guild, Parent: r.Parent, Roles: r.Roles, Manager: r.Manager, Seen: time.Now().UTC(),
	}}
}

// handles makes and reads handles. They are in the store, so any process can read one.
type handles struct{ core *core.Service }

// keep returns a handle for each control of an offer. If the offer cannot be
// stored, its message is still worth showing, and its handles will be refused.
func (h handles) keep(o store.Offer, shortest int) map[string]string {
	if len(o.Controls) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	key, err := h.core.KeepOffer(ctx, o, shortest)
	h.core.Report("keep a message's handles", err)
	made := make(map[string]string, len(o.Controls))
	for i, control := range o.Controls {
		made[control] = key + strconv.Itoa(i+1)
	}
	return made
}

// sentIDs gives the handles of a message's controls, by their own IDs.
type sentIDs map[string]string

// of returns the ID that a control is sent with.
func (s sentIDs) of(control string) string {
	if handle, ok := s[control]; ok {
		return handle
	}
	return control
}

// handlesFor makes handles for those of a message's controls that need one.
func (p presenter) handlesFor(controls ...string) sentIDs {
	controls = slices.DeleteFunc(controls, func(id string) bool { return id == "" || handleParts.MatchString(id) })
	if !p.Has.Buttons && !p.Has.Replies {
		return p.handles.keep(p.audience.offer(controls...), shortestTypedKey)
	}
	if p.Has.PrivateReplies || p.audience.asker == nil {
		controls = slices.DeleteFunc(controls, func(id string) bool { return utf8.RuneCountInString(id) <= p.Limits.ControlID })
	}
	return p.handles.keep(p.audience.offer(controls...), core.LongestOfferKey)
}

// controlsIn lists the IDs of the controls in some rows.
func controlsIn(rows []chat.Row) (ids []string) {
	for _, row := range rows {
		ids = append(ids, chat.Each(row.Buttons, func(b chat.Button) string { return b.ID })...)
		if row.List != nil {
			ids = append(ids, chat.Each(row.List.Items, func(i chat.Item) string { return i.Value })...)
		}
	}
	return ids
}

// find returns the control that a handle stands for, and its offer. It refuses
// one that was not offered to a request's user.
func (h handles) find(ctx context.Context, handle string, r Request) (*store.Offer, string, error) {
	parts := handleParts.FindStringSubmatch(strings.ToLower(handle))
	if parts == nil {
		return nil, "", errUnknownHandle
	}
	o, err := h.core.Offer(ctx, parts[1])
	if err != nil {
		h.core.Report("read a handle", err)
		return nil, "", rules.RefuseWith(say.T("I could not look that choice up just now. Please try again."))
	}
	n, _ := strconv.Atoi(parts[2])
	if theirs := o.Asker.User == r.User || o.Asker.User == "" && o.Channel == r.Channel; !theirs || n > len(o.Controls) {
		return nil, "", errUnknownHandle
	}
	return o, o.Controls[n-1], nil
}

// resolve turns a request that names a handle into a press on its control. It
// leaves any other request as it is, and its only errors are refusals.
func (h handles) resolve(ctx context.Context, v *visit) error {
	handle, values := v.Control, v.Values
	if v.typed = v.Command == Choose; v.typed {
		handle, values = splitHandle(v.Options[Choose])
	} else if c, _ := chat.ParseControl(handle); c.Verb == chat.VerbList && len(values) == 1 {
		handle, values = values[0], nil
	}
	if !v.typed && !handleParts.MatchString(handle) {
		return nil
	}
	o, control, err := h.find(ctx, handle, v.Request)
	switch {
	case err != nil:
		return err
	case o.Form && values == nil:
		return rules.RefuseWith(say.T("Type your answer after `/{command} {handle}`, on the same line.", "command", Choose, "handle", handle))
	case v.typed && !o.Form:
		values = nil
	}
	v.Command, v.Options, v.Control, v.Values, v.typed = "", nil, control, values, v.typed || o.Form
	v.actAs(o)
	return nil
}

// splitHandle reads what follows [Choose]. The fields of a form are read as one line.
func splitHandle(line string) (handle string, answer []string) {
	handle = strings.TrimSpace(line)
	if end := strings.IndexFunc(handle, unicode.IsSpace); end >= 0 {
		handle, answer = handle[:end], []string{strings.TrimSpace(handle[end:])}
	}
	return strings.Trim(handle, "`"), answer
}

// actAs makes the visit one by an offer's asker, in the channel where they asked.
func (v *visit) actAs(o *store.Offer) {
	if o.Asker.User == "" {
		return
	}
	v.OnPrivate = o.OnPrivate
	if v.Channel == o.Channel {
		return
	}
	v.asker, v.elsewhere = &o.Asker, true
	v.Guild, v.Channel, v.Parent = o.Asker.Guild, o.Channel, o.Asker.Parent
	v.Name, v.Roles, v.Manager = "", nil, false // they may go by another name there
	if time.Since(o.Asker.Seen) < rightsLast {
		v.Roles, v.Manager = o.Asker.Roles, o.Asker.Manager
	}
}
