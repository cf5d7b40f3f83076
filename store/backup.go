package store

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
)

// A backup is a line that names it, and then a gzip stream, whose checksum
// covers the rest. The stream holds each entry as a bucket, a key and a sealed
// value, each after its length as a varint, and ends with an empty bucket.
const (
	backupHeading = "referee backup %d\n"
	backupLayout  = 1

	maxField = 64 << 20
)

// ErrNotBackup means that a file does not even start as a backup does.
var ErrNotBackup = errors.New("not a file that \"referee backup\" wrote")

// Backup writes the whole store as of one moment, in a form that either kind of
// store can be restored from. Commits go on meanwhile. Damaged values are
// copied as they are; leases and causes are left out.
//
// If some pages cannot be read, it writes a backup of the rest, which says so
// itself, and gives a [PartialError].
func (s *Store) Backup(ctx context.Context, w io.Writer) error {
	if _, err := fmt.Fprintf(w, backupHeading, backupLayout); err != nil {
		return err
	}
	zipped, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	var record []byte
	write := func(bucket string, key, sealed []byte) error {
		record = record[:0]
		for _, field := range [][]byte{[]byte(bucket), key, forBackup(bucket, key, sealed)} {
			record = append(binary.AppendUvarint(record, uint64(len(field))), field...)
		}
		_, err := zipped.Write(record)
		return errors.Join(err, ctx.Err())
	}
	walked := s.db.walk(ctx, write)
	if partial, ok := errors.AsType[*PartialError](walked); ok {
		for i, loss := range partial.Lost {
			sealed, err := seal(loss)
			if err := cmp.Or(err, write(lostBucket, keyOf(ascending(i)), sealed)); err != nil {
				return err
			}
		}
	} else if walked != nil {
		return walked
	}
	if _, err := zipped.Write([]byte{0}); err != nil {
		return err
	}
	return cmp.Or(zipped.Close(), walked)
}

// Restore makes the store at a location from a backup, whole or not at all.
//
// It gives [ErrInUse] if a process has a store open there, and otherwise
// [ErrExists] if there is one, unless replace is set. A file that is replaced
// is kept, under the name returned.
//
// It copies damaged values as they are: see [CheckBackup] and [Salvage].
func Restore(ctx context.Context, location string, backup io.Reader, replace bool) (kept string, err error) {
	return restore(ctx, location, backup, replace, func(e entry) []entry { return []entry{e} })
}

// restore makes a store of what keep gives for each entry of a backup.
func restore(ctx context.Context, location string, backup io.Reader, replace bool, keep func(entry) []entry) (kept string, err error) {
	r, err := readBackup(ctx, backup)
	if err != nil {
		return "", err
	}
	fill := func(load func([]entry) error) error {
		return r.batches(func(batch []entry) error {
			var wanted []entry
			for _, e := range batch {
				if e.bucket != lostBucket {
					wanted = append(wanted, keep(forStore(e))...)
				}
			}
			return load(wanted)
		})
	}
	if IsPostgres(location) {
		return "", restorePostgres(ctx, location, fill, replace)
	}
	return restoreBolt(location, fill, replace)
}

// A supply passes the entries of a new store to load, some at a time.
type supply func(load func([]entry) error) error

// CheckBackup reads a backup to its end, and reports whether it is whole. If
// the file is intact but the store that it was taken from was not, it gives a
// [PartialError].
func CheckBackup(ctx context.Context, backup io.Reader) error {
	r, err := readBackup(ctx, backup)
	if err != nil {
		return err
	}
	var losses []string
	err = r.batches(func(batch []entry) error {
		for _, e := range batch {
			if loss, lost := lossIn(e); lost {
				losses = append(losses, loss)
			}
		}
		return nil
	})
	if err == nil && losses != nil {
		return &PartialError{Lost: losses}
	}
	return err
}

type backupReader struct {
	stream  *bufio.Reader
	stopped func() error
}

func readBackup(ctx context.Context, backup io.Reader) (*backupReader, error) {
	buffered := bufio.NewReader(backup)
	heading, err := buffered.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return nil, err
	}
	var layout int
	if _, err := fmt.Sscanf(string(heading), backupHeading, &layout); err != nil || layout < 1 {
		return nil, ErrNotBackup
	}
	if layout > backupLayout {
		return nil, fmt.Errorf("the backup was %w", ErrTooNew)
	}
	unzipped, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, damagedBackup(err)
	}
	return &backupReader{stream: bufio.NewReader(unzipped), stopped: ctx.Err}, nil
}

func damagedBackup(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the backup is %w: it has been cut short", ErrDamaged)
	}
	return fmt.Errorf("the backup is %w: %w", ErrDamaged, err)
}

// batches passes on the entries, some at a time. None can be trusted unless it
// returns nil, as the checksum comes last.
func (r *backupReader) batches(use func([]entry) error) error {
	const batchSize = 2000
	var batch []entry
	var sealedNumber []byte
	for {
		e, more, err := r.next()
		if err != nil {
			return damagedBackup(err)
		}
		if !more {
			break
		}
		if isFormatEntry(e.bucket, e.key) {
			sealedNumber = e.sealed
		}
		if batch = append(batch, e); len(batch) == batchSize {
			if err := errors.Join(use(batch), r.stopped()); err != nil {
				return err
			}
			batch = nil
		}
	}
	if _, err := formatIn(sealedNumber); err != nil {
		return fmt.Errorf("the backup: %w", err)
	}
	return use(batch)
}

func (r *backupReader) next() (e entry, more bool, err error) {
	bucket, err := r.field()
	if err != nil {
		return e, false, err
	}
	if len(bucket) == 0 {
		return e, false, r.end()
	}
	e.bucket = string(bucket)
	if e.key, err = r.field(); err != nil {
		return e, false, err
	}
	e.sealed, err = r.field()
	return e, true, err
}

// end reads past the last entry, which has gzip test its checksum.
func (r *backupReader) end() error {
	switch _, err := r.stream.ReadByte(); {
	case err == nil:
		return errors.New("something follows its end")
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}

func (r *backupReader) field() ([]byte, error) {
	size, err := binary.ReadUvarint(r.stream)
	if err != nil {
		return nil, err
	}
	if size > maxField {
		return nil, fmt.Errorf("it holds a value of %d bytes", size)
	}
	field := make([]byte, size)
	_, err = io.ReadFull(r.stream, field)
	return field, err
}

// asTask returns the write that schedules the task in an entry. A damaged task
// can never fall due, so a restore drops it.
func (e entry) asTask() (taskWrite, bool) {
	task := new(Task)
	return taskWrite{key: e.key, task: task, sealed: e.sealed}, e.bucket == taskBucket && unseal(e.sealed, task) == nil
}
