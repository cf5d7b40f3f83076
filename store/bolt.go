package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The buckets that only this backend has. A backup leaves them out.
const (
	dueIndex    = "due"     // due, the task's key: its serial, unsealed; one for each platform
	causeBucket = "causes2" // see causeKey: when it was committed, unsealed

	firstCauseBucket = "causes" // where format 1 kept them
)

// bolt is the backend in one bbolt file, which one process has open at a time.
// A bucket is made when it is first written to.
type bolt struct {
	db     *bbolt.DB
	writes writeQueue
	leases leases

	// These are what was found as the file was opened.
	format     int
	rolledBack error
	unwritable error
}

const (
	// lockWait is how long to wait for another process to let go of the file.
	lockWait = 200 * time.Millisecond

	growthStep = 256 << 10
)

func openBolt(path string) (*bolt, error) {
	look, err := viewBolt(path)
	if errors.Is(err, ErrNotFound) {
		if err = createBolt(path); err == nil {
			look, err = viewBolt(path)
		}
	}
	if err != nil {
		return nil, err
	}
	if err := look.close(); err != nil {
		return nil, err
	}
	if look.unwritable != nil {
		return nil, fmt.Errorf("store %s: %w", path, look.unwritable)
	}
	b, err := openFile(path, false)
	if err != nil {
		return nil, err
	}
	b.rolledBack = look.rolledBack
	if look.format < format {
		if err := b.write(upgradeBolt); err != nil {
			return nil, errors.Join(fmt.Errorf("upgrade store %s: %w", path, err), b.close())
		}
	}
	return b, nil
}

// upgradeBolt brings a file from format 1 to 2. Its values are good as they are.
func upgradeBolt(tx *bbolt.Tx) error {
	return errors.Join(upgradeCauses(tx), set(tx, entry{metaBucket, formatKey, sealedFormat(format)}))
}

func viewBolt(path string) (*bolt, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("store %s: %w", path, ErrNotFound)
	case err != nil:
		return nil, fmt.Errorf("store: %w", err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("store %s: it is a folder or a device, and must be a file", path)
	case info.Size() == 0:
		// bbolt would take it for a new store, and so hide the loss.
		return nil, fmt.Errorf("store %s: %w: the file is empty", path, ErrDamaged)
	}
	b, err := openFile(path, true)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(b.view(b.vet), b.inspect()); err != nil {
		return nil, errors.Join(fmt.Errorf("store %s: %w", path, err), b.rolledBack, b.db.Close())
	}
	return b, nil
}

func openFile(path string, readOnly bool) (*bolt, error) {
	options := &bbolt.Options{Timeout: lockWait, ReadOnly: readOnly, FreelistType: bbolt.FreelistMapType, NoStatistics: true}
	// To map more of the file, writers must wait for every reader, even a
	// backup. Spare address space is free, but Windows would grow the file to fit.
	if info, err := os.Stat(path); err == nil && !readOnly && runtime.GOOS != "windows" && bits.UintSize == 64 {
		options.InitialMmapSize = 2*int(info.Size()) + 1<<30
	}
	var db *bbolt.DB
	err := guard(func() (err error) {
		db, err = bbolt.Open(path, 0o600, options)
		return err
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("store %s: %w", path, ErrInUse)
	case errors.As(err, new(syscall.Errno)), errors.Is(err, ErrDamaged):
		return nil, fmt.Errorf("store %s: %w", path, err)
	case err != nil:
		return nil, fmt.Errorf("store %s: %w: it is not a whole referee store (%w)", path, ErrDamaged, err)
	}
	db.AllocSize = growthStep
	return &bolt{db: db, writes: writeQueue{turn: make(chan struct{}, 1)}, leases: newLeases()}, nil
}

// vet refuses a file that is not a whole store of a format that we know.
func (b *bolt) vet(tx *bbolt.Tx) (err error) {
	if info, err := os.Stat(tx.DB().Path()); err == nil && info.Size() < tx.Size() {
		return fmt.Errorf("%w: the file has been cut short, to %d of its %d bytes", ErrDamaged, info.Size(), tx.Size())
	}
	b.format, err = formatIn(lookUp(tx, metaBucket, formatKey))
	return err
}

func (b *bolt) view(read func(*bbolt.Tx) error) error {
	return guard(func() error { return b.db.View(read) })
}

// guard names what can go wrong in bbolt, which panics at a damaged page.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: part of the file cannot be read (%v)", ErrDamaged, p)
		}
	}()
	return nameFull(use())
}

// nameFull makes [ErrFull] of an error that says that there is no room.
func nameFull(err error) error {
	if err == nil || errors.Is(err, ErrFull) {
		return err
	}
	full := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		full = []syscall.Errno{39, 112} // ERROR_HANDLE_DISK_FULL, ERROR_DISK_FULL
	}
	for _, errno := range full {
		// When it fails to grow the file, bbolt keeps only the error's text.
		if errors.Is(err, errno) || strings.HasSuffix(err.Error(), errno.Error()) {
			return fmt.Errorf("%w: %w", ErrFull, err)
		}
	}
	return err
}

// close first notes the tasks that have been finished.
func (b *bolt) close() error {
	var err error
	if len(b.leases.finishedTasks()) > 0 {
		err = b.write(func(*bbolt.Tx) error { return nil })
	}
	return errors.Join(err, b.db.Close())
}
