// Package wire holds what travels between Discord and a bot, and the rules
// that a request must keep whatever the state of the server.
//
// Requests ([MessageRequest], [Callback], [Commands], [ThreadRequest]) have a
// Check method, which returns the [Error] that Discord would send. Lengths are
// counted in characters, not bytes. Fields that the sandbox has no use for are
// ignored, as Discord ignores fields that it does not know.
package wire

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"time"
)

// An ID is a snowflake: milliseconds since 2015, above 22 bits that tell apart
// the IDs of one millisecond.
type ID uint64

const (
	epochMillis = 1420070400000
	timeShift   = 22
)

// IDAt returns the lowest ID of the millisecond t.
func IDAt(t time.Time) ID { return ID(t.UnixMilli()-epochMillis) << timeShift }

// ParseID returns the ID spelled s, or zero, which names nothing.
func ParseID(s string) ID {
	n, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// Time returns when id was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>timeShift) + epochMillis).UTC() }

// Shard returns which of n shards serves the server id. Direct messages, whose
// server is zero, go to the first.
func (id ID) Shard(n int) int { return int(uint64(id>>timeShift) % uint64(n)) }

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// MarshalText makes an ID a JSON string, since JavaScript's numbers are too short.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalJSON accepts a string or a number.
func (id *ID) UnmarshalJSON(data []byte) error { return unmarshalUint((*uint64)(id), data) }

// Permissions is a set of things that a member may do in a channel.
type Permissions uint64

// The permissions that the sandbox knows.
const (
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	ManageMessages  Permissions = 1 << 13
	EmbedLinks      Permissions = 1 << 14
	AttachFiles     Permissions = 1 << 15
	ReadHistory     Permissions = 1 << 16
	MentionEveryone Permissions = 1 << 17
	UseCommands     Permissions = 1 << 31
	ManageThreads   Permissions = 1 << 34
	CreateThreads   Permissions = 1 << 35
	SendInThreads   Permissions = 1 << 38
)

// Has reports whether p includes all of want.
func (p Permissions) Has(want Permissions) bool { return p&want == want }

// MarshalText makes a set of permissions a JSON string.
func (p Permissions) MarshalText() ([]byte, error) { return ID(p).MarshalText() }

// UnmarshalJSON accepts a string or a number.
func (p *Permissions) UnmarshalJSON(data []byte) error { return unmarshalUint((*uint64)(p), data) }

func unmarshalUint(dst *uint64, data []byte) error {
	if string(data) == "null" {
		return nil
	}
	n, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[ID]()}
	}
	*dst = n
	return nil
}

// Optional is a field of an edit, in which absence keeps the old value and
// null clears it.
type Optional[T any] struct {
	Value T
	Set   bool
}

// UnmarshalJSON records that the field was present.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	o.Set = true
	return json.Unmarshal(data, &o.Value)
}

// Or returns the field's value, or old if it was absent.
func (o Optional[T]) Or(old T) T {
	if o.Set {
		return o.Value
	}
	return old
}

// valueOr returns *p, or the default that Discord gives an absent field.
func valueOr[T any](p *T, absent T) T {
	if p == nil {
		return absent
	}
	return *p
}
