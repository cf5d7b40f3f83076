package rest

import (
	"strconv"

	"referee/bot/sandbox/internal/wire"
	"referee/bot/sandbox/internal/world"
)

func (a *API) routes() map[string]route {
	w := a.World
	return map[string]route{
		"GET /gateway":          func(*request) (any, error) { return map[string]string{"url": a.Gateway.URL()}, nil },
		"GET /gateway/bot":      a.gatewayBot,
		"GET /users/@me":        func(*request) (any, error) { return w.Bot(), nil },
		"GET /users/@me/guilds": a.guilds,

		"GET /applications/@me":            a.application,
		"GET /oauth2/applications/@me":     a.application,
		"GET /applications/{app}/commands": func(*request) (any, error) { return w.Commands(), nil },
		"PUT /applications/{app}/commands": a.register,

		"POST /interactions/{interaction}/{token}/callback": a.callback,

		"POST /webhooks/{app}/{token}": withMessage(func(r *request, m *wire.MessageRequest) (any, error) {
			return w.FollowUp(r.PathValue("token"), m)
		}),
		"GET /webhooks/{app}/{token}/messages/{message}": func(r *request) (any, error) {
			return w.FetchAnswer(r.PathValue("token"), r.id("message"))
		},
		"PATCH /webhooks/{app}/{token}/messages/{message}": withMessage(func(r *request, m *wire.MessageRequest) (any, error) {
			return w.EditAnswer(r.PathValue("token"), r.id("message"), m)
		}),
		"DELETE /webhooks/{app}/{token}/messages/{message}": func(r *request) (any, error) {
			return nil, w.DeleteAnswer(r.PathValue("token"), r.id("message"))
		},

		"GET /guilds/{guild}/threads/active": func(r *request) (any, error) {
			threads, err := w.ActiveThreads(r.id("guild"))
			return map[string]any{"threads": threads, "members": []any{}}, err
		},

		"GET /channels/{channel}":          func(r *request) (any, error) { return w.Channel(r.id("channel")) },
		"PATCH /channels/{channel}":        a.archiveThread,
		"DELETE /channels/{channel}":       func(r *request) (any, error) { return w.DeleteThread(r.id("channel")) },
		"POST /users/@me/channels":         a.openDM,
		"POST /channels/{channel}/threads": a.startThread,
		"POST /channels/{channel}/messages": withMessage(func(r *request, m *wire.MessageRequest) (any, error) {
			return w.Post(r.id("channel"), m)
		}),
		"GET /channels/{channel}/messages/{message}": func(r *request) (any, error) {
			return w.Fetch(r.id("channel"), r.id("message"))
		},
		"PATCH /channels/{channel}/messages/{message}": withMessage(func(r *request, m *wire.MessageRequest) (any, error) {
			return w.Edit(r.id("channel"), r.id("message"), m)
		}),
		"DELETE /channels/{channel}/messages/{message}": func(r *request) (any, error) {
			return nil, w.Delete(r.id("channel"), r.id("message"))
		},
	}
}

// withMessage makes a route of a function that takes a message.
func withMessage(run func(*request, *wire.MessageRequest) (any, error)) route {
	return func(r *request) (any, error) {
		m := wire.MessageRequest{Uploads: r.uploads}
		if err := r.decode(&m); err != nil {
			return nil, err
		}
		return run(r, &m)
	}
}

func (a *API) gatewayBot(*request) (any, error) {
	left, total, reset := a.Gateway.Identifies()
	return map[string]any{
		"url":    a.Gateway.URL(),
		"shards": 1,
		"session_start_limit": map[string]any{
			"total": total, "remaining": left, "reset_after": reset.Milliseconds(), "max_concurrency": 1,
		},
	}, nil
}

func (a *API) guilds(r *request) (any, error) {
	list := []any{}
	if g := a.World.Guild(); a.World.HasBot() && g.ID > wire.ParseID(r.URL.Query().Get("after")) {
		list = append(list, map[string]any{"id": g.ID, "name": g.Name})
	}
	return list, nil
}

func (a *API) application(*request) (any, error) {
	return map[string]any{
		"id": world.BotID, "name": world.BotName, "bot": a.World.Bot(), "bot_public": true, "flags": 0,
		"verify_key": a.Endpoint.PublicKey(), "interactions_endpoint_url": a.Endpoint.URL(),
	}, nil
}

func (a *API) register(r *request) (any, error) {
	var commands wire.Commands
	if err := r.decode(&commands); err != nil {
		return nil, err
	}
	return a.World.Register(commands)
}

func (a *API) callback(r *request) (any, error) {
	var cb wire.Callback
	if err := r.decode(&cb); err != nil {
		return nil, err
	}
	cb.Data.Uploads = r.uploads
	receipt, err := a.World.Answer(r.id("interaction"), r.PathValue("token"), &cb)
	if wanted, _ := strconv.ParseBool(r.URL.Query().Get("with_response")); !wanted {
		return nil, err
	}
	return receipt, err
}

func (a *API) openDM(r *request) (any, error) {
	var dm struct {
		Recipient wire.ID `json:"recipient_id"`
	}
	if err := r.decode(&dm); err != nil {
		return nil, err
	}
	return a.World.OpenDM(dm.Recipient)
}

func (a *API) startThread(r *request) (any, error) {
	var thread wire.ThreadRequest
	if err := r.decode(&thread); err != nil {
		return nil, err
	}
	c, err := a.World.StartThread(r.id("channel"), &thread)
	return created{c}, err
}

func (a *API) archiveThread(r *request) (any, error) {
	var change struct{ Archived *bool }
	if err := r.decode(&change); err != nil {
		return nil, err
	}
	return a.World.ArchiveThread(r.id("channel"), change.Archived)
}
