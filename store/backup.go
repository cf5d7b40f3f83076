package store

import (
	"bufio"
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
func (s *Store) Backup(ctx context.Context, w io.Writer) error {
	if _, err := fmt.Fprintf(w, backupHeading, backupLayout); err != nil {
		return err
	}
	zipped, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	var record []byte
	err = s.db.walk(ctx, func(bucket string, key, sealed []byte) error {
		record = record[:0]
		for _, field := range [][]byte{[]byte(bucket), key, sealed} {
			record = append(binary.AppendUvarint(record, uint64(len(field))), field...)
		}
		_, err := zipped.Write(record)
		return errors.Join(err, ctx.Err())
	})
	if err != nil {
		return err
	}
	if _, err := zipped.Write([]byte{0}); err != nil {
		return err
	}
	return zipped.Close()
}

// Restore makes the store at a location from a backup, whole or not at all.
//
// It gives [ErrInUse] if a process has a store open there, and otherwise
// [ErrExists] if there is one, unless replace is set. A file that is replaced
// is kept, under the name returned.
func Restore(ctx context.Context, location string, backup io.Reader, replace bool) (kept string, err error) {
	r, err := readBackup(ctx, backup)
	switch {
	case err != nil:
		return "", err
	case IsPostgres(location):
		return "", restorePostgres(ctx, location, r, replace)
	}
	return restoreBolt(location, r, replace)
}

// CheckBackup reads a backup to its end, and reports whether it is whole.
func CheckBackup(ctx context.Context, backup io.Reader) error {
	r, err := readBackup(ctx, backup)
	if err != nil {
		return err
	}
	return r.batches(func([]entry) error { return nil })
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
	var storedFormat []byte
	for {
		e, more, err := r.next()
		if err != nil {
			return damagedBackup(err)
		}
		if !more {
			break
		}
		if byAddress(e, entry{bucket: metaBucket, key: formatKey}) == 0 {
			storedFormat = e.sealed
		}
		if batch = append(batch, e); len(batch) == batchSize {
			if err := errors.Join(use(batch), r.stopped()); err != nil {
				return err
			}
			batch = nil
		}
	}
	if err := vetFormat(storedFormat); err != nil {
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
