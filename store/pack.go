package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Finished matches, and the rows that list documents by their owners, are most
// of a store and are seldom read. So they are packed: deflated, with a
// dictionary of what they usually say. A live match is written at every press,
// and stays plain.

// dictionary is part of the format, and can never change.
var dictionary = []byte(`"secret":true,"open":true,"no_hints":true,"no_undo":true,"no_ratings":true,"practice":true,` +
	`"from":{"setup":"","deal":"","opening":[{"kind":"hint","step":"},{"kind":"back"},{"kind":"resign"},{"kind":"flag"},` +
	`"part":{"kind":"tournament","id":"","note":"lesson"},"seating":["],"return":true,"scores":[],"season":1,"void":true,` +
	`"run":{"won":true,"hints":0,"moves":,"took":},"clock":{"time":000000000,"increment":},"clock":{"left":[],"since":"20` +
	`"remark":"New on your record: you have beaten easy at . See ` + "`/leaderboard`" + `.","level":"expert","first":"me",` +
	`{"revision":1,"id":"","created":"20Z","guild":"1","channel":"1","stage":"finished","terms":{"game":"poison",` +
	`"setup":"poison 21 take=3 last=loses","host":"1","invited":["1"],"level":"medium","first":"random","rated":true,"seed":` +
	`},"lapses":"20Z","waiting":"20Z","players":["1",""],"record":{"setup":"","revision":0,"seats":2,"actions":[` +
	`{"kind":"move","seat":0,"at":"20Z","move":"take 1"},{"kind":"move","seat":1,"at":"20Z","move":"take 2"}]},` +
	`"result":{"ended":"20Z","winners":[0],"ratings":[{"before":{"value":1500,"deviation":350,"volatility":0.06},` +
	`"after":{"value":1,"deviation":,"volatility":0.05999},"overall":{"value":1}}]},"boards":[{"channel":"1","message":"1","version":1,"posts":1}]}` +
	`{"bucket":"standings","key":"\u00000\u0000\u0000"}{"bucket":"matches","key":"\u0000"}`)

func worthPacking(value any) bool {
	switch value := value.(type) {
	case *Match:
		return value.Stage == Finished
	case *pointer:
		return true
	}
	return false
}

func isPacked(sealed []byte) bool {
	return len(sealed) > checksumSize && sealed[checksumSize] == packedJSON
}

// pack seals JSON in its packed form.
func pack(text []byte) ([]byte, error) {
	var packed bytes.Buffer
	err := flate.StatelessDeflate(&packed, text, true, dictionary)
	return envelope(packedJSON, packed.Bytes()), err
}

// An inflater has a window of 32 kB, which is worth using again.
var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

func unpack(packed []byte) ([]byte, error) {
	inflater := inflaters.Get().(io.Reader)
	defer inflaters.Put(inflater)
	if err := inflater.(flate.Resetter).Reset(bytes.NewReader(packed), dictionary); err != nil {
		return nil, err
	}
	text, err := io.ReadAll(inflater)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return text, nil
}

// Backups stay in the first format, which every version of the program can
// restore. Their gzip stream does better on plain JSON, too.

// forBackup returns a sealed value as a backup holds it. A damaged one is
// returned as it is.
func forBackup(bucket string, key, sealed []byte) []byte {
	if isFormatEntry(bucket, key) {
		if stored, err := formatIn(sealed); err == nil && stored == format {
			return sealedFormat(firstFormat)
		}
	}
	if isPacked(sealed) {
		if text, err := textOf(sealed); err == nil {
			return envelope(plainJSON, text)
		}
	}
	return sealed
}

// forStore returns an entry of a backup as a store holds it. It keeps the JSON
// as it is, with any fields that this version does not know.
func forStore(e entry) entry {
	var value any
	switch e.bucket {
	case metaBucket:
		if isFormatEntry(e.bucket, e.key) {
			e.sealed = sealedFormat(format)
		}
	case matchBucket:
		value = new(Match)
	case userIndex, guildIndex:
		value = new(pointer)
	}
	if text, err := textOf(e.sealed); value != nil && err == nil && json.Unmarshal(text, value) == nil && worthPacking(value) {
		if packed, err := pack(text); err == nil {
			e.sealed = packed
		}
	}
	return e
}
