package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// A model is a store done the obvious way, beside the real one.
type model struct {
	real   *Store
	prefix string // keeps each run's names apart, as runs share a store
	now    time.Time

	counters map[string]counter
	causes   map[string]bool
	tasks    map[TaskID]Task
	leases   map[TaskID]lease
	given    []Task // every task that a worker has ever held
}

func agreesWithANaiveModel(t *testing.T, fresh site) {
	s, runs := opened(t, fresh(t)), 0
	if b, ok := s.db.(*bolt); ok {
		b.db.NoSync = true
	}
	rapid.Check(t, func(t *rapid.T) {
		runs++
		m := &model{
			real: s, prefix: fmt.Sprint(runs, "é"), now: epoch,
			counters: map[string]counter{}, causes: map[string]bool{}, tasks: map[TaskID]Task{}, leases: map[TaskID]lease{},
		}
		defer func() { must(t, s.Commit(ctx, &Change{Cancel: slices.Collect(maps.Keys(m.tasks))})) }()
		t.Repeat(map[string]func(*rapid.T){
			"commit": m.commit, "load": m.load, "page": m.page, "wait": m.wait,
			"claim": m.claim, "finish": m.finish, "postpone": m.postpone,
		})
	})
}

// name draws from a few names, of which one starts another.
func (m *model) name() *rapid.Generator[string] {
	return rapid.SampledFrom([]string{m.prefix + "a", m.prefix + "ab", m.prefix + "B"})
}

func (m *model) soon(t *rapid.T) time.Time {
	return m.now.Add(time.Duration(rapid.IntRange(-2, 3).Draw(t, "seconds")) * time.Second)
}

// change draws a change, and says whether it is based on something stale.
func (m *model) change(t *rapid.T) (c *Change, stale bool) {
	c = &Change{At: m.now}
	if rapid.IntRange(0, 2).Draw(t, "caused") == 0 {
		c.Cause = m.name().Draw(t, "cause")
	}
	for _, name := range rapid.SliceOfNDistinct(m.name(), 0, 2, rapid.ID).Draw(t, "documents") {
		doc := &counter{m.counters[name].Version, name, m.name().Draw(t, "shelf"), rapid.IntRange(-1, 1).Draw(t, "count")}
		switch rapid.IntRange(0, 9).Draw(t, "act") {
		case 0, 1:
			c.Delete = append(c.Delete, doc)
			continue
		case 2:
			doc.Revision, stale = doc.Revision^1, true
		}
		c.Put = append(c.Put, doc)
	}
	for _, name := range rapid.SliceOfN(m.name(), 0, 1).Draw(t, "cancelled") {
		c.Cancel = append(c.Cancel, TaskID{m.prefix, name})
	}
	for _, name := range rapid.SliceOfNDistinct(m.name(), 0, 2, rapid.ID).Draw(t, "scheduled") {
		task := &Task{TaskID: TaskID{m.prefix, name}, Due: m.soon(t), Note: m.name().Draw(t, "note")}
		if rapid.Bool().Draw(t, "leased") {
			task.Due, task.Lease = m.now, m.soon(t)
		}
		c.Schedule = append(c.Schedule, task)
	}
	return c, stale
}

func (m *model) commit(t *rapid.T) {
	c, stale := m.change(t)
	err := m.real.Commit(ctx, c)
	switch {
	case m.causes[c.Cause]:
		wantErr(t, err, ErrRepeat)
		return
	case stale:
		wantErr(t, err, ErrConflict)
		return
	}
	must(t, err)
	m.causes[c.Cause] = c.Cause != ""
	for _, doc := range c.Put {
		put := *doc.(*counter)
		if want := m.counters[put.Name].Revision + 1; put.Revision != want {
			t.Fatalf("%+v, want revision %d", put, want)
		}
		m.counters[put.Name] = put
	}
	for _, doc := range c.Delete {
		delete(m.counters, doc.(*counter).Name)
	}
	for _, id := range c.Cancel {
		delete(m.tasks, id)
	}
	for _, task := range c.Schedule {
		if !task.Lease.IsZero() {
			m.given = append(m.given, *task)
			if held := m.leases[task.TaskID]; !held.working || !held.until.After(m.now) {
				m.leases[task.TaskID] = lease{serial: task.Serial, until: task.Lease}
			}
		}
		m.tasks[task.TaskID] = Task{TaskID: task.TaskID, Due: task.Due, Note: task.Note, Serial: task.Serial}
	}
}

