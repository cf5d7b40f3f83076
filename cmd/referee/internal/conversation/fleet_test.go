package conversation

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"referee/bot"
)

// replaceBots stops the rig's bots, and starts one on its store for each config.
// It returns how many interactions each has answered.
func (r *rig) replaceBots(configs ...bot.Config) []atomic.Int64 {
	for _, stop := range r.stops {
		stop()
	}
	r.stops = nil
	r.AwaitBots(0)
	answered := make([]atomic.Int64, len(configs))
	for i, config := range configs {
		config.Hooks.Answered = func(string, time.Duration, bool) { answered[i].Add(1) }
		r.addBotWith(config)
	}
	return answered
}

func TestADirectMessageReachesAMatchOnAnotherShard(t *testing.T) {
	r := start(t, withWager)
	answered := r.replaceBots(bot.Config{Shard: 0, Shards: 2}, bot.Config{Shard: 1, Shards: 2})
	r.AwaitBots(2)

	board := r.ada.Press(r.ada.Type("/play wager first:me").Message, "Start now").Message
	ada := r.ada.In("dm")
	ada.Press(appears(ada, "Wager"), "back "+cardsOn(board)[0])
	ada.Type("/move ready")
	ada.Type("/resign")
	becomes(r.ada, board, "The referee wins")

	r.halt()
	if dms, server := answered[0].Load(), answered[1].Load(); dms != 3 || server != 2 {
		t.Errorf("shard 0 answered %d and shard 1 %d, want 3 and 2", dms, server)
	}
}

func TestEndpointsShareAMatchBehindALoadBalancer(t *testing.T) {
	r := start(t)
	config := bot.Config{Endpoint: bot.Endpoint{Listen: "127.0.0.1:0"}}
	answered := r.replaceBots(config, config)
	var addresses []string
	r.Eventually("two endpoints", func() bool {
		addresses = regexp.MustCompile(`address=\S+`).FindAllString(r.log(), -1)
		return len(addresses) == 2
	})
	var turn atomic.Int64
	balancer := httptest.NewServer(&httputil.ReverseProxy{
		Transport: &http.Transport{DisableKeepAlives: true},
		Rewrite: func(p *httputil.ProxyRequest) {
			p.Out.URL.Scheme, p.Out.URL.Host = "http", strings.TrimPrefix(addresses[turn.Add(1)%2], "address=")
		},
	})
	defer balancer.Close()
	r.must(r.server.DeliverTo(t.Context(), balancer.URL))

	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.says(r.alternate(board, first, second, starterWins...), first.Mention()+" **wins!**", "Rating:")
	if got := r.ada.Suggest("/play poi"); len(got) == 0 {
		t.Error("no game was suggested")
	}
	r.halt()
	if a, b := answered[0].Load(), answered[1].Load(); a != 5 || b != 5 {
		t.Errorf("the endpoints answered %d and %d, want 5 each", a, b)
	}
}
