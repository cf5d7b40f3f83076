package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
)

// Every press leaves its cause for an hour, so a busy store holds many, and
// they are kept small.

// The first byte of a cause's key says how the rest is written.
const (
	textCause = iota
	numberCause
)

// causeKey sorts causes that are numbers, as Discord's are, by value, so that
// the new ones come last.
func causeKey(cause string) []byte {
	if n, err := strconv.ParseUint(cause, 10, 64); err == nil && cause[0] != '0' {
		return binary.BigEndian.AppendUint64([]byte{numberCause}, n)
	}
	return append([]byte{textCause}, cause...)
}

// causeTime sorts as times do, until 2106.
func causeTime(at time.Time) []byte {
	return binary.BigEndian.AppendUint32(nil, uint32(max(at.Unix(), 0)))
}

func noteCause(tx *bbolt.Tx, cause string, at time.Time) error {
	causes, err := tx.CreateBucketIfNotExists([]byte(causeBucket))
	if err != nil {
		return err
	}
	causes.FillPercent = 0.95 // few will ever be put before the last
	return causes.Put(causeKey(cause), causeTime(at))
}

func (b *bolt) caused(ctx context.Context, cause string) (bool, error) {
	at, err := b.get(ctx, causeBucket, causeKey(cause))
	return at[0] != nil, err
}

// forgetCauses deletes old causes, and only so many at a time that no writer
// waits long. Numbers rise with time, so it stops at the first that is not old.
func forgetCauses(tx *bbolt.Tx, before time.Time) error {
	const most = 200_000
	var old [][]byte
	cutoff := causeTime(before)
	for key, at := range entries(tx, causeBucket, nil) {
		isOld := bytes.Compare(at, cutoff) < 0
		if !isOld && key[0] == numberCause || len(old) == most {
			break
		}
		if isOld {
			old = append(old, key)
		}
	}
	var errs []error
	for _, key := range old {
		errs = append(errs, set(tx, entry{bucket: causeBucket, key: key}))
	}
	return errors.Join(errs...)
}

// upgradeCauses rewrites the causes of format 1, which spelled the length in
// each key, and each time, with [ascending].
func upgradeCauses(tx *bbolt.Tx) error {
	if tx.Bucket([]byte(firstCauseBucket)) == nil {
		return nil
	}
	for key, value := range entries(tx, firstCauseBucket, nil) {
		parts := bytes.Split(key, []byte{0})
		at, err := hex.DecodeString(string(value))
		if err != nil || len(at) != 8 || len(parts) != 3 {
			continue // a damaged one could not have stopped a repeat either
		}
		if err := noteCause(tx, string(parts[1]), time.Unix(int64(binary.BigEndian.Uint64(at)^1<<63), 0)); err != nil {
			return err
		}
	}
	return tx.DeleteBucket([]byte(firstCauseBucket))
}
