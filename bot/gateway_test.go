package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestADroppedGatewayResumes(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]object{
		"cut":             {"kind": "cut"},
		"op 7":            {"kind": "reconnect"},
		"op 9, resumable": {"kind": "interrupt"},
		"close 1001":      {"kind": "close", "code": 1001},
		"close 4000":      {"kind": "close", "code": 4000},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t).start()
			f.upset(fault)
			f.await("connected true", 2)
			f.answers()
			f.want("connected false", 1)
			f.want("ready https", 1)
			if got := f.identifies(); got != 1 {
				t.Errorf("it identified %d times, instead of resuming", got)
			}
		})
	}
}

func TestOneUnansweredHeartbeatEndsTheConnection(t *testing.T) {
	f := newFixture(t)
	f.upset(object{"kind": "hurry", "code": 1000})
	f.start().upset(object{"kind": "die"})
	f.await("connected true", 2)
	f.answers()
	f.want("a heartbeat went unanswered", 1)
	if got := f.identifies(); got != 1 {
		t.Errorf("it identified %d times, instead of resuming", got)
	}
}

func TestASessionThatIsOverIsReplaced(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]object{
		"op 9":       {"kind": "invalidate"},
		"close 4007": {"kind": "close", "code": 4007},
		"close 4009": {"kind": "close", "code": 4009},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t).start()
			f.upset(fault)
			f.await("connected true", 2)
			f.answers()
			f.want("reconnecting", 1)
			f.want("call GET /gateway/bot", 2) // it has checked its budget
			if got := f.identifies(); got != 2 {
				t.Errorf("it identified %d times, want 2", got)
			}
		})
	}
}

func TestAGreetingThatGetsNoReadyIsTriedAgain(t *testing.T) {
	t.Parallel()
	for kind, cause := range map[string]string{"silence": "the gateway did not answer", "reconnect": "asked for a new connection"} {
		t.Run(kind, func(t *testing.T) {
			f := newFixture(t)
			f.pace.open = 500 * time.Millisecond
			f.upset(object{"kind": kind, "greetings": 1})
			f.start().answers()
			f.await(cause, 1)
		})
	}
}

func TestStoppingDoesNotWaitForAnOpenThatHangs(t *testing.T) {
	f := newFixture(t)
	f.pace.open = time.Hour
	f.upset(object{"kind": "silence", "greetings": 1})
	f.launch()
	soon(func() bool { return f.identifies() == 1 })
	f.stop()
	f.must(f.stopped())
}

func TestReconnectingBacksOff(t *testing.T) {
	f := newFixture(t)
	f.upset(object{"kind": "cut", "greetings": 4})
	f.start().answers()
	var waits []string
	for _, line := range f.with("reconnecting") {
		_, wait, _ := strings.Cut(line, "within=")
		waits = append(waits, wait)
	}
	if want := []string{"2ms", "4ms", "8ms", "16ms"}; !slices.Equal(waits, want) {
		t.Errorf("it waited up to %v, want %v", waits, want)
	}
}

func TestAStormOfInvalidSessionsIsCutShort(t *testing.T) {
	f := newFixture(t)
	f.pace.reconnect = time.Hour
	f.upset(object{"kind": "invalidate", "greetings": 500})
	f.launch()
	f.await("reconnecting", 1)
	if got := f.identifies(); got != 1 {
		t.Errorf("it identified %d times before backing off", got)
	}
}

func TestTheLastIdentifiesAreKept(t *testing.T) {
	t.Parallel()
	t.Run("at the start", func(t *testing.T) {
		f := newFixture(t)
		f.upset(object{"kind": "spend", "code": spareIdentifies})
		f.launch()
		f.await("connected too often today", 1)
		f.want("connected true", 0)
	})
	t.Run("after op 9", func(t *testing.T) {
		f := newFixture(t).start()
		f.upset(object{"kind": "spend", "code": spareIdentifies})
		f.upset(object{"kind": "invalidate"})
		f.await("connected too often today", 1)
		if left := 1000 - f.identifies(); left != spareIdentifies {
			t.Errorf("%d identifies are left, want %d", left, spareIdentifies)
		}
	})
}

func TestAFatalCloseStopsTheBotWithItsCause(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4004: "Reset Token", 4010: "shard", 4011: "more shards", 4012: "upgrade", 4013: "invalid", 4014: "not allowed"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			f := newFixture(t)
			f.upset(object{"kind": "close", "code": code, "greetings": 9})
			f.launch()
			if err := f.stopped(); err == nil || !strings.Contains(err.Error(), cause) || f.identifies() != 1 {
				t.Errorf("it stopped with %v, after %d identifies", err, f.identifies())
			}
		})
	}
	t.Run("while running", func(t *testing.T) {
		f := newFixture(t).start()
		f.upset(object{"kind": "close", "code": 4004, "greetings": 9})
		f.upset(object{"kind": "close", "code": 4004})
		if err := f.stopped(); !errors.Is(err, ErrBadToken) {
			t.Errorf("it stopped with %v", err)
		}
	})
}

func TestAnEventDeliveredTwiceIsHandledOnce(t *testing.T) {
	f := newFixture(t).start()
	f.upset(object{"kind": "repeat"})
	f.answers()
	f.typed("/games") // comes after the repeat
	f.want("handle help", 1)
}

func TestRemovalsArePassedOnButOutagesAreNot(t *testing.T) {
	f := newFixture(t)
	f.stored = []string{guild}
	f.start().await("joined "+guild, 1)
	f.upset(object{"kind": "outage"})
	page[any](f, "DELETE /page/channels/"+thread, nil)
	page[any](f, "DELETE /page/channels/"+general, nil)
	f.await("gone "+guild+" "+thread, 1)
	f.await("gone "+guild+" "+general, 1)
	f.want("left", 0)

	page[any](f, "PATCH /page/server", object{"hasBot": false})
	f.await("left "+guild, 1)
	page[any](f, "PATCH /page/server", object{"hasBot": true})
	f.await("joined "+guild, 2)
}

func TestAShardNoticesItsOwnRemovalsWhileItWasDown(t *testing.T) {
	const onShard0, onShard1 = 2 << 22, 3 << 22
	f := newFixture(t)
	f.stored = []string{fmt.Sprint(onShard0), fmt.Sprint(onShard1)}
	f.config.Shard, f.config.Shards = 1, 2
	f.start().await(fmt.Sprint("left ", onShard1), 1)
	f.want("left", 1)
}
