package adaptertest

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"referee/commands"
)

// textOnly has none of the abilities that a platform may lack.
var textOnly = commands.Platform{
	Name: "text", CommandPrefix: "!",
	Limits: commands.Limits{Text: 4000, Alt: 4000, Download: 1 << 20, Label: 80, ListItems: 25, ItemText: 100, FormText: 80},
}

// with returns another platform, with some abilities and very short IDs.
func with(has commands.Abilities) commands.Platform {
	p := textOnly
	p.Has = has
	p.Limits.Rows, p.Limits.RowButtons, p.Limits.Prompt, p.Limits.ControlID = 5, 5, 100, 12
	return p
}

func TestPlatformsThatLackThings(t *testing.T) {
	t.Parallel()
	for name, platform := range map[string]commands.Platform{
		"TextOnly":          textOnly,
		"TextWithEdits":     with(commands.Abilities{Edits: true}),
		"NoPrivateReplies":  with(commands.Abilities{Buttons: true, Forms: true, Edits: true}),
		"NoFormsAndNoEdits": with(commands.Abilities{Buttons: true, PrivateReplies: true}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			Run(t, func(t *testing.T) Driver { return newMemoryChat(t, platform) })
		})
	}
}

// A memoryChat is a chat service and its adapter in one. It fails the test if
// it is asked for anything that its platform lacks.
type memoryChat struct {
	t        *testing.T
	platform commands.Platform
	has      commands.Abilities
	service  *commands.Service
	stop     func()
	requests int

	mu        sync.Mutex
	posts     []post
	closedDMs bool
}

type post struct {
	commands.Message
	channel, nonce string
	onlyFor        string // the user, if it is a private reply
}

const sharedRoom, directRoom = "10", "dm-"

func newMemoryChat(t *testing.T, platform commands.Platform) *memoryChat {
	c := &memoryChat{t: t, platform: platform, has: platform.Has}
	if platform.Name == "" {
		c.has = commands.Abilities{Buttons: true, PrivateReplies: true, Forms: true, Edits: true}
	}
	return c
}

func (c *memoryChat) Platform() commands.Platform { return c.platform }

func (c *memoryChat) Start(service *commands.Service) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { service.Run(ctx, c) })
	c.service, c.stop = service, func() {
		cancel()
		running.Wait()
	}
}

func (c *memoryChat) Stop() { c.stop() }

func (c *memoryChat) DropConnection() {
	c.service.SetOffline(c.t.Context(), true)
	c.service.SetOffline(c.t.Context(), false)
}

func (c *memoryChat) OpenDM(_ context.Context, user string) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closedDMs {
		return "", commands.ErrRefused
	}
	return directRoom + user, nil
}

func (c *memoryChat) StartThread(context.Context, string, string) (string, error) {
	c.t.Error("the platform has no threads")
	return "", commands.ErrRefused
}

func (c *memoryChat) Post(_ context.Context, channel, nonce string, m commands.Message) (string, error) {
	return c.add(post{Message: m, channel: channel, nonce: nonce}), nil
}

func (c *memoryChat) add(p post) (id string) {
	c.check(p.channel, p.Message)
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.posts, func(earlier post) bool { return p.nonce != "" && earlier.nonce == p.nonce })
	if i < 0 {
		i, c.posts = len(c.posts), append(c.posts, p)
	}
	return strconv.Itoa(i)
}

func (c *memoryChat) Edit(_ context.Context, channel, id string, m commands.Message) error {
	c.check(channel, m)
	c.mu.Lock()
	defer c.mu.Unlock()
	if i, err := strconv.Atoi(id); err != nil || !c.has.Edits || c.posts[i].channel != channel {
		c.t.Errorf("message %q in %q cannot be edited", id, channel)
	} else {
		c.posts[i].Message = m
	}
	return nil
}

func (c *memoryChat) check(channel string, m commands.Message) {
	if channel != sharedRoom && !strings.HasPrefix(channel, directRoom) {
		c.t.Errorf("there is no channel %q", channel)
	}
	if c.platform.Name == "" {
		return
	}
	for _, foreign := range []string{"<@", "<#", "<t:", "-# ", "`/", c.platform.Name + ":"} {
		if strings.Contains(m.Text+strings.Join(m.Notify, " "), foreign) {
			c.t.Errorf("%q means nothing here: %q", foreign, m.Text)
		}
	}
	if utf8.RuneCountInString(m.Text) > c.platform.Limits.Text || m.Rows != nil && !c.has.Buttons {
		c.t.Errorf("the platform cannot show %q with %v", m.Text, m.Rows)
	}
	for _, control := range controlsOn(m) {
		if c.has.Buttons && len(control.id) > c.platform.Limits.ControlID {
			c.t.Errorf("the ID %q is too long", control.id)
		}
	}
}

