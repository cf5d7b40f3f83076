package catalogue_test

import (
	"context"
	"reflect"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
)

// A load is a position that is hard work for its engine: a setup, and then so
// many moves by the medium level.
type load struct {
	setup string
	moves int
}

// loads has each game at its largest, and where its tables fill fastest.
var loads = []load{
	{"poison 1000 take=1000", 0},
	{"coins 1000 take=1000", 0},
	{"houses 1000 1000", 0},
	{"nim 1000 1000 1000 1000 1000 1000 1000 1000 1000 1000", 0},
	{"puppies 10^15 900000000000000", 0},
	{"grundy 10000 10000 9999 9999 9998 9998 9997 9997 9996 9996", 0},
	{"daisy 100", 0},
	{"kayles 100", 0},
	{"subdivvy 735134400", 0},
	{"nim 1000 999 998 997 996 995 994 993 992 991 take=1,3-50,52-100", 0},
	{"grundy 90 last=loses", 0},
	{"octal 1000 999 998 997 996 995 994 993 992 991 code=0.7654321", 0},
	{"octal 80 60 last=loses", 0},
	{"corner 200 199", 0},
	{"fibonacci 1000", 0},
	{"euclid 1000000000 3", 0},
	{"fifteen", 0},
	{"picking 52 numbers=14", 0},
	{"thirtyseven 500 squares=12", 0},
	{"factor 44 factors=auto", 0},
	{"factor 100", 0},
	{"peasants", 0},
	{"train 60", 0},
	{"boxes 6 6", 18},
	{"boxes 10 10", 85},
	{"boxes 6 6 squares=any", 23},
	{"boxes 10 10 squares=any", 0},
	{"sonar", 6},
	{"sonar players=6 answers=public", 24},
	{"sprouts 12", 4},
	{"sprouts 12 last=loses", 3},
	{"angles 24", 0},
	{"geoboard 8", 4},
	{"pencils", 7},
	{"pencils 100 100 length=2", 3},
	{"chomp 8 9", 0},
	{"chomp 19 20", 0},
	{"domineering 8 8", 0},
	{"cram 4 7 + chomp 8 9 + nim 1000 999 + kayles 100", 0},
	{"domineering 6 6 + toads row=TTT....FFF + cram 3 5", 0},
	{"cram 7 7", 0},
	{"cram 8 8 last=loses", 0},
	{"toads row=TTTTTT........FFFFFF", 0},
}

func (l load) view(tb testing.TB) rules.View {
	setup, err := catalogue.Games().ParseSetup(l.setup)
	if err != nil {
		tb.Fatal(err)
	}
	m, budget := gametest.Start(tb, setup.Game, l.setup, 1), gametest.Budget(500, 1)
	for range l.moves {
		mover := m.Movers()[0]
		move := m.View(mover).Choose(tb.Context(), rules.Medium, budget)
		if m, err = m.Play(mover, string(move), time.Time{}, budget.Rand); err != nil {
			tb.Fatal(err)
		}
	}
	return m.View(m.Movers()[0])
}

// think asks a view for each kind of thinking in turn.
func think(ctx context.Context, v rules.View, nodes, bytes int64) []any {
	budget := func() rules.Budget { return rules.Budget{Nodes: nodes, Bytes: bytes, Rand: gametest.Rand(1)} }
	return []any{v.Judge(ctx, budget()), v.Choose(ctx, rules.Expert, budget()), v.Hint(ctx, rules.Solution, budget()).Text}
}

// A scale is a context that weighs the heap now and then, when an engine asks
// whether its time is up.
type scale struct {
	context.Context
	every, asked int
	tare, most   int64
}

func newScale(ctx context.Context, every int) *scale {
	runtime.GC() // with the next, this frees the pages that earlier searches left
	return &scale{Context: ctx, every: every, tare: liveBytes()}
}

func (s *scale) Err() error {
	if s.asked++; s.asked%s.every == 1 {
		s.weigh()
	}
	return s.Context.Err()
}

func (s *scale) weigh() { s.most = max(s.most, liveBytes()-s.tare) }

func liveBytes() int64 {
	runtime.GC()
	return metric("/gc/heap/live:bytes")
}

func metric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// held is the most memory that thinking about a view was seen to hold, with
// its answers.
func held(ctx context.Context, v rules.View, nodes, bytes int64) (int64, []any) {
	think(ctx, v, 1, bytes) // fills the tables that are made once and never change
	s := newScale(ctx, int(nodes/2000))
	answers := think(s, v, nodes, bytes)
	s.weigh()
	return s.most, answers
}

func TestEveryGameHasALoad(t *testing.T) {
	loaded := map[string]bool{}
	for _, l := range loads {
		if setup, err := catalogue.Games().ParseSetup(l.setup); err == nil {
			loaded[setup.Game.Name] = true
		}
	}
	for _, game := range catalogue.Games() {
		if !loaded[game.Name] {
			t.Errorf("%s is missing from the loads", game.Name)
		}
	}
}

// The second round of thinking runs on pages that the first has written on.
func TestEnginesKeepToTheirBytesAndRepeatThemselves(t *testing.T) {
	const nodes, bytes = 30_000, 512 << 10
	for _, l := range loads {
		t.Run(l.setup, func(t *testing.T) {
			v := l.view(t)
			most, first := held(t.Context(), v, nodes, bytes)
			allowed := int64(bytes)
			if strings.HasPrefix(l.setup, "sonar") {
				allowed = 4 << 20 // it has no table, but cannot do with less
			}
			if most > allowed {
				t.Errorf("holds %d bytes; want at most %d", most, allowed)
			}
			if again := think(t.Context(), v, nodes, bytes); !reflect.DeepEqual(again, first) {
				t.Errorf("answers %v, and then %v", first, again)
			}
		})
	}
}

// BenchmarkMemory judges, moves and hints with the bytes that a small host
// gives. It reports the most that was held, and what one more round allocates.
func BenchmarkMemory(b *testing.B) {
	const nodes, bytes, mb = 1_000_000, 48 << 20, 1 << 20
	for _, l := range loads {
		b.Run(l.setup, func(b *testing.B) {
			v := l.view(b)
			for b.Loop() {
				most, _ := held(b.Context(), v, nodes, bytes)
				if most > bytes {
					b.Errorf("holds %d bytes; want at most %d", most, bytes)
				}
				before := metric("/gc/heap/allocs:bytes")
				think(b.Context(), v, nodes, bytes)
				b.ReportMetric(float64(most)/mb, "MB-held")
				b.ReportMetric(float64(metric("/gc/heap/allocs:bytes")-before)/mb, "MB-allocated")
			}
		})
	}
}

// BenchmarkDeadline reports the longest that an engine runs on after a
// deadline, over several deadlines.
func BenchmarkDeadline(b *testing.B) {
	for _, l := range loads {
		b.Run(l.setup, func(b *testing.B) {
			v := l.view(b)
			think(b.Context(), v, 1, 48<<20)
			var longest time.Duration
			for b.Loop() {
				for _, allowed := range []time.Duration{0, 3 * time.Millisecond, 30 * time.Millisecond, 100 * time.Millisecond} {
					ctx, cancel := context.WithTimeout(b.Context(), allowed)
					start := time.Now()
					think(ctx, v, 0, 48<<20)
					longest = max(longest, time.Since(start)-allowed)
					cancel()
				}
			}
			b.ReportMetric(1000*longest.Seconds(), "ms-late")
		})
	}
}
