package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/store/pgtest"
)

// sharedSuite holds what must be true of PostgreSQL alone. Each store that is
// opened stands for a process.
var sharedSuite = map[string]func(*testing.T, *pgtest.Server){
	"ProcessesStartAndRaceTogether":       processesStartAndRaceTogether,
	"OnlyTheDeadLoseTheirLeases":          onlyTheDeadLoseTheirLeases,
	"CompanyIsNoDowntime":                 companyIsNoDowntime,
	"ACrashOfTheDatabaseLosesNothing":     aCrashOfTheDatabaseLosesNothing,
	"ALostAnswerIsNotASecondCommit":       aLostAnswerIsNotASecondCommit,
	"ANewerMigrationIsRefused":            aNewerMigrationIsRefused,
	"AFullDatabaseIsNamed":                aFullDatabaseIsNamed,
	"AFullDiskStopsEveryProcess":          aFullDiskStopsEveryProcess,
	"AnUnreachableDatabaseStallsTheStore": anUnreachableDatabaseStallsTheStore,
	"ADatabaseOfFormat1IsUpgraded":        aDatabaseOfFormat1IsUpgraded,
	"AWatchHearsOtherProcesses":           aWatchHearsOtherProcesses,
	"ErrorsHideThePassword":               errorsHideThePassword,
}

func execute(t *testing.T, s *Store, statement string) {
	t.Helper()
	_, err := s.db.(*postgres).pool.Exec(ctx, statement)
	must(t, err)
}

// awaitAlone waits until the database has seen every other process go.
func awaitAlone(t *testing.T, s *Store) {
	p, ok := s.db.(*postgres)
	for others := ok; others; time.Sleep(time.Millisecond) {
		must(t, p.pool.QueryRow(ctx, selectCompany, firstHolder, p.holder).Scan(&others))
	}
}

func processesStartAndRaceTogether(t *testing.T, server *pgtest.Server) {
	for _, race := range []func(*testing.T, ...*Store){raceWriters, raceCauses, raceWorkers} {
		location, stores := server.URL(t), make([]*Store, 2)
		var group errgroup.Group
		for i := range stores {
			group.Go(func() (err error) {
				stores[i], err = Open(location)
				return err
			})
		}
		must(t, group.Wait())
		race(t, stores...)
		must(t, errors.Join(stores[0].Close(), stores[1].Close()))
	}
}

func onlyTheDeadLoseTheirLeases(t *testing.T, server *pgtest.Server) {
	location := server.URL(t)
	a, b := opened(t, location), opened(t, location)
	must(t, a.Commit(ctx, scheduling("task")))
	wantClaimed(t, a, "task")
	wantDowntime(t, b, 0, 0, 0)
	wantClaimed(t, b)

	must(t, a.Close())
	awaitAlone(t, b)
	wantDowntime(t, b, 0, 0, 0)
	wantClaimed(t, b, "task")
}

func companyIsNoDowntime(t *testing.T, server *pgtest.Server) {
	location := server.URL(t)
	a, b := opened(t, location), opened(t, location)
	wantDowntime(t, a, 100, 30, 0)
	wantDowntime(t, b, 108, 0, 0) // as it starts
	wantDowntime(t, b, 10, 30, 0) // with a slow clock
	wantDowntime(t, a, 110, 30, 0)
	wantDowntime(t, a, 410, 30, 300) // neither could reach the database
	wantDowntime(t, b, 411, 30, 300)
}

func aCrashOfTheDatabaseLosesNothing(t *testing.T, server *pgtest.Server) {
	const writers, each = 4, 50
	s := opened(t, server.URL(t))
	var group errgroup.Group
	crashed := make(chan struct{})
	for w := range writers {
		group.Go(func() (err error) {
			for i := range each {
				if i == each-1 {
					<-crashed
				}
				err = errors.Join(err, raise(s, "", fmt.Sprint(w)))
			}
			return err
		})
	}
	for countOf(t, s, "0") < 5 {
		time.Sleep(time.Millisecond)
	}
	err := server.Crash()
	close(crashed)
	must(t, errors.Join(err, server.Resume(), group.Wait()))
	for w := range writers {
		wantCount(t, s, fmt.Sprint(w), each)
	}
}

// A lossyLink carries connections to the database. While it is armed, it cuts
// the first one that brings back a commit's answer.
type lossyLink struct{ armed atomic.Bool }

func (l *lossyLink) carry(client net.Conn, address string) {
	defer client.Close()
	database, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer database.Close()
	go func() {
		_, _ = io.Copy(database, client)
		database.Close()
	}()
	for buffer := make([]byte, 64<<10); err == nil; {
		var n int
		n, err = database.Read(buffer)
		if bytes.Contains(buffer[:n], []byte("INSERT 0 1")) && l.armed.Swap(false) {
			return
		}
		_, _ = client.Write(buffer[:n])
	}
}

func aLostAnswerIsNotASecondCommit(t *testing.T, server *pgtest.Server) {
	location, err := url.Parse(server.URL(t))
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	var link lossyLink
	go func(address string) {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go link.carry(client, address)
		}
	}(location.Host)
	location.Host = listener.Addr().String()

	s := opened(t, location.String())
	for i, cause := range []string{"", "a press"} {
		link.armed.Store(true)
		must(t, raise(s, cause, "a"))
		if wantCount(t, s, "a", i+1); link.armed.Load() {
			t.Fatal("no answer was lost")
		}
	}
}

func aNewerMigrationIsRefused(t *testing.T, server *pgtest.Server) {
	location := server.URL(t)
	execute(t, opened(t, location), `INSERT INTO referee_migrations VALUES (999)`)
	_, err := Open(location)
	wantErr(t, err, ErrTooNew)
}

// A trigger raises the error that PostgreSQL gives when it cannot extend a table.
func aFullDatabaseIsNamed(t *testing.T, server *pgtest.Server) {
	s := opened(t, server.URL(t))
	execute(t, s, `
		CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER no_room BEFORE INSERT ON referee_tasks EXECUTE FUNCTION no_room()`)
	c := scheduling("task")
	c.Cause, c.Put = "press", []Document{&counter{Name: "a", Count: 5}}
	wantErr(t, s.Commit(ctx, c), ErrFull)
	must(t, raise(s, "press", "a"))
	wantCount(t, s, "a", 1)
}

func errorsHideThePassword(t *testing.T, server *pgtest.Server) {
	location, err := url.Parse(server.URL(t))
	must(t, err)
	location.User = url.UserPassword("referee", "hunter2")
	for _, wrong := range []string{location.String(), location.String() + "&pool_max_conns=many&password=hunter2"} {
		if _, err := Open(wrong); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("with %s, got error %v", wrong, err)
		}
	}
}