// same compares all that is stored.
func (c *counter) same(other counter) bool {
	other.basis = c.basis
	return *c == other
}

func (m *model) load(t *rapid.T) {
	got := &counter{Name: m.name().Draw(t, "name")}
	err := m.real.Load(ctx, got)
	if want, ok := m.counters[got.Name]; !ok {
		wantErr(t, err, ErrNotFound)
	} else if err != nil || !got.same(want) {
		t.Fatalf("loaded %+v, %v; want %+v", got, err, want)
	}
}

func (m *model) page(t *rapid.T) {
	shelf, skip, limit := m.name().Draw(t, "shelf"), rapid.IntRange(0, 1).Draw(t, "skip"), rapid.IntRange(0, 3).Draw(t, "limit")
	want := slices.SortedFunc(maps.Values(m.counters), func(a, b counter) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	want = slices.DeleteFunc(want, func(c counter) bool { return c.Shelf != shelf })
	want = want[min(skip, len(want)):min(skip+limit, len(want))]
	got, err := follow[*counter](ctx, m.real, shelfIndex, keyOf(shelf), skip, limit, counterBucket)
	if err != nil || !slices.EqualFunc(got, want, (*counter).same) {
		t.Fatalf("the page is %+v, %v; want %+v", got, err, want)
	}
}

func (m *model) wait(*rapid.T) { m.now = m.now.Add(time.Second) }

func (m *model) claim(t *rapid.T) {
	limit, until := rapid.IntRange(0, 3).Draw(t, "limit"), m.now.Add(2*time.Second)
	want := slices.SortedFunc(maps.Values(m.tasks), func(a, b Task) int { return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.Name, b.Name)) })
	want = slices.DeleteFunc(want, func(task Task) bool { return task.Due.After(m.now) || m.leases[task.TaskID].until.After(m.now) })
	want = want[:min(limit, len(want))]
	got, err := m.real.Claim(ctx, m.now, until, limit)
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("claimed %+v, %v; want %+v", got, err, want)
	}
	for _, task := range got {
		m.leases[task.TaskID], m.given = lease{serial: task.Serial, until: until, working: true}, append(m.given, task)
	}
}

// finish may come from a worker whose lease ran out long ago.
func (m *model) finish(t *rapid.T) {
	if len(m.given) == 0 {
		t.Skip("no task has been given out")
	}
	task := m.given[rapid.IntRange(0, len(m.given)-1).Draw(t, "task")]
	must(t, m.real.Finish(ctx, task))
	if m.leases[task.TaskID].serial == task.Serial {
		delete(m.leases, task.TaskID)
	}
	if m.tasks[task.TaskID].Serial == task.Serial && !m.leases[task.TaskID].working {
		delete(m.tasks, task.TaskID)
	}
}

func (m *model) postpone(t *rapid.T) {
	if len(m.given) == 0 {
		t.Skip("no task has been given out")
	}
	task, until := m.given[rapid.IntRange(0, len(m.given)-1).Draw(t, "task")], m.soon(t)
	held := m.leases[task.TaskID]
	if !held.until.After(m.now) {
		t.Skip("a lease that has run out may or may not be renewed")
	}
	must(t, m.real.Postpone(ctx, task, until))
	if held.serial == task.Serial {
		m.leases[task.TaskID] = lease{serial: task.Serial, until: until}
	}
}
