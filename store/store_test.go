package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/rules/match"
)

func racingWritersLoseNothing(t *testing.T, fresh site) { raceWriters(t, opened(t, fresh(t))) }

// raceWriters has writers name the same two counters in both orders.
func raceWriters(t *testing.T, stores ...*Store) {
	const writers, each = 8, 10
	var group errgroup.Group
	for w := range writers {
		group.Go(func() (err error) {
			for range each {
				err = errors.Join(err, raise(stores[w%len(stores)], "", "ab"[w/4:][:1], "ba"[w/4:][:1]))
			}
			return err
		})
	}
	must(t, group.Wait())
	wantCount(t, stores[0], "a", writers*each)
	wantCount(t, stores[0], "b", writers*each)
	if names, err := list[string](ctx, stores[0], shelfIndex, nil, 0, 10); !slices.Equal(names, []string{"a", "b"}) {
		t.Errorf("the index holds %q, %v; want a and b once each", names, err)
	}
}

func aRacedCauseAppliesOnce(t *testing.T, fresh site) { raceCauses(t, opened(t, fresh(t))) }

func raceCauses(t *testing.T, stores ...*Store) {
	const causes, racers = 10, 6
	var repeats atomic.Int64
	var group errgroup.Group
	for i := range causes * racers {
		group.Go(func() error {
			err := raise(stores[i%len(stores)], fmt.Sprint(i/racers), "a")
			if errors.Is(err, ErrRepeat) {
				repeats.Add(1)
				return nil
			}
			return err
		})
	}
	must(t, group.Wait())
	wantCount(t, stores[0], "a", causes)
	if got, want := repeats.Load(), int64(causes*(racers-1)); got != want {
		t.Errorf("%d were repeats, want %d", got, want)
	}
}

func racingWorkersShareNoTask(t *testing.T, fresh site) { raceWorkers(t, opened(t, fresh(t))) }

func raceWorkers(t *testing.T, stores ...*Store) {
	var want, got []string
	for i := range 100 {
		want = append(want, fmt.Sprint(100+i))
	}
	must(t, stores[0].Commit(ctx, scheduling(want...)))
	var mu sync.Mutex
	var group errgroup.Group
	for w := range 6 {
		group.Go(func() error {
			for s := stores[w%len(stores)]; ; {
				tasks, err := s.Claim(ctx, epoch, at(60), 3)
				for _, task := range tasks {
					mu.Lock()
					got = append(got, task.Name)
					mu.Unlock()
					err = errors.Join(err, s.Finish(ctx, task))
				}
				if err != nil || len(tasks) == 0 {
					return err
				}
			}
		})
	}
	must(t, group.Wait())
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the tasks done were %q, want each of 100 once", got)
	}
}

func reopeningKeepsAllButLeases(t *testing.T, fresh site) {
	location := fresh(t)
	s := opened(t, location)
	must(t, raise(s, "first", "a"))
	must(t, s.Commit(ctx, scheduling("done", "held")))
	must(t, s.Finish(ctx, wantClaimed(t, s, "done", "held")[0]))

	s = reopened(t, s, location)
	wantErr(t, raise(s, "first", "a"), ErrRepeat)
	wantCount(t, s, "a", 1)
	wantClaimed(t, s, "held")
}

// A worker's old board can land on top of a reply's new one, just before a crash.
func anOvertakenWorkerLeavesItOwed(t *testing.T, fresh site) {
	location, reply := fresh(t), scheduling("board")
	s := opened(t, location)
	must(t, s.Commit(ctx, scheduling("board")))
	wantClaimed(t, s, "board")
	reply.Schedule[0].Lease = at(10)
	must(t, s.Commit(ctx, reply))
	must(t, s.Finish(ctx, *reply.Schedule[0]))
	wantClaimed(t, s)
	wantClaimed(t, reopened(t, s, location), "board")
}

