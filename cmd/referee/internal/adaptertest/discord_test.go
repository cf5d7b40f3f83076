package adaptertest

import (
	"context"
	"slices"
	"testing"

	"referee/bot"
	"referee/bot/sandbox"
	"referee/cmd/referee/internal/chattest"
	"referee/commands"
)

func TestDiscord(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T) Driver {
		server, err := sandbox.Start(sandbox.Config{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = server.Close() })
		return &discord{t: t, server: server, connected: make(chan bool, 64)}
	})
}

// discord drives the real bot, through the sandbox.
type discord struct {
	t         *testing.T
	server    *sandbox.Server
	chat      *chattest.Chat
	connected chan bool
	stop      func()
}

func (*discord) Platform() commands.Platform { return commands.Platform{} }

func (d *discord) Start(service *commands.Service) {
	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan struct{}), make(chan error, 1)
	config := bot.Config{
		Token: d.server.Token(), APIURL: d.server.APIURL(), Ready: func(string) { close(ready) },
		Hooks: bot.Hooks{Connected: func(connected bool) { d.connected <- connected }},
	}
	go func() { done <- bot.Run(ctx, config, service) }()
	d.stop = func() {
		cancel()
		if err := <-done; err != nil {
			d.t.Error(err)
		}
		d.chat.AwaitBots(0)
	}
	select {
	case <-ready:
	case err := <-done:
		d.t.Fatalf("the bot did not start: %v", err)
	}
	if d.chat == nil {
		d.chat = chattest.Open(d.t, d.server.URL())
	}
}

func (d *discord) Stop() { d.stop() }

func (d *discord) DropConnection() {
	for len(d.connected) > 0 {
		<-d.connected
	}
	d.chat.CutGateway()
	d.chat.Eventually("the bot to connect again", func() bool { return len(d.connected) > 0 && <-d.connected })
}

func (d *discord) Type(user, line string)         { d.chat.User(user).Type(line) }
func (d *discord) TypeDirectly(user, line string) { d.chat.User(user).In("dm").Type(line) }

func (d *discord) Choose(user string, m Message, label, answer string) {
	for _, u := range []*chattest.User{d.chat.User(user), d.chat.User(user).In("dm")} {
		for _, posted := range u.Messages() {
			if posted.ID != m.ID {
				continue
			}
			if pressed := u.Press(posted, label); pressed.Form != nil {
				u.Submit(pressed, answer)
			}
			return
		}
	}
	d.t.Fatalf("%s cannot see %q", user, m)
}

func (d *discord) Shared() []Message {
	return described(slices.DeleteFunc(d.chat.User(ada).Messages(), func(m chattest.Message) bool { return m.Private }))
}

func (d *discord) Private(user string) []Message {
	u := d.chat.User(user)
	return described(append(u.In("dm").Messages(), slices.DeleteFunc(u.Messages(), func(m chattest.Message) bool { return !m.Private })...))
}

func described(posted []chattest.Message) (messages []Message) {
	for _, m := range posted {
		for _, f := range m.Files {
			m.Content += "\n" + f.Alt
		}
		messages = append(messages, Message{ID: m.ID, Text: m.Content, Labels: m.Labels()})
	}
	return messages
}
