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
	socketName = "backup.sock"

	// longestAddress is what every system allows for a socket's path.
	longestAddress = 103

	// stall is how long either end waits for the other.
	stall = time.Minute
)

// socketDir is the folder, beside a store's file, that holds the socket of the
// bot that has it open. Closed to others from the start, it leaves no moment at
// which they could connect.
func socketDir(storePath string) (string, error) {
	path, err := filepath.EvalSymlinks(storePath)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path + ".live")
}

// reach calls use with a path to the socket in dir that is short enough to be
// its address, by way of a link if need be.
func reach[T any](dir string, use func(address *net.UnixAddr) (T, error)) (none T, err error) {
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

// Serve sends a backup to whoever connects to a socket beside the store's file,
// until stop is called. The caller must have the store open.
func Serve(st *store.Store, storePath string, log *slog.Logger) (stop func(), err error) {
	dir, err := socketDir(storePath)
	if err != nil {
		return nil, err
	}
	// A bot that was killed leaves them behind.
	if err := errors.Join(removeSocket(dir), os.Mkdir(dir, 0o700)); err != nil {
		return nil, err
	}
	listener, err := reach(dir, func(address *net.UnixAddr) (*net.UnixListener, error) { return net.ListenUnix("unix", address) })
	if err != nil {
		return nil, errors.Join(err, removeSocket(dir))
	}
	listener.SetUnlinkOnClose(false)
	_ = os.Chmod(filepath.Join(dir, socketName), 0o600) // the folder guards it on systems where this fails

	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		for ctx.Err() == nil {
			conn, err := listener.Accept()
			if err != nil {
				pause(ctx, time.Second) // out of descriptors, unless it is stopping
				continue
			}
			serving.Go(func() {
				err := converse(ctx, conn, func(c io.ReadWriter) error { return st.Backup(ctx, c) })
				if err != nil && !IsPartial(err) && ctx.Err() == nil { // a partial backup says so itself
					log.Warn("a backup was asked for, and not handed over", "err", err)
				}
			})
		}
	})
	return func() {
		cancel()
		listener.Close()
		serving.Wait()
		_ = removeSocket(dir) // the next start tries again
	}, nil
}

func removeSocket(dir string) error {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() {
		if err := os.Remove(filepath.Join(dir, socketName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.Remove(dir)
	}
	return nil
}

// fetch copies a backup from the bot that has a store open.
func fetch(ctx context.Context, storePath string, w io.Writer) error {
	dir, err := socketDir(storePath)
	if err != nil {
		return err
	}
	conn, err := reach(dir, func(address *net.UnixAddr) (*net.UnixConn, error) { return net.DialUnix("unix", nil, address) })
	if err != nil {
		return err
	}
	return converse(ctx, conn, func(c io.ReadWriter) error {
		_, err := io.Copy(w, c)
		return err
	})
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
