package store

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
)

// format numbers the layout of a store and of the values in it. Fields and
// buckets may be added within a format; anything else takes a new one, and a
// migration.
const format = 1

// The buckets. An index holds nothing that its documents do not.
const (
	metaBucket     = "meta"      // formatKey, pulseKey
	matchBucket    = "matches"   // id: Match
	standingBucket = "standings" // guild, game, user: Standing
	taskBucket     = "tasks"     // subject, name: Task
	causeBucket    = "causes"    // length, cause: when it was committed

	dueIndex     = "due"     // due, subject, name: Task
	liveIndex    = "live"    // user, newest first, match: Entry
	historyIndex = "history" // user, newest first, match: its ID
	tableIndex   = "tables"  // guild, game, kind, rank, user: the user
	runIndex     = "runs"    // guild, setup, rank, match: its ID
	raceIndex    = "races"   // guild, game, newest first, match: its setup
)

var buckets = []string{
	metaBucket, matchBucket, standingBucket, taskBucket, causeBucket,
	dueIndex, liveIndex, historyIndex, tableIndex, runIndex, raceIndex,
}

var formatKey, pulseKey = keyOf("format"), keyOf("pulse")

// A document is a value with a revision, from which index entries follow.
type document interface {
	address() (bucket string, key []byte)
	revision() *uint64
	indexes() []indexEntry
}

type indexEntry struct {
	bucket string
	key    []byte
	value  any
}

// keyOf ends each part with a zero byte, so that the key of some parts is a
// prefix of just those keys that start with the same parts.
func keyOf(parts ...string) []byte { return []byte(strings.Join(parts, "\x00") + "\x00") }

// ascending spells a number so that keys sort as the numbers do.
func ascending[N ~int | ~int64](n N) string { return fmt.Sprintf("%016x", uint64(n)^1<<63) }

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
