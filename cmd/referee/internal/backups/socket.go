package backups

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"referee/store"
)

const (
	backupSocket = "backup.sock"
	linkSocket   = "link.sock"

	// longestAddress is what every system allows for a socket's path.
	longestAddress = 103

	// stall is how long either end waits for the other.
	stall = time.Minute
)

// socketDir is the folder, beside a store's file, that holds the sockets of the
// bot that has it open. Closed to others from the start, it leaves no moment at
// which they could connect.
func socketDir(storePath string) (string, error) {
	path, err := filepath.EvalSymlinks(storePath)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path + ".live")
}

// reach calls use with a path to a socket in dir that is short enough to be
// its address, by way of a link if need be.
func reach[T any](dir, socketName string, use func(address *net.UnixAddr) (T, error)) (none T, err error) {
	if len(filepath.Join(dir, socketName)) > longestAddress {
		parent := os.TempDir()
		if len(parent) > longestAddress/2 && runtime.GOOS != "windows" {
			parent = "/tmp"
		}
		short, err := os.MkdirTemp(parent, "referee")
		if err != nil {
			return none, err
		}
		defer os.RemoveAll(short)
		link := filepath.Join(short, "to")
		if err := os.Symlink(dir, link); err != nil {
			return none, err
		}
		dir = link
	}
	return use(&net.UnixAddr{Net: "unix", Name: filepath.Join(dir, socketName)})
}

// Serve answers other processes through sockets beside the store's file, until
// stop is called. One sends a backup, and the other what newLink returns. The
// caller must have the store open.
func Serve(st *store.Store, storePath string, newLink func(context.Context) (string, error), log *slog.Logger) (stop func(), err error) {
	dir, err := socketDir(storePath)
	if err != nil {
		return nil, err
	}
	// A bot that was killed leaves them behind.
	if err := errors.Join(removeSockets(dir), os.Mkdir(dir, 0o700)); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	stop = func() {
		cancel()
		serving.Wait()
		_ = removeSockets(dir) // the next start tries again
	}
	err = errors.Join(
		listen(ctx, &serving, dir, backupSocket, func(conn net.Conn) {
			err := converse(ctx, conn, func(c io.ReadWriter) error { return st.Backup(ctx, c) })
			if err != nil && !IsPartial(err) && ctx.Err() == nil { // a partial backup says so itself
				log.Warn("a backup was asked for, and not handed over", "err", err)
			}
		}),
		listen(ctx, &serving, dir, linkSocket, func(conn net.Conn) {
			if err := converse(ctx, conn, func(c io.ReadWriter) error { return answerLink(ctx, c, newLink) }); err != nil && ctx.Err() == nil {
				log.Warn("a teacher's link was asked for, and not handed over", "err", err)
			}
		}),
	)
	if err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

// listen answers each connection to a socket, until ctx ends.
func listen(ctx context.Context, serving *sync.WaitGroup, dir, socketName string, answer func(net.Conn)) error {
	listener, err := reach(dir, socketName, func(address *net.UnixAddr) (*net.UnixListener, error) { return net.ListenUnix("unix", address) })
	if err != nil {
		return err
	}
	listener.SetUnlinkOnClose(false)
	_ = os.Chmod(filepath.Join(dir, socketName), 0o600) // the folder guards it on systems where this fails
	context.AfterFunc(ctx, func() { listener.Close() })
	serving.Go(func() {
		for ctx.Err() == nil {
			if conn, err := listener.Accept(); err != nil {
				pause(ctx, time.Second) // out of descriptors, unless it is stopping
			} else {
				serving.Go(func() { answer(conn) })
			}
		}
		listener.Close()
	})
	return nil
}

func removeSockets(dir string) error {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() {
		for _, name := range []string{backupSocket, linkSocket} {
			if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return os.Remove(dir)
	}
	return nil
}

// fetch copies a backup from the bot that has a store open.
func fetch(ctx context.Context, storePath string, w io.Writer) error {
	return dial(ctx, storePath, backupSocket, func(c io.ReadWriter) error {
		_, err := io.Copy(w, c)
		return err
	})
}

// dial lends out a connection to the bot that has a store open.
func dial(ctx context.Context, storePath, socketName string, use func(io.ReadWriter) error) error {
	dir, err := socketDir(storePath)
	if err != nil {
		return err
	}
	conn, err := reach(dir, socketName, func(address *net.UnixAddr) (*net.UnixConn, error) { return net.DialUnix("unix", nil, address) })
	if err != nil {
		return err
	}
	return converse(ctx, conn, use)
}

// converse lends out a connection, and closes it when done, stalled or stopped.
func converse(ctx context.Context, conn net.Conn, use func(io.ReadWriter) error) error {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	return use(impatient{conn})
}

type impatient struct{ conn net.Conn }

func (c impatient) Read(p []byte) (int, error) {
	_ = c.conn.SetDeadline(time.Now().Add(stall)) // if this fails, so does the read
	return c.conn.Read(p)
}

func (c impatient) Write(p []byte) (int, error) {
	_ = c.conn.SetDeadline(time.Now().Add(stall)) // likewise
	return c.conn.Write(p)
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
