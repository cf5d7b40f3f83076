package store

import (
	"fmt"
	"testing"
	"time"

	"referee/store/pgtest"
)

func signalled(w *Watch) bool {
	select {
	case <-w.C:
		return true
	default:
		return false
	}
}

func awaitSignal(t *testing.T, w *Watch) {
	t.Helper()
	select {
	case <-w.C:
	case <-time.After(sweepEvery - checkEvery):
		t.Fatal("the watch was not signalled")
	}
}

func TestAWatchHearsOnlyItsTopics(t *testing.T) {
	s := opened(t, inFile(t))
	m := duel("one", 0, "ada", "ben")
	m.Guild = "club"
	cases := map[string]struct {
		topic Topic
		want  bool
	}{
		"the match":          {MatchTopic("one"), true},
		"a player":           {UserTopic("ben"), true},
		"its server":         {GuildTopic("club"), true},
		"its kind":           {KindTopic("club", new(Match)), true},
		"another match":      {MatchTopic("two"), false},
		"another user":       {UserTopic("one"), false},
		"another server":     {GuildTopic("class"), false},
		"another kind":       {KindTopic("club", new(Lesson)), false},
		"its kind elsewhere": {KindTopic("class", new(Match)), false},
	}
	watches := map[string]*Watch{}
	for name, c := range cases {
		watches[name] = s.For("web").Watch(c.topic)
	}
	for _, change := range []*Change{putting(m), {Delete: []Document{m}}} {
		must(t, s.Commit(ctx, change))
		for name, c := range cases {
			if got := signalled(watches[name]); got != c.want {
				t.Errorf("%s: signalled is %v, want %v", name, got, c.want)
			}
		}
	}
}

func TestAWatchSignalsOnceForManyCommitsAndNeverForNone(t *testing.T) {
	s := opened(t, inFile(t))
	w, m := s.Watch(MatchTopic("one")), duel("one", 0, "ada", "ben")
	must(t, s.Commit(ctx, putting(m)))
	must(t, s.Commit(ctx, putting(m)))
	if !signalled(w) || signalled(w) {
		t.Error("two commits should leave one signal")
	}
	wantErr(t, s.Commit(ctx, putting(duel("one", 0, "ada", "ben"))), ErrConflict)
	w.Stop()
	must(t, s.Commit(ctx, putting(m)))
	if signalled(w) || len(s.platforms.watchers.byTopic) > 0 {
		t.Error("neither a conflict nor a commit after Stop should signal, and nothing should be left")
	}
}

func aWatchHearsOtherProcesses(t *testing.T, server *pgtest.Server) {
	location := server.URL(t)
	a, b := opened(t, location), opened(t, location)
	w, m := a.Watch(MatchTopic("one")), duel("one", 0, "ada", "ben")
	awaitSignal(t, w) // as it starts to listen

	// More topics than one notice holds.
	crowd := putting(m)
	for i := range 2 * topicsPerNotice {
		crowd.Put = append(crowd.Put, &Member{Guild: "club", User: fmt.Sprint(i)})
	}
	must(t, b.Commit(ctx, crowd))
	awaitSignal(t, w)

	must(t, server.Crash())
	must(t, server.Resume())
	awaitSignal(t, w) // it may have missed something

	// A process that ends at once still tells of its last commit.
	must(t, b.Commit(ctx, putting(m)))
	must(t, b.Close())
	awaitSignal(t, w)
}
