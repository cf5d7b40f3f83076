// Package monitor serves health checks and Prometheus metrics. No label names
// a user, a server or a match.
package monitor

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"referee/bot"
	"referee/commands"
)

// patience is how long a check or a scrape waits for the store.
const patience = 2 * time.Second

// A Monitor is an [http.Handler] for /healthz, /readyz and /metrics.
type Monitor struct {
	http.Handler

	// Hooks are for the bot to call.
	Hooks bot.Hooks

	connected atomic.Bool
}

// New returns a monitor. Ping says whether the store can be reached.
func New(ping func(context.Context) error, stats func(context.Context) (commands.Stats, error)) *Monitor {
	m, registry, mux := new(Monitor), prometheus.NewRegistry(), http.NewServeMux()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), load(stats))
	m.Handler, m.Hooks = mux, m.hooks(promauto.With(registry))

	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true, MaxRequestsInFlight: 4}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		switch {
		case !m.connected.Load():
			http.Error(w, "not connected", http.StatusServiceUnavailable)
		case ping(ctx) != nil:
			http.Error(w, "the store cannot be read", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	return m
}

func (m *Monitor) hooks(add promauto.Factory) bot.Hooks {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	interactions := counter("referee_interactions_total", "Interactions handled.", "kind")
	refusals := counter("referee_refusals_total", "Interactions whose user was told no.", "kind")
	restErrors := counter("referee_rest_errors_total", "Failed calls to Discord. Status 0 is no response.", "status", "code")
	latency := add.NewHistogramVec(prometheus.HistogramOpts{
		Name: "referee_interaction_seconds", Help: "Time from an interaction's arrival to its answer.",
		Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3, 10},
	}, []string{"kind"})
	connected := add.NewGauge(prometheus.GaugeOpts{Name: "referee_connected", Help: "1 while interactions can arrive."})

	return bot.Hooks{
		Answered: func(kind string, took time.Duration, refused bool) {
			interactions.WithLabelValues(kind).Inc()
			latency.WithLabelValues(kind).Observe(took.Seconds())
			refusals.WithLabelValues(kind).Add(oneIf(refused))
		},
		RESTError: func(status, code int) { restErrors.WithLabelValues(strconv.Itoa(status), strconv.Itoa(code)).Inc() },
		Connected: func(now bool) {
			m.connected.Store(now)
			connected.Set(oneIf(now))
		},
	}
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// load is a collector that measures the service at each scrape.
type load func(context.Context) (commands.Stats, error)

var (
	liveMatches   = prometheus.NewDesc("referee_live_matches", "Live matches in the whole store; NaN if it cannot be read.", nil, nil)
	thinkingQueue = prometheus.NewDesc("referee_thinking_queue", "Pieces of thinking that wait for a turn.", nil, nil)
)

// Describe names the metrics.
func (load) Describe(out chan<- *prometheus.Desc) {
	out <- liveMatches
	out <- thinkingQueue
}

// Collect measures them.
func (measure load) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	stats, err := measure(ctx)
	live := float64(stats.LiveMatches)
	if err != nil {
		live = math.NaN()
	}
	out <- prometheus.MustNewConstMetric(liveMatches, prometheus.GaugeValue, live)
	out <- prometheus.MustNewConstMetric(thinkingQueue, prometheus.GaugeValue, float64(stats.ThinkingQueue))
}

// Serve serves at an address until stop is called.
func (m *Monitor) Serve(address string, log *slog.Logger) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("monitor_listen: %w", err)
	}
	server := &http.Server{
		Handler: m, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 5 * time.Minute,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	log.Info("serving /healthz, /readyz and /metrics", "address", listener.Addr().String())
	go server.Serve(listener) //nolint:errcheck // It ends when it is closed; were it to fail sooner, the checks would show it.
	return func() { server.Close() }, nil
}