func (c *memoryChat) Type(user, line string)         { c.typeIn(sharedRoom, user, line) }
func (c *memoryChat) TypeDirectly(user, line string) { c.typeIn(directRoom+user, user, line) }

// typeIn reads "name:value" as an option, and all else as the command's first one.
func (c *memoryChat) typeIn(channel, user, line string) {
	words := strings.Fields(line)
	r := commands.Request{Command: words[0][1:], Options: map[string]string{}}
	first := commands.Choose
	for _, command := range commands.Commands() {
		if command.Name == r.Command && command.Options != nil {
			first = command.Options[0].Name
		}
	}
	for _, word := range words[1:] {
		if name, value, named := strings.Cut(word, ":"); named {
			r.Options[name] = strings.TrimPrefix(value, "@")
		} else {
			r.Options[first] = strings.TrimSpace(r.Options[first] + " " + word)
		}
	}
	c.ask(channel, user, r)
}

// ask makes a request and shows its reply, unless that is a form.
func (c *memoryChat) ask(channel, user string, r commands.Request) *commands.Form {
	c.requests++
	r.ID, r.User, r.Name, r.Channel = strconv.Itoa(c.requests), user, user, channel
	if channel == sharedRoom {
		r.Guild, r.Manager = "1", user == ada
	}
	ctx := c.t.Context()
	reply := c.service.Handle(ctx, r)
	if reply.Form != nil && !c.has.Forms || reply.Form == nil && reply.Mode == commands.Private && !c.has.PrivateReplies {
		c.t.Fatalf("the platform cannot show %+v", reply)
	}
	var id string
	switch {
	case reply.Form != nil, reply.Message.Text == "":
	case reply.Mode == commands.Replace:
		_ = c.Edit(ctx, channel, r.Message, reply.Message)
	case reply.Mode == commands.Private:
		c.add(post{Message: reply.Message, channel: channel, onlyFor: user})
	default:
		id = c.add(post{Message: reply.Message, channel: channel, nonce: reply.Nonce})
	}
	if reply.Sent != nil {
		reply.Sent(ctx, id, nil)
	}
	return reply.Form
}

// A control is a button, an item of a list, or a choice to type.
type control struct{ label, id, list string }

func controlsOn(m commands.Message) (controls []control) {
	for _, choice := range m.Choices {
		controls = append(controls, control{label: choice.Label, id: choice.Value})
	}
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			controls = append(controls, control{label: b.Label, id: b.ID})
		}
		for _, item := range cmp.Or(row.List, new(commands.List)).Items {
			controls = append(controls, control{item.Label, item.Value, row.List.ID})
		}
	}
	return controls
}

var whatToType = regexp.MustCompile("Type `(!choose \\w+)` and then")

func (c *memoryChat) Choose(user string, m Message, label, answer string) {
	c.t.Helper()
	i, _ := strconv.Atoi(m.ID)
	p := c.all()[i]
	controls := controlsOn(p.Message)
	at := slices.IndexFunc(controls, func(c control) bool { return c.label == label })
	if at < 0 {
		c.t.Fatalf("there is no %q on %q", label, m)
	}
	chosen := controls[at]
	r := commands.Request{Control: chosen.id, Message: m.ID, OnPrivate: p.onlyFor != ""}
	if chosen.list != "" {
		r.Control, r.Values = chosen.list, []string{chosen.id}
	}
	if !c.has.Buttons {
		if !strings.Contains(p.Text, "`"+chosen.id+"` "+label) {
			c.t.Fatalf("%q does not say what to type for %q", p.Text, label)
		}
		c.typeIn(p.channel, user, "!choose "+chosen.id)
	} else if form := c.ask(p.channel, user, r); form != nil {
		r.Control, r.Values = form.ID, []string{answer}
		c.ask(p.channel, user, r)
		return
	}
	if answer == "" {
		return
	}
	for _, asking := range slices.Backward(c.all()) {
		if found := whatToType.FindStringSubmatch(asking.Text); found != nil {
			c.typeIn(asking.channel, user, found[1]+" "+answer)
			return
		}
	}
	c.t.Fatalf("%q asked for no answer", label)
}

func (c *memoryChat) all() []post {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.posts)
}

func (c *memoryChat) Shared() []Message {
	return c.where(func(p post) bool { return p.channel == sharedRoom && p.onlyFor == "" })
}

func (c *memoryChat) Private(user string) []Message {
	return c.where(func(p post) bool { return p.channel == directRoom+user || p.onlyFor == user })
}

func (c *memoryChat) where(wanted func(post) bool) (messages []Message) {
	for i, p := range c.all() {
		if !wanted(p) {
			continue
		}
		m := Message{ID: strconv.Itoa(i), Text: p.Text}
		for _, f := range p.Files {
			m.Text += "\n" + f.Alt
		}
		for _, control := range controlsOn(p.Message) {
			m.Labels = append(m.Labels, control.label)
		}
		messages = append(messages, m)
	}
	return messages
}
