package commands

import (
	"crypto/sha256"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
)

// A handle is a few letters that stand for a control. It is used where the
// control's own ID will not do: it has to be typed, it is too long, or it has
// been sent by direct message and so must remember where it came from.

// Choose is the command that presses a control on a platform with no buttons,
// and sends a form on one with no forms. Its one option has the same name, and
// holds all that was typed after the command.
const Choose = "choose"

const (
	shortestHandle, longestHandle = 4, 12

	// handleLetters has no vowels, so that no handle is a word, and nothing that looks like 0 or 1.
	handleLetters = "bcdfghjkmnpqrstvwxz23456789"

	// rightsLast is how long a user's roles in a channel are believed, for a
	// control that they press somewhere else.
	rightsLast = 15 * time.Minute
)

var errUnknownHandle = rules.RefuseWith(say.T("That is not one of the choices that I have offered you here lately. " +
	"`/board` brings your game back with its choices, and `/help` lists the commands."))

// An audience is those to whom a message offers its controls.
type audience struct {
	channel string // anyone there, unless asker is set

	// asker is the user whom a private reply answers. Only they may use its
	// controls, and a press counts as made in the channel, wherever it is made.
	asker     *asker
	onPrivate bool // a press counts as one on a private message
}

// An asker is a user, as they were when last seen in a channel.
type asker struct {
	user, name    string
	guild, parent string
	roles         []string
	manager       bool
	seen          time.Time
}

// A visit is a request, as the features should see it, and how it was made.
type visit struct {
	Request
	asker     *asker
	elsewhere bool // it was made outside Channel, on a reply that came from there
	direct    bool // it was made in a direct message
}

func newVisit(r Request) visit {
	return visit{Request: r, direct: r.Guild == "", asker: &asker{
		user: r.User, name: r.Name, guild: r.Guild, parent: r.Parent, roles: r.Roles, manager: r.Manager, seen: time.Now(),
	}}
}

// An offer is what a handle stands for.
type offer struct {
	audience
	control string
	form    bool // it sends a form, so some text must follow it
}

// handles holds the latest offers, in memory only. A handle is made from what it
// stands for, so after a restart an old one means the same again, or nothing.
type handles struct {
	mu     sync.Mutex
	offers *lru.Cache[string, offer]
}

func newHandles() *handles {
	offers, _ := lru.New[string, offer](1 << 14) // fails only for a size below 1
	return &handles{offers: offers}
}

// meaning is the same for two offers only if pressing them does the same.
func (o offer) meaning() string {
	parts := []string{o.channel, o.control}
	if o.asker != nil {
		parts = append(parts, o.asker.user)
	}
	if o.onPrivate {
		parts = append(parts, "private")
	}
	return strings.Join(parts, "\x00")
}

// add returns the handle of an offer: the shortest that stands for nothing else.
func (h *handles) add(o offer) string {
	meaning := o.meaning()
	letters := sha256.Sum256([]byte(meaning))
	for i, b := range letters {
		letters[i] = handleLetters[int(b)%len(handleLetters)]
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for size := shortestHandle; ; size++ {
		handle := string(letters[:size])
		if other, taken := h.offers.Peek(handle); !taken || other.meaning() == meaning || size == longestHandle {
			h.offers.Add(handle, o)
			return handle
		}
	}
}

// find returns the offer with a handle, if it was made to a request's user.
func (h *handles) find(handle string, r Request) (offer, bool) {
	o, ok := h.offers.Get(strings.ToLower(handle))
	if o.asker != nil {
		return o, o.asker.user == r.User
	}
	return o, ok && o.channel == r.Channel
}

// resolve turns a request that names a handle into a press on its control. It
// leaves any other request as it is.
func (h *handles) resolve(v *visit) error {
	if v.Command == Choose {
		return h.resolveTyped(v)
	}
	if c, _ := chat.ParseControl(v.Control); c.Verb == chat.VerbList && len(v.Values) == 1 {
		if o, ok := h.find(v.Values[0], v.Request); ok {
			v.Values = nil
			v.press(o)
		}
	} else if o, ok := h.find(v.Control, v.Request); ok {
		v.press(o)
	}
	return nil
}

func (h *handles) resolveTyped(v *visit) error {
	handle, answer, _ := strings.Cut(strings.TrimSpace(v.Options[Choose]), " ")
	handle, answer = strings.Trim(handle, "`"), strings.TrimSpace(answer)
	o, ok := h.find(handle, v.Request)
	switch {
	case !ok:
		return errUnknownHandle
	case o.form && answer == "":
		return rules.RefuseWith(say.T("Type your answer after `/{command} {handle}`, on the same line.", "command", Choose, "handle", handle))
	case o.form:
		v.Values = []string{answer} // the fields of a form are read as one line
	}
	v.Command, v.Options = "", nil
	v.press(o)
	return nil
}

// press makes the visit a press on an offer's control.
func (v *visit) press(o offer) {
	v.Control = o.control
	if o.asker == nil {
		return
	}
	v.OnPrivate = o.onPrivate
	if v.Channel == o.channel {
		return
	}
	v.asker, v.elsewhere = o.asker, true
	v.Guild, v.Channel, v.Parent, v.Name = o.asker.guild, o.channel, o.asker.parent, o.asker.name
	v.Roles, v.Manager = nil, false
	if time.Since(o.asker.seen) < rightsLast {
		v.Roles, v.Manager = o.asker.roles, o.asker.manager
	}
}