func aPostponementOutlastsALaterTask(t *testing.T, fresh site) {
	s, first, reply := opened(t, fresh(t)), scheduling("board"), scheduling("board")
	must(t, s.Commit(ctx, first))
	wantClaimed(t, s, "board")
	reply.Schedule[0].Lease = at(10)
	must(t, s.Commit(ctx, reply))
	must(t, s.Postpone(ctx, *first.Schedule[0], at(10)))
	must(t, s.Finish(ctx, *reply.Schedule[0]))
	must(t, s.Commit(ctx, scheduling("board")))
	wantClaimed(t, s)
}

func reopened(t *testing.T, old *Store, location string) *Store {
	must(t, old.Close())
	s := opened(t, location)
	awaitAlone(t, s)
	wantDowntime(t, s, 0, 0, 0)
	return s
}

func causesAreForgottenInTheEnd(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	must(t, raise(s, "1", "a"))
	for _, step := range []struct {
		after time.Duration
		want  error
	}{{CauseMemory, ErrRepeat}, {CauseMemory + time.Second, nil}} {
		_, err := s.Beat(ctx, epoch.Add(step.after), 0)
		must(t, err)
		wantErr(t, raise(s, "1", "a"), step.want)
	}
}

func wantDowntime(t *testing.T, s *Store, second, grace, want int) {
	t.Helper()
	got, err := s.Beat(ctx, at(second), time.Duration(grace)*time.Second)
	if err != nil || got != time.Duration(want)*time.Second {
		t.Fatalf("at second %d the downtime is %v, %v; want %ds", second, got, err, want)
	}
}

func onlyLongSilencesAreDowntime(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	wantDowntime(t, s, 0, 0, 0)
	wantDowntime(t, s, 30, 30, 0)
	wantDowntime(t, s, 130, 30, 100)
	wantDowntime(t, s, 135, 0, 105)
	wantDowntime(t, s, 20, 30, 105) // the clock was put back
	wantDowntime(t, s, 60, 30, 145)
}

// duel returns a live match with some moves made.
func duel(id string, moves int, players ...string) *Match {
	m := &Match{
		ID: id, Created: epoch, Guild: "g", Channel: "channel", Stage: Playing, Players: players,
		Terms:  Terms{Game: "poison", Setup: "poison 21", Host: players[0], First: "random", Rated: true},
		Record: &match.Record{Setup: "poison 21 take=1-3", Revision: 1, Seats: 2},
		Boards: []Board{{Channel: "channel", Message: id}},
	}
	for range moves {
		move(m)
	}
	return m
}

func move(m *Match) {
	m.Record.Actions = append(m.Record.Actions, match.Action{Kind: match.Moved, At: epoch, Move: "take 1"})
}

func aRecordIsOnlyAppendedTo(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	must(t, s.Commit(ctx, putting(duel("m", 2, "ada", "ben"))))
	for name, tamper := range map[string]func(*Match){
		"an action changed": func(m *Match) { m.Record.Actions[0].Move = "take 2" },
		"an action dropped": func(m *Match) { m.Record.Actions = m.Record.Actions[:1] },
		"the setup changed": func(m *Match) { m.Record.Setup = "nim" },
		"the record gone":   func(m *Match) { m.Record = nil },
	} {
		m, err := s.Match(ctx, "m")
		must(t, err)
		tamper(m)
		if err := s.Commit(ctx, putting(m)); err == nil || !strings.Contains(err.Error(), "only be appended to") {
			t.Errorf("with %s, got error %v", name, err)
		}
	}
}

