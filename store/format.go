package store

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// format numbers the layout of a store and of the values in it. Fields and
// buckets may be added within a format; anything else takes a new one, and a
// migration.
const (
	firstFormat = 1
	format      = 2 // packs some values, shortens a file's causes, and has platforms
)

// The buckets of every store that are neither documents nor their indexes.
const (
	metaBucket = "meta"  // formatKey, pulseKey
	taskBucket = "tasks" // subject, name, and any platform: Task
)

var formatKey, pulseKey = keyOf("format"), keyOf("pulse")

func isFormatEntry(bucket string, key []byte) bool {
	return bucket == metaBucket && bytes.Equal(key, formatKey)
}

// sealedFormat is what is under formatKey. Every version can read it.
func sealedFormat(number int) []byte { return envelope(plainJSON, []byte(strconv.Itoa(number))) }

// formatIn reads what is under formatKey, and refuses a format that we do not know.
func formatIn(sealed []byte) (stored int, err error) {
	switch err := unseal(sealed, &stored); {
	case errors.Is(err, ErrNotFound):
		return 0, fmt.Errorf("%w: it is not a referee store", ErrDamaged)
	case err != nil:
		return 0, err
	case stored > format:
		return 0, fmt.Errorf("%w (format %d)", ErrTooNew, stored)
	}
	return stored, nil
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

// A sealed value is a CRC-32C of the rest, one byte that says how its body is
// written, and the body. That byte is the format that first wrote bodies so.
const (
	checksumSize = 4

	plainJSON  = 1
	packedJSON = 2
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func seal(value any) ([]byte, error) {
	text, err := marshal(value)
	if err != nil {
		return nil, err
	}
	if worthPacking(value) {
		return pack(text)
	}
	return envelope(plainJSON, text), nil
}

func envelope(encoding byte, body []byte) []byte {
	sealed := append(append(make([]byte, checksumSize, checksumSize+1+len(body)), encoding), body...)
	binary.BigEndian.PutUint32(sealed, crc32.Checksum(sealed[checksumSize:], castagnoli))
	return sealed
}

func unseal(sealed []byte, value any) error {
	text, err := textOf(sealed)
	if err != nil {
		return err
	}
	if err := unmarshal(text, value); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// textOf returns the JSON in a sealed value.
func textOf(sealed []byte) ([]byte, error) {
	switch {
	case sealed == nil:
		return nil, ErrNotFound
	case len(sealed) <= checksumSize || binary.BigEndian.Uint32(sealed) != crc32.Checksum(sealed[checksumSize:], castagnoli):
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	}
	switch encoding, body := sealed[checksumSize], sealed[checksumSize+1:]; encoding {
	case plainJSON:
		return body, nil
	case packedJSON:
		return unpack(body)
	default:
		return nil, fmt.Errorf("%w (format %d)", ErrTooNew, encoding)
	}
}
