package matrixtest

import (
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/bot/matrix"
	"referee/cmd/referee/internal/adaptertest"
	"referee/commands"
)

func TestTheSuiteForAdapters(t *testing.T) {
	t.Parallel()
	server := shared(t)
	adaptertest.Run(t, func(t *testing.T) adaptertest.Driver { return &driver{club: newClub(t, server)} })
}

// A driver knows only what a client shows: it finds the choices in a message's text.
type driver struct {
	*club
	admitted bool
}

func (*driver) Platform() commands.Platform { return matrix.Platform() }

func (d *driver) Start(service *commands.Service) {
	if d.run(service); !d.admitted {
		d.admitBot(d.room)
	}
	d.admitted = true
}

func (d *driver) Stop() { d.stop() }

func (d *driver) DropConnection() {
	d.cutOff()
	d.reconnect()
}

func (c *club) cutOff() {
	c.intercept.Store(new(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	}))
	c.await("the bot to notice", func() bool {
		c.proxy.CloseClientConnections()
		return !c.connected.Load()
	})
}

func (c *club) reconnect() {
	c.intercept.Store(nil)
	c.await("the bot to come back", c.connected.Load)
}

func (d *driver) user(name string) *User { return map[string]*User{"Ada": d.ada, "Ben": d.ben}[name] }

func (d *driver) Type(user, line string) { d.say(d.user(user), "!"+line[1:]) }

func (d *driver) TypeDirectly(user, line string) {
	d.sayIn(d.directRoom(d.user(user)), d.user(user), "!"+line[1:])
}

var listedChoice = regexp.MustCompile(`<code>!(\w{1,4})</code>(?: ([^<·]*[^<· ]))?(?: · |<br>)`)

// choicesOn returns the labels of the choices that a message lists, and their codes.
func choicesOn(e *Event) (labels, codes []string) {
	for _, found := range listedChoice.FindAllStringSubmatch(e.Content.HTML, -1) {
		if found[2] == "" {
			found[2] = found[1]
		}
		labels, codes = append(labels, html.UnescapeString(found[2])), append(codes, found[1])
	}
	return labels, codes
}

func (d *driver) Choose(user string, m adaptertest.Message, label, answer string) {
	d.t.Helper()
	u := d.user(user)
	u.Await("the message", func() bool { return u.find(m.ID).ID != "" })
	e := u.find(m.ID)
	labels, codes := choicesOn(e)
	d.reply(u, e, codes[slices.Index(labels, label)])
	if answer != "" {
		d.reply(u, u.Sees(e.Room, d.bot, "Reply to this message"), answer)
	}
}

func (d *driver) Shared() []adaptertest.Message {
	d.ada.Sync(50 * time.Millisecond)
	return d.messages(d.ada, d.room)
}

func (d *driver) Private(user string) []adaptertest.Message {
	u := d.user(user)
	if u.Sync(50 * time.Millisecond); len(u.Invitations) > 0 {
		d.directRoom(u)
		d.catchUp(u, d.direct[u])
	}
	return d.messages(u, d.direct[u])
}

var (
	asMarkdown = strings.NewReplacer("<strong>", "**", "</strong>", "**", "<code>", "`", "</code>", "`")
	anyTag     = regexp.MustCompile(`<[^>]*>`)
)

func (d *driver) messages(u *User, room string) (messages []adaptertest.Message) {
	var picture string
	for _, e := range u.Messages(room, d.bot) {
		if e.Content.URL != "" {
			picture = e.Content.Body
			continue
		}
		labels, _ := choicesOn(e)
		text := html.UnescapeString(anyTag.ReplaceAllString(asMarkdown.Replace(e.Content.HTML), " "))
		messages, picture = append(messages, adaptertest.Message{ID: e.ID, Text: text + "\n" + picture, Labels: labels}), ""
	}
	return messages
}
