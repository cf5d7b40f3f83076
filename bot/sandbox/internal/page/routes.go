package page

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"referee/bot/sandbox/internal/cmdline"
	"referee/bot/sandbox/internal/gateway"
	"referee/bot/sandbox/internal/rest"
	"referee/bot/sandbox/internal/wire"
	"referee/bot/sandbox/internal/world"
)

// The bodies of requests.
type (
	typed struct {
		Line string `json:"line"`
	}
	filled struct {
		Form   wire.ID  `json:"form"`
		Values []string `json:"values"`
	}
	named struct {
		Name string `json:"name"`
	}
	membership struct {
		HasBot bool `json:"hasBot"`
	}
	link struct {
		BytesPerSecond int64 `json:"bytesPerSecond"`
	}
	privacy struct {
		DMsClosed bool `json:"dmsClosed"`
	}
)

func (p *Page) routes() map[string]route {
	const here = "/page/users/{user}/channels/{channel}"
	w := p.World
	return map[string]route{
		"GET /page/state": p.state,

		"POST /page/faults/rest": with(func(_ *http.Request, f rest.Fault) (any, error) { return nil, refusal(p.API.Plan(f)) }),
		"POST /page/faults/link": with(func(_ *http.Request, b link) (any, error) {
			p.API.SlowLink(b.BytesPerSecond)
			return nil, nil
		}),
		"POST /page/faults/gateway": with(func(_ *http.Request, f gateway.Fault) (any, error) {
			return nil, refusal(p.Gateway.Misbehave(f, world.GuildID))
		}),

		"POST /page/users": with(func(_ *http.Request, b named) (any, error) { return w.Join(b.Name) }),
		"PATCH /page/users/{user}": with(func(r *http.Request, b privacy) (any, error) {
			return nil, w.SetDMsClosed(id(r, "user"), b.DMsClosed)
		}),
		"POST /page/users/{user}/roles": with(func(r *http.Request, b named) (any, error) {
			return w.GiveRole(id(r, "user"), b.Name)
		}),
		"PATCH /page/server": with(func(_ *http.Request, b membership) (any, error) { return nil, w.SetHasBot(b.HasBot) }),
		"PATCH /page/channels/{channel}": with(func(r *http.Request, b world.ChannelSettings) (any, error) {
			return nil, w.Configure(id(r, "channel"), b)
		}),
		"POST /page/channels/{channel}/private-threads": with(func(r *http.Request, b named) (any, error) {
			return w.StartPrivateThread(id(r, "channel"), b.Name)
		}),
		"PUT /page/channels/{channel}/bot": func(r *http.Request) (any, error) { return nil, w.LetBotIn(id(r, "channel")) },
		"DELETE /page/channels/{channel}": func(r *http.Request) (any, error) {
			return nil, w.DeleteChannel(id(r, "channel"))
		},

		"GET " + here + "/messages": func(r *http.Request) (any, error) {
			limit, _ := strconv.Atoi(r.URL.Query().Get("limit")) // none means all
			return w.Messages(seat(r), limit)
		},
		"GET " + here + "/messages/{message}": func(r *http.Request) (any, error) {
			return w.Message(seat(r), id(r, "message"))
		},
		"DELETE " + here + "/messages/{message}": func(r *http.Request) (any, error) {
			return nil, w.Dismiss(seat(r), id(r, "message"))
		},

		"POST " + here + "/suggest": with(p.suggest),
		"POST " + here + "/command": interaction(p.command),
		"POST " + here + "/press":   interaction(w.Press),
		"POST " + here + "/submit": interaction(func(s world.Seat, b filled) (*world.Pending, error) {
			return w.Submit(s, b.Form, b.Values)
		}),
	}
}

func refusal(err error) error {
	if err == nil {
		return nil
	}
	return world.Refusal(err.Error())
}

// seat takes the browser's first language for that of the user's Discord app.
func seat(r *http.Request) world.Seat {
	s := world.Seat{User: id(r, "user"), Channel: id(r, "channel")}
	if wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")); len(wanted) > 0 {
		s.Locale = wanted[0].String()
	}
	return s
}

// interaction makes a route that starts an interaction and replies with the
// bot's answer. Given ?patience=20s, it waits that long past a deferral.
func interaction[Body any](start func(world.Seat, Body) (*world.Pending, error)) route {
	return with(func(r *http.Request, body Body) (any, error) {
		pending, err := start(seat(r), body)
		if err != nil {
			return nil, err
		}
		patience, _ := time.ParseDuration(r.URL.Query().Get("patience")) // none means no wait
		return pending.Wait(r.Context(), patience)
	})
}

// state describes all but the messages. The places are those of ?user=, or
// without it the server's.
func (p *Page) state(r *http.Request) (any, error) {
	places, err := p.World.Places(wire.ParseID(r.URL.Query().Get("user")))
	identifies, _, _ := p.Gateway.Identifies()
	return map[string]any{
		"identifies": identifies,
		"faults":     p.API.Planned(),
		"bot":        map[string]any{"id": world.BotID, "name": world.BotName},
		"bots":       p.Gateway.Connected(),
		"commands":   len(p.World.Commands()),
		"users":      p.World.Users(),
		"roles":      p.World.Roles(),
		"hasBot":     p.World.HasBot(),
		"places":     places,
		"starters":   append([]string{}, p.Starters...),
	}, err
}

func (p *Page) grammar(s world.Seat) (*cmdline.Grammar, error) {
	commands, err := p.World.Offered(s)
	if err != nil {
		return nil, err
	}
	g := &cmdline.Grammar{Commands: commands}
	for _, u := range p.World.Users() {
		g.Users = append(g.Users, cmdline.Name{ID: u.ID, Name: u.Name})
	}
	g.Users = append(g.Users, cmdline.Name{ID: world.BotID, Name: world.BotName})
	guild := p.World.Guild()
	for _, c := range slices.Concat(guild.Channels, guild.Threads) {
		g.Channels = append(g.Channels, cmdline.Name{ID: c.ID, Name: c.Name})
	}
	for _, r := range guild.Roles {
		g.Roles = append(g.Roles, cmdline.Name(r))
	}
	return g, nil
}

func (p *Page) command(s world.Seat, b typed) (*world.Pending, error) {
	g, err := p.grammar(s)
	if err != nil {
		return nil, err
	}
	data, err := g.Parse(b.Line)
	if err != nil {
		return nil, err
	}
	return p.World.Type(s, strings.TrimSpace(b.Line), data)
}

// suggest replies with the ways to go on with a line, and with the bot's
// answer if it was asked.
func (p *Page) suggest(r *http.Request, b typed) (any, error) {
	g, err := p.grammar(seat(r))
	if err != nil {
		return nil, err
	}
	var answer world.Answer
	list := g.Suggest(b.Line, func(data wire.CommandData) []wire.Choice {
		var pending *world.Pending
		if pending, err = p.World.Type(seat(r), b.Line, data); err == nil {
			answer, err = pending.Wait(r.Context(), 0)
		}
		return answer.Choices
	})
	return map[string]any{"suggestions": append([]cmdline.Suggestion{}, list...), "answer": answer}, err
}