func aResultMovesTheIndexes(t *testing.T, fresh site) {
	s, m, scope := opened(t, fresh(t)), duel("m", 2, "ada", "ben"), Scope{Guild: "g", Game: "poison"}
	state := func() string {
		live, err1 := s.Live(ctx, "ada")
		history, err2 := s.History(ctx, "ada", 10)
		page, err3 := s.Page(ctx, Table{scope, DuelTable}, 0, 10)
		must(t, errors.Join(err1, err2, err3))
		var table []string
		for _, standing := range page {
			table = append(table, standing.User)
		}
		return fmt.Sprint(len(live), " live, ", len(history), " finished, table ", table)
	}
	must(t, s.Commit(ctx, putting(m)))
	if got, want := state(), "1 live, 0 finished, table []"; got != want {
		t.Errorf("in play: %s, want %s", got, want)
	}

	ada, err1 := s.Standing(ctx, scope, "ada")
	ben, err2 := s.Standing(ctx, scope, "ben")
	must(t, errors.Join(err1, err2))
	m.Stage, m.Result, ada.Duels.Lost, ben.Duels.Won = Finished, &Result{Ended: epoch}, 1, 1
	must(t, s.Commit(ctx, putting(m, ada, ben)))
	if got, want := state(), "0 live, 1 finished, table [ben ada]"; got != want {
		t.Errorf("afterwards: %s, want %s", got, want)
	}
}

func spoilt(t *testing.T, value any) []byte {
	sealed, err := seal(value)
	must(t, err)
	return bytes.Replace(sealed, []byte("bad"), []byte("bed"), 1)
}

func wantOneFault(t *testing.T, s *Store, name string) {
	t.Helper()
	err := s.Verify(ctx, func(Document) error { return nil })
	if wantErr(t, err, ErrDamaged); err.Error() != name+": damaged: its checksum is wrong" {
		t.Errorf("Verify says %q, want only that %s is damaged", err, name)
	}
}

func aDamagedValueTroublesNoOther(t *testing.T, fresh site) {
	s, bad := opened(t, fresh(t)), &counter{Name: "bad"}
	must(t, s.Commit(ctx, putting(bad, &counter{Name: "good"})))
	overwrite(t, s, counterBucket, keyOf("bad"), spoilt(t, bad))

	wantErr(t, s.Load(ctx, &counter{Name: "bad"}), ErrDamaged)
	wantErr(t, s.Commit(ctx, putting(bad)), ErrDamaged)
	must(t, raise(s, "", "good"))
	if page, err := follow[*counter](ctx, s, shelfIndex, nil, 0, 10, counterBucket); len(page) != 1 || page[0].Count != 1 {
		t.Errorf("the page is %+v, %v; want the good counter alone", page, err)
	}
	wantOneFault(t, s, "counters bad")
}

func aDamagedTaskTroublesNoOther(t *testing.T, fresh site) {
	s, c := opened(t, fresh(t)), scheduling("bad", "good")
	d, err := newDraft(ctx, s.db, "", c)
	must(t, err)
	d.tasks[0].sealed = spoilt(t, c.Schedule[0])
	must(t, s.db.commit(ctx, d))
	wantClaimed(t, s, "good")
	wantOneFault(t, s, "tasks subject bad")
}

func anOverlongNameIsRefused(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	if err := raise(s, "", "a", strings.Repeat("x", 40_000)); err == nil || !strings.Contains(err.Error(), "the limit is 2000") {
		t.Errorf("got error %v", err)
	}
	wantCount(t, s, "a", 0)
}

func aNewerFormatIsRefused(t *testing.T, fresh site) {
	location := fresh(t)
	s := opened(t, location)
	sealed, err := seal(format + 1)
	must(t, err)
	overwrite(t, s, metaBucket, formatKey, sealed)
	backup := backupOf(t, s)
	must(t, s.Close())

	_, err = Open(location)
	wantErr(t, err, ErrTooNew)
	_, err = Restore(ctx, fresh(t), bytes.NewReader(backup), false)
	wantErr(t, err, ErrTooNew)
}

func viewingMakesNoStoreOfItsOwn(t *testing.T, fresh site) {
	location := fresh(t)
	for range 2 {
		_, err := View(location)
		wantErr(t, err, ErrNotFound)
	}
}
