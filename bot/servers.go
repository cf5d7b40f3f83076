package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"strconv"
	"time"
)

// servers tells the service which servers have the bot, and which channels
// have gone. It does so in the order that Discord said it, from one goroutine,
// so that a slow store never holds up an interaction.
type servers struct {
	service       service
	log           *slog.Logger
	shard, shards int
	news          chan func(context.Context) error
	stopped       chan struct{}

	// joined belongs to follow. It is nil unless the gateway has given its list.
	joined map[string]bool
}

func newServers(s service, c Config) *servers {
	const backlog = 8192 // a shard is told of up to 2500 servers at once
	return &servers{
		service: s, log: c.Log, shard: c.Shard, shards: c.Shards,
		news: make(chan func(context.Context) error, backlog), stopped: make(chan struct{}),
	}
}

// follow passes on the news until ctx ends. Now and then it goes over every
// server again, in case the store failed to take some of it.
func (s *servers) follow(ctx context.Context, every time.Duration) {
	defer close(s.stopped)
	census := time.NewTicker(every)
	defer census.Stop()
	for {
		var err error
		select {
		case <-ctx.Done():
			return
		case tell := <-s.news:
			err = tell(ctx)
		case <-census.C:
			err = s.recount(ctx)
		}
		s.report(ctx, err)
	}
}

func (s *servers) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		s.log.Warn("the list of servers could not be brought up to date", "err", err)
	}
}

func (s *servers) queue(tell func(context.Context) error) {
	select {
	case s.news <- tell:
	case <-s.stopped:
	}
}

// ready takes the gateway's list of all this shard's servers, those that are
// out of service included.
func (s *servers) ready(guilds []identified) {
	s.queue(func(ctx context.Context) error {
		s.joined = map[string]bool{}
		for _, g := range guilds {
			s.joined[g.ID] = true
		}
		return s.recount(ctx)
	})
}

func (s *servers) join(guild string) {
	s.queue(func(ctx context.Context) error {
		if s.joined != nil {
			s.joined[guild] = true
		}
		return s.service.GuildJoined(ctx, guild)
	})
}

func (s *servers) leave(guild string) {
	s.queue(func(ctx context.Context) error {
		delete(s.joined, guild)
		return s.service.GuildLeft(ctx, guild)
	})
}

func (s *servers) channelGone(guild, channel string) {
	s.queue(func(ctx context.Context) error { return s.service.ChannelGone(ctx, guild, channel) })
}

func (s *servers) recount(ctx context.Context) error {
	if s.joined == nil {
		return nil
	}
	return s.reconcile(ctx, func(context.Context) (map[string]bool, error) { return maps.Clone(s.joined), nil })
}

// reconcile tells the service where it differs from a list of this shard's
// servers. The list is made second, so that a server that joins meanwhile is
// not taken to have left.
func (s *servers) reconcile(ctx context.Context, list func(context.Context) (map[string]bool, error)) error {
	stored, err := s.service.Guilds(ctx)
	if err != nil {
		return err
	}
	joined, err := list(ctx)
	if err != nil {
		return err
	}
	for _, guild := range stored {
		if s.owns(guild) && !joined[guild] {
			err = cmp.Or(s.service.GuildLeft(ctx, guild), err)
		}
		delete(joined, guild)
	}
	for guild := range joined {
		err = cmp.Or(s.service.GuildJoined(ctx, guild), err)
	}
	return err
}

func (s *servers) owns(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && (id>>22)%uint64(s.shards) == uint64(s.shard)
}

// guilds asks Discord which servers have the bot.
func (r *rest) guilds(ctx context.Context) (map[string]bool, error) {
	const pageSize = 200
	joined := map[string]bool{}
	for after := "0"; ; {
		var page []identified
		path := "users/@me/guilds?limit=" + strconv.Itoa(pageSize) + "&after=" + after
		if err := r.do(ctx, call{doing: "list the servers", method: http.MethodGet, path: path, bucket: "guilds", into: &page}); err != nil {
			return nil, err
		}
		for _, g := range page {
			joined[g.ID] = true
		}
		switch {
		case page == nil:
			return nil, errors.New("list the servers: the answer holds no list")
		case len(page) < pageSize:
			return joined, nil
		}
		after = page[len(page)-1].ID
	}
}
