package commands

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

// forge has an onlooker press controls of their own making. Each must get an
// answer, log no fault, and change nothing that is anyone else's.
func forge(t *testing.T, verbs []chat.Verb, endings ...string) {
	r := newRig(t, func(c *Config) { c.Pace = 1_000_000 })
	board := r.typed(ada, "play", "game", "coins", "opponent", ben, "first", "me")
	r.typed(ada, "lesson", "games", "poison")
	r.tournament([]string{ada, ben}, "game", "nim")
	r.press(ada, r.press(ben, board, "Accept"), "1")

	for _, v := range verbs {
		for _, subject := range []string{chat.IDFrom("1"), chat.IDFrom("2"), chat.IDFrom("3"), ada, "ratings", "season", ""} {
			for _, ending := range endings {
				id, before := string(v)+"|"+subject+"|"+ending, r.othersData()
				answer := r.ask(Request{User: cleo, Control: id, Message: board.id}, nil)
				if r.wait(0); answer.Text == "" {
					t.Errorf("%q has no answer", id)
				}
				joining := slices.Contains([]chat.Verb{verbEnter, verbDropOut, verbAttend, verbAlone, "Lf", "Lk", "Lo", "Lc+", "Lcx", "Lc-"}, chat.Verb(strings.Split(id, "|")[0]))
				if after := r.othersData(); after != before && !joining {
					t.Errorf("%q took the others' data from\n%s\nto\n%s", id, before, after)
				}
			}
		}
	}
}

func TestForgedControls(t *testing.T) {
	var verbs []chat.Verb
	for _, f := range features(new(core.Service), Config{}, nil, nil) {
		verbs = slices.AppendSeq(verbs, maps.Keys(f.Verbs))
	}
	slices.Sort(verbs)
	synctest.Test(t, func(t *testing.T) { forge(t, verbs, "1|1|take 1", "0|0|", "|32767|true") })
}

func FuzzForgedControl(f *testing.F) {
	f.Add("m", "1|1|take 1")
	f.Add("g", "|2|sonar")
	f.Fuzz(func(t *testing.T, v, ending string) {
		synctest.Test(t, func(t *testing.T) { forge(t, []chat.Verb{chat.Verb(v)}, ending) })
	})
}

func (r *rig) othersData() string {
	docs, err := r.store.OfUser(context.Background(), ada, 100)
	r.must(err)
	server, err := r.store.Server(context.Background(), guild)
	r.must(err)
	text, err := json.Marshal(append(docs, store.Document(server)))
	r.must(err)
	return string(text)
}

func TestNoTwoFeaturesShareAName(t *testing.T) {
	seen := map[string]bool{"verb " + string(chat.VerbList): true}
	note := func(name string) {
		if seen[name] {
			t.Errorf("there are two of %s", name)
		}
		seen[name] = true
	}
	for _, f := range features(new(core.Service), Config{}, nil, nil) {
		for v := range f.Verbs {
			note("verb " + string(v))
		}
		for kind := range f.Tasks {
			note("task " + kind)
		}
		for _, c := range f.Commands {
			note("command " + c.Name)
		}
	}
}
