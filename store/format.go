package store

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

// format numbers the layout of a store and of the values in it. Fields and
// buckets may be added within a format; anything else takes a new one, and a
// migration.
const format = 1

// The buckets of every store that are neither documents nor their indexes.
const (
	metaBucket = "meta"  // formatKey, pulseKey
	taskBucket = "tasks" // subject, name: Task
)

var formatKey, pulseKey = keyOf("format"), keyOf("pulse")

// vetFormat refuses a store unless what is under formatKey is a format that we know.
func vetFormat(sealed []byte) error {
	var stored int
	switch err := unseal(sealed, &stored); {
	case errors.Is(err, ErrNotFound):
		return fmt.Errorf("%w: it is not a referee store", ErrDamaged)
	case err != nil:
		return err
	case stored > format:
		return fmt.Errorf("%w (format %d)", ErrTooNew, stored)
	}
	return nil
}

// keyOf ends each part with a zero byte, so that the key of some parts is a
// prefix of just those keys that start with the same parts.
func keyOf(parts ...string) []byte {
	size := len(parts)
	for _, part := range parts {
		size += len(part)
	}
	key := make([]byte, 0, size)
	for _, part := range parts {
		key = append(append(key, part...), 0)
	}
	return key
}

// nameOf spells an address for people to read.
func nameOf(bucket string, key []byte) string {
	return strings.Join(strings.Fields(bucket+" "+strings.ReplaceAll(string(key), "\x00", " ")), " ")
}

// ascending spells a number so that keys sort as the numbers do.
func ascending[N ~int | ~int64](n N) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), uint64(n)^1<<63))
}

func descending[N ~int | ~int64](n N) string { return ascending(^n) }

// rankIf sorts true before false.
func rankIf(first bool) string {
	if first {
		return "0"
	}
	return "1"
}

// A sealed value is a CRC-32C of the rest, the format as one byte, then JSON.
const checksumSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func seal(value any) ([]byte, error) {
	body, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	sealed := append(append(make([]byte, checksumSize, checksumSize+1+len(body)), format), body...)
	binary.BigEndian.PutUint32(sealed, crc32.Checksum(sealed[checksumSize:], castagnoli))
	return sealed, nil
}

func unseal(sealed []byte, value any) error {
	switch {
	case sealed == nil:
		return ErrNotFound
	case len(sealed) <= checksumSize || binary.BigEndian.Uint32(sealed) != crc32.Checksum(sealed[checksumSize:], castagnoli):
		return fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	case sealed[checksumSize] > format:
		return fmt.Errorf("%w (format %d)", ErrTooNew, sealed[checksumSize])
	}
	if err := json.Unmarshal(sealed[checksumSize+1:], value); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}
