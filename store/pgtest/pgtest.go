// Package pgtest runs a PostgreSQL server of its own for a test, on loopback
// and in a temporary folder.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Server is a running PostgreSQL.
type Server struct {
	bin, dir string
	port     int
	password string
	flushes  bool
	as       *syscall.SysProcAttr
	process  *exec.Cmd
	schemas  atomic.Int64
}

// Start starts a server that lasts as long as the test, which it skips if
// PostgreSQL is not installed.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{bin: findBinaries(), password: rand.Text()}
	// Only a benchmark waits for the disk: no test can cut the power.
	_, s.flushes = tb.(*testing.B)
	if s.bin == "" {
		tb.Skip("PostgreSQL is not installed: initdb is neither on the PATH nor in /usr/lib/postgresql/*/bin")
	}
	// Another user could not reach into the test's own folder.
	dir, err := os.MkdirTemp("", "pgtest") //nolint:usetesting // See above.
	if err != nil {
		tb.Fatal(err)
	}
	s.dir = dir
	tb.Cleanup(func() {
		if err := errors.Join(s.Crash(), os.RemoveAll(dir)); err != nil {
			tb.Error(err)
		}
	})
	s.as = unprivileged(tb, dir)
	if err := s.create(); err != nil {
		tb.Fatal(err)
	}
	if err := s.Resume(); err != nil {
		tb.Fatal(err)
	}
	return s
}

func findBinaries() string {
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	if initdb, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(initdb)
	}
	return ""
}

func (s *Server) create() error {
	passwordFile := filepath.Join(s.dir, "password")
	if err := os.WriteFile(passwordFile, []byte(s.password), 0o644); err != nil {
		return err
	}
	initdb := s.command("initdb", "-D", "data", "-U", "referee", "--pwfile", passwordFile, "--auth", "scram-sha-256", "--no-sync", "--no-locale", "-E", "UTF8")
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	s.port = listener.Addr().(*net.TCPAddr).Port
	return listener.Close()
}

func (s *Server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, name), args...)
	cmd.Dir, cmd.SysProcAttr = s.dir, s.as
	return cmd
}

// Resume starts the server after [Server.Crash], and waits until it answers.
func (s *Server) Resume() error {
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := s.command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", strconv.Itoa(s.port), "-k", "")
	if !s.flushes {
		cmd.Args = append(cmd.Args, "-c", "fsync=off")
	}
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		return err
	}
	s.process = cmd
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if err = s.exec("SELECT"); err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			said, _ := os.ReadFile(log.Name())
			return fmt.Errorf("PostgreSQL did not start: %w\n%s", err, said)
		}
	}
}

// Crash stops the server at once, with no checkpoint and no word to its clients.
func (s *Server) Crash() error {
	cmd := s.process
	if s.process = nil; cmd == nil {
		return nil
	}
	return errors.Join(cmd.Process.Signal(syscall.SIGQUIT), cmd.Wait())
}

// URL returns the location of a new, empty schema.
func (s *Server) URL(tb testing.TB) string {
	tb.Helper()
	schema := fmt.Sprint("club", s.schemas.Add(1))
	if err := s.exec("CREATE SCHEMA " + schema); err != nil {
		tb.Fatal(err)
	}
	return s.database() + "&search_path=" + schema
}

func (s *Server) database() string {
	return fmt.Sprintf("postgres://referee:%s@127.0.0.1:%d/postgres?sslmode=disable", s.password, s.port)
}

func (s *Server) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	conn, err := pgx.Connect(ctx, s.database())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
