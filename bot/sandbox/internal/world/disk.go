package world

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"referee/bot/sandbox/internal/wire"
)

// The file's buckets. Beside these, each channel has one named by its ID, which
// maps the IDs of its messages to their JSON.
var (
	metaBucket = []byte("meta")  // the roster; its sequence is the last ID
	fileBucket = []byte("files") // the content of each attachment, by ID
	rosterKey  = []byte("roster")
)

// disk is a shelf in a bbolt file. It reads a message only when asked, so
// neither starting nor writing slows as the history grows.
type disk struct{ db *bolt.DB }

func openDisk(dir string) (*disk, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "chat.db")
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: 200 * time.Millisecond})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("%s is in use by another sandbox", path)
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return &disk{db}, nil
}

func key(id wire.ID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }

// get returns nil if the bucket or the key is missing.
func get(tx *bolt.Tx, bucket, key []byte) []byte {
	if b := tx.Bucket(bucket); b != nil {
		return b.Get(key)
	}
	return nil
}

// load returns the saved roster, or the founders, and the last ID used.
func (d *disk) load() (r roster, last wire.ID, err error) {
	err = d.db.View(func(tx *bolt.Tx) error {
		if meta := tx.Bucket(metaBucket); meta != nil {
			last = wire.ID(meta.Sequence())
		}
		if data := get(tx, metaBucket, rosterKey); data != nil {
			return json.Unmarshal(data, &r)
		}
		r = founders()
		return nil
	})
	return r, last, err
}

func (d *disk) apply(c change) error {
	return d.db.Update(func(tx *bolt.Tx) error {
		w := writer{tx: tx}
		w.in(metaBucket, func(b *bolt.Bucket) error { return b.SetSequence(uint64(c.lastID)) })
		if c.roster != nil {
			w.putJSON(metaBucket, rosterKey, c.roster)
		}
		if c.put != nil {
			w.putJSON(key(c.put.Channel), key(c.put.ID), c.put)
		}
		if c.remove != nil {
			w.in(key(c.remove.Channel), func(b *bolt.Bucket) error { return b.Delete(key(c.remove.ID)) })
		}
		for _, f := range c.addFiles {
			w.in(fileBucket, func(b *bolt.Bucket) error { return b.Put(key(f.id), f.data) })
		}
		w.dropFiles(c.dropFiles)
		for _, channel := range c.purge {
			w.purge(channel)
		}
		return w.err
	})
}

// A writer does nothing more after its first error.
type writer struct {
	tx  *bolt.Tx
	err error
}

// in applies write to a bucket, which it creates if need be.
func (w *writer) in(bucket []byte, write func(*bolt.Bucket) error) {
	if w.err != nil {
		return
	}
	b, err := w.tx.CreateBucketIfNotExists(bucket)
	if err == nil {
		err = write(b)
	}
	w.err = err
}

func (w *writer) putJSON(bucket, key []byte, v any) {
	w.in(bucket, func(b *bolt.Bucket) error {
		data, err := json.Marshal(v)
		if err != nil {
			return err
		}
		return b.Put(key, data)
	})
}

func (w *writer) dropFiles(files []wire.Attachment) {
	for _, a := range files {
		w.in(fileBucket, func(b *bolt.Bucket) error { return b.Delete(key(a.ID)) })
	}
}

func (w *writer) purge(channel wire.ID) {
	var files []wire.Attachment
	w.in(key(channel), func(b *bolt.Bucket) error {
		err := walkBucket(b, func(m *Message) bool {
			files = append(files, m.Files...)
			return true
		})
		return errors.Join(err, w.tx.DeleteBucket(key(channel)))
	})
	w.dropFiles(files)
}

func (d *disk) message(channel, id wire.ID) (m *Message, err error) {
	err = d.db.View(func(tx *bolt.Tx) error {
		if data := get(tx, key(channel), key(id)); data != nil {
			return json.Unmarshal(data, &m)
		}
		return nil
	})
	return m, err
}

func (d *disk) walk(channel wire.ID, visit func(*Message) bool) error {
	return d.db.View(func(tx *bolt.Tx) error {
		if b := tx.Bucket(key(channel)); b != nil {
			return walkBucket(b, visit)
		}
		return nil
	})
}

func walkBucket(b *bolt.Bucket, visit func(*Message) bool) error {
	cursor := b.Cursor()
	for k, data := cursor.Last(); k != nil; k, data = cursor.Prev() {
		var m Message
		if err := json.Unmarshal(data, &m); err != nil {
			return fmt.Errorf("message %x: %w", k, err)
		}
		if !visit(&m) {
			break
		}
	}
	return nil
}

func (d *disk) file(id wire.ID) (data []byte, err error) {
	err = d.db.View(func(tx *bolt.Tx) error {
		data = bytes.Clone(get(tx, fileBucket, key(id)))
		return nil
	})
	return data, err
}

func (d *disk) close() error { return d.db.Close() }
